#pragma once

#include "libcore/art/looks.h"
#include "tests/ui/driver.h"

namespace mortar::test {

inline QPointF pixelAt(int x, int y) {
    return {x + 0.5, y + 0.5};
}

inline std::int64_t paintedPixels(const Image& image) {
    return std::count_if(image.pixels.cells().begin(), image.pixels.cells().end(),
                         [&image](Pixel pixel) { return image.colourOf(pixel).alpha() > 0; });
}

/// Turns to the studio, with an empty sheet and no history.
inline void startOnABlankSheet(Driver& user, Size tiles = {4, 3}) {
    Project project = user.document().project();
    project.art.sheets = {blankSheet("blank", 16, tiles)};
    user.document().reset(std::move(project), {});
    user.press(Qt::CTRL | Qt::Key_2);
}

} // namespace mortar::test
