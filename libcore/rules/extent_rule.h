#pragma once

#include "libcore/plan/plan.h"
#include "libcore/rules/evidence.h"
#include "libcore/rules/limits.h"

namespace mortar {

/// Limits the width or the height of the box around the plan, in chunks.
template <int Rect::*Length>
struct ExtentRule {
    static constexpr bool isWidth = Length == &Rect::width;

    Limits limits;

    bool operator==(const ExtentRule&) const = default;

    int measure(const Recipe& /*recipe*/, const Plan& plan) const { return plan.bounds().*Length; }

    /// The rooms at its two ends.
    Evidence evidence(const Recipe& /*recipe*/, const Plan& plan) const {
        const Rect all = plan.bounds();
        const Rect last = isWidth ? Rect{all.right() - 1, all.y, 1, all.height}
                                  : Rect{all.x, all.bottom() - 1, all.width, 1};
        return {.rooms = {plan.roomOver(Rect::at(all.origin(), last.size())), plan.roomOver(last)}};
    }
};

using WidthRule = ExtentRule<&Rect::width>;
using HeightRule = ExtentRule<&Rect::height>;

} // namespace mortar
