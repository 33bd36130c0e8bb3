#pragma once

#include "libcore/model/level_contents.h"
#include "libcore/model/properties/property.h"
#include "libcore/model/tile.h"

#include <map>
#include <set>
#include <string>

namespace mortar {

/// A place for one object. Its type is dealt from a bag of `types`, which all such spots of one drawing share
/// across a dungeon.
struct Spot {
    Point at;
    Names types;
    /// The spawn table that takes the place of `types`.
    std::string table;
    Properties properties;

    bool operator==(const Spot&) const = default;
};

/// One chunk's stretch of a room's wall. `along` counts from the top or the left.
struct Edge {
    Side side = Side::Top;
    int along = 0;

    auto operator<=>(const Edge&) const = default;
};

/// The drawing of an event room, or of one chunk of a filler.
struct Template {
    TileMap tiles;
    std::vector<Spot> spots;
    /// The size of room that it was drawn for.
    Size chunks{1, 1};
    std::set<Edge> noDoors;

    bool operator==(const Template&) const = default;
};

/// Whether a door may go on this edge of a room of `size` that is drawn from the template.
bool allowsDoor(const Template& drawing, Size size, Edge edge);

/// The tiles just inside a possible door that are not safe, or are cut off from the other doors.
std::vector<Point> tilesThatBlockDoors(const Template& drawing, const TileKinds& kinds, bool centredDoors);

/// The drawing at another size. The three tiles along each border keep their scale, so that what lies
/// "one tile in" stays there, and the middle stretches or shrinks evenly about the centre.
Template stretched(const Template& drawing, Size size, const TileKinds& kinds);

/// The same, fit to be kept: of spots that meet, one stays.
Template resized(const Template& drawing, Size size, const TileKinds& kinds);
Template mirrored(const Template& drawing, bool leftToRight, bool topToBottom);

/// Things that a recipe refers to by name.
struct Drawings {
    std::map<std::string, Template> templates;
    std::map<std::string, Template> patterns;
    std::map<std::string, ObjectType> objectTypes;
    TileKinds tiles;

    bool operator==(const Drawings&) const = default;
};

/// All that rooms are furnished from.
struct TemplateLibrary : Drawings {
    std::vector<Template> water;
    std::vector<Template> coins;
};

/// Those under resources/templates. They are read once, on first use, from any thread.
const TemplateLibrary& builtInTemplates();
/// The same, without reading the templates, which a recipe of prefabs never needs.
const std::map<std::string, ObjectType>& builtInObjectTypes();
/// The same, with the designer's own in the place of those of the same name.
TemplateLibrary libraryOf(const Drawings& own);
} // namespace mortar
