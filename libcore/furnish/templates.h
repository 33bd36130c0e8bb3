#pragma once

#include "libcore/furnish/tile.h"

#include <map>
#include <string>

namespace mortar {

struct ObjectType {
    /// In tiles.
    Size size{1, 1};
    /// The player must be able to walk to it without touching a hazard.
    bool mustBeReached = false;
    bool swims = false;
};

// The recipe, not a template, decides which rooms hold these; a template only says where.
inline constexpr std::string_view playerType = "player";
inline constexpr std::string_view keyType = "key";
inline constexpr std::string_view exitType = "exit";

/// A place for one object. Its type is dealt from a bag of `types`, which all such spots of a dungeon share.
struct Spot {
    Point at;
    std::vector<std::string> types;
};

/// The drawing of an event room, or of one chunk of a filler.
struct Template {
    TileMap tiles;
    std::vector<Spot> spots;
};

/// The drawing at another size. The three tiles along each border keep their scale, so that what lies
/// "one tile in" stays there, and the middle stretches or shrinks evenly about the centre.
Template stretched(const Template& drawing, Size size);

Template mirrored(const Template& drawing, bool leftToRight, bool topToBottom);

/// All that rooms are furnished from.
struct TemplateLibrary {
    std::map<std::string, Template> rooms;
    std::map<std::string, Template> smallPatterns;
    std::map<std::string, Template> largePatterns;
    std::vector<Template> water;
    std::vector<Template> coins;
    std::map<std::string, ObjectType> objectTypes;
};

} // namespace mortar
