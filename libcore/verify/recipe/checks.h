#pragma once

#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/recipe/recipe_check.h"

#include <boost/pending/disjoint_sets.hpp>

namespace mortar {

// The parts of `checkRecipe`. Each adds what it finds.

inline Finding warning(Message message, std::vector<int> rooms = {}, int link = none) {
    return {std::move(message), std::move(rooms), link, {}, Finding::Kind::Warning};
}
Messages namesOfRooms(const Recipe& recipe, const std::vector<int>& rooms);
Message namesOfRules(const Recipe& recipe, const std::vector<int>& rules);
Finding contradiction(const Recipe& recipe, const std::vector<int>& rules);

void checkLinks(const Recipe& recipe, Findings& findings);
/// That each room has one floor. `checkLinks` does this too.
void checkFloors(const Recipe& recipe, Findings& findings);
void checkFloorSpecs(const Recipe& recipe, Findings& findings);
void checkCycles(const Recipe& recipe, Findings& findings);
/// Warns of chance that cuts the only way, or leaves rooms hanging on the exit.
void checkChances(const LevelGraph& graph, Findings& findings);
/// For a recipe that grows, it takes the place of all checks of one graph.
void checkGrowth(const Recipe& recipe, Findings& findings);
/// What does not depend on the graph's shape. Returns whether there are rooms to plan with.
bool checkRoomSettings(const Recipe& recipe, Findings& findings);
/// What does, for a plain recipe.
void checkGraph(const Recipe& recipe, bool hasRooms, Findings& findings);
void checkBudgets(const Recipe& recipe, Findings& findings);
void checkPlanarity(const Recipe& recipe, Findings& findings);
void checkDoors(const Recipe& recipe, Findings& findings);
/// Returns whether there are prefabs to plan with.
bool checkSources(const Recipe& recipe, Findings& findings);
/// The sources must have passed, for this and the next. It returns whether their tiles can be judged.
bool checkWalls(const Recipe& recipe, Findings& findings);
void checkPrefabs(const Recipe& recipe, Findings& findings);
void checkSteering(const Recipe& recipe, Findings& findings);
/// The links, and the doors or the prefabs, must have passed.
void checkSpace(const Recipe& recipe, Findings& findings);
void checkFit(const Recipe& recipe, Findings& findings);
void checkLocks(const Recipe& recipe, Findings& findings);
void checkMovement(const Recipe& recipe, Findings& findings);
void checkNames(const Recipe& recipe, Findings& findings);
void checkCountRules(const Recipe& recipe, Findings& findings);
void checkOtherRules(const Recipe& recipe, Findings& findings);

/// For a rule whose measure lies between `least` and `most` in every layout. Adds a fault if it returns
/// false.
bool canBeMet(const Recipe& recipe, int rule, const Limits& limits, int least, int most, Findings& findings);

/// A recipe's rooms, in groups that grow as links are added.
class RoomGroups {
public:
    explicit RoomGroups(const Recipe& recipe) : sets_(recipe.rooms.size()) {}

    void join(const Link& link) { sets_.union_set<std::size_t>(link.from, link.to); }
    bool areJoined(std::size_t one, std::size_t other) {
        return sets_.find_set(one) == sets_.find_set(other);
    }
    bool reachesStart(std::size_t room) { return areJoined(0, room); }

private:
    boost::disjoint_sets_with_storage<> sets_;
};

} // namespace mortar
