#include "libcore/rooms/chunks/chunk_maker.h"

namespace mortar {

namespace {

/// A box with a socket on each open chunk edge where its drawing allows a door.
RoomTemplate chunkTemplate(Room room, const std::string& drawing, const Drawings& own) {
    room.box = Rect::of(room.box.size());
    room.floor = 0;
    // Built-in drawings take doors on every edge.
    const auto limiting = room.isFiller ? own.templates.end() : own.templates.find(drawing);
    std::vector<Socket> sockets;
    for (const Side side : allSides)
        for (int along = 0; along < lengthOf(room.box.size(), side); ++along)
            if (const Point chunk = cellOnSide(room.box.size(), side, along);
                room.isOpenAt(chunk) && (limiting == own.templates.end() ||
                                         allowsDoor(limiting->second, room.box.size(), {side, along})))
                sockets.push_back({side, chunk});
    return {room, {room.box}, std::move(sockets)};
}

/// Each size is equally likely. A 2x2 filler is an L, with bricks in any one of its chunks.
TemplatePool fillerPoolOf(const RoomSettings& settings, TemplateSet& set) {
    constexpr int turnsOfAnL = 4;
    TemplatePool pool;
    for (const Size size : settings.fillerSizes) {
        const bool isL = size.area() == turnsOfAnL;
        for (int turn = 0; turn < (isL ? turnsOfAnL : 1); ++turn) {
            Room filler{.box = Rect::of(size), .isFiller = true};
            filler.contents[turn] = isL ? Content::Bricks : Content::Plain;
            RoomTemplate made = chunkTemplate(filler, {}, settings.own);
            made.sizeClass = positionOf(allFillerSizes, size);
            made.weight = isL ? 1 : turnsOfAnL;
            pool.draws.insert(pool.draws.end(), isL ? 1 : turnsOfAnL, pool.size());
            pool.members.emplace_back(set.add(std::move(made)));
        }
    }
    return pool;
}

TemplatePool poolOf(const RoomSpec& spec, const Drawings& own, TemplateSet& set) {
    Room room{.box = Rect::of(*spec.size)};
    if (spec.pool.empty())
        return {{set.add(chunkTemplate(room, spec.templateName, own))}};
    TemplatePool pool;
    for (const std::string& drawing : spec.pool) {
        room.pattern = pool.draws.emplace_back(pool.size());
        pool.members.emplace_back(set.add(chunkTemplate(room, drawing, own)));
    }
    return pool;
}

} // namespace

TemplateSet ChunkMaker::templatesFor(const LayoutProblem& problem, const Layout& kept) const {
    TemplateSet set(problem, kept.rooms);
    set.isOnGrid = true;
    set.pools.push_back(fillerPoolOf(settings, set));
    set.fillerPool = 1;
    set.findPassages();
    for (const Room& room : kept.rooms)
        set.kept.members.emplace_back(set.add(chunkTemplate(room, drawingOf(problem, room), settings.own)));
    std::map<std::tuple<int, int, std::string, Names>, int> known;
    for (const RoomSpec& spec : problem.rooms) {
        int& pool = set.poolOfSpec.emplace_back(set.fillerPool);
        if (!spec.size)
            continue;
        const std::string own = settings.own.templates.contains(spec.templateName) ? spec.templateName : "";
        pool = known.try_emplace({spec.size->width, spec.size->height, own, spec.pool}, set.pools.size())
                   .first->second;
        if (pool == std::ssize(set.pools))
            set.pools.push_back(poolOf(spec, settings.own, set));
    }
    return set;
}

int ChunkMaker::mostDoorsOf(const RoomSpec& spec) const {
    TemplateSet set{LevelGraph()};
    int most = 0;
    for (const RoomTemplate& shape :
         spec.size ? poolOf(spec, settings.own, set) : fillerPoolOf(settings, set))
        most = std::max(most, shape.socketCount());
    return most;
}

std::vector<Socket> ChunkMaker::socketsOf(const LevelGraph& graph, const Room& room) const {
    return chunkTemplate(room, drawingOf(graph, room), settings.own).sockets;
}

Grid<std::uint8_t> ChunkMaker::cellsForStairsIn(const Room& room) const {
    Grid<std::uint8_t> open(room.box.size());
    forEachPoint(room.box,
                 [&](Point chunk) { open[chunk - room.box.origin()] = room.isOpenAt(chunk) ? 1 : 0; });
    return open;
}

const std::string& ChunkMaker::drawingOf(const LevelGraph& graph, const Room& room) const {
    static const std::string noDrawing;
    if (room.isFiller)
        return room.pattern == none
                   ? noDrawing
                   : (room.isSmall() ? settings.smallPatterns : settings.largePatterns)[room.pattern];
    return room.pattern == none ? graph.rooms[room.spec].templateName
                                : graph.rooms[room.spec].pool[room.pattern];
}

} // namespace mortar
