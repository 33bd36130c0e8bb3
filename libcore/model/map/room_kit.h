#pragma once

#include "libcore/base/keywords.h"
#include "libcore/base/message.h"
#include "libcore/base/names.h"
#include "libcore/image/image.h"
#include "libcore/model/map/map_object.h"

#include <map>
#include <set>

namespace mortar {

// The rooms of a source as they were drawn, in one form for every editor. What only their own format can
// hold is kept beside that as `native` JSON, which the core never looks into. Paths are absolute.

/// A tile's place on its sheet, counted row by row from 0.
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

struct MapImage {
    /// For one that Mortar has made, it is only a name.
    std::string file;
    /// Of that file as it was read; empty if Mortar has made it.
    std::string digest;
    /// With its colour key made transparent.
    Image image;
    std::optional<Colour> colourKey;
};

/// The pixels of one tile. It has no image if that is built into an editor.
struct Cutout {
    std::shared_ptr<const MapImage> image;
    Rect box;
};

struct MapTileset {
    std::string name;
    /// The file that defines it and, if that holds nothing else, its digest.
    std::string file;
    std::string ownFileDigest;
    /// A digest, which is the same for tilesets that are.
    std::string identity;
    Size tile;
    int margin = 0;
    int spacing = 0;
    /// 0 for a collection of images.
    int columns = 0;
    int count = 0;
    std::shared_ptr<const MapImage> image;
    /// A collection's tiles.
    std::map<int, Cutout> singles;
    /// In pixels, for each tile that is drawn.
    Point offset;
    /// The tiles that have collision shapes.
    std::set<int> solid;
    SharedJson native;

    // Only a sheet of Mortar's has these.
    /// What its tiles are, as positions in the map's legend.
    std::map<TileId, int> kinds;
    std::vector<TerrainSet> terrains;
    /// How often an editor is to draw a tile among its variants, where that is not 1.
    std::map<TileId, double> weights;
    /// Set if a format that can refer to it is to do so.
    std::optional<OriginalTileset> original;

    bool has(int id) const { return columns > 0 ? id >= 0 && id < count : singles.contains(id); }
    Cutout cutoutOf(int id) const;
};

/// A tile where it is drawn.
struct PlacedTile {
    static constexpr int opaque = 10'000;

    /// In the room's pixels, with every offset.
    Rect box;
    /// A pixel in the cell that it belongs to.
    Point anchor;
    int tileset = 0;
    int tile = 0;
    /// LDtk's auto-layer rule that put it there.
    int rule = none;
    /// Up to `opaque`.
    int opacity = opaque;
    Flips flips;

    bool operator==(const PlacedTile&) const = default;
};

/// One of the numbers of an IntGrid.
struct GridValue {
    int value = 0;
    std::string name;
    Colour colour;
};

/// What the layers of one name have in common.
struct MapLayer {
    std::string name;
    /// The groups that it lies in, from the outermost: their names, and a list of their native JSON.
    Names groups;
    SharedJson nativeGroups;
    bool holdsObjects = false;
    /// Whether those are drawn from the top of the map down, and not in their order.
    bool drawsTopDown = false;
    // These four take in those of its groups.
    bool visible = true;
    double opacity = 1;
    Colour tint{0xffffffff};
    Point offset;
    /// The side of a cell, in pixels.
    int grid = 0;
    std::vector<GridValue> values;
    SharedJson native;
    /// Whether its tiles lie in doors, and are solid until a game takes them away.
    bool holdsLocks = false;
};

struct RoomLayer {
    /// A position in the kit's layers.
    int layer = 0;
    /// From the bottom up.
    std::vector<PlacedTile> tiles;
    /// An IntGrid's, in cells of the layer's grid.
    Grid<std::uint16_t> values;
    std::vector<MapObject> objects;
    SharedJson native;
};

struct DrawnRoom {
    std::string name;
    std::string file;
    /// The folders between the source and its file.
    Names folders;
    /// In tiles.
    Size size;
    /// From the bottom up.
    std::vector<RoomLayer> layers;
    Properties properties;
    SharedJson native;
};

enum class KitFormat : std::uint8_t { Tiled, Ldtk };
template <>
struct Keywords<KitFormat> {
    static constexpr std::array<std::string_view, 2> all{"tiled", "ldtk"};
};

struct RoomKit {
    KitFormat format = KitFormat::Tiled;
    /// In pixels.
    int tileSize = 0;
    std::vector<std::shared_ptr<const MapTileset>> tilesets;
    /// From the bottom up.
    std::vector<MapLayer> layers;
    std::vector<DrawnRoom> rooms;
    /// An LDtk project without its levels, and its file.
    SharedJson native;
    std::string file;

    /// Why none of it could be read; otherwise empty.
    Message failure;
    /// The rooms that could not, each with its file and cause, and what else its designer should know.
    Messages leftOut;
    Messages notes;
    /// The files and folders that were looked at, and a hash of what they held, which is never stored.
    Names files;
    std::size_t hash = 0;

    Size inPixels(Size tiles) const { return {tiles.width * tileSize, tiles.height * tileSize}; }
    Point tileOf(Point pixel) const { return cellHolding(pixel, {tileSize, tileSize}); }
    /// The tiles that a placed tile mostly covers.
    Rect tilesOf(const PlacedTile& placed) const;
};

/// Where one kit's tilesets and layers lie in another.
struct KitPlaces {
    std::vector<int> tilesets;
    std::vector<int> layers;
    /// Whether one of its layers is hidden, faded, tinted or stacked otherwise there.
    bool looksDifferent = false;

    /// Makes a room of the one kit a room of the other.
    void move(DrawnRoom& room) const;
};

/// Gives `whole` the tilesets and layers of all `parts`. Layers of one name become one, as most have it.
std::vector<KitPlaces> mergeKits(const std::vector<const RoomKit*>& parts, RoomKit& whole);
/// For the parts that look different in the whole.
Message describeOddLayers(const Messages& parts);

/// Tiles, values and objects all follow.
DrawnRoom oriented(DrawnRoom room, Orientation orientation, const RoomKit& kit);

} // namespace mortar
