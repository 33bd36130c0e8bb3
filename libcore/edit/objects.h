#pragma once

#include "libcore/edit/draft.h"

#include <compare>

namespace mortar {

/// One of a room's objects: a position among Mortar's own there, or else the id of one of its prefab's.
struct ObjectRef {
    int room = none;
    int index = none;
    std::string id;

    auto operator<=>(const ObjectRef&) const = default;
};

struct FoundObject {
    ObjectRef ref;
    /// As it lies on the map.
    MapObject entity;
};

/// Those that can be edited. A prefab's markers and collision boxes cannot.
std::vector<FoundObject> objectsIn(const Dungeon& dungeon, int room);
std::vector<FoundObject> findObjects(const Dungeon& dungeon, const std::set<ObjectRef>& refs);
/// The smallest there, unless it is a zone of many tiles.
std::optional<ObjectRef> objectAt(const Dungeon& dungeon, Point tile);

/// `at` is a tile of the map that lies in a room. A player or an exit takes the place of the present one.
ObjectRef addObject(Draft& draft, const std::string& type, const std::string& name, Point at);
/// Gives what they are known by then. One of a prefab's own stays that room's; any other stays where it is if
/// it would leave all rooms.
std::set<ObjectRef> moveObjects(Draft& draft, const std::set<ObjectRef>& objects, Point by);
void removeObjects(Draft& draft, const std::set<ObjectRef>& objects);
/// Puts a copy of each on the nearest free floor of its room, and gives the copies. `dungeon` is what the
/// draft was made from. Throws InputError for the player and the exit, of which a dungeon has one each.
std::set<ObjectRef> duplicateObjects(Draft& draft, const Dungeon& dungeon,
                                     const std::set<ObjectRef>& objects);
void renameObject(Draft& draft, const ObjectRef& object, const std::string& name);

} // namespace mortar
