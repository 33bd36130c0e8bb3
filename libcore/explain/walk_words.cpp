#include "libcore/explain/walk_words.h"

#include "libcore/model/model_words.h"

namespace mortar {
namespace {

Message describeEvent(const Walk& walk, Walk::Event event) {
    switch (event) {
    case Walk::Event::Locked: return Message::tr("Locked. It takes: %1.").with(keysName(walk.latestKeys()));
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
    default:
        return walk.steps() == 0 ? Message::tr("Walk with the arrow keys; Esc ends the walk.") : Message();
    }
}

} // namespace

Message describeWalk(const Walk& walk, Walk::Event latest) {
    const Message score =
        (walk.dungeon().ownArt ? Message::tr("Steps: %1    Keys: %3")
                               : Message::tr("Steps: %1    Hazards stepped on: %2    Keys: %3"))
            .with(walk.steps(), walk.spikes(),
                  walk.keys().empty() ? Message::tr("none") : keysName(walk.keys()));
    Messages parts{score, describeEvent(walk, latest),
                   walk.isStuck() ? Message::tr("You are stuck: the exit can no longer be reached.")
                                  : Message()};
    std::erase_if(parts, std::mem_fn(&Message::empty));
    return joined(parts, "    ");
}

} // namespace mortar
