#include "libcore/explain/selection_words.h"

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

Message describeEvent(const Walk& walk, Walk::Event event) {
    switch (event) {
    case Walk::Event::TookStairs:
        return floorName(walk.dungeon().recipe.floors,
                         walk.dungeon().contents.floors.floorAt(walk.position()));
    case Walk::Event::Locked: return Message::tr("Locked. It needs: %1.").with(keysName(walk.latestKeys()));
    case Walk::Event::WrongWay: return Message::tr("It opens only from the other side.");
    case Walk::Event::Unlocked: return Message::tr("Opened with: %1.").with(keysName(walk.latestKeys()));
    case Walk::Event::TookKey: return Message::tr("Picked up: %1.").with(keysName(walk.latestKeys()));
    case Walk::Event::HitSpikes:
        return walk.dungeon().contents.tiles[walk.position()] == Tile::Spikes
                   ? Message::tr("Spikes!")
                   : Message::pattern("%1!").with(
                         capitalised(walk.dungeon().contents.kindAt(walk.position()).name));
    case Walk::Event::Waded: return Message::tr("In the water.");
    case Walk::Event::ReachedExit: return Message::tr("You have reached the exit.");
    case Walk::Event::Fell: return Message::tr("That fall was deadly. Try again.");
    default:
        return walk.steps() > 0 ? Message()
               : walk.dungeon().recipe.movement.view == Viewpoint::Side
                   ? Message::tr("Walk with the arrow keys, and jump with Up or Space; Esc ends the walk.")
                   : Message::tr("Walk with the arrow keys; Esc ends the walk.");
    }
}

} // namespace

SelectionWords describeRoom(const Dungeon& dungeon, int room) {
    const Recipe& recipe = dungeon.recipe;
    const Room& placed = dungeon.layout().rooms[room];
    SelectionWords words{roomName(dungeon.layout(), room)};
    const Messages ofKind{Message::tr("%1, template %2"), Message::tr("%1, filler template %2"),
                          Message::tr("%1 tiles, prefab %2")};
    const std::string& drawing = drawingOf(dungeon.layout(), placed);
    words.facts.push_back(
        drawing.empty() ? Message(placed.box.size())
                        : ofKind[static_cast<int>(placed.drawingKind())].with(placed.box.size(), drawing));
    if (dungeon.layout().floors.areSeveral())
        words.facts.push_back(Message::tr("on floor %1").with(placed.floor));
    if (const int depth = dungeon.connectivity ? dungeon.connectivity->depth[room] : none; depth > 0)
        words.facts.push_back(Message::tr("%n {door|doors} from the start", nullptr, depth));
    if (const Names keys = keysIn(dungeon.layout(), room); !keys.empty())
        words.facts.push_back(Message::tr("gives %1").with(keysName(keys)));
    const RoomSpec spec = placed.spec == none ? RoomSpec() : recipe.rooms[placed.spec];
    if (!spec.part.empty())
        words.facts.push_back(Message::tr("made by the part %1").with(spec.part));
    if (!spec.tags.empty())
        words.facts.push_back(Message::tr("tagged %1").with(listAll(messagesOf(spec.tags))));
    addPropertyFacts(words.facts, spec.properties);
    return words;
}

SelectionWords describeDoor(const Dungeon& dungeon, int door) {
    const Layout& layout = dungeon.layout();
    const Door& placed = layout.doors[door];
    const Gate& gate = gateOf(layout, placed);
    SelectionWords words{
        (placed.isStairs() ? Message::tr("Stairs from %1 to %2") : Message::tr("Door from %1 to %2"))
            .with(roomName(layout, placed.from), roomName(layout, placed.to)),
        {placed.isStairs() ? Message::tr("from floor %1 to floor %2")
                                 .with(layout.rooms[placed.from].floor, layout.rooms[placed.to].floor)
                           : Message::tr("entered from the %1").with(sideName(placed.entranceSide()))}};
    if (!gateName(gate).empty())
        words.facts.push_back(gateName(gate));
    addPropertyFacts(words.facts, gate.properties);
    return words;
}

SelectionWords describeObject(const Dungeon& dungeon, const FoundObject& object) {
    const MapObject& entity = object.entity;
    const Point place = dungeon.contents.floors.placeOnFloor(entity.box.origin());
    SelectionWords words{entity.name.empty()
                             ? artName(entity.type)
                             : Message::pattern("%1: %2").with(artName(entity.type), entity.name),
                         {Message::tr("in %1, at tile %2, %3")
                              .with(roomName(dungeon.layout(), entity.room), place.x, place.y)}};
    addPropertyFacts(words.facts, entity.properties);
    return words;
}

Message describeWalk(const Walk& walk, Walk::Event latest) {
    const Message score =
        (walk.dungeon().ownArt ? Message::tr("Steps: %1    Keys: %3")
                               : Message::tr("Steps: %1    Hazards stepped on: %2    Keys: %3"))
            .with(walk.steps(), walk.spikes(),
                  walk.keys().empty() ? Message::tr("none") : keysName(walk.keys()));
    const bool hasAbilities = walk.dungeon().recipe.movement.gaitsOf(walk.keys()) != plainGait;
    Messages parts{
        score,
        !hasAbilities
            ? Message()
            : Message::tr("In use: %1 (Enter changes it)")
                  .with(walk.abilityInUse().empty() ? Message::tr("none") : keysName(walk.abilityInUse())),
        describeEvent(walk, latest),
        walk.isStuck() ? Message::tr("You are stuck: the exit can no longer be reached.") : Message()};
    std::erase_if(parts, std::mem_fn(&Message::empty));
    return joined(parts, "    ");
}

} // namespace mortar
