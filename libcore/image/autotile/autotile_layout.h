#pragma once

#include "libcore/base/grid.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/image.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace mortar {

/// How an engine or an asset pack arranges all the 47 tiles, or the few pieces that they are cut from.
struct AutotileLayout {
    std::string_view name;
    /// Nothing where a tile is spare.
    Grid<std::optional<Blob>> tiles;

    /// The first, if it shows several.
    std::optional<Point> placeOf(Blob blob) const;
    bool isWhole() const { return tiles.size().area() >= Blob::count; }
};

const std::vector<AutotileLayout>& autotileLayouts();
std::vector<std::string_view> autotileLayoutNames();
/// It must be one of them.
const AutotileLayout& autotileLayout(std::string_view name);

/// The 47 tiles in their order, from the pieces that `pieceAt` gives for the places of a layout. A tile that
/// the layout shows is taken whole. Any other is put together from quarters, each of which depends only on
/// the two sides and the corner that it touches.
TileImages assembleAutotiles(const AutotileLayout& layout, const std::function<Grid<Pixel>(Point)>& pieceAt);

} // namespace mortar
