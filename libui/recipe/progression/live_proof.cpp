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
    steps_ = result_ && result_->story ? result_->story->steps() : 0;
    emit proved();
    emit cured();
}

void LiveProof::start() {
    take(std::nullopt);
    job_.start([this, recipe = document_.recipe()](const Job::Channel& channel) {
        Budget budget(Budget::usualSteps, channel.stop());
        const RecipeProof whole = proveRecipe(recipe, budget);
        const auto story = std::make_shared<const Story>(Story::of(recipe, whole));
        channel.send(
            [this, result = Result{whole.proof.verdict, safetyName(recipe, whole.proof.verdict),
                                   explainProof(recipe, whole), story->hasTrouble() ? story : nullptr,
                                   whole.variant}] { take(result); });
        if (story->hasTrouble())
            channel.send([this, cures = findCures(recipe, whole, channel.stop())] {
                result_->cures = cures;
                emit cured();
            });
    });
}

} // namespace mortar::ui
