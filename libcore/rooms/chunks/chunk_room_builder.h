#pragma once

#include "libcore/model/doors.h"
#include "libcore/model/level_contents.h"
#include "libcore/model/tile.h"
#include "libcore/rooms/nearest_place.h"
#include "libcore/rooms/room_settings.h"

namespace mortar {

/// A chunk room while its objects are placed, in its own tile coordinates. It keeps these true: no object
/// lies on another, in a wall or in a doorway; each has the ground that it needs; and a safe way joins the
/// doors and all that must be reached. Ways are cleared through whatever is there, but never under a swimmer.
class ChunkRoomBuilder {
public:
    /// Whether an object may lie where solid tiles shut it off from the doors.
    enum class ShutIn : std::uint8_t { Never, IfDrawnThere };

    /// Puts walls round the drawn tiles, and opens the doors.
    ChunkRoomBuilder(TileMap drawn, const Room& room, const RoomSettings& settings, const Doorways& doorways);

    bool isTaken(Point tile) const { return taken_[tile] != 0; }
    Point centre() const { return tiles_.bounds().centre(); }
    /// As near to `wanted` as it fits. Returns false if the room has no ground for it, as for a fish in a
    /// pond that has shrunk away. One that must be reached gets its ground made if need be.
    bool place(MapObject object, const ObjectType& type, Point wanted, ShutIn shutIn);
    RoomContents finish() &&;

private:
    enum class Need : std::uint8_t { Anything, SafeGround, Water };

    std::optional<Point> findPlace(const ObjectType& type, Need need, Point wanted);
    bool fitsAt(const Rect& box, Need need) const;
    void clearPendingWays();
    /// Whether the tile is joined to the doors: for what must be reached, by tiles that could be cleared; for
    /// the rest, by tiles that are not solid.
    bool isJoined(Point tile, bool mustBeReached);

    TileMap tiles_;
    const TileKinds& kinds_;
    /// Not 0 within the room's walls, but for stairs and the tiles under swimmers.
    Grid<std::uint8_t> clearable_;
    /// Not 0 in the walls, under an object, and just inside a door.
    Grid<std::uint8_t> taken_;
    /// The tiles that must be joined by a safe way, and how many of them are.
    std::vector<Point> stops_;
    std::size_t joinedStops_ = 0;
    bool hasSwimmers_ = false;
    /// What `isJoined` has found, without and with `mustBeReached`. Each is empty until it is needed.
    std::array<Grid<std::uint8_t>, 2> joined_;
    std::map<std::tuple<int, int, Need, bool>, NearestPlace> places_;
    std::vector<MapObject> objects_;
};

/// Not 0 within the room's walls.
Grid<std::uint8_t> insideOf(const Room& room, Size chunk);

/// Turns as few tiles as it can into floor, so that all `stops` are joined by safe tiles.
/// It walks only where `inside` is not 0; those tiles must be joined, and include the stops.
void clearWays(TileMap& tiles, const TileKinds& kinds, const Grid<std::uint8_t>& inside,
               std::span<const Point> stops);

/// A tile of the largest stretch of safe ones; nothing if there is none.
std::optional<Point> inLargestClearing(const TileMap& tiles, const TileKinds& kinds,
                                       Grid<std::uint8_t> inside);

/// The safe tiles beside stairs. Once they are joined to each other, nothing is reached only across the
/// stairs.
std::vector<Point> floorRoundStairs(const TileMap& tiles, const TileKinds& kinds, const Doorways& doorways);

} // namespace mortar
