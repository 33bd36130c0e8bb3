#include "libcore/generate/attempt_runner.h"

#include "libcore/plan/dealing.h"

namespace mortar {

AttemptRunner::AttemptRunner(const Recipe& recipe, Seed seed)
    : recipe_(recipe), seed_(seed), planner_(makePlanner(recipe)), judge_(recipe) {}

Outcome AttemptRunner::run(int number, Detail detail) {
    const bool isWhole = detail == Detail::WithEvidence;
    planner_->layOut(Random(seed_, Stream::Layout, number), layout_, toTheEnd);
    if (isWhole)
        layout_.move(-layout_.plan.bounds().origin());
    if ((isWhole || !layout_.cornered) && !recipe_.usesPrefabs()) {
        dealFeatures(layout_.plan, recipe_.featureChance, Random(seed_, Stream::Features, number));
        if (isWhole || judge_.readsPatterns())
            dealPatterns(layout_.plan, recipe_, Random(seed_, Stream::Patterns, number));
    }
    judge_.judge(layout_.plan, layout_.cornered, detail, verdict_);
    return verdict_.outcome();
}

int attemptsInBatch(const Recipe& recipe) {
    const int roomsInBatch = recipe.usesPrefabs()                     ? 4000
                             : recipe.planner == PlannerKind::Restart ? 160'000
                                                                      : 16'000;
    return std::max(1, roomsInBatch / recipe.mostRooms());
}

int attemptsAtAGlance(const Recipe& recipe) {
    constexpr int batches = 16;
    int attempts = 10;
    while (attempts < 100'000 && attempts * 10 <= batches * attemptsInBatch(recipe) * 2)
        attempts *= 10;
    return attempts;
}

} // namespace mortar
