#pragma once

#include "libcore/edit/draft.h"

namespace mortar {

/// A routed corridor of which one end is about to move.
struct CorridorToReroute {
    int room = none;
    /// Its two doors, as positions in the layout's; and the sockets or stairs of the rooms there, as they
    /// will lie.
    std::array<int, 2> doors{none, none};
    std::array<Socket, 2> ends;
};

/// Before `rooms` move. A corridor that moves alone is not among them.
std::vector<CorridorToReroute> corridorsToReroute(const Layout& layout, const RoomSet& rooms, Point by);
/// After they have moved: routes each between the same two sockets again. One that finds no way stays as it
/// was, and so comes loose.
void reroute(Draft& draft, const std::vector<CorridorToReroute>& corridors);

} // namespace mortar
