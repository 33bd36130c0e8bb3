#include "libcore/image/colour.h"

#include <array>
#include <bit>
#include <charconv>
#include <cstdio>

namespace mortar {

std::optional<Colour> parseColour(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    std::uint32_t digits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, digits, 16).ptr != end)
        return std::nullopt;
    return Colour{text.size() == 7 ? black.argb | digits : std::rotr(digits, 8)};
}

std::string toHex(Colour colour) {
    std::array<char, sizeof "#rrggbbaa"> text{};
    std::snprintf(text.data(), text.size(), "#%08x", std::rotl(colour.argb, 8));
    return {text.data(), colour.alpha() == 255 ? std::size_t{7} : std::size_t{9}};
}

} // namespace mortar
