#pragma once

#include "libcore/base/text/message.h"

#include <initializer_list>

namespace mortar {

// The names that users give to things. A name is text that every export can hold.

using Names = std::vector<std::string>;

/// As the new name of something, it removes that.
inline constexpr const char* toBeRemoved = "";

/// The keys of one or more maps.
template <typename... Maps>
Names namesIn(const Maps&... maps) {
    Names names;
    const auto add = [&names](const auto& map) {
        for (const auto& entry : map)
            names.push_back(entry.first);
    };
    (add(maps), ...);
    return names;
}

/// Why some text cannot be a name; empty if it can.
Message faultOfName(std::string_view name);
Message nameIsTaken(std::string_view name);

/// The place of `wanted` in any letter case, or `none`.
int findName(const Names& names, std::string_view wanted);

/// Any text made into a name, with a number after it if that is needed to set it apart from `taken`.
std::string uniqueName(std::string_view wanted, const Names& taken);

// Designers' names for layers, objects and rooms often say what those are for.

/// Whether a name holds one of these lower-case words, in any letter case.
bool mentions(std::string_view name, std::initializer_list<std::string_view> words);
/// For words that are too short for that: "end_cap" and "EndCap2" have "cap", and "escape" has not.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

} // namespace mortar
