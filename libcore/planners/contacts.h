#pragma once

#include "libcore/planners/footprint.h"

namespace mortar {

/// One way for a room to touch its anchor with a door between them. It is small, so that all that a recipe
/// needs stay in the processor's first cache.
class Contact {
public:
    Contact(Point origin, Point exit, Side side)
        : x_(static_cast<std::int16_t>(origin.x)), y_(static_cast<std::int16_t>(origin.y)),
          exitX_(static_cast<std::uint8_t>(exit.x)), exitY_(static_cast<std::uint8_t>(exit.y)), side_(side) {}

    auto operator<=>(const Contact&) const = default;

    /// The room's top left, and the anchor's chunk and side. Chunks count from the anchor's top left.
    Point origin() const { return {x_, y_}; }
    Point exit() const { return {exitX_, exitY_}; }
    Side side() const { return side_; }

private:
    std::int16_t x_;
    std::int16_t y_;
    std::uint8_t exitX_;
    std::uint8_t exitY_;
    Side side_;
};

/// All contacts between two footprints, on the allowed sides of the anchor.
class Contacts {
public:
    Contacts(const Footprint& anchor, const Footprint& room, Sides allowed);

    bool operator<(const Contacts& other) const { return all_ < other.all_; }

    std::span<const Contact> all() const { return all_; }

    /// A random side, and then a random pair of chunks on it. There must be a contact.
    const Contact& pick(FourDice& dice) const {
        const Range side = sides_[dice.below(sideCount_)];
        return all_[side.first + dice.below(side.count)];
    }

private:
    struct Range {
        std::uint16_t first = 0;
        std::uint16_t count = 0;
    };

    std::vector<Contact> all_;
    std::array<Range, allSides.size()> sides_;
    int sideCount_ = 0;
};

} // namespace mortar
