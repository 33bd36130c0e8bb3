#include "libcore/image/fill/slack_grid.h"

namespace mortar {

SlackGrid::SlackGrid(const Region& region, const FreeSpace& space, const FillSettings& settings)
    : buffer_(settings.buffer), surface_{space.surface().box.grown(region.canvas.wraps ? 0 : buffer_),
                                         region.canvas.wraps},
      counts_({area().width + blockSide, area().height + blockSide}, 1), shapes_(settings.maxSize),
      reaches_(shapes_, settings.maxSize, buffer_) {
    const Point corner = space.area().origin() + area().origin() - region.canvas.box.origin();
    region.mask.forEachSet(Rect::at(corner, area().size()), [&](Point p) { counts_[p - corner] = 0; });
}

BitMask SlackGrid::slack() const {
    BitMask zeros(area().size());
    for (int y = 0; y < area().height; ++y)
        zeros.setRowAtZeros(y, counts_.row(y).first(area().width));
    return zeros;
}

template <int By>
int SlackGrid::applyBlock(const ByteBlock& block, Point at) {
    std::uint8_t* counts = &counts_[at - area().origin()];
    const std::size_t stride = counts_.width();
    Row crossed{};
    for (const auto& bytes : block.rows) {
        const auto row = std::bit_cast<Row>(bytes);
        const auto before = vectorAt<Row>(counts);
        const Row after = By > 0 ? before - row : before + row;
        crossed = crossed - (std::bit_cast<Row>((By > 0 ? before : after) == 0) & row);
        std::memcpy(counts, &after, sizeof after);
        counts += stride;
    }
    // A multiplication adds up eight columns in its top byte.
    const auto [left, right] = std::bit_cast<std::array<std::uint64_t, 2>>(crossed);
    return static_cast<int>((left * 0x0101010101010101 >> 56U) + (right * 0x0101010101010101 >> 56U));
}

template <int By>
int SlackGrid::count(const Rect& stone) {
    const Rect reach = stone.grown(buffer_);
    int crossed = 0;
    if (area().contains(reach)) {
        reaches_.forEach(stone.size(), [&](const ByteBlock& block, Point within) {
            crossed += applyBlock<By>(block, reach.origin() + within);
            return true;
        });
        return crossed;
    }
    surface_.forEachPiece(Shape{reach, shapes_.of(stone).corner}, [&](Point start, int length) {
        for (std::uint8_t& count : std::span(&counts_[start - area().origin()], length)) {
            crossed += count == (By > 0 ? 0 : 1) ? 1 : 0;
            count = static_cast<std::uint8_t>(count + By);
        }
    });
    return crossed;
}

} // namespace mortar
