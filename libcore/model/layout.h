#pragma once

#include "libcore/base/keywords.h"
#include "libcore/recipe/recipe.h"
#include "libcore/model/variety.h"

#include <vector>

namespace mortar {

enum class Content : std::uint8_t { Plain, Bricks, Water, Coins };

template <>
struct Keywords<Content> {
    static constexpr std::array<std::string_view, 4> all{"plain", "bricks", "water", "coins"};
};

struct Room {
    Rect box;
    /// Its place in `Recipe::rooms`; `none` for a filler that a link inserted.
    int spec = none;
    /// The link that placed it; `none` for the start.
    int link = none;
    bool isFiller = false;
    /// It closes a socket, and is no link's.
    bool isCap = false;
    Orientation orientation;
    PrefabId prefab;
    /// A filler's pattern, as a place in the bag for its size; or an event room's template, in its pool.
    int pattern = none;
    /// A filler's chunks, row by row. An event room's are all plain.
    std::array<Content, 4> contents{};

    bool operator==(const Room&) const = default;
    bool isPrefab() const { return prefab.source != none; }
    /// As in JSON.
    std::string_view kind() const { return isCap ? "cap" : isFiller ? "filler" : "event"; }
    bool isSmall() const { return box.size().area() == 1; }
    Content contentAt(Point chunk) const {
        return isFiller && !isPrefab() ? contents[(chunk.y - box.y) * box.width + chunk.x - box.x]
                                       : Content::Plain;
    }
    bool isOpenAt(Point chunk) const { return box.contains(chunk) && contentAt(chunk) != Content::Bricks; }
};

/// Runs the way its link does.
struct Door {
    int from = none;
    int to = none;
    /// The side of `from` that it is on.
    Side side = Side::Top;
    /// Its first cell in `from`, from the top or the left.
    Point cell;
    /// How far along the chunk's edge, in 65536ths, so that a layout does not depend on the chunk size.
    std::uint16_t position = 0;
    int link = none;
    /// Whether it is its link's door into `to`, and so has the link's gate.
    bool isGate = false;
    /// A place in `Layout::ownGates`, if it was changed by hand.
    std::int16_t ownGate = none;
    /// In cells, along the wall.
    int width = 1;

    bool operator==(const Door&) const = default;
    Side entranceSide() const { return opposite(side); }
    /// Makes it run the other way, in the same place.
    void reverse() {
        std::swap(from, to);
        cell = cell + stepTowards(side);
        side = opposite(side);
    }
};

/// The rooms in which the keys, the player and the exit lie. Each of the last two may be `none`.
struct EssentialRooms {
    /// By room.
    std::vector<Names> keys;
    int player = none;
    int exit = none;

    bool operator==(const EssentialRooms&) const = default;
};

/// What was done by hand to one of a prefab's own objects.
struct ObjectEdit {
    /// In tiles.
    Point by;
    bool isRemoved = false;
    std::optional<std::string> name;

    bool operator==(const ObjectEdit&) const = default;
};

/// By the object's id.
using ObjectEdits = std::map<std::string, ObjectEdit>;

/// A layout on a grid whose cells are chunks or, for prefabs, tiles. A room's id is its place in `rooms`,
/// which is the order of placement.
struct Layout {
    std::vector<Room> rooms;
    std::vector<Door> doors;
    Variant variant;
    // What was changed by hand, and so no longer follows from the recipe.
    std::vector<Gate> ownGates;
    std::optional<EssentialRooms> essentials;
    /// Those whose rooms do not meet. They have no tiles, and nothing passes them.
    std::vector<Door> looseDoors;
    /// By room.
    std::map<int, ObjectEdits> objectEdits;

    bool operator==(const Layout&) const = default;
    bool isChangedByHand() const { return !ownGates.empty() || essentials; }
    Rect bounds() const;
    /// The room with this place in the recipe, or `none`.
    int roomOfSpec(int spec) const;
    /// The last room whose box overlaps this one, or `none`.
    int roomOver(const Rect& box) const;
    int countChunks(EnumSet<Content> contents) const;

    void move(Point by);
};

// What the recipe says of the parts of a layout. Each is empty if there is none.

const std::string& nameOf(const Recipe& recipe, const Room& room);
const std::string& patternOf(const Recipe& recipe, const Room& room);
const std::string& templateOf(const Recipe& recipe, const Room& room);
const std::string& prefabOf(const Recipe& recipe, const Room& room);
/// Where play starts: the player's room or, without a player, the first.
int startRoomOf(const Layout& layout);
EssentialRooms essentialsOf(const Recipe& recipe, const Layout& layout);
/// The keys that lie in it.
Names keysIn(const Recipe& recipe, const Layout& layout, int room);
const Gate& gateOf(const Recipe& recipe, const Layout& layout, const Door& door);

/// Whether any of these is one of its own tags or its prefab's, or names its template or pattern.
bool hasTag(const Recipe& recipe, const Room& room, const Names& tags);

} // namespace mortar
