#include "libcore/rooms/prefabs/prefab_templates.h"

#include "libcore/rooms/prefabs/ground.h"

#include <numeric>

namespace mortar {

namespace {

/// The prefab as one part, whatever its walls.
PrefabPart wholeOf(const Prefab& prefab) {
    PrefabPart whole{std::vector<int>(prefab.sockets.size()), INT_MAX};
    std::iota(whole.sockets.begin(), whole.sockets.end(), 0);
    return whole;
}

PrefabPart partInUse(const Recipe& recipe, const Layout& layout, int id) {
    const Room& room = layout.rooms[id];
    const Prefab& prefab = recipe[room.prefab];
    if (!recipe.isWalkable || prefab.parts.size() == 1)
        return wholeOf(prefab);
    std::vector<Door> doors = layout.doors;
    doors.insert(doors.end(), layout.looseDoors.begin(), layout.looseDoors.end());
    for (Door door : doors) {
        if (door.to == id)
            door.reverse();
        const auto isAtDoor = [&](int socket) {
            return door.from == id && prefab.sockets[socket]
                                          .oriented(room.orientation, prefab.size())
                                          .liesAt({door.side, door.cell - room.box.origin()});
        };
        for (const PrefabPart& part : prefab.parts)
            if (std::any_of(part.sockets.begin(), part.sockets.end(), isAtDoor))
                return part;
    }
    return wholeOf(prefab);
}

} // namespace

PrefabShapes::PrefabShapes(const Recipe& recipe, const Layout& kept, std::span<const PrefabId> prefabs)
    : doorsOfSpec(recipe.rooms.size()) {
    std::vector<Pool> quotas;
    for (const Quota& quota : recipe.quotas)
        quotas.emplace_back(quota.pool);
    for (const PrefabId id : prefabs)
        addShapes(recipe, id, quotas);
    for (const PrefabShape& shape : all)
        leastFloor_ = std::min(leastFloor_, shape.floor);
    for (int id = 0; id < std::ssize(kept.rooms); ++id) {
        const Room& room = kept.rooms[id];
        standing.push_back(shapeOf(recipe, room, partInUse(recipe, kept, id),
                                   footprintOf(recipe[room.prefab].ground), quotas));
    }

    const UnusedSockets unused = recipe.unusedSockets;
    mayStayUnused_.assign(ports(), unused == UnusedSockets::Seal || unused == UnusedSockets::Keep);
    capPool = 0;
    pools.emplace_back();
    if (unused == UnusedSockets::Cap) {
        capPool = poolFor(recipe, recipe.capPool, 1, 0);
        std::erase_if(pools[capPool], [this](int cap) { return !all[cap].isWhole; });
        for (const int cap : pools[capPool])
            mayStayUnused_[mateOf(all[cap].ports[0])] = true;
        knownPools_.clear();
    }

    fillerPool = poolFor(recipe, recipe.fillerPool, 2, 0);
    for (const int filler : pools[fillerPool]) {
        const std::vector<Port>& own = all[filler].ports;
        for (std::size_t entry = 0; entry < own.size(); ++entry)
            for (std::size_t exit = 0; exit < own.size(); ++exit)
                if (entry != exit)
                    passages_.emplace(own[entry], own[exit]);
    }
    for (const Link& link : recipe.links) {
        ++doorsOfSpec[link.from];
        ++doorsOfSpec[link.to];
    }
    for (int spec = 0; spec < std::ssize(recipe.rooms); ++spec)
        poolOfSpec.push_back(poolFor(recipe, recipe.rooms[spec].pool, doorsOfSpec[spec],
                                     floorNeededBy(recipe, spec, doorsOfSpec[spec])));
}

void PrefabShapes::addShapes(const Recipe& recipe, PrefabId id, const std::vector<Pool>& quotas) {
    const Prefab& prefab = recipe[id];
    if (!prefab.fault.empty() || prefab.weight <= 0 || (recipe.isWalkable && prefab.walls == Walls::Missing))
        return;
    for (std::size_t quota = 0; quota < quotas.size(); ++quota)
        if (recipe.quotas[quota].limits.isTooHigh(1) && quotas[quota].holds(prefab))
            return;
    const std::vector<Rect> upright = footprintOf(prefab.ground);
    for (const Orientation orientation : recipe.sources[id.source].orientations())
        for (const PrefabPart& part : recipe.isWalkable ? prefab.parts : std::vector{wholeOf(prefab)})
            all.push_back(shapeOf(recipe, {.orientation = orientation, .prefab = id}, part, upright, quotas));
}

PrefabShape PrefabShapes::shapeOf(const Recipe& recipe, const Room& room, const PrefabPart& part,
                                  const std::vector<Rect>& upright, const std::vector<Pool>& quotas) {
    const Prefab& prefab = recipe[room.prefab];
    std::vector<Rect> footprint;
    for (const Rect& box : upright)
        footprint.push_back(room.orientation.of(box, prefab.size()));
    std::vector<Socket> sockets;
    for (const int index : part.sockets) {
        const PrefabSocket& drawn = prefab.sockets[index];
        const std::pair type(drawn.width, drawn.kind);
        const auto kind = static_cast<int>(std::find(types_.begin(), types_.end(), type) - types_.begin());
        if (kind == std::ssize(types_))
            types_.push_back(type);
        const PrefabSocket socket = drawn.oriented(room.orientation, prefab.size());
        sockets.push_back({socket.side, socket.cell, socket.width, kind});
    }
    const Room atOrigin{.box = Rect::of(room.orientation.of(prefab.size())),
                        .orientation = room.orientation,
                        .prefab = room.prefab};
    PrefabShape made{{atOrigin, std::move(footprint), std::move(sockets)}, static_cast<float>(prefab.weight)};
    made.floor = part.floor;
    made.isWhole = part.sockets.size() == prefab.sockets.size();
    for (const Socket& socket : made.shape.sockets())
        made.ports.push_back(4 * socket.kind + static_cast<int>(socket.side));
    for (int quota = 0; quota < std::ssize(quotas); ++quota)
        if (quotas[quota].holds(prefab))
            made.quotas.push_back(quota);
    return made;
}

int PrefabShapes::poolFor(const Recipe& recipe, const Names& tags, int doors, int floor) {
    const auto known = knownPools_.try_emplace({tags, doors, std::max(floor, leastFloor_)}, pools.size());
    if (!known.second)
        return known.first->second;
    const Pool pool(tags);
    ShapeList& shapes = pools.emplace_back();
    for (int index = 0; index < std::ssize(all); ++index) {
        const PrefabShape& shape = all[index];
        if (shape.sockets() >= doors && shape.floor >= floor &&
            (shape.isWhole || recipe.unusedSockets != UnusedSockets::Forbid) &&
            std::count_if(shape.ports.begin(), shape.ports.end(),
                          [this](Port port) { return !mayStayUnused(port); }) <= doors &&
            pool.holds(recipe[shape.prefab()]))
            shapes.push_back(index);
    }
    return known.first->second;
}

Ports PrefabShapes::portsOf(int pool, Sides sides) const {
    Ports found(ports());
    for (const int shape : pools[pool])
        for (const Port port : all[shape].ports)
            found[port] = sides.contains(sideOf(port));
    return found;
}

Ports PrefabShapes::throughFiller(const Ports& ahead) const {
    Ports found(ports());
    for (const auto& [entry, exit] : passages_)
        found[entry] = found[entry] || ahead[mateOf(exit)];
    return found;
}

std::vector<Ports> PrefabShapes::entriesAlong(const Link& link, const Ports& ends) const {
    std::vector<Ports> entries(link.mostFillers + 1, ends);
    for (int laid = link.mostFillers - 1; laid >= 0; --laid) {
        entries[laid] = throughFiller(entries[laid + 1]);
        for (Port port = 0; port < ports() && laid >= link.leastFillers; ++port)
            entries[laid][port] = entries[laid][port] || ends[port];
    }
    return entries;
}

int floorNeededBy(const Recipe& recipe, int spec, int doors) {
    const int objects = static_cast<int>(recipe.rooms[spec].gives.size()) + (spec == 0 ? 1 : 0) +
                        (spec == recipe.exitSpec() ? 1 : 0);
    return std::max(objects, doors < 2 ? 1 : 0);
}

std::vector<PrefabId> drawablePrefabs(const Recipe& recipe) {
    const PrefabShapes shapes(recipe);
    std::set<int> pools(shapes.poolOfSpec.begin(), shapes.poolOfSpec.end());
    pools.insert(shapes.capPool);
    if (recipe.mostRooms() > std::ssize(recipe.rooms))
        pools.insert(shapes.fillerPool);
    std::set<PrefabId> found;
    for (const int pool : pools)
        for (const int shape : shapes.pools[pool])
            found.insert(shapes.all[shape].prefab());
    return {found.begin(), found.end()};
}

Sides sidesAtStart(const Recipe& recipe, LinkStep step) {
    return step.backwards ? recipe.rooms[step.start(recipe)].entrance : everySide;
}

Sides sidesAtEnd(const Recipe& recipe, LinkStep step) {
    return step.backwards ? everySide : recipe.rooms[step.end(recipe)].entrance;
}

} // namespace mortar
