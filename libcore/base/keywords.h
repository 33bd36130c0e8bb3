#pragma once

#include "libcore/pixel/fill/pattern_fill.h"
#include "libcore/planners/planner.h"
#include "libcore/survey/figures.h"

#include <string_view>

namespace mortar {

/// How an enum's values are spelt in files and on the command line, in the enum's order. Never translated.
template <typename Enum>
struct Keywords;

template <>
struct Keywords<Side> {
    static constexpr std::array<std::string_view, 4> all{"top", "right", "bottom", "left"};
};

template <>
struct Keywords<Content> {
    static constexpr std::array<std::string_view, 4> all{"plain", "bricks", "water", "coins"};
};

template <>
struct Keywords<FillShape> {
    static constexpr std::array<std::string_view, 4> all{"stones", "circle", "square", "rounded"};
};

template <>
struct Keywords<Figure> {
    static constexpr std::array<std::string_view, 4> all{"critical_path", "footprint", "rooms", "features"};
};

template <>
struct Keywords<PlannerKind> {
    static constexpr std::array<std::string_view, 2> all{"restart", "backtrack"};
};

template <>
struct Keywords<Obstacle> {
    static constexpr std::array<std::string_view, 4> all{"overlap", "walls-in", "no-way-on", "out-of-reach"};
};

/// In the order of `RuleTest`'s types.
inline constexpr std::array<std::string_view, std::variant_size_v<RuleTest>> ruleTypeKeywords{
    "count", "entrance-side", "critical-path", "width", "height", "distance", "no-repeat"};

template <typename Enum>
std::string_view keywordOf(Enum value) {
    return Keywords<Enum>::all[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::vector<Enum> membersOf(EnumSet<Enum> set) {
    std::vector<Enum> members;
    for (std::size_t index = 0; index < Keywords<Enum>::all.size(); ++index)
        if (set.contains(static_cast<Enum>(index)))
            members.push_back(static_cast<Enum>(index));
    return members;
}

} // namespace mortar
