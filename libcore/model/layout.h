#pragma once

#include "libcore/base/text/keywords.h"
#include "libcore/model/floors.h"
#include "libcore/model/orientation.h"
#include "libcore/model/variety.h"

#include <memory>
#include <set>
#include <utility>
#include <vector>

namespace mortar {

class RoomMaker;

/// The cell of a layout that is not on a grid of chunks.
inline constexpr Size oneTile{1, 1};

/// What one chunk of a filler holds.
enum class Content : std::uint8_t { Plain, Bricks, Water, Coins };

template <>
struct Keywords<Content> {
    static constexpr std::array<std::string_view, 4> all{"plain", "bricks", "water", "coins"};
};

/// Positions in `RoomSettings::sources`, and in that source's prefabs.
struct PrefabId {
    std::int16_t source = none;
    std::int16_t index = none;

    auto operator<=>(const PrefabId&) const = default;
};

/// What gives a room its tiles.
enum class DrawingKind : std::uint8_t { Template, Pattern, Prefab, Corridor };

/// A room that has been given a place. Its box is in the cells of the layout's plane.
struct Room {
    Rect box;
    /// Its position in `LevelGraph::rooms`; `none` for a filler that a link inserted.
    int spec = none;
    /// The link that placed it; `none` for the start.
    int link = none;
    bool isFiller = false;
    /// It closes a socket, and is no link's.
    bool isCap = false;
    Orientation orientation;
    /// Set if its tiles are generated.
    std::optional<RoomShape> shape;
    /// For a corridor, the prefab whose style it is drawn in.
    PrefabId prefab;
    /// A filler's pattern, as a position in the bag for its size; or an event room's template, in its pool.
    int pattern = none;
    /// A filler's chunks, row by row. An event room's are all plain.
    std::array<Content, 4> contents{};
    int floor = 0;
    /// Null unless it is a routed corridor, which is a filler too.
    SharedCorridor corridor;

    bool operator==(const Room&) const = default;
    DrawingKind drawingKind() const {
        return corridor                ? DrawingKind::Corridor
               : prefab.source != none ? DrawingKind::Prefab
               : isFiller              ? DrawingKind::Pattern
                                       : DrawingKind::Template;
    }
    /// As in JSON.
    std::string_view kind() const {
        return corridor ? "corridor" : isCap ? "cap" : isFiller ? "filler" : "event";
    }
    bool isSmall() const { return box.size().area() == 1; }
    Content contentAt(Point chunk) const {
        return drawingKind() == DrawingKind::Pattern
                   ? contents[(chunk.y - box.y) * box.width + chunk.x - box.x]
                   : Content::Plain;
    }
    /// The chunks that may hold bricks or a feature.
    Rect variedChunks() const { return drawingKind() == DrawingKind::Pattern ? box : Rect(); }
    bool isOpenAt(Point chunk) const { return box.contains(chunk) && contentAt(chunk) != Content::Bricks; }
    int openChunks() const { return box.width * box.height - (includes(contents, Content::Bricks) ? 1 : 0); }
};

/// A door in a wall, or stairs. It runs the way its link does.
struct Door {
    int from = none;
    int to = none;
    /// The side of `from` that it is on. Stairs have none.
    Side side = Side::Top;
    /// Its first cell in `from`, from the top or the left. That of stairs is a place on both of their floors.
    Point cell;
    /// How far along the chunk's edge, in 65536ths, so that a layout does not depend on the chunk size.
    /// Stairs have 256ths across their chunk in the high byte and down it in the low one, or 0 until they are
    /// given a tile.
    std::uint16_t position = 0;
    int link = none;
    /// Whether it is its link's door into `to`, and so has the link's gate.
    bool isGate = false;
    /// A position in `Layout::ownGates`, if it was changed by hand.
    std::int16_t ownGate = none;
    /// In cells, along the wall.
    int width = 1;
    /// How many floors higher `to` is than `from`.
    int rise = 0;

    bool operator==(const Door&) const = default;
    bool isStairs() const { return rise != 0; }
    /// As in JSON.
    std::string_view sideKeyword() const { return isStairs() ? keywordOfRise(rise) : keywordOf(side); }
    Side entranceSide() const { return opposite(side); }
    /// Makes it run the other way, in the same place.
    void reverse() {
        std::swap(from, to);
        rise = -rise;
        if (!isStairs())
            cell = cell + stepTowards(std::exchange(side, opposite(side)));
    }
};

/// A move through one door, into a room.
struct Step {
    int door = none;
    int to = none;

    bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;
using RoomSet = std::set<int>;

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
    /// If the object is a copy: the id of the prefab's object that it copies.
    std::string copyOf;

    bool operator==(const ObjectEdit&) const = default;
};

/// By the object's id.
using ObjectEdits = std::map<std::string, ObjectEdit>;

/// Adds a copy of the object of this id, so many tiles away from it. Returns the id of the copy.
std::string addCopy(ObjectEdits& edits, const std::string& id, Point by);

/// A layout on a grid whose cells are chunks or, for prefabs, tiles. A room's id is its position in `rooms`,
/// which is the order of placement.
struct Layout {
    std::vector<Room> rooms;
    std::vector<Door> doors;
    Variant variant;
    FloorBands floors;
    // What was changed by hand, and so no longer follows from the recipe.
    std::vector<Gate> ownGates;
    std::optional<EssentialRooms> essentials;
    /// Those whose rooms do not meet. They have no tiles, and nothing passes them.
    std::vector<Door> looseDoors;
    /// By room.
    std::map<int, ObjectEdits> objectEdits;

    // What it is a layout of, and what made its rooms. A planner leaves both as they are.
    std::shared_ptr<const LevelGraph> graph;
    std::shared_ptr<const RoomMaker> maker;

    /// Whether the same rooms and doors lie in the same places.
    bool operator==(const Layout& other) const;

    /// The tiles of one cell.
    Size cell() const;
    Rect tilesOf(const Room& room) const { return room.box.scaled(cell()); }
    Rect tilesOf(int room) const { return tilesOf(rooms[room]); }
    /// In both rooms' walls. Of stairs, it is their tile in `from`.
    Rect tilesOf(const Door& door) const;
    /// Those in `from` alone, and the step in tiles from there to those in `to`.
    Rect nearTilesOf(const Door& door) const;
    Point stepThrough(const Door& door) const;
    Rect farTilesOf(const Door& door) const { return nearTilesOf(door).moved(stepThrough(door)); }
    /// The bands of the floors, in tiles.
    FloorBands tileBands() const { return floors.scaled(cell()); }
    // Without the offset of their floor.
    Rect boxOnFloor(const Room& room) const { return room.box.moved(-floors.offsetOf(room.floor)); }
    Rect tilesOnFloor(const Door& door) const {
        return tilesOf(door).moved(-tileBands().offsetOf(rooms[door.from].floor));
    }
    /// With those that are loose.
    std::vector<Door> allDoors() const;
    bool isChangedByHand() const { return !ownGates.empty() || essentials; }
    /// The box around the rooms of all floors, as places on a floor; and the part of the plane that they
    /// take.
    Rect bounds() const;
    Rect planeBounds() const { return floors.spanOf(bounds()); }
    /// The room with this place in the recipe, or `none`.
    int roomOfSpec(int spec) const { return positionOf(rooms, spec, &Room::spec); }
    /// The last room whose box overlaps this one, or `none`.
    int roomOver(const Rect& box) const;
    int countChunks(EnumSet<Content> contents) const;

    void move(Point by);
    /// Bands for its floors in which each has space for `area`.
    FloorBands bandsFor(const Rect& area) const;
    /// Moves each floor to its place among these bands.
    void setBands(const FloorBands& bands);
};

/// How far a door's cell lies in the plane from its place on a floor. The cell of stairs is such a place
/// already.
inline Point offsetOfDoor(const FloorBands& floors, const Door& door, std::span<const Room> rooms) {
    return door.isStairs() ? Point() : floors.offsetOf(rooms[door.from].floor);
}

/// From floor 0 to the lowest and the highest of these rooms, with a pitch of 0.
FloorBands floorRangeOf(std::span<const Room> rooms);

// What the graph and the room maker say of a layout's parts. A name is empty if there is none.

const std::string& nameOf(const Layout& layout, const Room& room);
/// The name of the room's template, pattern or prefab.
const std::string& drawingOf(const Layout& layout, const Room& room);
/// The same, but only if it is of this kind.
const std::string& drawingOf(const Layout& layout, const Room& room, DrawingKind kind);
/// Where play starts: the player's room or, without a player, the first.
int startRoomOf(const Layout& layout);
EssentialRooms essentialsOf(const Layout& layout);
Names keysIn(const Layout& layout, int room);
const Gate& gateOf(const Layout& layout, const Door& door);
/// Whether any of these is one of the room's own tags, or of its drawing's.
bool hasTag(const Layout& layout, const Room& room, const Names& tags);

/// What was done by hand to the room's drawn object of this id.
ObjectEdit editOf(const Layout& layout, int room, const std::string& id);
/// The ids under which a drawn object is in its room: its own unless it was removed, and those of its copies.
Names instancesOf(const Layout& layout, int room, const std::string& id);

} // namespace mortar
