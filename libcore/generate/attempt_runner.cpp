#include "libcore/generate/attempt_runner.h"

#include "libcore/furnish/chunk_rooms.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/generate/varied_planner.h"
#include "libcore/plan/dealing.h"
#include "libcore/recipe/built_in_recipes.h"

namespace mortar {

AttemptRunner::AttemptRunner(const Recipe& recipe, Seed seed)
    : recipe_(recipe), seed_(seed), planner_(makeVariedPlanner(recipe)), judge_(recipe) {}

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
    judge_.judge(layout_.plan,
                 judge_.readsObjects() && !layout_.cornered ? placeObjects(number) : std::vector<Entity>(),
                 layout_.cornered, detail, verdict_);
    return verdict_.outcome();
}

void AttemptRunner::expect(int first, int count) {
    planner_->planAhead(seed_, first, count);
}

std::vector<Entity> AttemptRunner::placeObjects(int number) {
    const Random random(seed_, Stream::Furnishing, number);
    if (recipe_.usesPrefabs())
        return placePrefabObjects(recipe_, layout_.plan, random);
    if (!library_)
        library_ = libraryOf(recipe_);
    return mortar::placeObjects(recipe_, layout_.plan, *library_, random);
}

int attemptsInBatch(const Recipe& recipe) {
    const bool placesObjects = std::any_of(recipe.rules.begin(), recipe.rules.end(),
                                           [](const Rule& rule) { return typeOf(rule).readsObjects(rule); });
    const int roomsInBatch = placesObjects                                                ? 1500
                             : recipe.usesPrefabs()                                       ? 4000
                             : recipe.planner == PlannerKind::Restart && !recipe.varies() ? 160'000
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
