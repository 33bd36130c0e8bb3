#include "libcore/words/walk_words.h"

namespace mortar {
namespace {

Message describeEvent(const Walk& walk, Walk::Event event) {
    switch (event) {
    case Walk::Event::Locked: return Message::tr("Locked. It takes: %1.").with(walk.latestKey());
    case Walk::Event::Unlocked: return Message::tr("Opened with: %1.").with(walk.latestKey());
    case Walk::Event::TookKey: return Message::tr("Picked up: %1.").with(walk.latestKey());
    case Walk::Event::HitSpikes: return Message::tr("Spikes!");
    case Walk::Event::Waded: return Message::tr("In the water.");
    case Walk::Event::ReachedExit: return Message::tr("You have reached the exit.");
    default:
        return walk.steps() == 0 ? Message::tr("Walk with the arrow keys; Esc ends the walk.") : Message();
    }
}

} // namespace

Message describeWalk(const Walk& walk, Walk::Event latest) {
    const Message score =
        (walk.dungeon().collage ? Message::tr("Steps: %1    Keys: %3")
                                : Message::tr("Steps: %1    Spikes stepped on: %2    Keys: %3"))
            .with(walk.steps(), walk.spikes(),
                  walk.keys().empty() ? Message::tr("none") : listAll(messagesOf(walk.keys())));
    const Message event = describeEvent(walk, latest);
    return event.empty() ? score : joined({score, event}, "    ");
}

} // namespace mortar
