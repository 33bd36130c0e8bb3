#include "libcore/image/fill/stone_index.h"

namespace mortar {

void StoneIndex::fill(std::span<const Rect> stones, int reach, const Surface& surface) {
    for (std::vector<Entry>& list : lists_)
        list.clear();
    for (int stone = 0; stone < std::ssize(stones); ++stone) {
        const Point home = surface.place(stones[stone].origin()).value() - stones[stone].origin();
        forEachPoint(cellAt({}).grown(surface.wraps ? 1 : 0), [&](Point repeat) {
            const Point shift = home + Point{repeat.x * surface.box.width, repeat.y * surface.box.height};
            const Rect box =
                stones[stone].grown(reach).moved(shift).intersected(area_).moved(-area_.origin());
            for (int y = box.y / side_; !box.empty() && y <= (box.bottom() - 1) / side_; ++y)
                for (int x = box.x / side_; x <= (box.right() - 1) / side_; ++x)
                    lists_[y * columns_ + x].push_back({stone, shift});
        });
    }
}

} // namespace mortar
