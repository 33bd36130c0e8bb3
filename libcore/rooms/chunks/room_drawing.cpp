#include "libcore/rooms/chunks/room_drawing.h"

namespace mortar {
namespace {

void pasteStretched(Template& whole, const Template& drawing, const Rect& area, const TileKinds& kinds) {
    const Template fitted = stretched(drawing, area.size(), kinds);
    whole.tiles.paste(fitted.tiles, area.origin());
    for (const Spot& spot : fitted.spots)
        whole.spots.emplace_back(spot).at = spot.at + area.origin();
}

Template randomFeature(const std::vector<Template>& drawings, Random& random) {
    const Template& drawing = random.pick(drawings);
    const bool leftToRight = random.coin();
    return mirrored(drawing, leftToRight, random.coin());
}

void drawFiller(Template& whole, const RoomSettings& settings, const Room& room, const Template& pattern,
                Random random) {
    forEachPoint(Rect::of(room.box.size()), [&](Point chunk) {
        const Rect area = cellAt(chunk).scaled(settings.chunk);
        const auto paste = [&](const Template& drawing) {
            pasteStretched(whole, drawing, area, settings.own.tiles);
        };
        switch (room.contentAt(chunk + room.box.origin())) {
        case Content::Plain: paste(mirrored(pattern, chunk.x == 1, chunk.y == 1)); break;
        case Content::Water: paste(randomFeature(builtInTemplates().water, random)); break;
        case Content::Coins: paste(randomFeature(builtInTemplates().coins, random)); break;
        case Content::Bricks: whole.tiles.fill(area, Tile::Bricks); break;
        }
    });
}

} // namespace

Template drawingOfRoom(const RoomSettings& settings, const Layout& layout, int id, Random furnishing) {
    const Room& room = layout.rooms[id];
    const std::string& name = drawingOf(layout, room);
    Template whole{TileMap(room.box.scaled(settings.chunk).size(), Tile::Floor)};
    if (room.isFiller)
        drawFiller(whole, settings, room, *findDrawn(settings.own, &Drawings::patterns, name),
                   furnishing.fork(id));
    else if (!name.empty())
        pasteStretched(whole, *findDrawn(settings.own, &Drawings::templates, name), whole.tiles.bounds(),
                       settings.own.tiles);
    return whole;
}

} // namespace mortar
