#include "libcore/words/walk_words.h"

namespace mortar {
namespace {

QString describeEvent(const Walk& walk, Walk::Event event) {
    switch (event) {
    case Walk::Event::Locked: return phrase(Text::tr("Locked. It takes: %1."), walk.latestKey());
    case Walk::Event::Unlocked: return phrase(Text::tr("Opened with: %1."), walk.latestKey());
    case Walk::Event::TookKey: return phrase(Text::tr("Picked up: %1."), walk.latestKey());
    case Walk::Event::HitSpikes: return Text::tr("Spikes!");
    case Walk::Event::Waded: return Text::tr("In the water.");
    case Walk::Event::ReachedExit: return Text::tr("You have reached the exit.");
    default: return walk.steps() == 0 ? Text::tr("Walk with the arrow keys; Esc ends the walk.") : QString();
    }
}

} // namespace

QString describeWalk(const Walk& walk, Walk::Event latest) {
    QStringList keys;
    for (const std::string& key : walk.keys())
        keys.push_back(toText(key));
    return phrase(Text::tr("Steps: %1    Spikes stepped on: %2    Keys: %3    %4"), walk.steps(),
                  walk.spikes(), keys.isEmpty() ? Text::tr("none") : listAll(keys),
                  describeEvent(walk, latest))
        .trimmed();
}

} // namespace mortar
