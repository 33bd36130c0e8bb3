#pragma once

#include "libcore/rooms/sources/prefab.h"
#include "libcore/rooms/sources/source_art.h"

namespace mortar {

/// What the sockets of a source's rooms are.
struct SocketPick {
    /// Walled gaps have a solid tile at each end, which sky has not.
    enum class By : std::uint8_t { Gaps, WalledGaps, Type, Layer, Property, Tiles };

    By by = By::Gaps;
    /// Of the type, layer or property, or the tag of the tiles. A type such as "*door*" stands for all that
    /// hold the word.
    std::string name;

    bool operator==(const SocketPick&) const = default;
    bool takesMarkers() const { return by >= By::Type; }
};
template <>
struct Keywords<SocketPick::By> {
    static constexpr std::array<std::string_view, 6> all{"gaps",  "doorways", "type",
                                                         "layer", "property", "tiles"};
};

/// Which tiles of a source's rooms are solid, or are of some other terrain.
struct TerrainPick {
    enum class By : std::uint8_t { Layer, Tiles, Type, Shapes };

    /// Of the layer, the tag of the tiles, or the type of the objects. Empty for the tiles' own collision
    /// shapes.
    std::string name;
    /// Of an IntGrid; empty for all but 0.
    std::vector<int> values;
    By by = name.empty() ? By::Shapes : By::Layer;
    /// Of a tile layer, the ids of the solid tiles; empty for all.
    std::vector<TileId> ids;

    bool operator==(const TerrainPick&) const = default;

    bool isLayer(const MapLayer& layer) const;
    /// Whether an object is there to be a wall: one of the type, or on the layer.
    bool isWall(const MapObject& object, const MapLayer& layer) const;
};

template <>
struct Keywords<TerrainPick::By> {
    static constexpr std::array<std::string_view, 3> all{"layer", "tiles", "type"};
};

/// The terrains that a source can pick beside the solid one, with their keys in a recipe. Where two are
/// picked for a tile, the later one wins. Solid wins over all but the slope.
inline constexpr std::array<std::pair<Terrain, const char*>, 5> pickedTerrains{
    {{Terrain::Water, "water"},
     {Terrain::Platform, "platform"},
     {Terrain::Ladder, "ladder"},
     {Terrain::Hazard, "hazard"},
     {Terrain::Slope, "slope"}}};

enum class Outline : std::uint8_t { Box, Drawn };
template <>
struct Keywords<Outline> {
    static constexpr std::array<std::string_view, 2> all{"box", "drawn"};
};

/// Changes to one prefab that leave its file alone.
struct Correction {
    /// Beside its own.
    Names tags;
    std::optional<double> weight;
    /// By their side and first tile. A closed socket is sealed; an ignored one stays as it is drawn.
    std::vector<Socket> closed;
    std::vector<Socket> ignored;
    /// Each takes the place of one that lies there.
    std::vector<Socket> added;
    std::vector<DeclaredWay> ways;

    bool operator==(const Correction&) const = default;
};

/// What a recipe says of a source.
struct SourceSettings {
    /// Absolute, once the recipe's folder is known.
    std::string path;
    /// Guessed if they are missing.
    std::optional<SocketPick> sockets;
    std::optional<TerrainPick> solid;
    /// The fields or properties that hold a room's tags and weight, and a socket's kind. Each may be empty.
    std::string tags;
    std::string weight;
    std::string kind;
    Outline outline = Outline::Box;
    bool mirror = false;
    bool rotate = false;
    /// Whether doors open the walls that their sockets lie on. Added sockets always do.
    bool carve = false;
    /// By the prefab's name.
    std::map<std::string, Correction> corrections;
    std::map<Terrain, TerrainPick> terrains;
    /// The markers of the places for stairs. Without it they may be on any free tile.
    std::optional<SocketPick> stairs;
    std::vector<DoorLook> doors;
    /// For Mortar's objects, by their types or the names of their sprites.
    std::map<std::string, TileBlock> pictures;

    bool operator==(const SourceSettings&) const = default;
};

/// A source's rooms, read by its settings.
struct SourcePrefabs {
    std::shared_ptr<const RoomKit> kit = std::make_shared<const RoomKit>();
    /// As they were given, or guessed.
    SocketPick sockets;
    TerrainPick solid;
    /// With those that cannot be used.
    std::vector<Prefab> prefabs;
    /// Why the source cannot be used at all; otherwise empty.
    Message failure;
    Messages notes;
    std::vector<Material> materials;
    /// The first object of each type that a door's look names.
    std::map<std::string, MapObject> doorObjects;
    /// Whether release 0.2.0 stored them, so that their seals must look as that drew them.
    bool isOfFormat2 = false;
};

struct Source {
    SourceSettings settings;
    /// Without any prefab until the source has been read.
    std::shared_ptr<const SourcePrefabs> read = std::make_shared<const SourcePrefabs>();

    bool operator==(const Source& other) const {
        return settings == other.settings && kit().hash == other.kit().hash;
    }
    const RoomKit& kit() const { return *read->kit; }
    /// The ways in which its prefabs may lie, starting with the one in which they were drawn.
    std::vector<Orientation> orientations() const;
    /// What could not be read, and then what cannot be used.
    Messages leftOut() const;
};

/// Works out the prefabs.
Source makeSource(SourceSettings settings, std::shared_ptr<const RoomKit> kit);

} // namespace mortar
