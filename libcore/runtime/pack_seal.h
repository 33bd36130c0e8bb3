#pragma once

#include <string>

namespace mortar {

// A pack is a signature, its format version and a CRC-32, the last two as four bytes with the lowest first;
// and then JSON.

std::string sealed(std::string_view json);
/// Throws InputError if it is no pack, a newer one, or damaged.
std::string_view unsealed(std::string_view bytes);

} // namespace mortar
