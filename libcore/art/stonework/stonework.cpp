#include "libcore/art/stonework/stonework.h"

namespace mortar {

Stonework StoneSet::forTiles(int tileSize) const {
    Stonework scaled = stonework;
    for (FillStyle* part : {&scaled.floor, &scaled.top, &scaled.face})
        part->settings = scaledToTile(part->settings, tileSize);
    for (int* length : {&scaled.wall.faceHeight, &scaled.wall.roughness, &scaled.shadow})
        *length = (*length * tileSize + modelTile / 2) / modelTile;
    return scaled;
}

const std::vector<StoneSet>& builtInStoneSets() {
    static const std::vector<StoneSet> sets =
        readEach(JsonField::ofResource("art/stonework.json"), [](const JsonField& field) {
            return StoneSet{field["name"].text(), field["palette"].text(), readStonework(field["stonework"])};
        });
    return sets;
}

Stonework plainStonework(const FillPreset& preset, int tileSize) {
    FillStyle floor = shadedWith({}, ramps::floor);
    // Faint joints keep a floor calm.
    floor.mortar = floor.dark;
    return {preset.appliedTo(floor, tileSize), preset.appliedTo(shadedWith({}, ramps::wall), tileSize),
            preset.appliedTo(builtInStoneSets()[0].stonework.face, tileSize)};
}

} // namespace mortar
