#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mortar {

/// 0xAARRGGBB, not premultiplied.
struct Colour {
    std::uint32_t argb = 0;

    bool operator==(const Colour&) const = default;
    constexpr int alpha() const { return static_cast<int>(argb >> 24U); }
};

inline constexpr Colour black{0xff000000};

using Palette = std::vector<Colour>;

/// Reads `#rrggbb` or `#rrggbbaa`.
std::optional<Colour> parseColour(std::string_view text);

/// `#rrggbb`, or `#rrggbbaa` when not opaque.
std::string toHex(Colour colour);

} // namespace mortar
