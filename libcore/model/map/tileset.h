#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/image/image.h"
#include "libcore/model/map/map_object.h"
#include "libcore/model/map/wang_set.h"

#include <map>

namespace mortar {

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

    bool isMade() const { return digest.empty(); }
};

/// The pixels of one tile. It has no image if that is built into an editor.
struct Cutout {
    std::shared_ptr<const MapImage> image;
    Rect box;
};

/// False for a tile's shape that says that it is for navigation or light.
bool isCollisionShape(const MapObject& shape);

struct AnimationFrame {
    TileId tile = 0;
    int milliseconds = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// The position of the frame that shows so many milliseconds after the start of an animation, which repeats.
template <typename Frames>
int frameAt(const Frames& frames, std::int64_t time) {
    std::int64_t period = 0;
    for (const auto& frame : frames)
        period += frame.milliseconds;
    int index = 0;
    for (time = period == 0 ? -1 : time % period; time >= frames[index].milliseconds; ++index)
        time -= frames[index].milliseconds;
    return index;
}

/// What a designer has written on one tile.
struct TileData {
    /// Tiled's class.
    std::string type;
    Properties properties;
    /// From Tiled's collision editor, in the tile's pixels.
    std::vector<MapObject> shapes;
    std::vector<AnimationFrame> frames;

    /// Whether it has a collision shape.
    bool isSolid() const;
    /// The words that it can be picked by: its class, the names of its flags that are set, and its texts.
    Names tags() const;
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
    /// Tiled's `tilerendersize` of "grid": a tile is scaled to its cell.
    bool fitsGrid = false;
    /// Tiled's `fillmode` of "preserve-aspect-fit": a scaled tile keeps its shape, in the middle of its box.
    bool keepsAspect = false;
    /// Only of those that have any.
    std::map<TileId, TileData> tiles;
    Properties properties;
    std::vector<WangSet> wangSets;
    /// Of the tiles that LDtk's rules draw without breaking, those that hide all below them.
    std::vector<TileId> opaque;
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
    /// LDtk counts a last tile that its image cuts short. Tiled does not, which would shift every id. This is
    /// the image with room for that tile; nothing if it needs none.
    std::optional<Image> paddedImage() const;
    /// Null if it has none.
    const TileData* dataOf(TileId id) const;
    /// What shows of a tile after so many milliseconds: itself, or a frame of its animation.
    TileId shownFor(TileId id, std::int64_t time = 0) const;
    /// Where Tiled draws a tile of a tile layer, counted from the top left of its cell.
    Rect boxInCell(TileId id, Flips flips, int tileSize) const;
    /// An object that one of its tiles draws, moved and resized to the box that the picture fills.
    MapObject pictureBoxOf(MapObject object) const;
};

/// The enum tags of an LDtk tileset's tiles become flags, and their custom data the property "data".
std::map<TileId, TileData> readLdtkTileData(const JsonField& tileset);

} // namespace mortar
