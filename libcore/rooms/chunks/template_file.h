#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/rooms/chunks/templates.h"

#include <functional>

namespace mortar {

// Templates, patterns and object types: a recipe's own, and the built-in ones.

/// Doors and empty space are the furnisher's to put.
bool isPaintable(Tile tile);

/// One row a string, one sign a tile.
Json tileRowsJson(const TileMap& tiles, const TileKinds& kinds);

/// What a drawing may refer to.
struct DrawingTerms {
    Names objectTypes;
    Names tables;
    TileKinds tiles;
};

Template readTemplate(const JsonField& field, const DrawingTerms& terms, PropertyTypes& propertyTypes);
ObjectType readObjectType(const JsonField& field);

/// Calls `read` with each name and value under a key of a recipe.
void readEachNamed(const JsonField& recipe, std::string_view key, int most,
                   const std::function<void(const std::string&, const JsonField&)>& read);

/// The keys `tile_kinds`, `object_types`, `templates` and `patterns` of a recipe.
Drawings readDrawings(const JsonField& recipe, PropertyTypes& propertyTypes);
Json drawingsJson(const Drawings& drawings);

} // namespace mortar
