#pragma once

#include <cstdint>
#include <string>

namespace mortar {

// A pack or a save starts with a signature, its format version and a CRC-32 of the rest. A number there is a
// word: four bytes, with the lowest first.

enum class Sealed : std::uint8_t { Pack, Save };

inline constexpr std::size_t wordSize = 4;
void appendWord(std::string& bytes, std::uint32_t word);
/// The one that `bytes` start with.
std::uint32_t wordIn(std::string_view bytes);
std::uint32_t checksumOf(std::string_view bytes);

std::string sealed(Sealed kind, std::string_view content);
/// Throws InputError if the bytes are of another kind, of a newer format, or damaged.
std::string_view unsealed(Sealed kind, std::string_view bytes);

} // namespace mortar
