#pragma once

#include "libcore/base/text/keywords.h"
#include "libcore/image/bit_mask.h"
#include "libcore/image/fill/stone_packing.h"
#include "libcore/image/fill/stone_paint.h"

namespace mortar {

/// Many stones, or the one largest circle, square or rounded rectangle.
enum class FillShape : std::uint8_t { Stones, Circle, Square, Rounded };

template <>
struct Keywords<FillShape> {
    static constexpr std::array<std::string_view, 4> all{"stones", "circle", "square", "rounded"};
};

struct FillRequest {
    FillShape shape = FillShape::Stones;
    Point click;
    FillSettings settings;
    Seed seed = 0;
    StonePaint paint;
};

struct FillResult {
    std::vector<Rect> stones;
    std::int64_t stonePixels = 0;
    std::int64_t regionPixels = 0;
    /// The box around the region. Nothing outside it was painted.
    Rect regionBounds;

    double coverage() const { return static_cast<double>(stonePixels) / static_cast<double>(regionPixels); }
};

/// Fills a region, which holds the request's click. If nothing fits, the pixels stay as they were.
FillResult patternFill(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                       const FillWatch& watch = {});

/// The last step of a fill alone: paints mortar and `stones` of the request's shape.
FillResult paintFill(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                     std::vector<Rect> stones);

// Each gives the box of the true largest shape that lies on set bits of `usable` and within `most`, or
// nothing if none fits. Among equals, the one whose centre is nearest `click` wins.

std::optional<Rect> largestSquare(const BitMask& usable, Point click, Size most);
std::optional<Rect> largestCircle(const BitMask& usable, Point click, Size most);
/// Largest by width * height.
std::optional<Rect> largestStoneIn(const BitMask& usable, Point click, Size most);

/// The stones of a bond of courses that lie in a region. Those at its border are cut to it when they are
/// painted.
std::vector<Rect> coursesIn(const Region& region, const FillRequest& request);

/// Paints packed stones or courses with their weathering, and gives the number of pixels that they cover.
std::int64_t paintStonework(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                            std::span<const Rect> stones);

} // namespace mortar
