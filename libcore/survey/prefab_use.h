#pragma once

#include "libcore/survey/tally.h"

namespace mortar {

/// Why a prefab is in no dungeon.
enum class Disuse : std::uint8_t {
    /// It has a fault, or no weight, or a quota of 0.
    Faulty,
    Weightless,
    Banned,
    /// Nothing in it is solid.
    NoWalls,
    InNoPool,
    /// For every room that its pools are for.
    TooFewSockets,
    /// It has sockets enough, but walls keep them apart, or from its floor.
    Divided,
    /// With the recipe's movement, each choice of its sockets leaves one out of reach, or makes a trap.
    Unplayable,
    TooManySockets,
    /// It has too few places for stairs.
    NoStairs,
    /// No socket of anything that it could be joined to mates one of its own.
    NoMate,
    /// It could be placed, but never was.
    Unlucky,
};
template <>
struct Keywords<Disuse> {
    static constexpr std::array<std::string_view, 12> all{"fault",     "no-weight",  "quota",
                                                          "no-walls",  "no-pool",    "too-few-sockets",
                                                          "divided",   "unplayable", "too-many-sockets",
                                                          "no-stairs", "no-mate",    "never-fitted"};
};

struct PrefabUse {
    PrefabId prefab;
    /// In an accepted dungeon, on average.
    double rooms = 0;
    /// Nothing if it is used, or if that cannot be told yet.
    std::optional<Disuse> disuse;
    /// The share of all attempts that were rejected for its tiles.
    double blame = 0;
};

/// Of each of a recipe's prefabs. `tally` must be of that recipe, and may be empty.
std::vector<PrefabUse> prefabUses(const Recipe& recipe, const Tally& tally);

} // namespace mortar
