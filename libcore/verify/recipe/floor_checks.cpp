#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

void checkParallelStairs(const Recipe& recipe, Findings& findings) {
    std::map<std::pair<int, int>, int> counts;
    for (int index = 0; index < std::ssize(recipe.links); ++index)
        if (const Link& link = recipe.links[index];
            link.rise != 0 && ++counts[std::minmax(link.from, link.to)] == limits::parallelStairs + 1)
            findings.push_back(
                {Message::tr("%1 are joined by more than %2 stairs, which is the limit.")
                     .with(listAll(namesOfRooms(recipe, {link.from, link.to})), limits::parallelStairs),
                 {link.from, link.to},
                 index});
}

} // namespace

void checkFloors(const Recipe& recipe, Findings& findings) {
    if (!recipe.hasStairs())
        return;
    // A row of parts may rise by any number of floors.
    LevelGraph certain = recipe;
    for (Link& link : certain.links)
        if (!link.via.empty())
            link = {link.from, link.from};
    if (const std::optional<FloorConflict> conflict = findFloorConflict(certain)) {
        const Message cycle = joined(namesOfRooms(recipe, conflict->rooms), ", ");
        const int floors = std::abs(conflict->rise);
        findings.push_back(
            {(conflict->rise > 0
                  ? Message::tr(
                        "%1 would be on two floors: the cycle through %2 ends %n {floor|floors} higher "
                        "than it starts. It needs as many stairs down as up.",
                        nullptr, floors)
                  : Message::tr(
                        "%1 would be on two floors: the cycle through %2 ends %n {floor|floors} lower "
                        "than it starts. It needs as many stairs up as down.",
                        nullptr, floors))
                 .with(recipe.rooms[conflict->rooms[0]].name, cycle),
             conflict->rooms, conflict->link});
        return;
    }
    if (const auto [lowest, highest] = std::ranges::minmax(floorsOf(certain));
        highest - lowest >= limits::floors)
        findings.push_back({Message::tr("the stairs lead through %1 floors, and the limit is %2.")
                                .with(highest - lowest + 1, limits::floors)});
    checkParallelStairs(recipe, findings);
}

void checkFloorSpecs(const Recipe& recipe, Findings& findings) {
    // Other values of a parameter may give other floors.
    const std::vector<int> floors = floorsOf(recipe);
    for (const auto& entry : recipe.floors)
        if (!includes(floors, entry.first) && entry.second != FloorSpec() && recipe.parameters.empty())
            findings.push_back(
                warning(Message::tr("no room is on floor %1, so its entry in \"floors\" has no effect.")
                            .with(entry.first)));
}

} // namespace mortar
