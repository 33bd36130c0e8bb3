#include "libcore/art/roles.h"

#include "libcore/art/built_in/built_in_art.h"
#include "libcore/base/limits.h"
#include "libcore/model/doors.h"

namespace mortar {

std::optional<Block> Block::ofNumbers(std::span<const int> numbers, Size largest) {
    const auto isSmall = [](int number) { return number >= 0 && number <= limits::largestBlock.width; };
    if (numbers.size() != Block().numbers().size() || !std::ranges::all_of(numbers, isSmall))
        return std::nullopt;
    const Block block{{numbers[0], numbers[1]}, {numbers[2], numbers[3], numbers[4], numbers[5]}};
    const bool fits = Rect::of(largest).contains(Rect::of(block.size)) && !block.footprint.empty() &&
                      Rect::of(block.size).contains(block.footprint);
    return fits ? std::optional(block) : std::nullopt;
}

std::string_view nameOfDoorPart(std::optional<Leaf> leaf) {
    constexpr std::array<std::string_view, doorParts.size()> names{
        "door frame", "open door", "closed door", "locked door", "one-way door", "secret door"};
    return names[positionOf(doorParts, leaf)];
}

std::string doorRole(std::optional<Leaf> leaf, Side side) {
    return std::string(nameOfDoorPart(leaf)) + ' ' + std::string(keywordOf(side));
}

std::optional<std::pair<std::optional<Leaf>, Side>> doorPartOf(std::string_view role) {
    for (const std::optional<Leaf> leaf : doorParts)
        for (const Side side : allSides)
            if (role == doorRole(leaf, side))
                return std::pair(leaf, side);
    return std::nullopt;
}

const Names& roleNames() {
    static const Names all = [] {
        Names names;
        for (const TileTraits& tile : std::span(tileTraits).subspan(1))
            names.emplace_back(tile.name);
        for (const std::string_view name : {shadedFloorRole, wallFaceRole, ornamentRole})
            names.emplace_back(name);
        for (const std::optional<Leaf> leaf : doorParts)
            for (const Side side : allSides)
                names.push_back(doorRole(leaf, side));
        for (const auto& sprite : builtInSprites().sprites)
            names.push_back(sprite.first);
        return names;
    }();
    return all;
}

bool isBlobRole(std::string_view role) {
    constexpr std::array blobs{Tile::Wall, Tile::Bricks, Tile::Water, Tile::Carpet};
    return role.starts_with(ownTileRole) ||
           std::ranges::any_of(blobs, [role](Tile tile) { return traitsOf(tile).name == role; });
}

Size largestBlockOf(std::string_view role) {
    // A leaf must lie in its door, so that a game finds all of it there.
    if (const auto door = doorPartOf(role))
        return door->first ? Size{doorWidth, doorWidth} : limits::largestBlock;
    if (role == wallFaceRole)
        return {3, 2};
    const bool isPlainTile = includes(tileTraits, role, &TileTraits::name) && !isBlobRole(role) &&
                             role != traitsOf(Tile::Door).name && role != traitsOf(Tile::LockedDoor).name;
    return isPlainTile || isOwnRole(role) || role == ornamentRole ? limits::largestBlock : Size{1, 1};
}

} // namespace mortar
