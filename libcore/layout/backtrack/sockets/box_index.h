#pragma once

#include "libcore/base/geometry/geometry.h"

#include <bit>
#include <vector>

namespace mortar {

/// A spatial hash of boxes. Its square buckets repeat across the plane, so it needs no bounds. Each floor
/// starts at another bucket, or the rooms of a tower would all share a few.
class BoxIndex {
public:
    struct Entry {
        Rect box;
        int owner = 0;
        int floor = 0;
    };

    /// For boxes whose sides are usually about this long.
    explicit BoxIndex(int usualSide)
        : shift_(static_cast<int>(std::bit_width(static_cast<unsigned>(usualSide))) + 1),
          buckets_(std::size_t{side} * side) {}

    void add(const Rect& box, int floor, int owner) {
        forEachBucket(box, floor, [&](int bucket) {
            buckets_[bucket].push_back({box, owner, floor});
            return false;
        });
    }

    void remove(const Rect& box, int floor, int owner) {
        forEachBucket(box, floor, [&](int bucket) {
            std::erase_if(buckets_[bucket], [owner](const Entry& entry) { return entry.owner == owner; });
            return false;
        });
    }

    /// Calls `visit` with each that overlaps `area`, perhaps more than once, until it returns true.
    template <typename Visit>
    bool find(const Rect& area, int floor, Visit visit) const {
        return forEachBucket(area, floor, [&](int bucket) {
            return std::ranges::any_of(buckets_[bucket], [&](const Entry& entry) {
                // One branch that is seldom taken, in place of four that cannot be predicted.
                const Rect& box = entry.box;
                const int signs = (box.x - area.right()) & (area.x - box.right()) & (box.y - area.bottom()) &
                                  (area.y - box.bottom());
                return signs < 0 && box.overlaps(area) && entry.floor == floor && visit(entry);
            });
        });
    }

private:
    static constexpr int side = 64;
    static constexpr int bucketsPerFloor = 5 * side + 13;

    template <typename Visit>
    bool forEachBucket(const Rect& area, int floor, Visit visit) const {
        const Point first{area.x >> shift_, area.y >> shift_};
        const Point last{std::min((area.right() - 1) >> shift_, first.x + side - 1),
                         std::min((area.bottom() - 1) >> shift_, first.y + side - 1)};
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                if (visit(((y & (side - 1)) * side + (x & (side - 1)) + floor * bucketsPerFloor) &
                          (side * side - 1)))
                    return true;
        return false;
    }

    int shift_;
    std::vector<std::vector<Entry>> buckets_;
};

} // namespace mortar
