#include "libcore/generate/attempt_runner.h"

#include "libcore/plan/dealing.h"

namespace mortar {

AttemptRunner::AttemptRunner(const Recipe& recipe, Seed seed)
    : recipe_(recipe), seed_(seed), planner_(makePlanner(recipe)),
      needsPatterns_(
          std::any_of(recipe.rules.begin(), recipe.rules.end(),
                      [](const Rule& rule) { return std::holds_alternative<NoRepeatRule>(rule.test); })),
      measured_(recipe.rules.size()) {}

Outcome AttemptRunner::run(int number) {
    planner_->layOut(Random(seed_, Stream::Layout, number), layout_, toTheEnd);
    if (layout_.cornered)
        return Outcome::cornered();
    dealFeatures(layout_.plan, recipe_.featureChance, Random(seed_, Stream::Features, number));
    if (needsPatterns_)
        dealPatterns(layout_.plan, recipe_, Random(seed_, Stream::Patterns, number));

    Outcome outcome = Outcome::accepted();
    for (int index = 0; index < std::ssize(recipe_.rules); ++index) {
        const Rule& rule = recipe_.rules[index];
        measured_[index] = rule.measure(recipe_, layout_.plan);
        if (outcome == Outcome::accepted() && rule.enabled && !rule.allows(measured_[index]))
            outcome = Outcome::brokenRule(index);
    }
    return outcome;
}

int attemptsInBatch(const Recipe& recipe) {
    const int roomsInBatch = recipe.planner == PlannerKind::Restart ? 160'000 : 16'000;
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
