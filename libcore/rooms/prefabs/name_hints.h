#pragma once

#include <initializer_list>
#include <string_view>

namespace mortar {

// Designers' names for layers, objects and rooms often say what those are for.

/// Whether a name holds one of these lower-case words, in any letter case.
bool mentions(std::string_view name, std::initializer_list<std::string_view> words);
/// For words that are too short for that: "end_cap" and "EndCap2" have "cap", and "escape" has not.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

} // namespace mortar
