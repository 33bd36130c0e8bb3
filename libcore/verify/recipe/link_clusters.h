#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// A few of a recipe's links that leave each other little space.
using LinkCluster = std::vector<int>;

/// The links round each room that allow no filler, with those that tie their ends together; each short cycle;
/// and all links of a small recipe.
std::vector<LinkCluster> tightClustersOf(const Recipe& recipe);

} // namespace mortar
