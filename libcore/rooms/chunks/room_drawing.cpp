#include "libcore/rooms/chunks/room_drawing.h"

#include "libcore/model/room_maker.h"
#include "libcore/rooms/chunks/chunk_room_builder.h"
#include "libcore/rooms/shapes/room_shapes.h"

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

/// The box within a room's walls or, for an L, its two arms: first the one that runs across.
std::vector<Rect> armsOf(const Room& room, Size chunk) {
    const int bricks = positionOf(room.contents, Content::Bricks);
    if (bricks == none)
        return {Rect::of(room.box.size()).scaled(chunk).grown(-1)};
    return {Rect{0, 1 - bricks / 2, 2, 1}.scaled(chunk).grown(-1),
            Rect{1 - bricks % 2, 0, 1, 2}.scaled(chunk).grown(-1)};
}

/// The template's or the pattern's places for objects stay. Each object finds the nearest floor later.
void generate(Template& whole, RoomCanvas& canvas, const RoomSettings& settings, const Layout& layout,
              const Room& room) {
    const int chasm = findName(settings.own.tiles.names(), chasmKind().name);
    const bool hasChasm = chasm != none && !settings.own.tiles.isSafe(static_cast<Tile>(chasm));
    std::ranges::replace_if(
        whole.tiles.cells(), [](Tile tile) { return tile != Tile::Bricks; }, Tile::Wall);
    drawShape(canvas, {room.shape.value_or(RoomShape::Box), layout.maker->isNatural(*layout.graph, room),
                       armsOf(room, settings.chunk), hasChasm ? static_cast<Tile>(chasm) : Tile::Water});
    forEachPoint(room.variedChunks(), [&](Point chunk) {
        const Content content = room.contentAt(chunk);
        if (content == Content::Water || content == Content::Coins)
            drawFeature(canvas, cellAt(chunk - room.box.origin()).scaled(settings.chunk), content);
    });
}

} // namespace

RoomShapes shapesOf(const RoomSettings& settings, const LevelGraph& graph, const Room& room) {
    const RoomSpec* spec = room.spec == none ? nullptr : &graph.rooms[room.spec];
    if (spec != nullptr && !spec->shapes.empty())
        return spec->shapes;
    if (room.isFiller)
        return settings.shapes;
    if (spec == nullptr)
        return {};
    if (!spec->templateName.empty() || !spec->pool.empty()) {
        // Mortar's own templates are masonry, which has no place in a dungeon of caves alone.
        const bool hasOnlyCaves = settings.shapes == RoomShapes{RoomShape::Cave} ||
                                  settings.shapes == RoomShapes{RoomShape::Cave, RoomShape::Chasm};
        const auto isOwn = [&settings](const std::string& name) {
            return settings.own.templates.contains(name);
        };
        return hasOnlyCaves && !isOwn(spec->templateName) && std::ranges::none_of(spec->pool, isOwn)
                   ? RoomShapes{RoomShape::Cave}
                   : RoomShapes();
    }
    return settings.shapes.empty()
               ? RoomShapes{RoomShape::Box, RoomShape::Round, RoomShape::Cross, RoomShape::Hall}
               : settings.shapes;
}

Template drawingOfRoom(const RoomSettings& settings, const Layout& layout, int id, const Doorways& doorways,
                       Random furnishing, const StopToken& stop) {
    const Room& room = layout.rooms[id];
    const std::string& name = drawingOf(layout, room);
    const Template* drawn =
        findDrawn(settings.own, room.isFiller ? &Drawings::patterns : &Drawings::templates, name);
    Template whole{TileMap(room.box.scaled(settings.chunk).size(), Tile::Floor)};
    if (room.isFiller)
        drawFiller(whole, settings, room, *drawn, furnishing.fork(id));
    else if (drawn != nullptr)
        pasteStretched(whole, *drawn, whole.tiles.bounds(), settings.own.tiles);

    const bool isGenerated = room.shape || drawn == nullptr;
    if (!isGenerated &&
        drawn->tiles.bounds().contains(room.isFiller ? Rect::of(settings.chunk) : whole.tiles.bounds()))
        return whole;
    Doorways doors = doorways;
    std::erase_if(doors, std::mem_fn(&Doorway::isStairs));
    RoomCanvas canvas(whole.tiles, insideOf(room, settings.chunk), std::move(doors), settings.own.tiles,
                      furnishing.fork("shape").fork(id), stop);
    if (isGenerated) {
        generate(whole, canvas, settings, layout, room);
        return whole;
    }
    for (const Spot& spot : whole.spots)
        canvas.keepClear(cellAt(spot.at).grown(1));
    decorateBareFloor(canvas);
    return whole;
}

} // namespace mortar
