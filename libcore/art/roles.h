#pragma once

#include "libcore/model/level_contents.h"

#include <map>
#include <string>

namespace mortar {

/// For each role, the columns and rows of its tiles. A role is the name of a tile or of an object type, or
/// one of those below. The order within a role is that of `TileSet::roles`; the tiles of a block or a large
/// object go row by row.
using Roles = std::map<std::string, std::vector<Point>>;

inline constexpr std::string_view shadedFloorRole = "shaded floor";
inline constexpr std::string_view wallFaceRole = "wall face";
inline constexpr std::string_view ornamentRole = "wall ornament";
/// Before the name of an object type that a recipe defines.
inline constexpr std::string_view ownObjectRole = "object ";
/// The same for a kind of tile.
inline constexpr std::string_view ownTileRole = "tile ";

constexpr bool isOwnRole(std::string_view role) {
    return role.starts_with(ownObjectRole) || role.starts_with(ownTileRole);
}

/// The shape of a role's art, in tiles. Each of its variants has all of these.
struct Block {
    Size size{1, 1};
    /// The part that stands on the ground. The rows above it are drawn over the player.
    Rect footprint{0, 0, 1, 1};

    bool operator==(const Block&) const = default;
    /// With a footprint as wide as itself, under so many rows.
    static constexpr Block of(Size size, int overhead = 0) {
        return {size, {0, overhead, size.width, size.height - overhead}};
    }
    int tileCount() const { return size.width * size.height; }
    /// Where the tile at this position of a role's list lies in its block.
    Point partOf(int index) const { return {index % size.width, index / size.width % size.height}; }

    /// As files hold it: the size, and then the footprint's corner and size.
    std::array<int, 6> numbers() const {
        return {size.width, size.height, footprint.x, footprint.y, footprint.width, footprint.height};
    }
    /// The reverse. Nothing if they are no block that fits in `largest`.
    static std::optional<Block> ofNumbers(std::span<const int> numbers, Size largest);
};

/// The frame, and then each leaf.
inline constexpr std::array<std::optional<Leaf>, 6> doorParts{std::nullopt, Leaf::Open,   Leaf::Closed,
                                                              Leaf::Locked, Leaf::OneWay, Leaf::Secret};
/// Such as "door frame" and "open door".
std::string_view nameOfDoorPart(std::optional<Leaf> leaf);
/// That and the side that the door leads to, such as "open door top".
std::string doorRole(std::optional<Leaf> leaf, Side side);
/// The reverse.
std::optional<std::pair<std::optional<Leaf>, Side>> doorPartOf(std::string_view role);

/// All but a recipe's own: tiles first, then doors and objects.
const Names& roleNames();
inline bool isRole(const std::string& name) {
    return isOwnRole(name) || includes(roleNames(), name);
}
/// Whether the role takes 47 tiles that join.
bool isBlobRole(std::string_view role);
/// The most tiles that one variant of the role may have.
Size largestBlockOf(std::string_view role);

inline std::string roleOfKind(const Legend& legend, Tile kind) {
    return std::string(TileKinds::isOwn(kind) ? ownTileRole : "") +
           legend.kinds[static_cast<std::size_t>(kind)].name;
}
/// As an editor is to name it.
inline TerrainSet terrainOfRole(const std::string& role, std::vector<TileId> blobs) {
    const bool isWall = role == traitsOf(Tile::Wall).name;
    return {isWall ? "Walls" : role, isWall ? "Wall" : role, std::move(blobs)};
}

} // namespace mortar
