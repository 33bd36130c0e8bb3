#include "libcore/plan/prefab_shapes.h"

#include "libcore/prefab/ground.h"

namespace mortar {

PrefabShapes::PrefabShapes(const Recipe& recipe, std::span<const Room> standingRooms)
    : doorsOfSpec(recipe.rooms.size()) {
    std::vector<Pool> quotas;
    for (const Quota& quota : recipe.quotas)
        quotas.emplace_back(quota.pool);
    for (const PrefabId id : recipe.prefabs())
        addShapes(recipe, id, quotas);
    for (const Room& room : standingRooms)
        standing.push_back(shapeOf(recipe, room, footprintOf(recipe[room.prefab].ground), quotas));

    const UnusedSockets unused = recipe.unusedSockets;
    mayStayUnused_.assign(ports(), unused == UnusedSockets::Seal || unused == UnusedSockets::Keep);
    capPool = 0;
    pools.emplace_back();
    if (unused == UnusedSockets::Cap) {
        capPool = poolFor(recipe, recipe.capPool, 1);
        for (const int cap : pools[capPool])
            mayStayUnused_[mateOf(all[cap].ports[0])] = true;
        knownPools_.clear();
    }

    fillerPool = poolFor(recipe, recipe.fillerPool, 2);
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
    for (std::size_t spec = 0; spec < recipe.rooms.size(); ++spec)
        poolOfSpec.push_back(poolFor(recipe, recipe.rooms[spec].pool, doorsOfSpec[spec]));
}

void PrefabShapes::addShapes(const Recipe& recipe, PrefabId id, const std::vector<Pool>& quotas) {
    const Prefab& prefab = recipe[id];
    if (!prefab.fault.empty() || prefab.weight <= 0)
        return;
    for (std::size_t quota = 0; quota < quotas.size(); ++quota)
        if (recipe.quotas[quota].limits.isTooHigh(1) && quotas[quota].holds(prefab))
            return;
    const std::vector<Rect> upright = footprintOf(prefab.ground);
    for (const Orientation orientation : recipe.sources[id.source].orientations())
        all.push_back(shapeOf(recipe, {.orientation = orientation, .prefab = id}, upright, quotas));
}

PrefabShape PrefabShapes::shapeOf(const Recipe& recipe, const Room& room, const std::vector<Rect>& upright,
                                  const std::vector<Pool>& quotas) {
    const Prefab& prefab = recipe[room.prefab];
    std::vector<Rect> footprint;
    for (const Rect& part : upright)
        footprint.push_back(room.orientation.of(part, prefab.size()));
    std::vector<Socket> sockets;
    for (const PrefabSocket& drawn : prefab.sockets) {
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
    for (const Socket& socket : made.shape.sockets())
        made.ports.push_back(4 * socket.kind + static_cast<int>(socket.side));
    for (int quota = 0; quota < std::ssize(quotas); ++quota)
        if (quotas[quota].holds(prefab))
            made.quotas.push_back(quota);
    return made;
}

int PrefabShapes::poolFor(const Recipe& recipe, const Names& tags, int doors) {
    const auto known = knownPools_.try_emplace({tags, doors}, pools.size());
    if (!known.second)
        return known.first->second;
    const Pool pool(tags);
    ShapeList& shapes = pools.emplace_back();
    for (int index = 0; index < std::ssize(all); ++index) {
        const PrefabShape& shape = all[index];
        if (shape.sockets() >= doors &&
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

Sides sidesAtStart(const Recipe& recipe, LinkStep step) {
    return step.backwards ? recipe.rooms[step.start(recipe)].entrance : everySide;
}

Sides sidesAtEnd(const Recipe& recipe, LinkStep step) {
    return step.backwards ? everySide : recipe.rooms[step.end(recipe)].entrance;
}

} // namespace mortar
