#pragma once

#include "libcore/base/text/names.h"
#include "libcore/image/colour.h"
#include "libcore/model/orientation.h"

#include <array>

namespace mortar {

/// The terrain at each edge and corner of a tile, clockwise from the top edge. Tiled calls these colours, and
/// counts them from 1; 0 is none.
using WangId = std::array<std::uint8_t, 8>;

/// What the tile shows when it is drawn with these flips.
constexpr WangId flipped(const WangId& id, Flips flips) {
    WangId result{};
    for (std::size_t index = 0; index < id.size(); ++index) {
        Point step = flips.diagonal ? Point{eightSteps[index].y, eightSteps[index].x} : eightSteps[index];
        step = {flips.across ? -step.x : step.x, flips.down ? -step.y : step.y};
        result[positionOf(eightSteps, step)] = id[index];
    }
    return result;
}

/// One of Tiled's terrain sets, of any type. A corner set has no colour at any edge, and the other way round.
struct WangSet {
    struct Entry {
        int tile = 0;
        WangId id{};
        double probability = 1;
    };

    Names colours;
    /// What Tiled shows each of them in.
    std::vector<Colour> shades;
    std::vector<Entry> tiles;
    /// The ways in which its tileset lets a tile be drawn, as `Flips::bits`.
    std::vector<int> flips{0};
    std::string name;
};

} // namespace mortar
