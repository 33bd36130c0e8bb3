#pragma once

#include "libcore/model/room_maker.h"
#include "libcore/rooms/chunks/templates.h"
#include "libcore/rooms/sources/source.h"
#include "libcore/rooms/spawn_table.h"

namespace mortar {

/// What becomes of a prefab's sockets that get no door.
enum class UnusedSockets : std::uint8_t { Seal, Cap, Keep, Forbid };

template <>
struct Keywords<UnusedSockets> {
    static constexpr std::array<std::string_view, 4> all{"seal", "cap", "keep", "forbid"};
};

inline constexpr std::array<Size, 4> allFillerSizes{{{1, 1}, {2, 1}, {1, 2}, {2, 2}}};

/// With this size if it was missing, and otherwise without.
inline std::vector<Size> withSizeFlipped(const std::vector<Size>& sizes, Size size) {
    std::vector<Size> flipped;
    for (const Size other : allFillerSizes)
        if ((includes(sizes, other)) != (other == size))
            flipped.push_back(other);
    return flipped;
}

inline constexpr Size usualChunk{16, 9};

/// What a recipe says of how its rooms are made and filled.
struct RoomSettings {
    /// The tiles of one cell of the layout. Prefabs are laid out tile by tile.
    Size chunk = usualChunk;
    /// Whether tiles are judged. A game whose moves Mortar does not know can switch that off.
    bool isWalkable = true;
    Movement movement;
    SpawnTables spawnTables;
    /// The designer's own. They take the place of built-in ones of the same name.
    Drawings own;

    // For chunk rooms.
    double featureChance = 0.15;
    /// At least one, in the order of `allFillerSizes`.
    std::vector<Size> fillerSizes{allFillerSizes.begin(), allFillerSizes.end()};
    /// Whether each door lies in the middle of its chunk's edge.
    bool centredDoors = false;
    /// The bags of pattern names, for fillers of one chunk and for larger ones.
    Names smallPatterns;
    Names largePatterns;
    /// For the fillers, and for the named rooms that have neither a template nor shapes of their own.
    RoomShapes shapes;

    // For prefabs. With any source, all rooms are prefabs.
    std::vector<Source> sources;
    Names fillerPool;
    Names capPool;
    UnusedSockets unusedSockets = UnusedSockets::Seal;

    bool operator==(const RoomSettings&) const = default;

    RoomTraits traits() const;
    /// Those that a dungeon's map can have.
    TileKinds tileKinds() const;
    /// Whether tiles are judged by a search of the player's moves. Otherwise a player is one tile that steps
    /// to four sides, every move can be undone, and the much cheaper regions of each room tell all.
    bool searchesMoves() const;
    const Prefab& operator[](PrefabId id) const { return sources[id.source].read->prefabs[id.index]; }
    /// Of a room's prefab as it was drawn, or of its corridor.
    const Grid<Terrain>& groundOf(const Room& room) const {
        return room.corridor ? room.corridor->ground : (*this)[room.prefab].ground;
    }
    const std::vector<Socket>& socketsOf(const Room& room) const {
        return room.corridor ? room.corridor->sockets : (*this)[room.prefab].sockets;
    }
    /// With those that cannot be used.
    std::vector<PrefabId> prefabs() const;
};

/// The maker keeps its own copy of the settings.
std::shared_ptr<const RoomMaker> makeRoomMaker(const RoomSettings& settings);

} // namespace mortar
