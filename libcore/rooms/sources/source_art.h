#pragma once

#include "libcore/base/terrain.h"
#include "libcore/base/text/keywords.h"
#include "libcore/model/map/room_kit.h"

namespace mortar {

/// A rectangle of tiles on one of a source's tilesets.
struct TileBlock {
    /// Empty for the source's first.
    std::string tileset;
    /// The top left one.
    TileId first = 0;
    Size size{1, 1};

    bool operator==(const TileBlock&) const = default;

    /// A position in the kit's tilesets; `none` if the kit does not have all of the block.
    int findIn(const RoomKit& kit) const;
    TileId at(Point place, const MapTileset& sheet) const {
        return first + place.y * sheet.columns + place.x;
    }
};

enum class DoorState : std::uint8_t { Open, Unused, Locked };

template <>
struct Keywords<DoorState> {
    static constexpr std::array<std::string_view, 3> all{"open", "unused", "locked"};
};

/// What a designer has picked to show at the sockets that are in one state.
struct DoorLook {
    /// Tiles are laid over the socket. A layer's tiles, and the objects of a type, are shown only at sockets
    /// in this state; a socket that has no such object gets one.
    enum class By : std::uint8_t { Tiles, Layer, Object };

    DoorState state = DoorState::Open;
    Sides sides = everySide;
    /// Empty for sockets of any kind.
    std::string kind;
    By by = By::Tiles;
    TileBlock tiles;
    /// Of the layer, or the type of the object.
    std::string name;

    bool operator==(const DoorLook&) const = default;

    bool isFor(DoorState wanted, Side side, const std::string& ofSocket) const {
        return state == wanted && sides.contains(side) && (kind.empty() || kind == ofSocket);
    }
};

template <>
struct Keywords<DoorLook::By> {
    static constexpr std::array<std::string_view, 3> all{"tiles", "layer", "object"};
};

/// Something that can be painted into a prefab: a value of an IntGrid, or a colour of a Tiled terrain set.
struct Material {
    std::string name;
    /// What a tile of it is to the player.
    Terrain terrain = Terrain::Safe;
    Colour colour;
    /// A position in the kit's layers.
    int layer = none;
    int value = 0;
    /// For a terrain: positions in the kit's tilesets, and in that one's sets.
    int tileset = none;
    int set = none;

    bool operator==(const Material&) const = default;
};

struct SourcePrefabs;
struct SourceSettings;

std::vector<Material> findMaterials(const SourcePrefabs& source, const SourceSettings& settings);
/// A tile, a layer or an object that the settings pick and the source does not have; empty if there is none.
Message faultOfSourceArt(const SourcePrefabs& source, const SourceSettings& settings);
/// The terrain set that most of these tiles are from, as the positions of its tileset and of the set there;
/// and how many of them are.
std::pair<std::pair<int, int>, int> commonestWangSet(const RoomKit& kit, std::span<const PlacedTile> tiles);

} // namespace mortar
