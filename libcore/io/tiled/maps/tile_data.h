#pragma once

#include "libcore/base/grid.h"
#include "libcore/base/json_field.h"
#include "libcore/model/orientation.h"

namespace mortar {

/// A tile as a Tiled map numbers it, with its flips in the top bits. 0 is none.
using Gid = std::uint32_t;

constexpr Gid withoutFlips(Gid gid) {
    return gid & 0x0fffffffU;
}
constexpr Flips flipsOf(Gid gid) {
    return {(gid >> 31U & 1U) != 0, (gid >> 30U & 1U) != 0, (gid >> 29U & 1U) != 0};
}
constexpr Gid withFlips(Gid gid, Flips flips) {
    return gid | (flips.across ? 1U << 31U : 0) | (flips.down ? 1U << 30U : 0) |
           (flips.diagonal ? 1U << 29U : 0);
}

/// The signs of the steps across and down in which a map of this `renderorder` draws its cells.
inline Point wayOfRenderOrder(const std::string& order) {
    return {order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
}

/// The `data` of a tile layer or of one of its chunks, in whichever encoding the layer names. No more is
/// unpacked than `size` needs. Throws InputError.
Grid<Gid> decodeTiles(const JsonField& layer, const JsonField& data, Size size);

} // namespace mortar
