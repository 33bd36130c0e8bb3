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
        const RecipeProof whole = proveRecipe(recipe, budget);
        const auto context = std::make_shared<const ProofContext>(ProofContext::of(recipe, whole));
        channel.send(
            [this, result = Result{whole.proof.verdict, safetyName(recipe, whole.proof.verdict),
                                   explainProof(recipe, whole), context->hasTrouble() ? context : nullptr,
                                   whole.variant}] { take(result); });
        if (context->hasTrouble())
            channel.send([this, cures = findCures(recipe, whole, channel.stop())] {
                result_->cures = cures;
                emit cured();
            });
    });
}

} // namespace mortar::ui
