#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// The pixels of a tile or a block, frame by frame.
struct AnimatedTile {
    TileImages frames;
    /// For each frame; empty if it is still.
    std::vector<int> milliseconds;

    bool operator==(const AnimatedTile&) const = default;
    const Grid<Pixel>& frame(std::size_t index) const { return frames[index % frames.size()]; }
};

/// A picture that is made from others, and keeps the time of the one with the most frames. `draw` gets the
/// number of each frame.
template <typename Draw>
AnimatedTile derivedFrom(std::span<const AnimatedTile> sources, Draw draw) {
    const AnimatedTile& longest =
        *std::ranges::max_element(sources, {}, [](const AnimatedTile& tile) { return tile.frames.size(); });
    AnimatedTile made{{}, longest.milliseconds};
    for (std::size_t frame = 0; frame < longest.frames.size(); ++frame)
        made.frames.push_back(draw(frame));
    return made;
}

/// Tiles that are given row by row, as one picture.
inline AnimatedTile joinedTiles(std::span<const AnimatedTile> tiles, Size block) {
    const Size tile = tiles[0].frames[0].size();
    return derivedFrom(tiles, [&](std::size_t frame) {
        Grid<Pixel> whole(Rect::of(block).scaled(tile).size());
        forEachPoint(Rect::of(block), [&](Point part) {
            whole.paste(tiles[part.y * block.width + part.x].frame(frame),
                        cellAt(part).scaled(tile).origin());
        });
        return whole;
    });
}

inline AnimatedTile scaledTo(AnimatedTile picture, Size size) {
    for (Grid<Pixel>& frame : picture.frames)
        frame = scaledTo(frame, size);
    return picture;
}

inline AnimatedTile partOf(AnimatedTile picture, const Rect& pixels) {
    for (Grid<Pixel>& frame : picture.frames)
        frame = frame.copy(pixels);
    return picture;
}

} // namespace mortar
