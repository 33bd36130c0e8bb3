#pragma once

#include "libcore/base/limits.h"
#include "libcore/model/layout.h"

#include <optional>
#include <span>

namespace mortar {

/// Keeps the bounding box of the placed rooms within a given size, wherever it comes to lie. Without a size
/// it allows anything.
class BoundsLimit {
public:
    /// The limit grows if the kept rooms exceed it. Without any, the first room must lie at 0, 0.
    BoundsLimit(std::optional<Size> most, std::span<const Room> kept) {
        if (!most)
            return;
        Rect all = kept.empty() ? cellAt({}) : Rect();
        for (const Room& room : kept)
            all = all.united(room.box);
        axes_.emplace_back(all.x, std::max(most->width, all.width));
        axes_.emplace_back(all.y, std::max(most->height, all.height));
    }

    bool allows(const Rect& box) const {
        return axes_.empty() ||
               (axes_[0].allows(box.x, box.right() - 1) && axes_[1].allows(box.y, box.bottom() - 1));
    }
    /// `change` is 1 to add a box that it allows, or -1 to remove one.
    void count(const Rect& box, int change) {
        if (axes_.empty())
            return;
        axes_[0].count(box.x, box.right() - 1, change);
        axes_[1].count(box.y, box.bottom() - 1, change);
    }

private:
    class Axis {
    public:
        Axis(int origin, int most)
            : first_(origin - most), most_(most),
              ends_(most < limits::boxSide ? 2 * static_cast<std::size_t>(most) + limits::prefabSide : 0) {}

        bool allows(int low, int high) const {
            return (rooms_ == 0 ? high - low : std::max(high, high_) - std::min(low, low_)) < most_;
        }

        void count(int low, int high, int change) {
            if (ends_.empty())
                return;
            ends_[low - first_] += change;
            ends_[high - first_] += change;
            low_ = rooms_ == 0 ? low : std::min(low_, low);
            high_ = rooms_ == 0 ? high : std::max(high_, high);
            rooms_ += change;
            while (rooms_ > 0 && ends_[low_ - first_] == 0)
                ++low_;
            while (rooms_ > 0 && ends_[high_ - first_] == 0)
                --high_;
        }

    private:
        int first_;
        int most_;
        /// How many rooms begin or end at each coordinate, counted from `first_`. Empty if this axis has no
        /// limit.
        std::vector<int> ends_;
        int rooms_ = 0;
        int low_ = 0;
        int high_ = 0;
    };

    std::vector<Axis> axes_;
};

} // namespace mortar
