#pragma once

namespace mortar {

/// Stands for the place of something that is not there: a room, a link, a key, a tile.
inline constexpr int none = -1;

} // namespace mortar
