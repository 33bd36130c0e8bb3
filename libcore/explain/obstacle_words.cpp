
#include "libcore/base/text/phrases.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/model/model_words.h"

namespace mortar {
namespace {

/// The probes that failed for one cause.
struct Hindrance {
    Probe first;
    int count = 0;
    Messages rooms;
};

Message describeForChunks(const Hindrance& hindrance) {
    const int count = hindrance.count;
    const Messages causes{
        Message::tr("%n {place|places} would overlap %1", nullptr, count),
        Message::tr("%n {place|places} would leave %1 too few free edges", nullptr, count),
        Message::tr("%n {place|places} would leave it too few free edges", nullptr, count),
        Message::tr("%n {place|places} could not close the cycle to %1", nullptr, count),
        Message::tr("%n {place|places} would not fit in the recipe's bounding box", nullptr, count)};
    return causes[static_cast<int>(hindrance.first.obstacle)].with(listSome(hindrance.rooms));
}

Message describeStairsMiss(const Recipe& recipe, const Layout& layout, const Probe& probe) {
    const int cells = probe.amount;
    return (cells == 0 ? Message::tr("the stairs cannot line up between floor %1 and %2 on floor %3")
            : recipe.traits().isOnGrid
                ? Message::tr("the stairs cannot line up: from floor %1 they miss %2 on floor %3 by %n "
                              "{chunk|chunks}",
                              nullptr, cells)
                : Message::tr(
                      "the stairs cannot line up: from floor %1 they miss %2 on floor %3 by %n {tile|tiles}",
                      nullptr, cells))
        .with(probe.floor, roomName(layout, probe.blockedBy), layout.rooms[probe.blockedBy].floor);
}

Message facingName(Side side) {
    const Messages names{Message::tr("up"), Message::tr("right", "facing"), Message::tr("down"),
                         Message::tr("left", "facing")};
    return names[static_cast<int>(side)];
}

Message describeForPrefabs(const Recipe& recipe, const Hindrance& hindrance,
                           const std::optional<OpenEnd>& openEnd) {
    const int count = hindrance.count;
    const int amount = hindrance.first.amount;
    const Message rooms = listSome(hindrance.rooms);
    switch (hindrance.first.obstacle) {
    case Obstacle::Overlap:
    case Obstacle::Outside: return describeForChunks(hindrance);
    case Obstacle::WallsIn:
        return openEnd
                   ? Message::tr("%n {place|places} would cover a socket that %1 still needs", nullptr, count)
                         .with(rooms)
                   : Message::tr("%1 has no socket left that this door may use").with(rooms);
    case Obstacle::NoWayOn:
        return Message::tr("%n {place|places} would leave it too few clear sockets", nullptr, count);
    case Obstacle::OutOfReach:
        return amount > 0
                   ? Message::tr("the cycle to %1 misses by %n {tile|tiles}", nullptr, amount).with(rooms)
                   : Message::tr("the remaining corridor pieces cannot turn the cycle towards %1")
                         .with(rooms);
    case Obstacle::NoSocket:
        if (openEnd->socket.isStairs)
            return Message::tr("no prefab that could come next has a place for stairs");
        return Message::tr("no prefab that could come next has a socket of this width (%1) that faces %2")
            .with(openEnd->socket.kind.empty()
                      ? Message(openEnd->socket.width)
                      : Message::pattern("%1, %2").with(openEnd->socket.width, openEnd->socket.kind),
                  facingName(opposite(openEnd->socket.side)));
    case Obstacle::NoCap:
        return Message::tr("%n {place|places} would leave no space for a cap", nullptr, count);
    case Obstacle::Quota:
        return Message::tr("the quota of %1 (%2) cannot be met")
            .with(poolName(recipe.quotas[amount].pool), describeLimits(recipe.quotas[amount].limits));
    case Obstacle::Repeat: return Message::tr("the same prefab may not follow %1").with(rooms);
    case Obstacle::NoRoute: return Message::tr("no corridor of an allowed length gets past %1").with(rooms);
    case Obstacle::Length:
        return Message::tr("a corridor would be %n {tile|tiles} long, which the link does not allow", nullptr,
                           amount);
    }
    return {};
}

} // namespace

Message describeObstacles(const Recipe& recipe, const Layout& layout, int anchor,
                          std::span<const Probe> probes, const std::optional<OpenEnd>& openEnd) {
    std::map<Obstacle, Hindrance> found;
    for (const Probe& probe : probes) {
        Hindrance& hindrance = found.try_emplace(probe.obstacle, Hindrance{probe}).first->second;
        ++hindrance.count;
        // The nearest miss says the most.
        if (probe.obstacle == Obstacle::OutOfReach && probe.amount > 0 &&
            (hindrance.first.amount == 0 || probe.amount < hindrance.first.amount))
            hindrance.first = probe;
        for (const int room : blockersOf(layout, anchor, probe))
            if (const Message name = roomName(layout, room); !includes(hindrance.rooms, name))
                hindrance.rooms.push_back(name);
    }
    Messages parts;
    for (const auto& entry : found)
        parts.push_back(missesStairs(layout, entry.second.first)
                            ? describeStairsMiss(recipe, layout, entry.second.first)
                        : recipe.traits().isOnGrid ? describeForChunks(entry.second)
                                                   : describeForPrefabs(recipe, entry.second, openEnd));
    return parts.empty() ? Message::tr("no side is left for a door between them") : joined(parts, "; ");
}

Message labelOf(const Layout& layout, const Probe& probe) {
    switch (probe.obstacle) {
    case Obstacle::OutOfReach:
        return probe.amount == 0 ? Message()
               : layout.maker->traits.isOnGrid
                   ? Message::tr("misses by %n {chunk|chunks}", nullptr, probe.amount)
                   : Message::tr("misses by %n {tile|tiles}", nullptr, probe.amount);
    case Obstacle::Outside: return Message::tr("outside the bounding box");
    case Obstacle::NoSocket: return Message::tr("no socket fits");
    case Obstacle::NoCap: return Message::tr("no space for a cap");
    case Obstacle::Quota: return Message::tr("quota");
    case Obstacle::Repeat: return Message::tr("twice in a row");

    case Obstacle::Length: return Message::tr("%n {tile|tiles} long", nullptr, probe.amount);
    default: return {};
    }
}

} // namespace mortar
