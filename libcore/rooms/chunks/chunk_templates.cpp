#include "libcore/rooms/chunks/chunk_templates.h"

namespace mortar {
namespace {

RoomShape shapeOf(const Room& room, const Template& drawing, int sizeClass) {
    const Size size = room.box.size();
    std::vector<Socket> sockets;
    for (const Side side : allSides)
        for (int along = 0; along < lengthOf(size, side); ++along)
            if (const Point chunk = cellOnSide(size, side, along);
                room.isOpenAt(chunk) && allowsDoor(drawing, size, {side, along}))
                sockets.push_back({side, chunk});
    return {room, {room.box}, std::move(sockets), sizeClass};
}

ShapePool fillerPool(const Recipe& recipe) {
    constexpr int turnsOfAnL = 4;
    ShapePool pool;
    for (const Size size : recipe.fillerSizes) {
        const bool isL = size.area() == turnsOfAnL;
        const auto sizeClass = static_cast<int>(
            std::find(allFillerSizes.begin(), allFillerSizes.end(), size) - allFillerSizes.begin());
        for (int turn = 0; turn < turnsOfAnL; ++turn) {
            Room filler{.box = Rect::of(size), .isFiller = true};
            filler.contents[turn] = isL ? Content::Bricks : Content::Plain;
            if (isL || turn == 0)
                pool.shapes.push_back(shapeOf(filler, {}, sizeClass));
            pool.draws.push_back(static_cast<int>(pool.shapes.size()) - 1);
        }
    }
    return pool;
}

ShapePool eventPool(const Recipe& recipe, Size size, const Names& templates, bool isPool) {
    ShapePool pool;
    for (int index = 0; index < std::ssize(templates); ++index) {
        // Built-in templates take doors on every edge.
        const auto own = recipe.own.templates.find(templates[index]);
        pool.shapes.push_back(shapeOf({.box = Rect::of(size), .pattern = isPool ? index : none},
                                      own == recipe.own.templates.end() ? Template() : own->second, none));
        if (isPool)
            pool.draws.push_back(index);
    }
    return pool;
}

} // namespace

RoomShape chunkShapeOf(const Recipe& recipe, Room room) {
    const auto own = recipe.own.templates.find(templateOf(recipe, room));
    room.box = Rect::of(room.box.size());
    return shapeOf(room, own == recipe.own.templates.end() ? Template() : own->second, none);
}

Shapes chunkShapes(const Recipe& recipe, std::span<const Room> standing) {
    Shapes shapes{{fillerPool(recipe)}};
    for (const Room& room : standing) {
        shapes.poolOfSpec.push_back(static_cast<int>(shapes.pools.size()));
        shapes.pools.push_back({{chunkShapeOf(recipe, room)}});
    }
    // Rooms that are alike share a pool, and so what a planner works out for it.
    std::map<std::tuple<int, int, std::string, Names>, int> pools;
    for (const RoomSpec& spec : std::span(recipe.rooms).subspan(standing.size())) {
        int& pool = shapes.poolOfSpec.emplace_back(0);
        if (!spec.size)
            continue;
        const std::string own = recipe.own.templates.contains(spec.templateName) ? spec.templateName : "";
        pool = pools.try_emplace({spec.size->width, spec.size->height, own, spec.pool}, shapes.pools.size())
                   .first->second;
        if (pool == std::ssize(shapes.pools))
            shapes.pools.push_back(eventPool(recipe, *spec.size, spec.pool.empty() ? Names{own} : spec.pool,
                                             !spec.pool.empty()));
    }
    return shapes;
}

} // namespace mortar
