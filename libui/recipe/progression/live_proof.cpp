#include "libui/recipe/progression/live_proof.h"

namespace mortar::ui {

LiveProof::LiveProof(const Document& document) : document_(document) {
    connect(&document, &Document::recipeChanged, this, &LiveProof::start);
    start();
}

void LiveProof::showSteps(int steps) {
    steps_ = steps;
    emit stepped();
}

void LiveProof::take(std::optional<Result> result) {
    result_ = std::move(result);
    steps_ = result_ && result_->context ? result_->context->steps() : 0;
    emit proved();
    emit cured();
}

void LiveProof::start() {
    take(std::nullopt);
    job_.start([this, recipe = document_.recipe()](const Job::Channel& channel) {
        Budget budget(Budget::defaultLimit, channel.stop());
        const MissionProof mission = proveMission(recipe, budget);
        const Safety verdict = mission.proof.proof.verdict;
        const auto context =
            std::make_shared<const ProofContext>(ProofContext::of(mission.shown, mission.proof));
        channel.send([this, result = Result{verdict, safetyName(recipe, verdict), explainProof(mission),
                                            context->hasTrouble() ? context : nullptr, mission.proof.variant,
                                            mission.subject == MissionProof::Subject::GrownGraph
                                                ? std::nullopt
                                                : std::optional(mission.part)}] { take(result); });
        if (context->hasTrouble())
            channel.send([this, cures = findCures(recipe, mission, channel.stop())] {
                result_->cures = cures;
                emit cured();
            });
    });
}

} // namespace mortar::ui
