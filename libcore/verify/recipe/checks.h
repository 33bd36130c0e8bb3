#pragma once

#include "libcore/verify/recipe/recipe_check.h"

namespace mortar {

// The parts of `checkRecipe`. Each adds what it finds.
using Faults = std::vector<RecipeFault>;

void checkLinks(const Recipe& recipe, Faults& faults);
void checkCycles(const Recipe& recipe, Faults& faults);
void checkPlanarity(const Recipe& recipe, Faults& faults);
void checkDoors(const Recipe& recipe, Faults& faults);
/// Returns whether there are prefabs to plan with.
bool checkSources(const Recipe& recipe, Faults& faults);
/// The sources must have passed, for this and the next. It returns whether their tiles can be judged.
bool checkWalls(const Recipe& recipe, Faults& faults);
void checkPrefabs(const Recipe& recipe, Faults& faults);
void checkSteering(const Recipe& recipe, Faults& faults);
/// The links, and the doors or the prefabs, must have passed.
void checkSpace(const Recipe& recipe, Faults& faults);
void checkFit(const Recipe& recipe, Faults& faults);
void checkLocks(const Recipe& recipe, Faults& faults);
void checkNames(const Recipe& recipe, Faults& faults);
void checkCountRules(const Recipe& recipe, Faults& faults);
void checkOtherRules(const Recipe& recipe, Faults& faults);

/// For a rule whose measure lies between `least` and `most` in every layout. Adds a fault if it returns
/// false.
bool canBeMet(int rule, const Limits& limits, int least, int most, Faults& faults);

} // namespace mortar
