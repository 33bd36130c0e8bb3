#include "libcore/edit/recipe_update.h"

#include "libcore/recipe/recipe_edits.h"

namespace mortar {
namespace {

void takeRules(Draft& draft, const Recipe& current) {
    std::vector<int> places;
    for (const RoomSpec& room : current.rooms)
        places.push_back(positionOf(draft.recipe.rooms, room.name, &RoomSpec::name));
    draft.setRules(renumbered(current.rules, places));
    draft.recipe.softLocks = current.softLocks;
}

void takePlannerSettings(Recipe& recipe, const Recipe& current) {
    LevelGraph graph = std::move(static_cast<LevelGraph&>(recipe));
    for (const std::string& name : keyNames(graph)) {
        KeySpec key = current.keySpec(name);
        key.in = graph.keySpec(name).in;
        if (includes(keyNames(current), name) && key != graph.keySpec(name))
            graph.keys[name] = key;
    }
    if (graph.corridors && current.corridors)
        graph.corridors = current.corridors;
    // Doors that were added by hand may have made cycles, which only the backtracker can lay out.
    const bool hasCycles = graph.links.size() >= graph.rooms.size();
    static_cast<LayoutProblem&>(recipe) = current;
    static_cast<LevelGraph&>(recipe) = std::move(graph);
    if (hasCycles)
        recipe.planner = PlannerKind::Backtrack;
}

void takeRoomSettings(Recipe& recipe, const Recipe& current) {
    const RoomSettings old = recipe;
    static_cast<RoomSettings&>(recipe) = current;
    recipe.chunk = old.chunk;
    recipe.sources = old.sources;
    recipe.unusedSockets = old.unusedSockets;
    recipe.movement.abilities.insert(old.movement.abilities.begin(), old.movement.abilities.end());
    recipe.spawnTables.insert(old.spawnTables.begin(), old.spawnTables.end());
    recipe.own = old.own;
    updateDrawings(recipe, current);
}

/// A filler knows its pattern by its position in a bag, so one that the new bag lacks is added to it.
void renumberPatterns(Draft& draft, const Recipe& old) {
    for (Room& room : draft.layout.rooms) {
        if (room.drawingKind() != DrawingKind::Pattern || room.pattern == none)
            continue;
        const auto bagOf = room.isSmall() ? &Recipe::smallPatterns : &Recipe::largePatterns;
        const std::string& name = (old.*bagOf)[room.pattern];
        Names& bag = draft.recipe.*bagOf;
        if (!includes(bag, name))
            bag.push_back(name);
        room.pattern = positionOf(bag, name);
    }
}

void resizeObjects(Draft& draft) {
    for (Draft::RoomWork& room : draft.rooms) {
        for (MapObject& object : room.contents.objects) {
            if (const ObjectType* type = draft.layout.maker->objectType(object.type);
                type != nullptr && draft.recipe.traits().isOnGrid)
                object.box = Rect::at(object.box.origin(), type->size);
        }
    }
}

} // namespace

void takeSettings(Draft& draft, const Recipe& current) {
    Recipe& recipe = draft.recipe;
    const Recipe old = recipe;
    recipe.name = current.name;
    recipe.palettes = current.palettes;
    recipe.tileSets = current.tileSets;
    takeRules(draft, current);
    takePlannerSettings(recipe, current);
    takeRoomSettings(recipe, current);
    renumberPatterns(draft, old);
    draft.takePrefabsFrom(current);
    resizeObjects(draft);
}

} // namespace mortar
