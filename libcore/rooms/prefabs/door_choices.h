#pragma once

#include "libcore/rooms/prefabs/prefab_moves.h"
#include "libcore/rooms/room_settings.h"

namespace mortar {

/// What a room of a layout asks of its prefab.
struct RoomNeeds {
    /// Of a filler that is to bar a link to a player without some ability.
    struct Barrier {
        /// The gaits that such a player has for sure, and those that they may have.
        GaitSet surely = plainGait;
        GaitSet possibly = plainGait;
        /// Whether they can come from the link's far end too.
        bool isTwoSided = false;

        auto operator<=>(const Barrier&) const = default;
    };

    int doors = 0;
    /// The places for objects.
    int floor = 0;
    // The rest matters only where moves are searched.
    GaitSet gaits = plainGait;
    /// How many of its doors are only entered, and how many only left.
    int entrancesOnly = 0;
    int exitsOnly = 0;
    std::optional<Barrier> barrier;

    /// Beside its doors.
    int stairs = 0;
    RoomTemplate::Landing landing = RoomTemplate::Landing::No;
    /// Whether its stairs may block the rest of it, as in a narrow corridor that ends at them.
    bool isDeadEnd = false;

    auto operator<=>(const RoomNeeds&) const = default;
};

/// The choices of sockets for a room's doors with which a prefab meets these needs. Of a prefab with very
/// many choices, it tries a sample.
std::vector<DoorRoles> doorChoicesOf(const PrefabMoves& moves, const RoomNeeds& needs, UnusedSockets unused);

} // namespace mortar
