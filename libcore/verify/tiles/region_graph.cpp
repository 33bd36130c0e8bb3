#include "libcore/verify/tiles/region_graph.h"

// Joins the regions of single rooms into one graph, without looking at their tiles again. That is what lets a
// survey judge every attempt: a prefab's regions are worked out once, and a layout costs only its doors and
// gaps.
//
// A door joins the regions on its two sides. Gaps, which are open tiles at a room's edge, are sorted by the
// tile edge that they lie on, so that two which face each other come side by side.
//
// A locked door's tiles bar the way along the wall as well as through it, so they are regions of their own at
// first. Each is then merged into the one region that it opens into, which makes the lock a single edge of
// the graph. Stairs are treated alike, so that no way counts which leads across their tile.

namespace mortar {

RegionGraph::RegionGraph(const Layout& layout, Rooms rooms) : rooms_(std::move(rooms)) {
    for (int room = 0; room < std::ssize(layout.rooms); ++room) {
        origins_.push_back(layout.tilesOf(room).origin());
        firstOf_.push_back(size());
        roomOf_.insert(roomOf_.end(), isOfTiles() ? rooms_[room]->all().size() : 1, room);
    }
    mergedInto_.resize(roomOf_.size());
    std::iota(mergedInto_.begin(), mergedInto_.end(), 0);
    for (int door = 0; door < std::ssize(layout.doors); ++door)
        addDoor(layout, door);
    if (isOfTiles()) {
        addGaps();
        attachLocks(layout);
    }
}

int RegionGraph::at(int room, Point tile) const {
    return isOfTiles() ? numberOf(room, rooms_[room]->at(tile - origins_[room])) : room;
}

bool RegionGraph::isLocked(int region) const {
    return rooms_[roomOf(region)]->all()[region - firstOf_[roomOf(region)]].isLocked;
}

void RegionGraph::addDoor(const Layout& layout, int index) {
    const Door& door = layout.doors[index];
    forEachPoint(layout.nearTilesOf(door), [&](Point tile) {
        const int from = at(door.from, tile);
        const int to = at(door.to, tile + layout.stepThrough(door));
        if (from == none || to == none)
            return;
        if (crossings_.empty() || std::tie(crossings_.back().door, crossings_.back().from,
                                           crossings_.back().to) != std::tie(index, from, to))
            crossings_.push_back({from, to, index, layout.stepThrough(door)});
        crossings_.back().tiles = crossings_.back().tiles.united(cellAt(tile));
    });
}

void RegionGraph::addGaps() {
    // A tile edge goes by the tile to its left, or above it. The gap that leaves that tile sorts first.
    struct Gap {
        int x = 0;
        int y = 0;
        Side side = Side::Right;
        bool isBackward = false;
        int region = none;

        auto operator<=>(const Gap&) const = default;
    };
    std::vector<Gap> gaps;
    for (int room = 0; room < std::ssize(rooms_); ++room) {
        for (const RoomRegions::Border& gap : rooms_[room]->gaps()) {
            const bool isBackward = gap.side == Side::Left || gap.side == Side::Top;
            const Point tile = origins_[room] + (isBackward ? gap.beyond() : gap.tile);
            gaps.push_back({tile.x, tile.y, isBackward ? opposite(gap.side) : gap.side, isBackward,
                            at(room, origins_[room] + gap.tile)});
        }
    }
    std::ranges::sort(gaps);
    for (std::size_t index = 1; index < gaps.size(); ++index) {
        const Gap& one = gaps[index - 1];
        const Gap& other = gaps[index];
        if (std::tie(one.x, one.y, one.side) == std::tie(other.x, other.y, other.side) &&
            one.isBackward != other.isBackward)
            crossings_.push_back(
                {one.region, other.region, none, stepTowards(one.side), cellAt({one.x, one.y})});
    }
}

void RegionGraph::attachLocks(const Layout& layout) {
    std::map<int, int> doorOfRegion;
    for (const Crossing& crossing : crossings_)
        if (crossing.door != none && (layout.doors[crossing.door].isStairs() ||
                                      !gateOf(layout, layout.doors[crossing.door]).lock.empty()))
            for (const int region : {crossing.from, crossing.to})
                if (isLocked(region))
                    doorOfRegion.emplace(region, crossing.door);
    std::map<int, std::vector<Crossing*>> touching;
    for (Crossing& crossing : crossings_)
        for (const int region : {crossing.from, crossing.to})
            if (isLocked(region))
                touching[region].push_back(&crossing);
    for (const auto& [region, door] : doorOfRegion)
        attachLock(region, door, touching[region]);
    std::erase_if(crossings_, [](const Crossing& crossing) { return crossing.from == none; });

    // Two doors that open into each other have each been merged into the other, but the lower number stands
    // for both.
    for (const auto& entry : doorOfRegion)
        if (int& into = mergedInto_[entry.first]; mergedInto_[into] == entry.first)
            into = std::min(into, entry.first);
    for (std::vector<Crossing>* list : {&crossings_, &sideExits_})
        for (Crossing& crossing : *list)
            std::tie(crossing.from, crossing.to) =
                std::pair(mergedInto_[crossing.from], mergedInto_[crossing.to]);
}

void RegionGraph::attachLock(int region, int door, std::span<Crossing* const> touching) {
    const int room = roomOf(region);
    const RoomRegions& regions = *rooms_[room];
    std::vector<Crossing> exits;
    for (const RoomRegions::Border& border : regions.lockBorders())
        if (firstOf_[room] + regions.at(border.tile) == region)
            exits.push_back({region, firstOf_[room] + regions.at(border.beyond()), door,
                             stepTowards(border.side), cellAt(origins_[room] + border.tile)});
    const auto rankOf = [&](const Crossing& exit) {
        const int target = exit.to - firstOf_[room];
        return std::tuple(target == regions.main(), regions.all()[target].doors, regions.all()[target].floor);
    };
    const auto best = std::ranges::max_element(exits, {}, rankOf);
    bool isAttached = best != exits.end();
    if (isAttached)
        mergedInto_[region] = best->to;
    for (const Crossing& exit : exits)
        if (exit.to != mergedInto_[region])
            sideExits_.push_back(exit);

    // The door's tiles may be another door's too, or lie at a gap. That serves as their way in only if the
    // room is no deeper than the door.
    for (Crossing* crossing : touching) {
        if (crossing->door == door || crossing->from == none || !std::exchange(isAttached, true))
            continue;
        sideExits_
            .emplace_back(crossing->to == region ? Crossing{region, crossing->from, none, -crossing->step,
                                                            crossing->tiles.moved(crossing->step)}
                                                 : *crossing)
            .door = door;
        crossing->from = none;
    }
}

std::optional<LockGraph> lockGraphOf(const Layout& layout, const RegionGraph& graph,
                                     std::span<const MapObject> objects) {
    LockGraph lockGraph(layout.graph->keys);
    lockGraph.start = none;
    std::vector<Names> keys(graph.size());
    // From the back, since the first player and the first exit count.
    for (std::size_t index = objects.size(); index-- > 0;) {
        const MapObject& object = objects[index];
        const int region = graph.at(object);
        if (object.type == playerType)
            lockGraph.start = region;
        else if (object.type == exitType)
            lockGraph.exit = region;
        else if (object.type == keyType && !object.name.empty() && region != none)
            keys[region].push_back(object.name);
    }
    if (lockGraph.start == none)
        return std::nullopt;
    for (const Names& names : keys)
        lockGraph.addRoom(names);
    for (const RegionGraph::Crossing& crossing : graph.crossings())
        lockGraph.addDoor(crossing.from, crossing.to,
                          crossing.door == none ? Gate() : gateOf(layout, layout.doors[crossing.door]));
    return lockGraph;
}

} // namespace mortar
