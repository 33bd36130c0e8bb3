#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/plan/room_index.h"
#include "libcore/progression/maze.h"

namespace mortar {

/// A dungeon's maze as its tiles make it. An area is a part of a room that can be crossed without a wall or a
/// hazard. Only those with a door, a key, the player or the exit count.
class Areas {
public:
    /// A door, as far as it joins two areas.
    struct Crossing {
        int door = none;
        int from = none;
        int to = none;
        /// In the wall of the door's `from`.
        std::vector<Point> tiles;
    };

    /// Unless it is `onFoot`, each room is one area, whatever its tiles.
    Areas(const Dungeon& dungeon, bool onFoot);

    bool areOnFoot() const { return onFoot_; }
    /// `none` outside them.
    int at(Point tile) const { return onFoot_ ? areas_[tile] : rooms_.atTile(tile); }
    int roomOf(int area) const { return roomOfArea_[area]; }
    const RoomIndex& rooms() const { return rooms_; }
    bool splitARoom() const;
    /// Its rooms are the areas, and its doors the crossings. Nothing unless the player and the exit each lie
    /// in an area.
    const std::optional<Maze>& maze() const { return maze_; }
    const Crossing& crossing(int index) const { return crossings_[index]; }

private:
    int claim(const Furnishing& map, Point tile);
    void addCrossings(const Dungeon& dungeon, int door);

    bool onFoot_;
    RoomIndex rooms_;
    SparseGrid<int> areas_{none};
    std::vector<int> roomOfArea_;
    std::vector<Crossing> crossings_;
    std::optional<Maze> maze_;
};

} // namespace mortar
