#pragma once

#include <algorithm>
#include <functional>

namespace mortar {

/// Stands for the position of something that is not there: a room, a link, a key, a tile.
inline constexpr int none = -1;

/// Whether any item, or its projection, equals `value`. C++23 has this as `std::ranges::contains`.
template <typename Items, typename Value, typename Project = std::identity>
constexpr bool includes(const Items& items, const Value& value, Project project = {}) {
    return std::ranges::find(items, value, project) != std::ranges::end(items);
}

/// The position of the first such item, or `none`.
template <typename Items, typename Value, typename Project = std::identity>
constexpr int positionOf(const Items& items, const Value& value, Project project = {}) {
    const auto found = std::ranges::find(items, value, project);
    return found == std::ranges::end(items) ? none : static_cast<int>(found - std::ranges::begin(items));
}

/// The number of items, as the `int` that positions are.
template <typename Items>
constexpr int sizeOf(const Items& items) {
    return static_cast<int>(std::size(items));
}

} // namespace mortar
