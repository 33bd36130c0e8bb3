#pragma once

#include "libcore/base/json_field.h"
#include "libcore/base/json_printer.h"
#include "libcore/recipe/templates.h"

namespace mortar {

// Templates, patterns and object types: a recipe's own, and the built-in ones.

/// Doors and empty space are the furnisher's to put.
bool isPaintable(Tile tile);

/// One row a string, one sign a tile.
Json tileRowsJson(const TileMap& tiles);

/// `objectTypes` are the names that its objects may have.
Template readTemplate(const JsonField& field, const Names& objectTypes);
ObjectType readObjectType(const JsonField& field);

/// The keys `templates`, `patterns` and `object_types` of a recipe.
Drawings readDrawings(const JsonField& recipe);
Json drawingsJson(const Drawings& drawings);

} // namespace mortar
