#pragma once

#include "libcore/base/geometry/geometry.h"

#include <string_view>
#include <vector>

namespace mortar {

/// How an enum's values are spelt in files and on the command line, in the enum's order. Never translated.
template <typename Enum>
struct Keywords;

template <>
struct Keywords<Side> {
    static constexpr std::array<std::string_view, 4> all{"top", "right", "bottom", "left"};
};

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

template <typename Enum>
std::vector<std::string_view> keywordsOf(EnumSet<Enum> set) {
    std::vector<std::string_view> words;
    for (const Enum member : membersOf(set))
        words.push_back(keywordOf(member));
    return words;
}

} // namespace mortar
