#pragma once

#include "libcore/base/enum_set.h"
#include "libcore/base/geometry.h"

#include <span>
#include <vector>

namespace mortar {

using Sides = EnumSet<Side>;
inline constexpr Sides everySide{Side::Top, Side::Right, Side::Bottom, Side::Left};

/// Stands for a room, link or pattern that is not there.
inline constexpr int none = -1;

enum class Content : std::uint8_t { Plain, Bricks, Water, Coins };

struct Room {
    /// In chunks.
    Rect box;
    /// Its place in `Recipe::rooms`; `none` for a filler that a link inserted.
    int spec = none;
    /// The link that placed it; `none` for the start.
    int link = none;
    bool isFiller = false;
    /// A filler's pattern, as a place in the bag for its size.
    int pattern = none;
    /// A filler's chunks, row by row. An event room's are all plain.
    std::array<Content, 4> contents{};

    bool operator==(const Room&) const = default;
    bool isSmall() const { return box.size().area() == 1; }
    Content contentAt(Point chunk) const {
        return isFiller ? contents[(chunk.y - box.y) * box.width + chunk.x - box.x] : Content::Plain;
    }
    bool isOpenAt(Point chunk) const { return box.contains(chunk) && contentAt(chunk) != Content::Bricks; }
};

/// Runs the way its link does.
struct Door {
    int from = none;
    int to = none;
    /// The side of `from` that it is on.
    Side side = Side::Top;
    /// The chunk of `from` that it is in.
    Point chunk;
    /// How far along the chunk's edge, in 65536ths, so that a plan does not depend on the chunk size.
    std::uint16_t position = 0;
    int link = none;
    /// Whether it carries its link's lock.
    bool locked = false;

    bool operator==(const Door&) const = default;
    Side entranceSide() const { return opposite(side); }
};

/// One try at one exit.
struct Probe {
    /// The id that the room gets if it is placed.
    int room = none;
    /// As `Room::spec`.
    int spec = none;
    /// The room that it is placed against, and that room's side.
    int anchor = none;
    Side side = Side::Top;
    Rect box;
    int blockedBy = none;

    bool operator==(const Probe&) const = default;
};

/// A layout on the chunk grid. A room's id is its place in `rooms`, which is the order of placement.
struct Plan {
    std::vector<Room> rooms;
    std::vector<Door> doors;
    std::vector<Probe> probes;

    bool operator==(const Plan&) const = default;
    Rect bounds() const;
    /// The room with this place in the recipe, or `none`.
    int roomOfSpec(int spec) const;
    /// The latest room that overlaps `box`, or `none`.
    int roomOver(const Rect& box) const;
    /// There must be one. Of several, an unlocked one.
    const Door& doorBetween(int one, int other) const;
    void move(Point by);

    /// How many rooms stood after the first `count` probes.
    int roomsAfter(int count) const;
    /// Of the first `count` probes, those made for the same room as the last.
    std::span<const Probe> latestProbes(int count) const;
};

} // namespace mortar
