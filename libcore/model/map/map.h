#pragma once

#include "libcore/base/none.h"
#include "libcore/base/sparse_grid.h"
#include "libcore/model/map/map_art.h"
#include "libcore/model/map/legend.h"
#include "libcore/image/image.h"
#include "libcore/model/property.h"

#include <map>
#include <optional>

namespace mortar {

// A finished level as every exporter sees it, whoever drew its rooms. All places and sizes are in tiles.

/// A tile's place on its sheet, counted row by row from 0. In a layer, the count goes on from sheet to sheet.
using TileId = int;
inline constexpr TileId noTile = -1;

/// Tiles that join up by themselves in an editor.
struct TerrainSet {
    std::string name;
    /// What it paints.
    std::string material;
    /// In the order of `Blob::number`, once for each variant.
    std::vector<TileId> blobs;
};

/// The artist's own tileset file, from which some of a sheet's tiles were copied.
struct OriginalTileset {
    std::string path;
    /// For each such tile, its id there.
    std::map<TileId, TileId> ids;
};

struct MapSheet {
    std::string name;
    /// Tells apart sheets of one name, as a palette does.
    std::string variant;
    Image image;
    /// What its tiles are, as places in the legend.
    std::map<TileId, int> kinds;
    std::vector<TerrainSet> terrains;
    /// Set if a format that can refer to it is to do so.
    std::optional<OriginalTileset> original;
    /// How often an editor is to draw a tile among its variants, where that is not 1.
    std::map<TileId, double> weights;
};

struct TileLayer {
    std::string name;
    SparseGrid<TileId> cells{noTile};
    /// Its tiles lie in doors, and are solid until a game takes them away.
    bool holdsLocks = false;
};

/// A part of a sheet, which starts at a multiple of its own size.
struct Sprite {
    int sheet = 0;
    Rect tiles;
};

struct MapObject {
    std::string type;
    /// Which key it is, or what the designer calls it. May be empty.
    std::string name;
    int room = none;
    Rect box;
    /// The designer's own.
    Properties properties;
    /// In a prefab: the name of the layer that it is exported on.
    std::string layer;

    bool operator==(const MapObject&) const = default;
};

struct MapRoom {
    /// May be empty.
    std::string name;
    std::string kind;
    Rect box;
    /// Mortar's, and the designer's.
    Properties properties;
    Properties own;
};

struct MapDoor {
    /// Places in `Map::rooms`.
    int from = none;
    int to = none;
    /// In both rooms' walls.
    Rect box;
    Properties properties;
    Properties own;
};

struct Map {
    Size size;
    /// In pixels.
    int tileSize = 0;
    /// The rooms lie on a grid of this size.
    Size screen{1, 1};
    Properties properties;
    /// Any text that is the same just for the same layout. Formats make their ids from it.
    std::string identity;

    Legend legend;
    /// Places in the legend.
    SparseGrid<std::uint8_t> kinds;
    /// The kind of the tiles that lock a door, if the legend has one.
    int lockKind = none;
    /// Takes the place of the sheets, layers and sprites. Entities then have no picture.
    std::shared_ptr<const MapArt> collage;
    std::vector<MapSheet> sheets;
    /// From the bottom up.
    std::vector<TileLayer> layers;

    /// By an entity's type. There may be more than are used.
    std::map<std::string, Sprite> sprites;
    /// Drawn in order, over the layers.
    std::vector<MapObject> entities;
    std::vector<MapRoom> rooms;
    std::vector<MapDoor> doors;
    /// The properties that a format with declared fields gets, each with a value of its type.
    Properties roomFields;
    Properties doorFields;
    /// Of the designer's properties.
    PropertyTypes propertyTypes;

    Rect inPixels(const Rect& tiles) const { return tiles.scaled({tileSize, tileSize}); }
    /// In columns and rows.
    Size tilesOf(int sheet) const;
    /// A tile of a layer.
    Sprite spriteOf(TileId tile) const;
    /// Of its top left tile, within its own sheet.
    TileId idOf(const Sprite& sprite) const {
        return sprite.tiles.y * tilesOf(sprite.sheet).width + sprite.tiles.x;
    }
};

} // namespace mortar
