#include "libcore/survey/prefab_use.h"

#include "libcore/rooms/prefabs/prefab_maker.h"

namespace mortar {
namespace {

class DisuseFinder {
public:
    explicit DisuseFinder(const Recipe& recipe)
        : recipe_(recipe), searchesMoves_(recipe.searchesMoves()),
          lacksStairs_(recipe.hasStairs() && (recipe.unusedSockets == UnusedSockets::Seal ||
                                              recipe.unusedSockets == UnusedSockets::Keep)) {
        const TemplateSet shapes = allPrefabTemplates(recipe, recipe);
        std::map<Names, int> fewestDoors;
        std::set<int> pools{shapes.capPool};
        const auto addPool = [&](const Names& tags, int doors, int pool) {
            int& fewest = fewestDoors.try_emplace(tags, doors).first->second;
            fewest = std::min(fewest, doors);
            pools.insert(pool);
        };
        for (std::size_t spec = 0; spec < recipe.rooms.size(); ++spec)
            addPool(recipe.rooms[spec].pool, shapes.doorsOfSpec[spec], shapes.poolOfSpec[spec]);
        if (recipe.allowsFillers())
            for (const int pool : shapes.fillerPools())
                addPool(recipe.fillerPool, 2, pool);
        for (const auto& floor : recipe.floors)
            if (!floor.second.fillerPool.empty())
                addPool(floor.second.fillerPool, 2, 0);
        for (const auto& [tags, doors] : fewestDoors)
            needs_.emplace_back(Pool(tags), doors);
        if (recipe.unusedSockets == UnusedSockets::Cap)
            needs_.emplace_back(Pool(recipe.capPool), 1);

        Ports offered(shapes.ports());
        for (const int pool : pools)
            for (const RoomTemplate& shape : shapes.pools[pool])
                for (const Port port : shape.ports)
                    offered[port] = true;
        for (const RoomTemplate& shape : shapes.all)
            allowed_.insert(shape.room.prefab);
        for (const int pool : pools) {
            for (const RoomTemplate& shape : shapes.pools[pool]) {
                hasMate_[shape.room.prefab] |=
                    !shape.stairs.empty() || recipe.hasCorridors() ||
                    std::ranges::any_of(shape.ports, [&offered](Port port) { return offered[mateOf(port)]; });
            }
        }
    }

    Disuse causeFor(PrefabId id) const {
        const Prefab& prefab = recipe_[id];
        if (!allowed_.contains(id))
            return !prefab.fault.empty()                                  ? Disuse::Faulty
                   : prefab.weight <= 0                                   ? Disuse::Weightless
                   : recipe_.isWalkable && prefab.walls == Walls::Missing ? Disuse::NoWalls
                                                                          : Disuse::Banned;
        if (const auto found = hasMate_.find(id); found != hasMate_.end())
            return found->second ? Disuse::Unlucky : Disuse::NoMate;
        Disuse cause = Disuse::InNoPool;
        for (const auto& [pool, doors] : needs_)
            if (pool.holds(prefab))
                cause = std::max(cause, misfitOf(prefab, doors));
        return cause;
    }

private:
    Disuse misfitOf(const Prefab& prefab, int doors) const {
        return std::ssize(prefab.sockets) < doors ? Disuse::TooFewSockets
               : searchesMoves_                   ? Disuse::Unplayable
               : isDivided(prefab, doors)         ? Disuse::Divided
               : lacksStairs_                     ? Disuse::NoStairs
                                                  : Disuse::TooManySockets;
    }

    bool isDivided(const Prefab& prefab, int doors) const {
        return recipe_.isWalkable && std::ranges::none_of(prefab.parts, [doors](const PrefabPart& part) {
                   return std::ssize(part.sockets) >= doors && (doors > 1 || part.floor > 0);
               });
    }

    const Recipe& recipe_;
    bool searchesMoves_;
    /// Where any socket may stay unused, only stairs can rule out a prefab that has sockets enough.
    bool lacksStairs_;
    /// Each pool, with the fewest doors that any of its rooms has.
    std::vector<std::pair<Pool, int>> needs_;
    std::set<PrefabId> allowed_;
    /// For those that some room could be.
    std::map<PrefabId, bool> hasMate_;
};

} // namespace

std::vector<PrefabUse> prefabUses(const Recipe& recipe, const Tally& tally) {
    if (recipe.sources.empty())
        return {};
    const Recipe all = withEveryPart(recipe);
    const DisuseFinder finder(all);
    std::vector<PrefabUse> uses;
    for (const PrefabId id : recipe.prefabs()) {
        PrefabUse& use = uses.emplace_back(
            PrefabUse{id, static_cast<double>(tally.usesOf(id)) /
                              static_cast<double>(std::max<std::int64_t>(1, tally.accepted()))});
        use.blame = tally.blames.contains(id) ? tally.share(tally.blames.at(id)) : 0;
        if (const Disuse cause = finder.causeFor(id);
            use.rooms == 0 && (cause != Disuse::Unlucky || tally.accepted() > 0))
            use.disuse = cause;
    }
    return uses;
}

} // namespace mortar
