#include "libcore/io/words/recipe_words.h"

#include "libcore/base/limits.h"

namespace mortar {

QString linkName(const Recipe& recipe, int link) {
    return phrase(Text::tr("%1 to %2"), recipe.rooms[recipe.links[link].from].name,
                  recipe.rooms[recipe.links[link].to].name);
}

QString describeFault(const Recipe& recipe, const RecipeFault& fault) {
    QStringList names;
    for (const int room : fault.rooms)
        names.push_back(toText(recipe.rooms[room].name));
    const QString rooms = listAll(names);

    switch (fault.kind) {
    case RecipeFault::Kind::TooManyRooms:
        return phrase(Text::tr("with its fillers the recipe has up to %1 rooms, and the limit is %2."),
                      recipe.mostRooms(), limits::rooms);
    case RecipeFault::Kind::CutOff:
        return phrase(Text::tr("no links lead from the start, %1, to %2."), recipe.rooms[0].name, rooms);
    case RecipeFault::Kind::Cycle:
        return phrase(Text::tr("the link from %1 closes a cycle. The restart planner cannot lay out cycles; "
                               "that takes backtrack."),
                      linkName(recipe, fault.link));
    case RecipeFault::Kind::TooManyDoors:
        return phrase(
            Text::tr("%1 needs %2 doors, but has only %3 chunk edges. Make it larger, or move a link."),
            rooms, fault.doors, fault.edges);
    case RecipeFault::Kind::LockWithoutKey:
        return phrase(Text::tr("the link from %1 is locked with \"%2\", but no room gives that key."),
                      linkName(recipe, fault.link), recipe.links[fault.link].lock);
    case RecipeFault::Kind::KeyOutOfReach:
        return phrase(Text::tr("the link from %1 is locked with \"%2\", but that key lies in %3, which "
                               "cannot be reached first."),
                      linkName(recipe, fault.link), recipe.links[fault.link].lock, rooms);
    }
    return {};
}

} // namespace mortar
