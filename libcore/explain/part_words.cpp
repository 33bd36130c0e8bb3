#include "libcore/explain/part_words.h"

#include "libcore/base/phrases.h"
#include "libcore/explain/art_words.h"
#include "libcore/model/model_words.h"

namespace mortar {
namespace {

void addPropertyFacts(Messages& facts, const Properties& properties) {
    constexpr std::size_t longest = 60;
    for (const Property& property : properties)
        facts.push_back(
            Message::pattern("%1: %2").with(property.name, startOf(property.value.text(), longest)));
}

} // namespace

PartWords describeRoom(const Dungeon& dungeon, int room) {
    const Recipe& recipe = dungeon.recipe;
    const Room& placed = dungeon.layout().rooms[room];
    PartWords words{roomName(dungeon.layout(), room)};
    const Messages ofKind{Message::tr("%1, template %2"), Message::tr("%1, pattern %2"),
                          Message::tr("%1 tiles, prefab %2")};
    const std::string& drawing = drawingOf(dungeon.layout(), placed);
    words.facts.push_back(
        drawing.empty() ? Message(placed.box.size())
                        : ofKind[static_cast<int>(placed.drawingKind())].with(placed.box.size(), drawing));
    if (const int depth = dungeon.connectivity ? dungeon.connectivity->depth[room] : none; depth > 0)
        words.facts.push_back(Message::tr("%n {door|doors} from the start", nullptr, depth));
    if (const Names keys = keysIn(dungeon.layout(), room); !keys.empty())
        words.facts.push_back(Message::tr("gives %1").with(keysName(keys)));
    const RoomSpec spec = placed.spec == none ? RoomSpec() : recipe.rooms[placed.spec];
    if (!spec.tags.empty())
        words.facts.push_back(Message::tr("tagged %1").with(listAll(messagesOf(spec.tags))));
    addPropertyFacts(words.facts, spec.properties);
    return words;
}

PartWords describeDoor(const Dungeon& dungeon, int door) {
    const Layout& layout = dungeon.layout();
    const Door& placed = layout.doors[door];
    const Gate& gate = gateOf(layout, placed);
    PartWords words{
        Message::tr("Door from %1 to %2").with(roomName(layout, placed.from), roomName(layout, placed.to)),
        {Message::tr("entered from the %1").with(sideName(placed.entranceSide()))}};
    if (!gateName(gate).empty())
        words.facts.push_back(gateName(gate));
    addPropertyFacts(words.facts, gate.properties);
    return words;
}

PartWords describeObject(const Dungeon& dungeon, const FoundObject& object) {
    const MapObject& entity = object.entity;
    PartWords words{entity.name.empty() ? artName(entity.type)
                                        : Message::pattern("%1: %2").with(artName(entity.type), entity.name),
                    {Message::tr("in %1, at tile %2, %3")
                         .with(roomName(dungeon.layout(), entity.room), entity.box.x, entity.box.y)}};
    addPropertyFacts(words.facts, entity.properties);
    return words;
}

} // namespace mortar
