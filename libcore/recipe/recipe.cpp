#include "libcore/recipe/recipe.h"

namespace mortar {

Recipe::Recipe() = default;
Recipe::Recipe(const Recipe& other) = default;
Recipe::Recipe(Recipe&& other) noexcept = default;
Recipe& Recipe::operator=(const Recipe& other) = default;
Recipe& Recipe::operator=(Recipe&& other) noexcept = default;
Recipe::~Recipe() = default;
bool Recipe::operator==(const Recipe& other) const = default;

} // namespace mortar
