#include "libcore/generate/attempt_runner.h"

#include "libcore/base/error.h"
#include "libcore/generate/attempt.h"
#include "libcore/verify/tiles/move_game.h"

namespace mortar {

AttemptRunner::AttemptRunner(const Recipe& recipe, Seed seed, StopToken stop)
    : recipe_(recipe), seed_(seed), stop_(std::move(stop)),
      grower_(recipe.grows() ? std::make_unique<RecipeGrower>(recipe) : nullptr),
      searchesMoves_(recipe.searchesMoves()) {
    state_.layout.maker = makeRoomMaker(recipe);
    if (!grower_)
        turnToPlainRecipe();
}

void AttemptRunner::turnToPlainRecipe() {
    state_.layout.graph = std::make_shared<const LevelGraph>(plain());
    planner_ = makeRecipePlanner(plain(), *state_.layout.maker);
    judge_.emplace(plain(), stop_, grower_ ? Judge::Keys::Unchecked : Judge::Keys::Checked);
}

Outcome AttemptRunner::run(int number, Detail detail) {
    const bool isWhole = detail == Detail::WithEvidence;
    Layout& layout = state_.layout;
    if (grower_) {
        throwIfStopped(stop_);
        grower_->grow(seed_, number);
        throwIfStopped(stop_);
        turnToPlainRecipe();
    }
    planner_->layOut(Random(seed_, Stream::Layout, number), state_, toTheEnd, stop_);
    state_.separateFloors(true);
    if (isWhole)
        state_.move(-layout.bounds().origin());
    if (isWhole || !state_.cornered) {
        layout.maker->chooseFeatures(layout, Random(seed_, Stream::Features, number));
        if (isWhole || judge_->readsPatterns()) {
            layout.maker->choosePatterns(layout, Random(seed_, Stream::Patterns, number));
            throwIfStopped(stop_);
            layout.maker->chooseStairsTiles(layout, Random(seed_, Stream::Furnishing, number));
        }
    }
    if (state_.cornered)
        judge_->judgeCornered(verdict_);
    else if ((!layout.maker->traits.clearsWays || judge_->readsObjects()) && !judge_->isTooLarge(layout))
        judgeFurnished(number, detail);
    else
        judge_->judge({layout}, detail, verdict_);
    return verdict_.outcome();
}

void AttemptRunner::judgeFurnished(int number, Detail detail) {
    const Layout& layout = state_.layout;
    const std::vector<MapObject> objects = placeObjects(number, judge_->readsObjects());
    if (searchesMoves_) {
        const auto groundOf = [&layout](const Room& room, const TileMap& tiles,
                                        const Doorways& /*doorways*/) {
            return layout.maker->groundOf(room, tiles);
        };
        const MoveGraph moves =
            moveGraphOf(layout, grounds_.of(layout, stop_, groundOf), recipe_.movement, stop_);
        throwIfStopped(stop_);
        judge_->judge({layout, objects, nullptr, &moves}, detail, verdict_);
    } else if (judgesTiles(recipe_)) {
        const auto regionsOf = [&layout](const Room& /*room*/, const TileMap& tiles,
                                         const Doorways& doorways) {
            return RoomRegions(tiles, layout.maker->tileKinds, doorways);
        };
        const RegionGraph regions(layout, regions_.of(layout, stop_, regionsOf));
        throwIfStopped(stop_);
        judge_->judge({layout, objects, &regions}, detail, verdict_);
    } else {
        judge_->judge({layout, objects}, detail, verdict_);
    }
}

std::vector<MapObject> AttemptRunner::placeObjects(int number, bool withSpawns) const {
    const Layout& layout = state_.layout;
    return objectsOf(layout,
                     layout.maker->furnish(layout, Random(seed_, Stream::Furnishing, number),
                                           {.needsTiles = false, .needsSpawns = withSpawns, .stop = stop_}),
                     stop_);
}

int attemptsInBatch(const Recipe& recipe) {
    const int roomsInBatch = recipe.searchesMoves()                            ? 100
                             : judgesObjects(recipe)                           ? 1500
                             : !recipe.traits().isOnGrid || recipe.grows()     ? 4000
                             : recipe.usesRestartPlanner() && !recipe.varies() ? 160'000
                                                                               : 16'000;
    return std::max(1, roomsInBatch / typicalRooms(recipe));
}

int attemptsAtAGlance(const Recipe& recipe) {
    constexpr int batches = 16;
    const int batch = attemptsInBatch(recipe);
    int attempts = 10;
    while (attempts < 100'000 && attempts * 10 <= batches * batch * 2)
        attempts *= 10;
    return attempts;
}

} // namespace mortar
