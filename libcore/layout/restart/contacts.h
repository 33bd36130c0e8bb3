#pragma once

#include "libcore/model/room_template.h"

namespace mortar {

/// One way for a room to touch its anchor with a door between them.
class Contact {
public:
    Contact(Point origin, std::ptrdiff_t exit)
        : x_(static_cast<std::int16_t>(origin.x)), y_(static_cast<std::int16_t>(origin.y)),
          exit_(static_cast<std::uint16_t>(exit)) {}

    /// The room's top left, counted from the anchor's.
    Point origin() const { return {x_, y_}; }
    const Socket& exitOf(const RoomTemplate& anchor) const { return anchor.sockets[exit_]; }

private:
    std::int16_t x_;
    std::int16_t y_;
    std::uint16_t exit_;
};

/// All contacts between two shapes, on the allowed sides of the anchor.
class Contacts {
public:
    Contacts(const RoomTemplate& anchor, const RoomTemplate& room, Sides allowed);

    std::span<const Contact> all() const { return all_; }

    /// A random side, and then a random pair of sockets on it. There must be a contact.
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
