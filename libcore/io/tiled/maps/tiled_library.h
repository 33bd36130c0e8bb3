#pragma once

#include "libcore/io/rooms/source_files.h"
#include "libcore/io/tiled/maps/custom_types.h"
#include "libcore/io/tiled/maps/tile_data.h"
#include "libcore/io/tiled/tileset_parser.h"

namespace mortar {

/// A tileset, with what a map's objects take from it.
struct TiledTilesetEntry {
    /// Null if it cannot be read. That counts only against the rooms that use it.
    std::shared_ptr<const MapTileset> tileset;
    Message fault;
    /// Where a tile object hangs from.
    Position pivot{0, 1};
    /// Those of a collection whose images cannot be read.
    std::map<int, Message> tileFaults;
};

/// The files that Tiled maps share, each read once.
class TiledLibrary {
public:
    /// For the maps in `folder` and below it.
    TiledLibrary(const std::string& folder, SourceFiles& files) : types(folder, files), files_(files) {}

    /// A file of Tiled's in either format. Throws InputError.
    JsonField load(const std::string& path);
    const JsonField& objectTemplate(const std::string& path);
    /// `entry` is one of the `tilesets` of `file`.
    std::shared_ptr<const TiledTilesetEntry> tileset(const JsonField& entry, const std::string& file);

    /// A collection of one tile, which shows what an image layer of `file` draws into a room of `room` pixels
    /// when it lies at `corner`. A layer that repeats fills the room, and so moves `corner` to its edge.
    std::shared_ptr<const MapTileset> imageLayerTileset(const JsonField& layer, const std::string& file,
                                                        Size room, Point& corner);

    const CustomTypes types;

private:
    TileData readTileData(const TiledTileset::Tile& tile, const MapTileset& tileset) const;
    void loadTileset(const JsonField& field, const std::string& file, std::string ownFileDigest,
                     TiledTilesetEntry& result);

    SourceFiles& files_;
    std::map<std::string, JsonField> templates_;
    std::map<std::string, std::shared_ptr<const MapTileset>> imageLayers_;
    std::map<std::string, std::shared_ptr<const TiledTilesetEntry>> tilesets_;
};

Position readTiledPlace(const JsonField& field, const char* x, const char* y);

/// An object's name, class and outline, without its tile and properties.
MapObject readTiledShape(const JsonField& field);

/// A kit of one room, which has no name yet. Throws InputError.
RoomKit readTiledMap(const JsonField& map, const std::string& path, TiledLibrary& library,
                     SourceFiles& files);

/// Whether it is a .json file with a Tiled map in it.
bool isTiledJsonMap(const QString& path);

/// A map, the maps of a world, or all those in a folder and below it. Throws InputError if the source itself
/// cannot be read.
RoomKit readTiledRooms(const std::string& path, SourceFiles& files);

} // namespace mortar
