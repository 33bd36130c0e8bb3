#pragma once

#include "libcore/plan/room_shape.h"

#include <bit>

namespace mortar {

/// What `Owners` does, faster, for a small plan of boxes. Each is packed into one word, so that a probe is
/// held against all of them in a few vector operations.
class Occupancy {
public:
    static constexpr int mostRooms = 24;
    /// Of the rooms and a probe together, so that the differences between their sides fit in a byte.
    static constexpr int longestSpan = 63;

    void clear() { boxes_.fill(nowhere); }

    void add(int room, const RoomShape& shape, Point origin) {
        const Rect box = Rect::at(origin, shape.size());
        boxes_[room] = pack(box.right(), box.bottom(), -box.x, -box.y) + pack(127, 127, 127, 127);
    }

    bool isFree(const RoomShape& shape, Point origin) const {
        const std::uint32_t sides = sidesOf(Rect::at(origin, shape.size()));
        std::uint32_t overlaps = 0;
        for (const std::uint32_t room : boxes_)
            overlaps |= overlap(room, sides) ? ~0U : 0U;
        return overlaps == 0;
    }

    int roomOver(const RoomShape& shape, Point origin) const {
        const std::uint32_t sides = sidesOf(Rect::at(origin, shape.size()));
        std::uint32_t rooms = 0;
        for (std::size_t room = 0; room < boxes_.size(); ++room)
            rooms |= (overlap(boxes_[room], sides) ? ~0U : 0U) & bitOfRoom[room];
        return static_cast<int>(std::bit_width(rooms)) - 1;
    }

private:
    static constexpr std::uint32_t signs = 0x80808080;
    static constexpr std::uint32_t nowhere = 0x40404040;
    static constexpr auto bitOfRoom = [] {
        std::array<std::uint32_t, mostRooms> bits{};
        for (std::size_t room = 0; room < bits.size(); ++room)
            bits[room] = 1U << room;
        return bits;
    }();

    static std::uint32_t pack(int a, int b, int c, int d) {
        return static_cast<std::uint32_t>(a) + (static_cast<std::uint32_t>(b) << 8U) +
               (static_cast<std::uint32_t>(c) << 16U) + (static_cast<std::uint32_t>(d) << 24U);
    }
    static std::uint32_t sidesOf(const Rect& box) { return pack(-box.x, -box.y, box.right(), box.bottom()); }
    /// Each byte of the sum is 127 more than how far one box reaches past a side of the other. They overlap
    /// if all four are positive.
    static bool overlap(std::uint32_t room, std::uint32_t sides) { return ((room + sides) & signs) == signs; }

    std::array<std::uint32_t, mostRooms> boxes_{};
};

} // namespace mortar
