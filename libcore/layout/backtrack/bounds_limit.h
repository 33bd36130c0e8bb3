#pragma once

#include "libcore/base/limits.h"
#include "libcore/model/layout.h"
#include "libcore/model/layout_problem.h"

#include <bit>
#include <optional>
#include <span>

namespace mortar {

/// Keeps the placed rooms within the problem's boxes, wherever they come to lie. The problem's own box holds
/// all floors together, but for those that have a larger box of their own.
class BoundsLimit {
public:
    /// A box grows if the kept rooms exceed it.
    BoundsLimit(const LayoutProblem& problem, std::span<const Room> kept) {
        for (const auto& [floor, spec] : problem.floors)
            if (spec.box && problem.box && !Rect::of(*problem.box).contains(Rect::of(*spec.box)))
                exempt_.push_back(floor);
        addBox(problem.box, std::nullopt, kept);
        for (const auto& [floor, spec] : problem.floors)
            addBox(spec.box, floor, kept);
    }

    bool allows(const Rect& box, int floor) const {
        return std::ranges::all_of(boxes_, [&](const Box& limit) {
            return !holds(limit.floor, floor) || (limit.across.allows(box.x, box.right() - 1) &&
                                                  limit.down.allows(box.y, box.bottom() - 1));
        });
    }

    /// `change` is 1 to add a box that it allows, or -1 to remove one.
    void count(const Rect& box, int floor, int change) {
        for (Box& limit : boxes_) {
            if (holds(limit.floor, floor)) {
                limit.across.count(box.x, box.right() - 1, change);
                limit.down.count(box.y, box.bottom() - 1, change);
            }
        }
    }

private:
    class Axis {
    public:
        explicit Axis(int most)
            : most_(most),
              ends_(most < limits::boxSide ? std::bit_ceil<std::size_t>(most + limits::prefabSide) : 0) {}

        bool allows(int low, int high) const {
            return (rooms_ == 0 ? high - low : std::max(high, high_) - std::min(low, low_)) < most_;
        }

        void count(int low, int high, int change) {
            if (ends_.empty())
                return;
            endsAt(low) += change;
            endsAt(high) += change;
            low_ = rooms_ == 0 ? low : std::min(low_, low);
            high_ = rooms_ == 0 ? high : std::max(high_, high);
            rooms_ += change;
            while (rooms_ > 0 && endsAt(low_) == 0)
                ++low_;
            while (rooms_ > 0 && endsAt(high_) == 0)
                --high_;
        }

    private:
        int& endsAt(int coordinate) {
            return ends_[static_cast<std::size_t>(coordinate) & (ends_.size() - 1)];
        }

        int most_;
        /// How many rooms begin or end at each coordinate, in a ring buffer that is longer than the limit.
        /// Empty if this axis has no limit.
        std::vector<int> ends_;
        int rooms_ = 0;
        int low_ = 0;
        int high_ = 0;
    };

    struct Box {
        /// Nothing for the problem's own box.
        std::optional<int> floor;
        Axis across;
        Axis down;
    };

    bool holds(std::optional<int> floorOfBox, int floor) const {
        return floorOfBox ? *floorOfBox == floor : !includes(exempt_, floor);
    }

    void addBox(std::optional<Size> most, std::optional<int> floor, std::span<const Room> kept) {
        Rect all;
        for (const Room& room : kept)
            all = holds(floor, room.floor) ? all.united(room.box) : all;
        if (most)
            boxes_.push_back(
                {floor, Axis(std::max(most->width, all.width)), Axis(std::max(most->height, all.height))});
    }

    std::vector<int> exempt_;
    std::vector<Box> boxes_;
};

} // namespace mortar
