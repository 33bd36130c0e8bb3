#include "libcore/planners/contacts.h"

namespace mortar {

Contacts::Contacts(const Footprint& anchor, const Footprint& room, Sides allowed) {
    for (const Side side : allSides) {
        const Range range{static_cast<std::uint16_t>(all_.size()),
                          static_cast<std::uint16_t>(anchor.on(side).count * room.on(opposite(side)).count)};
        if (!allowed.contains(side) || range.count == 0)
            continue;
        sides_[sideCount_++] = range;
        for (const Point exit : anchor.on(side))
            for (const Point entry : room.on(opposite(side)))
                all_.emplace_back(exit + stepTowards(side) - entry, exit, side);
    }
}

} // namespace mortar
