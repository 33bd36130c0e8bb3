#pragma once

#include "libcore/rooms/sources/source.h"

namespace mortar {

/// Fills in the `solid` and `sockets` that the settings lack, and chooses one of the outlines. It sets
/// `carve` if the doors then lie on walls. `solid` stays empty if nothing is like a wall.
SourceSettings guessPicks(const RoomKit& kit, SourceSettings settings, const std::vector<Outline>& outlines);

/// Whether a source's picks rest on little: walls that only their place tells from floor, or sockets that are
/// mostly gaps without a wall at each end.
bool isDoubtful(const Source& source);

/// All that can be guessed, written out so that it stays as rooms are added.
SourceSettings guessSettings(const std::string& path, const RoomKit& kit);

} // namespace mortar
