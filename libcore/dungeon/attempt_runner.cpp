#include "libcore/dungeon/attempt_runner.h"

#include "libcore/dungeon/dealing.h"

namespace mortar {

AttemptRunner::AttemptRunner(const Recipe& recipe, Seed seed)
    : recipe_(recipe), seed_(seed), planner_(recipe), measured_(recipe.rules.size()) {}

Outcome AttemptRunner::run(int number) {
    unplaced_ = planner_.layOut(Random(seed_, Stream::Layout, number), plan_);
    if (unplaced_)
        return Outcome::cornered();

    dealFeatures(plan_, recipe_.featureChance, Random(seed_, Stream::Features, number));
    Outcome outcome = Outcome::accepted();
    for (int index = 0; index < std::ssize(recipe_.rules); ++index) {
        const Rule& rule = recipe_.rules[index];
        measured_[index] = rule.measure(plan_);
        if (outcome == Outcome::accepted() && rule.enabled && !rule.allows(measured_[index]))
            outcome = Outcome::brokenRule(index);
    }
    return outcome;
}

int attemptsInBatch(const Recipe& recipe) {
    constexpr int roomsInBatch = 80'000;
    return std::max(1, roomsInBatch / recipe.mostRooms());
}

} // namespace mortar
