#include "libcore/generate/attempt_runner.h"

#include "libcore/rooms/chunks/chunk_furnishing.h"
#include "libcore/rooms/prefabs/prefab_rooms.h"
#include "libcore/generate/varied_planner.h"
#include "libcore/rooms/chunks/dealing.h"
#include "libcore/recipe/built_in_recipes.h"

namespace mortar {

AttemptRunner::AttemptRunner(const Recipe& recipe, Seed seed, std::stop_token stop)
    : recipe_(recipe), seed_(seed), stop_(std::move(stop)), planner_(makeVariedPlanner(recipe)),
      judge_(recipe, stop_), regions_(recipe) {}

Outcome AttemptRunner::run(int number, Detail detail) {
    const bool isWhole = detail == Detail::WithEvidence;
    planner_->layOut(Random(seed_, Stream::Layout, number), state_, toTheEnd, stop_);
    if (isWhole)
        state_.move(-state_.layout.bounds().origin());
    if ((isWhole || !state_.cornered) && !recipe_.usesPrefabs()) {
        dealFeatures(state_.layout, recipe_.featureChance, Random(seed_, Stream::Features, number));
        if (isWhole || judge_.readsPatterns())
            dealPatterns(state_.layout, recipe_, Random(seed_, Stream::Patterns, number));
    }
    if (state_.cornered)
        judge_.judgeCornered(verdict_);
    else if ((recipe_.usesPrefabs() || judge_.readsObjects()) && !judge_.isTooLarge(state_.layout))
        judgeFurnished(number, detail);
    else
        judge_.judge({state_.layout}, detail, verdict_);
    return verdict_.outcome();
}

void AttemptRunner::judgeFurnished(int number, Detail detail) {
    const std::vector<MapObject> objects =
        placeObjects(number, judge_.readsObjects() ? Spawns::Included : Spawns::LeftOut);
    const std::optional<RegionGraph> regions = recipe_.usesPrefabs() && recipe_.isWalkable
                                                   ? std::optional(regions_.of(state_.layout))
                                                   : std::nullopt;
    judge_.judge({state_.layout, objects, regions ? &*regions : nullptr}, detail, verdict_);
}

void AttemptRunner::expect(int first, int count) {
    planner_->planAhead(seed_, first, count);
}

std::vector<MapObject> AttemptRunner::placeObjects(int number, Spawns spawns) {
    const Random random(seed_, Stream::Furnishing, number);
    const Layout& layout = state_.layout;
    if (!library_ && !recipe_.usesPrefabs())
        library_ = libraryOf(recipe_);
    const std::vector<RoomContents> rooms = library_
                                                ? furnishChunkRooms(recipe_, layout, *library_, random, {})
                                                : placePrefabObjects(recipe_, layout, random, spawns);
    std::vector<MapObject> objects;
    for (int id = 0; id < std::ssize(rooms); ++id)
        addObjectsOf(recipe_, layout, id, rooms[id].objects, objects);
    return objects;
}

int attemptsInBatch(const Recipe& recipe) {
    const bool placesObjects = judgesObjects(recipe);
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
