#include "libui/dungeon/survey/live_survey.h"

#include "libcore/io/threads.h"

namespace mortar::ui {

LiveSurvey::LiveSurvey(const Inspection& inspection)
    : inspection_(inspection), report_{inspection.recipe(), inspection.seed(), Tally(inspection.recipe())} {
    connect(&job_, &Job::runningChanged, this, &LiveSurvey::runningChanged);
}

void LiveSurvey::start(int attempts) {
    report_ = {inspection_.recipe(), inspection_.seed(), Tally(inspection_.recipe())};
    wanted_ = attempts;
    failure_ = {};
    job_.start([this, recipe = report_.recipe, seed = report_.seed, attempts](const Job::Channel& channel) {
        const Effort effort = onThreads(oneThreadACore, channel.stop());
        const auto sendTally = [&](const Tally& tally) {
            channel.send([this, tally] {
                report_.tally = tally;
                emit counted();
            });
        };
        const Tally tally = survey(recipe, seed, attempts, effort, sendTally);
        sendTally(tally);
        const auto counted = static_cast<int>(tally.attempts);
        channel.send([this, sample = sampleLayouts(recipe, seed, counted, effort.stop),
                      uses = prefabUses(recipe, tally),
                      encounters = measureEncounters(recipe, seed, counted, effort.stop)] {
            report_.encounters = encounters;
            report_.sample = sample;
            report_.uses = uses;
            emit sampled();
        });
        channel.send([this, suggestions = suggest(recipe, seed, tally, effort)] {
            report_.suggestions = suggestions;
            emit suggested();
        });
    });
    emit started();
    emit counted();
    emit sampled();
    emit suggested();
}

} // namespace mortar::ui
