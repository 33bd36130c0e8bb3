#include "libcore/verify/recipe/recipe_grower.h"

#include "libcore/base/error.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

/// A draw takes about 2 microseconds a room, so a hopeless recipe of the largest size is refused within a
/// second.
constexpr int mostGrowthDraws = 300;
constexpr int mostEagerness = 16;

std::function<int(const RoomSpec&)> doorCounter(const Recipe& recipe, bool knowsRooms) {
    if (!knowsRooms)
        return [](const RoomSpec& /*spec*/) { return limits::links; };
    return [maker = makeRoomMaker(recipe)](const RoomSpec& spec) { return maker->mostDoorsOf(spec); };
}

} // namespace

RecipeGrower::RecipeGrower(const Recipe& recipe)
    : recipe_(recipe), knowsRooms_(recipe.sources.empty() || !recipe.prefabs().empty()),
      tables_(recipe, doorCounter(recipe, knowsRooms_)), plain_(withoutParameters(recipe)) {
    static_cast<Grammar&>(plain_) = {};
}

const Recipe& RecipeGrower::grow(Seed seed, int attempt, std::vector<GrowthStep>* steps) {
    // An attempt whose own draws all fail takes the graph of seed 0. The check has grown that one, so a sound
    // recipe
    // never fails here.
    isSubstitute_ = !drawFrom(Random(seed, Stream::Growth, attempt), steps);
    if (isSubstitute_ && ((seed == 0 && attempt == 0) || !drawFrom(Random(0, Stream::Growth), steps)))
        throw InputError(describeFailures());
    return plain_;
}

bool RecipeGrower::drawFrom(Random random, std::vector<GrowthStep>* steps) {
    failures_.clear();
    obstacles_.clear();
    int eagerness = 0;
    for (int draw = 0; draw < mostGrowthDraws; ++draw) {
        if (steps != nullptr)
            steps->clear();
        GrownGraph grown = growGraph(tables_, random.fork(draw), eagerness, steps);
        if (grown.failure) {
            const bool isTooSmall =
                failures_.emplace_back(*grown.failure).cause == GrowthFailure::Cause::TooSmall;
            eagerness = isTooSmall ? (eagerness + 1) % (mostEagerness + 1) : eagerness / 2;
            continue;
        }
        derivation_ = std::move(grown.derivation);
        static_cast<LevelGraph&>(plain_) = std::move(grown.graph);
        std::vector<int> places(recipe_.rooms.size(), none);
        for (int room = 0; room < std::ssize(plain_.rooms); ++room)
            if (derivation_.rooms[room] < std::ssize(places))
                places[derivation_.rooms[room]] = room;
        plain_.rules = renumbered(recipe_.rules, places);
        Message obstacle = obstacleToPlanning();
        if (obstacle.empty())
            return true;
        obstacles_.push_back(std::move(obstacle));
    }
    return false;
}

Message RecipeGrower::obstacleToPlanning() const {
    // Any other fault of a grown graph only gets its attempt rejected, for which a survey blames the part.
    Findings faults;
    if (std::ranges::any_of(plain_.links, [](const Link& link) { return link.from == link.to; }))
        checkLinks(plain_, faults);
    else
        checkFloors(plain_, faults);
    if (faults.empty() && plain_.hasStairs() && plain_.sources.empty())
        checkDoors(plain_, faults);
    if (plain_.planner == PlannerKind::Restart)
        checkCycles(plain_, faults);
    if (faults.empty() && knowsRooms_ && !plain_.sources.empty())
        checkPrefabs(plain_, faults);
    return faults.empty() ? Message() : faults[0].message;
}

Message RecipeGrower::describeFailures() const {
    using Cause = GrowthFailure::Cause;
    std::map<Cause, std::vector<GrowthFailure>> byCause;
    for (const GrowthFailure& failure : failures_)
        byCause[failure.cause].push_back(failure);
    const auto commonest =
        std::ranges::max_element(byCause, {}, [](const auto& entry) { return entry.second.size(); });
    if (commonest == byCause.end() || obstacles_.size() > commonest->second.size())
        return obstacles_.empty() ? Message() : Message::tr("in a grown graph, %1").with(obstacles_[0]);
    const std::vector<GrowthFailure>& alike = commonest->second;
    return describe(commonest->first == Cause::TooSmall ? std::ranges::max(alike, {}, &GrowthFailure::subject)
                                                        : alike[0]);
}

Message RecipeGrower::describe(const GrowthFailure& failure) const {
    using Cause = GrowthFailure::Cause;
    const int subject = failure.subject;
    switch (failure.cause) {
    case Cause::TooSmall:
        return Message::tr("\"size\" asks for at least %1 rooms, but the parts gave %2 at most. Lower the "
                           "size, or raise a count.")
            .with(tables_.size.least, subject);
    case Cause::TooLarge:
        return subject > tables_.size.most
                   ? Message::tr("\"size\" allows %1 rooms, but the parts give more.").with(tables_.size.most)
                   : Message::tr("the parts grow past the limit of %1 rooms with fillers, or of %2 keys.")
                         .with(limits::rooms, limits::keys);
    case Cause::NoPart:
        return Message::tr("%1 needs another part, and none of %2 can be used: each has reached its max, is "
                           "too large for the size, or has no space for another door at one end.")
            .with(writtenLinkName(recipe_, subject), listSome(messagesOf(writtenLink(recipe_, subject).via)));
    case Cause::NoHost:
        return Message::tr("%1 finds too few rooms that have its tags, its depth and space for another door.")
            .with(writtenLinkName(recipe_, subject));
    case Cause::CutOff:
        return Message::tr("optional rooms or links nearly always cut %1 off.")
            .with(writtenRoomName(recipe_, subject));
    case Cause::TooManyDoors:
        return Message::tr("%1 needs more doors than the %2 that it has space for.")
            .with(writtenRoomName(recipe_, subject), tables_.mostDoors[subject]);
    }
    return {};
}

int typicalRooms(const Recipe& recipe) {
    if (!recipe.grows())
        return recipe.mostRooms();
    constexpr int draws = 4;
    const GrowthTables tables(recipe, doorCounter(recipe, false));
    int most = tables.size.least;
    for (int draw = 0; draw < draws; ++draw)
        most = std::max(most, growGraph(tables, Random(0, Stream::Growth, draw), 0).graph.mostRooms());
    return most;
}

} // namespace mortar
