#pragma once

#include "libcore/model/variety.h"
#include "libcore/recipe/growth_bounds.h"

namespace mortar {

/// Where the rooms and links of a grown graph came from.
struct Derivation {
    /// For each, the number of the written room or link that it is a copy of.
    std::vector<int> rooms;
    std::vector<int> links;
    /// How often each part was used, in the order of `Grammar::parts`.
    std::vector<int> uses;
};

/// A graph that is still growing, for a replay. A link that has yet to become a row still has its `via`.
struct GrowthStep {
    Message words;
    LevelGraph graph;
};

/// Why one draw gave no graph.
struct GrowthFailure {
    enum class Cause : std::uint8_t { TooSmall, TooLarge, NoPart, NoHost, CutOff, TooManyDoors };

    Cause cause = Cause::TooSmall;
    /// The written link for `NoPart` and `NoHost`, the written room for `CutOff` and `TooManyDoors`, and
    /// otherwise the number of rooms that had grown.
    int subject = none;
};

struct GrownGraph {
    LevelGraph graph;
    Derivation derivation;
    /// If there is one, the rest is unfinished.
    std::optional<GrowthFailure> failure;
};

/// What all draws from one recipe's grammar share. It keeps a reference to the recipe.
struct GrowthTables {
    /// `doorsOf` gives the most doors that a room takes.
    GrowthTables(const Recipe& grown, const std::function<int(const RoomSpec&)>& doorsOf);

    const Recipe& recipe;
    GrowthBounds bounds;
    Range size;
    /// By written room.
    std::vector<int> mostDoors;
    /// By section.
    std::vector<Variety> varieties;
    /// The names of the recipe's rooms, and of all keys that are not a part's own. Grown ones must differ.
    std::map<std::string, int> roomNames;
    std::map<std::string, int> keyNames;
};

/// Makes one draw. The higher `eagerness` is, from 0, the more it leans to long rows and large parts. `steps`
/// gets the graph after each change, if it is not null.
GrownGraph growGraph(const GrowthTables& tables, Random random, int eagerness,
                     std::vector<GrowthStep>* steps = nullptr);

} // namespace mortar
