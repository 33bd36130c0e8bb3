#include "libcore/verify/recipe/recipe_check.h"

#include "libcore/base/limits.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/recipe/fault_words.h"

namespace mortar {

namespace {

Faults layoutFaults(const Recipe& recipe, bool hasRooms = true) {
    Faults faults;
    checkCycles(recipe, faults);
    checkPlanarity(recipe, faults);
    if (hasRooms)
        (recipe.sources.empty() ? checkDoors : checkPrefabs)(recipe, faults);
    return faults;
}

Faults variantFaults(const Expansion& variant) {
    Faults faults = layoutFaults(variant.recipe);
    if (faults.empty())
        checkSpace(variant.recipe, faults);
    return faults;
}

/// Rooms that could not all be there at once are no fault, since a variant that cannot be planned is drawn
/// again.
void checkShapes(const Recipe& recipe, Faults& faults) {
    const std::vector<Variant> shapes = checkedShapes(recipe).variants;
    Faults found;
    for (const Variant& shape : shapes) {
        const Expansion part = expand(recipe, shape);
        const Faults own = variantFaults(part);
        if (own.empty())
            continue;
        RecipeFault& fault =
            found.emplace_back(RecipeFault{.kind = RecipeFault::Kind::Worded,
                                           .link = own[0].link == none ? none : part.links[own[0].link],
                                           .words = describeFault(part.recipe, own[0])});
        for (const int room : own[0].rooms)
            fault.rooms.push_back(part.specs[room]);
    }
    if (found.empty())
        return;
    RecipeFault& first = faults.emplace_back(found[0]);
    if (found.size() < shapes.size()) {
        first.kind = RecipeFault::Kind::WordedWarning;
        first.words = Message::tr("some variants never come. In one of them, %1").with(first.words);
    }
}

} // namespace

std::vector<RecipeFault> checkRecipe(const Recipe& recipe) {
    using Kind = RecipeFault::Kind;
    if (recipe.mostRooms() > limits::rooms)
        return {{.kind = Kind::TooManyRooms}};
    Faults faults;
    checkLinks(recipe, faults);
    checkSteering(recipe, faults);
    const bool hasRooms =
        recipe.sources.empty() || (checkSources(recipe, faults) && checkWalls(recipe, faults));
    if (!recipe.hasChanceRooms()) {
        for (RecipeFault& fault : layoutFaults(recipe, hasRooms))
            faults.push_back(std::move(fault));
    } else if (hasRooms) {
        checkShapes(recipe, faults);
    }
    checkLocks(recipe, faults);
    if (hasRooms)
        checkNames(recipe, faults);
    // Their bounds are for a recipe whose rooms and keys are always the same.
    if (!recipe.varies()) {
        checkCountRules(recipe, faults);
        checkOtherRules(recipe, faults);
    }

    if (!recipe.hasChanceRooms() &&
        std::all_of(faults.begin(), faults.end(), std::mem_fn(&RecipeFault::isWarning)))
        checkSpace(recipe, faults);
    const auto checkDrawings = [&](const std::map<std::string, Template>& drawings, Kind kind) {
        for (const auto& [name, drawing] : drawings)
            if (std::vector<Point> tiles =
                    tilesThatBlockDoors(drawing, recipe.own.tiles, recipe.centredDoors);
                !tiles.empty())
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

bool canBePlanned(const Expansion& variant) {
    return variantFaults(variant).empty();
}

Variety::Listing checkedShapes(const Recipe& recipe) {
    // The window waits for the check after each edit.
    const int roomsChecked = recipe.sources.empty() ? 4000 : 500;
    return Variety(recipe).listShapes(
        std::clamp(roomsChecked / static_cast<int>(recipe.rooms.size()), 2, 64));
}

} // namespace mortar
