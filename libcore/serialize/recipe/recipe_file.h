#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// Reads a `mortar-recipe` object, and throws an InputError that lists all that is wrong with its names and
/// values. A recipe that reads may still not be sound, so that unfinished work can be saved and opened.
/// Its sources' paths start at `folder`; they are not read.
Recipe readRecipe(const JsonField& root, const std::string& folder = {});

/// The same for a recipe that will not be edited: it keeps only the present values of its curves.
Recipe readEvaluatedRecipe(const JsonField& root, const std::string& folder = {});
/// Of a recipe's link, or of a dungeon's door.
Gate readGate(const JsonField& field, PropertyTypes& propertyTypes);

// `folder` is where the file is to lie. Paths start there.

Json recipeJson(const Recipe& recipe, const std::string& folder = {});
/// The same with each curve's present value in its place.
Json evaluatedJson(const Recipe& recipe, const std::string& folder = {});

/// A recipe file that reads back as the same recipe.
std::string printRecipe(const Recipe& recipe, const std::string& folder = {});

} // namespace mortar
