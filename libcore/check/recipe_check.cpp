#include "libcore/check/recipe_check.h"

#include "libcore/base/limits.h"
#include "libcore/check/checks.h"

namespace mortar {

std::vector<RecipeFault> checkRecipe(const Recipe& recipe) {
    using Kind = RecipeFault::Kind;
    if (recipe.mostRooms() > limits::rooms)
        return {{.kind = Kind::TooManyRooms}};
    Faults faults;
    for (const auto check : {checkLinks, checkFlatness, recipe.usesPrefabs() ? checkPrefabs : checkDoors,
                             checkLocks, checkCountRules, checkOtherRules})
        check(recipe, faults);

    const auto checkDrawings = [&faults](const std::map<std::string, Template>& drawings, Kind kind) {
        for (const auto& [name, drawing] : drawings)
            if (std::vector<Point> tiles = tilesThatBlockDoors(drawing); !tiles.empty())
                faults.push_back({.kind = kind, .drawing = name, .tiles = std::move(tiles)});
    };
    checkDrawings(recipe.own.templates, Kind::TemplateBlocksDoor);
    checkDrawings(recipe.own.patterns, Kind::PatternBlocksDoor);
    std::stable_partition(faults.begin(), faults.end(),
                          [](const RecipeFault& fault) { return !fault.isWarning(); });
    return faults;
}

bool isSound(const Recipe& recipe) {
    const Faults faults = checkRecipe(recipe);
    return faults.empty() || faults[0].isWarning();
}

} // namespace mortar
