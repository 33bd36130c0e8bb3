// Method: draw the room with a copy of the sheet in which each pixel's colour is its own number. That follows
// every cut and every choice of a variant with no code of its own.

#include "libcore/art/sheet_tracing.h"

#include "libcore/art/dressing.h"
#include "libcore/art/looks.h"

#include <numeric>

namespace mortar {

Grid<std::optional<Point>> traceToSheet(const Sheet& sheet, const LevelContents& room) {
    const int size = sheet.layout.tileSize;
    Grid<std::optional<Point>> places(room.tiles.bounds().scaled({size, size}).size());
    const Grid<Pixel>& pixels = sheet.image.pixels;
    if (pixels.size().area() > ~black.argb + 1)
        return places;
    // Pieces are cut by their colours, so each number keeps its pixel's real colour until that is done.
    Sheet numbered{.name = sheet.name, .image = {Grid<Pixel>(pixels.size())}};
    numbered.setCut(sheet.cut());
    std::iota(numbered.image.pixels.cells().begin(), numbered.image.pixels.cells().end(), 0);
    for (const Pixel pixel : pixels.cells())
        numbered.image.palette.push_back(sheet.image.colourOf(pixel));
    numbered = withRoleTilesOnly(numbered).sheet;
    for (std::uint32_t number = 0; Colour & colour : numbered.image.palette)
        colour.argb = (colour.argb & black.argb) | number++;
    const Look look = lookOfSheet(numbered);
    const Image picture = drawContents(room, look, room.tiles.bounds());
    forEachPoint(places.bounds(), [&](Point p) {
        if (const auto number = static_cast<int>(picture.colourAt(p).argb & ~black.argb);
            picture.pixels[p] >= ramps::size)
            places[p] = {number % pixels.width(), number / pixels.width()};
    });
    return places;
}

} // namespace mortar
