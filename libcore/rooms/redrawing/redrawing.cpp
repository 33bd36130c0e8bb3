#include "libcore/rooms/redrawing/redrawing.h"

namespace mortar {
namespace {

/// The IntGrid's value that a tile must get whatever the examples say: the painted one, or the source's
/// first for a kind of ground of which the prefab has no example.
const Material* valueFor(const RoomChange& change, Point tile, EnumSet<Terrain> inPrefab) {
    if (const Material* painted = change.paint.valueOr(tile, nullptr))
        return painted;
    const Terrain wanted = change.after[tile];
    const std::vector<Material>& all = change.source.materials;
    const int usual = inPrefab.contains(wanted) || wanted == Terrain::Safe
                          ? none
                          : positionOf(all, wanted, &Material::terrain);
    return usual == none ? nullptr : &all[usual];
}

void setValues(DrawnRoom& room, const RoomChange& change) {
    if (!change.style.grounds) {
        change.style.grounds.emplace();
        for (const Terrain terrain : change.prefab.ground.cells())
            change.style.grounds->insert(terrain);
    }
    for (const Point tile : change.changed.tiles) {
        const Material* material = valueFor(change, tile, *change.style.grounds);
        if (material == nullptr || material->tileset != none)
            continue;
        for (RoomLayer& layer : room.layers)
            if (layer.layer == material->layer)
                layer.values.fill(cellsOnTile(tile, change.kit().tileSize,
                                              change.kit().layers[layer.layer].grid, layer.offset),
                                  static_cast<std::uint16_t>(material->value));
    }
}

} // namespace

DrawnRoom blankRoomLike(const DrawnRoom& original, const RoomKit& kit, Size size) {
    DrawnRoom room{.name = "corridor",
                   .file = original.file,
                   .size = size,
                   .native = original.native,
                   .clipsTiles = original.clipsTiles};
    for (const RoomLayer& layer : original.layers) {
        RoomLayer& blank = room.layers.emplace_back(RoomLayer{.layer = layer.layer,
                                                              .native = layer.native,
                                                              .offset = layer.offset,
                                                              .groupProperties = layer.groupProperties,
                                                              .ruleInputs = layer.ruleInputs});
        // Otherwise all corridors of one prefab would start with the same variants.
        blank.ruleInputs.seed ^= size.width * limits::prefabSide + size.height;
        const int grid = kit.layers[layer.layer].grid;
        const Size pixels = kit.inPixels(size);
        if (!layer.values.cells().empty())
            blank.values =
                Grid<std::uint16_t>({(pixels.width + grid - 1) / grid, (pixels.height + grid - 1) / grid});
    }
    return room;
}

void redrawTiles(DrawnRoom& room, const RoomChange& change) {
    if (change.changed.tiles.empty())
        return;

    const auto hasRules = [&change](const RoomLayer& layer) {
        return change.kit().layers[layer.layer].rules && layer.ruleInputs.tileset != none;
    };
    std::vector<EnumSet<Terrain>> done;
    for (RoomLayer& layer : room.layers)
        done.push_back(hasRules(layer) || includes(change.doorLayers, layer.layer)
                           ? everyTerrain
                           : redrawByTerrain(layer, sizeOf(done), change));
    redrawByExample(room, change, done);
    setValues(room, change);
    for (RoomLayer& layer : room.layers)
        if (hasRules(layer))
            redrawByRules(room, layer, change);
}

} // namespace mortar
