#pragma once

#include <string>
#include <string_view>

namespace mortar {

// Text is UTF-8 everywhere in the core.

bool isUtf8(std::string_view text);
std::u32string lettersOf(std::string_view text);
std::string textOf(std::u32string_view letters);

/// The first so many letters.
std::string startOf(std::string_view text, std::size_t letters);
std::string trimmed(std::string_view text);
/// Trimmed, with one space for each run of white space, and without control or formatting characters.
std::string printable(std::string_view text);
/// The same for texts that differ only in letter case.
std::string folded(std::string_view text);
std::string capitalised(std::string_view text);

} // namespace mortar
