#include "libcore/model/model_words.h"

#include "libcore/base/text/phrases.h"

namespace mortar {

Message roomName(const Layout& layout, int room) {
    const int spec = layout.rooms[room].spec;
    if (spec != none)
        return Message(layout.graph->rooms[spec].name);
    return (layout.rooms[room].corridor ? Message::tr("corridor %1")
            : layout.rooms[room].isCap  ? Message::tr("cap %1")
                                        : Message::tr("filler %1"))
        .with(room);
}

Message sideName(Side side) {
    const Messages names{Message::tr("top"), Message::tr("right"), Message::tr("bottom"),
                         Message::tr("left")};
    return names[static_cast<int>(side)];
}

Messages sideNames(Sides sides) {
    Messages names;
    for (const Side side : membersOf(sides))
        names.push_back(sideName(side));
    return names;
}

Message floorName(const FloorSpecs& floors, int floor) {
    const Message number = Message::tr("Floor %1").with(floor);
    return floors.contains(floor) && !floors.at(floor).name.empty()
               ? Message::pattern("%1: %2").with(number, floors.at(floor).name)
               : number;
}

Message stairsName(int rise) {
    return rise > 0 ? Message::tr("stairs up") : Message::tr("stairs down");
}

Message socketName(const Socket& socket) {
    return (socket.kind.empty() ? Message::tr("%1, %2 wide") : Message::tr("%1, %2 wide, of the kind \"%3\""))
        .with(sideName(socket.side), socket.width, socket.kind);
}

Message poolName(const Names& tags) {
    return tags.empty()
               ? Message::tr("any prefab")
               : joined(messagesOf(std::span(tags).first(std::min<std::size_t>(tags.size(), 6))), ", ");
}

Message keysName(const Names& keys) {
    Messages parts;
    for (auto key = keys.begin(); key != keys.end(); ++key)
        if (const auto count = std::ranges::count(keys, *key); std::find(keys.begin(), key, *key) == key)
            parts.push_back(count == 1 ? Message(*key) : Message::pattern("%1 × %2").with(count, *key));
    return joined(parts, ", ");
}

Message wayName(Way way) {
    return way == Way::Both      ? Message()
           : way == Way::Forward ? Message::tr("one-way")
                                 : Message::tr("shortcut");
}

Message gateName(const Gate& gate) {
    Messages parts;
    if (!gate.label.empty())
        parts.emplace_back(gate.label);
    if (gate.way != Way::Both)
        parts.push_back(wayName(gate.way));
    if (!gate.lock.empty())
        parts.push_back(Message::tr("lock: %1").with(keysName(gate.lock)));
    if (!gate.ability.empty())
        parts.push_back(Message::tr("gate: %1").with(gate.ability));
    return parts.empty() ? Message() : joined(parts, ", ");
}

Messages spreadNames() {
    return {Message::tr("compact"), Message::tr("natural"), Message::tr("sprawling")};
}

Message boxName(Size box) {
    return box.height == anyBox.height ? Message::tr("width %1").with(box.width)
           : box.width == anyBox.width ? Message::tr("height %1").with(box.height)
                                       : Message(box);
}

Message linkName(const LevelGraph& graph, int link) {
    return Message::tr("%1 to %2", "two rooms")
        .with(graph.rooms[graph.links[link].from].name, graph.rooms[graph.links[link].to].name);
}

Message fillerRange(const Link& link) {
    return describeRange({link.leastFillers, link.mostFillers});
}

Message describeRange(Range range) {
    return range.least == range.most ? Message(range.least) : describeLimits({range.least, range.most});
}

Message describeLimits(const Limits& limits) {
    if (limits.min && limits.max)
        return Message::tr("%1 to %2").with(*limits.min, *limits.max);
    return limits.min ? Message::tr("at least %1").with(*limits.min)
                      : Message::tr("at most %1").with(limits.max.value_or(0));
}

} // namespace mortar
