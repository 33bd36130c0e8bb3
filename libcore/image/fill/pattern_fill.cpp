#include "libcore/image/fill/pattern_fill.h"

#include "libcore/base/simd.h"

namespace mortar {
namespace {

std::vector<Rect> findLargest(const Region& region, const FillRequest& request) {
    const Surface& canvas = region.canvas;
    const int buffer = request.settings.buffer;
    Rect area = fillArea(region, request.settings);
    // Two turns of a torus around the click hold every shape, and hold it at its nearest.
    if (canvas.wraps)
        area = {request.click.x - area.width, request.click.y - area.height, 2 * area.width + 1,
                2 * area.height + 1};
    const BitMask usable = region.over(area.grown(buffer)).placesFor(Shape{cellAt({}).grown(buffer)});
    const auto search = request.shape == FillShape::Circle   ? largestCircle
                        : request.shape == FillShape::Square ? largestSquare
                                                             : largestStoneIn;
    const std::optional<Rect> box =
        search(usable, request.click - area.origin(), largestShapeOn(canvas, buffer));
    if (!box)
        return {};
    return {Rect::at(*canvas.place(box->origin() + area.origin()), box->size())};
}

Corner cornerOfLargest(FillShape shape, Size size) {
    if (shape == FillShape::Square)
        return {};
    return shape == FillShape::Circle ? circleCorner(size.width) : stoneCorner(cornerRadius(size));
}

} // namespace

FillResult patternFill(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                       const FillWatch& watch) {
    if (request.shape != FillShape::Stones)
        return paintFill(pixels, region, request, findLargest(region, request));
    return paintFill(pixels, region, request,
                     request.settings.bond == Bond::Packed
                         ? packStones(region, request.settings, request.seed, watch)
                         : coursesIn(region, request));
}

FillResult paintFill(Grid<Pixel>& pixels, const Region& region, const FillRequest& request,
                     std::vector<Rect> stones) {
    FillResult result{std::move(stones), 0, region.mask.count(), region.bounds};
    if (result.stones.empty())
        return result;
    const bool many = request.shape == FillShape::Stones;
    if (many && (request.settings.bond != Bond::Packed || request.paint.weathering != Weathering())) {
        result.stonePixels = paintStonework(pixels, region, request, result.stones);
        return result;
    }
    if (request.paint.mortar)
        paintRegion(pixels, region, *request.paint.mortar);
    const StoneShapes shapes(request.settings.maxSize);
    const Corner corner = many ? Corner() : cornerOfLargest(request.shape, result.stones[0].size());
    std::uint32_t number = 0;
    for (const Rect& stone : result.stones) {
        // On a large canvas, the next stone's rows are seldom in the cache.
        const Rect next =
            result.stones[std::min<std::size_t>(number + 2, result.stones.size() - 1)].intersected(
                pixels.bounds());
        for (int y = next.y; y < next.bottom(); ++y)
            for (const int x : {next.x, next.right() - 1})
                prefetchMemory(&pixels[{x, y}]);
        const Shape shape = many ? shapes.of(stone) : Shape{stone, corner};
        paintStone(pixels, region.canvas, shape, request.paint, Random(request.seed, Stream::Art, number++));
        result.stonePixels += shape.area();
    }
    return result;
}

} // namespace mortar
