#include "libcore/image/pixel_art.h"

#include "libcore/base/positions.h"

#include <numeric>

namespace mortar {
namespace {

/// The lines of the art that the result shows, in order. `differences` counts the pixels in which two lines
/// differ.
template <typename Differences>
std::vector<int> chooseLines(int from, int to, Differences differences) {
    std::vector<int> lines(from);
    std::iota(lines.begin(), lines.end(), 0);
    // A change makes the next one near it dearer, or one part of the art would take them all.
    std::vector<int> strain(from);
    while (sizeOf(lines) != to) {
        const auto costOf = [&](int index) {
            const int line = lines[index];
            const int before = differences(line, index == 0 ? line + 1 : lines[index - 1]);
            const int after = differences(line, index + 1 == sizeOf(lines) ? line - 1 : lines[index + 1]);
            return 4 * std::min(before, after) + std::max(before, after) + strain[line];
        };
        int best = 0;
        for (int index = 1; index < sizeOf(lines); ++index)
            best = costOf(index) < costOf(best) ? index : best;
        const int line = lines[best];
        for (int other = 0; other < from; ++other)
            strain[other] += std::max(0, 3 - std::abs(other - line)) * (other == line ? from : from / 3);
        if (sizeOf(lines) > to)
            lines.erase(lines.begin() + best);
        else
            lines.insert(lines.begin() + best, line);
    }
    return lines;
}

} // namespace

Grid<Pixel> resizedByLines(const Grid<Pixel>& art, Size size) {
    const auto differencesAlong = [&art](Point along, int length) {
        return [&art, along, length](int one, int other) {
            const Point across{along.y, along.x};
            int count = 0;
            for (int step = 0; step < length; ++step)
                count += art.valueOr(across * one + along * step, 0) !=
                                 art.valueOr(across * other + along * step, 0)
                             ? 1
                             : 0;
            return count;
        };
    };
    const std::vector<int> columns =
        chooseLines(art.width(), size.width, differencesAlong({0, 1}, art.height()));
    const std::vector<int> rows =
        chooseLines(art.height(), size.height, differencesAlong({1, 0}, art.width()));
    Grid<Pixel> resized(size);
    forEachPoint(resized.bounds(), [&](Point p) { resized[p] = art[{columns[p.x], rows[p.y]}]; });
    return resized;
}

void addOutline(Grid<Pixel>& pixels, Pixel ink) {
    const Grid<Pixel> shape = pixels;
    forEachPoint(shape.bounds(), [&](Point p) {
        if (shape[p] == 0 &&
            std::ranges::any_of(stepOfSide, [&](Point step) { return shape.valueOr(p + step, 0) != 0; }))
            pixels[p] = ink;
    });
}

} // namespace mortar
