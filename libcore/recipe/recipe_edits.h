#pragma once

#include "libcore/recipe/recipe.h"

#include <set>

namespace mortar {

// Changes after which a recipe refers to nothing that it lacks.

/// Gives a room another place in the list: 0 makes it the start, and the last place the exit.
void moveRoom(Recipe& recipe, int room, int to);
/// Takes its links, and the rules about it, with it. It must not be the only room.
void removeRoom(Recipe& recipe, int room);

/// Leads a link through the floor below: down from its first room, along two new rooms, and up into its last.
/// The new rooms go before the exit.
void addUnderpass(Recipe& recipe, LevelGraph& graph, int link);

/// A recipe of only these rooms and the links between them, with no rules. There must be at least one.
Recipe excerptOf(const Recipe& recipe, const std::set<int>& rooms);

/// Adds another recipe's rooms before the exit, under free names, with their links and with the templates and
/// keys that are missing. Returns their places. Throws InputError if they have a property that is of another
/// type here.
std::set<int> insertRooms(Recipe& recipe, const Recipe& other);

// With prefabs, a new room or link is like most of the others, since few would fit otherwise.
Names usualPool(const Recipe& recipe);
Link usualLink(const Recipe& recipe, int from, int to);
/// The most fillers for a link that must get round or under a few rooms.
int fillersOfDetour(const Recipe& recipe);

/// One of a recipe's own drawings, or a built-in one.
struct DrawingName {
    bool isPattern = false;
    std::string name;

    bool operator==(const DrawingName&) const = default;

    template <typename Owner>
    auto& listIn(Owner& drawings) const {
        return isPattern ? drawings.patterns : drawings.templates;
    }
};

/// The drawing must be the recipe's own, and the new name free.
void renameDrawing(Recipe& recipe, const DrawingName& drawing, const std::string& name);
/// Makes rooms and bags do without it. A bag may be left empty.
void stopUsing(Recipe& recipe, const DrawingName& drawing);
/// Takes the templates, patterns, object types, kinds of tile and property types of a newer recipe, and keeps
/// those that it lacks. The recipe's kinds of tile keep their numbers. Throws InputError if a property has
/// another type there.
void updateDrawings(Recipe& recipe, const Recipe& newer);
/// The type must be the recipe's own, and the new name free. `renameCountedType` does the same for rules.
void renameObjectType(Recipe& recipe, const std::string& type, const std::string& newName);
void removeObjectType(Recipe& recipe, const std::string& type);
/// A letter of the name if one is free.
char freeSign(const std::string& name, const TileKinds& kinds);

/// Its tiles become floor.
void removeTileKind(Recipe& recipe, Tile tile);
/// Takes its spots with it.
void removeSpawnTable(Recipe& recipe, const std::string& name);
// The new name must be free.
void renameSpawnTable(Recipe& recipe, const std::string& name, const std::string& newName);
/// Without a new name, the key and its locks are removed.
void renameKey(Recipe& recipe, const std::string& name, const std::string& newName);
/// Takes its values with it.
void removePropertyType(Recipe& recipe, const std::string& name);

/// A floor within walls.
Template bareTemplate(Size chunks, Size chunk);

/// The types of all objects of a recipe's prefabs or drawings, and of those that its tables spawn.
Names objectTypeNames(const Recipe& recipe);
/// All that `hasTag` could find.
Names tagNames(const Recipe& recipe);

/// A column and a row for each of the recipe's rooms, to draw its graph: columns count the links from the
/// start, and no two rooms share a place.
std::vector<Point> arrangeRooms(const LevelGraph& graph);

/// Gives a recipe that names the shape "chasm" a kind of tile for it, unless it has one or is at the limit.
void addChasmKind(Recipe& recipe);

} // namespace mortar
