#include "libcore/verify/recipe/recipe_check.h"

#include "libcore/verify/recipe/checks.h"

namespace mortar {

namespace {

Findings layoutFaults(const Recipe& recipe, bool hasRooms = true) {
    Findings findings;
    checkCycles(recipe, findings);
    checkPlanarity(recipe, findings);
    if (hasRooms)
        (recipe.sources.empty() ? checkDoors : checkPrefabs)(recipe, findings);
    return findings;
}

/// Rooms that could not all be there at once are no fault, since a variant that cannot be planned is drawn
/// again.
void checkShapes(const Recipe& recipe, Findings& findings) {
    const std::vector<Variant> shapes = checkedShapes(recipe).variants;
    Findings found;
    for (const Variant& shape : shapes) {
        const Expansion part = expand(recipe, shape);
        const Findings own = faultsOfVariant(part);
        if (own.empty())
            continue;
        Finding& fault = found.emplace_back(
            Finding{own[0].message, {}, own[0].link == none ? none : part.links[own[0].link]});
        fault.needsUnderpass = own[0].needsUnderpass;
        for (const int room : own[0].rooms)
            fault.rooms.push_back(part.specs[room]);
    }
    if (found.empty())
        return;
    Finding& first = findings.emplace_back(found[0]);
    if (found.size() < shapes.size()) {
        first.kind = Finding::Kind::Warning;
        first.message =
            Message::tr("some variants can never be laid out. In one of them, %1").with(first.message);
    }
}

void checkDrawings(const Recipe& recipe, Findings& findings) {
    for (const bool isPattern : {false, true}) {
        for (const auto& [name, drawing] : DrawingName{isPattern}.listIn(recipe.own)) {
            Messages places;
            for (const Point tile : tilesThatBlockDoors(drawing, recipe.own.tiles, recipe.centredDoors))
                places.push_back(Message::pattern("(%1, %2)").with(tile.x, tile.y));
            const Message words =
                isPattern
                    ? Message::tr(
                          "the filler template %1 could block a door at %2. Mortar will clear a way there.")
                    : Message::tr("the template %1 could block a door at %2. Mortar will clear a way there, "
                                  "unless you forbid doors on that edge.");
            if (!places.empty())
                findings.emplace_back(warning(words.with(name, listSome(places)))).drawing = {isPattern,
                                                                                              name};
        }
    }
}

} // namespace

Messages namesOfRooms(const Recipe& recipe, const std::vector<int>& rooms) {
    Messages names;
    for (const int room : rooms)
        names.emplace_back(recipe.rooms[room].name);
    return names;
}

bool checkRoomSettings(const Recipe& recipe, Findings& findings) {
    checkSteering(recipe, findings);
    const std::size_t before = findings.size();
    checkMovement(recipe, findings);
    const bool canMove = !hasFault({findings.begin() + static_cast<std::ptrdiff_t>(before), findings.end()});
    const bool hasRooms =
        (recipe.sources.empty() || (checkSources(recipe, findings) && checkWalls(recipe, findings))) &&
        canMove;
    if (hasRooms) {
        checkNames(recipe, findings);
        checkBudgets(recipe, findings);
    }
    return hasRooms;
}

void checkGraph(const Recipe& recipe, bool hasRooms, Findings& findings) {
    if (!recipe.hasChanceRooms()) {
        for (Finding& fault : layoutFaults(recipe, hasRooms))
            findings.push_back(std::move(fault));
    } else if (hasRooms) {
        checkShapes(recipe, findings);
    }
    checkLocks(recipe, findings);

    // Their bounds are for a recipe whose rooms and keys are always the same.
    if (!recipe.varies()) {
        checkCountRules(recipe, findings);
        checkOtherRules(recipe, findings);
    }

    if (!recipe.hasChanceRooms() && !hasFault(findings))
        checkSpace(recipe, findings);
}

Findings checkRecipe(const Recipe& recipe) {
    if (recipe.mostRooms() > limits::rooms)
        return {{Message::tr("with its fillers the recipe has up to %1 rooms, and the limit is %2.")
                     .with(recipe.mostRooms(), limits::rooms)}};
    Findings findings;
    if (recipe.grows()) {
        checkGrowth(recipe, findings);
    } else {
        checkLinks(recipe, findings);
        checkChances(recipe, findings);
        checkFloorSpecs(recipe, findings);
        checkGraph(recipe, checkRoomSettings(recipe, findings), findings);
        if ((!recipe.parts.empty() || recipe.size) && recipe.parameters.empty())
            findings.push_back(warning(
                Message::tr(R"(no link or branch has a "via", so "parts" and "size" have no effect.)")));
    }
    checkDrawings(recipe, findings);
    std::ranges::stable_partition(findings, [](const Finding& fault) { return !fault.isWarning(); });
    return findings;
}

bool isSound(const Recipe& recipe) {
    return !hasFault(checkRecipe(recipe));
}

Findings faultsOfVariant(const Expansion& variant) {
    Findings findings = layoutFaults(variant.recipe);
    if (findings.empty())
        checkSpace(variant.recipe, findings);
    return findings;
}

Variety::Listing checkedShapes(const Recipe& recipe) {
    // The window waits for the check after each edit.
    const int roomsChecked = recipe.sources.empty() ? 4000 : 500;
    return Variety(recipe).listShapes(std::clamp(roomsChecked / sizeOf(recipe.rooms), 2, 64));
}

bool addUnderpasses(Recipe& recipe) {
    constexpr int mostAdded = 12;
    int added = 0;
    for (; added < mostAdded; ++added) {
        const Findings findings = checkRecipe(recipe);
        const auto crossing = std::ranges::find_if(findings, &Finding::needsUnderpass);
        if (crossing == findings.end())
            break;
        addUnderpass(recipe,
                     crossing->part.empty() ? static_cast<LevelGraph&>(recipe)
                                            : recipe.parts.at(crossing->part),
                     crossing->link);
    }
    return added > 0;
}

} // namespace mortar
