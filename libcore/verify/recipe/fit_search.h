#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

enum class Fit : std::uint8_t { Found, Impossible, Undecided };

/// Tries every way to lay out a few chunk rooms within their recipe's box, in no more than `stepsLeft`
/// places, which it counts down. It leaves out the rules, and links that are not joined to the first.
Fit searchFit(const Recipe& recipe, int& stepsLeft);

/// A few of a recipe's links that leave each other little space.
using LinkCluster = std::vector<int>;

/// The links round each room that allow no filler, with those that tie their ends together; each short cycle;
/// and all links of a small recipe.
std::vector<LinkCluster> tightClustersOf(const Recipe& recipe);

} // namespace mortar
