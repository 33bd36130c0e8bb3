#pragma once

#include "libcore/base/keywords.h"
#include "libcore/base/names.h"
#include "libcore/recipe/rule.h"
#include "libcore/recipe/templates.h"

namespace mortar {

struct RoomSpec {
    std::string name;
    /// In chunks. Without it the room is a filler.
    std::optional<Size> size;
    /// Empty for a bare room.
    std::string templateName;
    /// The name of the key that lies here, if any.
    std::string gives;
    /// The sides that the planner may try to enter it from.
    Sides entrance = everySide;
    /// Where the designer put it in the editor's graph. It has no effect on any dungeon.
    std::optional<Point> at;

    bool operator==(const RoomSpec&) const = default;
};

struct Link {
    /// Places in `Recipe::rooms`.
    int from = none;
    int to = none;
    int leastFillers = 0;
    int mostFillers = 0;
    /// The name of the key that opens the door into `to`, if it is locked.
    std::string lock;

    bool operator==(const Link&) const = default;
};

enum class PlannerKind : std::uint8_t { Restart, Backtrack };

template <>
struct Keywords<PlannerKind> {
    static constexpr std::array<std::string_view, 2> all{"restart", "backtrack"};
};

inline constexpr std::array<Size, 4> allFillerSizes{{{1, 1}, {2, 1}, {1, 2}, {2, 2}}};

/// The designer's input. The first room is the start, and the last the exit.
struct Recipe {
    std::string name;
    PlannerKind planner = PlannerKind::Backtrack;
    /// In tiles.
    Size chunk{16, 9};
    int exitTries = 10;
    double featureChance = 0.15;
    /// At least one, in the order of `allFillerSizes`.
    std::vector<Size> fillerSizes{allFillerSizes.begin(), allFillerSizes.end()};
    std::vector<RoomSpec> rooms;
    std::vector<Link> links;
    std::vector<Rule> rules;
    /// The bags of pattern names, for fillers of one chunk and for larger ones.
    std::vector<std::string> smallPatterns;
    std::vector<std::string> largePatterns;
    /// What a seed draws its look from; empty for the built-in ones.
    std::vector<std::string> palettes;
    std::vector<std::string> tileSets;
    /// The designer's own. They take the place of built-in ones of the same name.
    Drawings own;

    bool operator==(const Recipe&) const = default;
    int exitSpec() const { return static_cast<int>(rooms.size()) - 1; }
    /// With as many fillers as the links allow.
    int mostRooms() const {
        auto count = static_cast<int>(rooms.size());
        for (const Link& link : links)
            count += link.mostFillers;
        return count;
    }
};

inline Names roomNames(const Recipe& recipe) {
    Names names;
    for (const RoomSpec& room : recipe.rooms)
        names.push_back(room.name);
    return names;
}

} // namespace mortar
