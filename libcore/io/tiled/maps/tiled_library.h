#pragma once

#include "libcore/io/rooms/source_files.h"
#include "libcore/io/tiled/maps/tile_data.h"

namespace mortar {

/// A tileset, with what a map's objects take from it.
struct TiledTilesetEntry {
    /// Null if it cannot be read. That counts only against the rooms that use it.
    std::shared_ptr<const MapTileset> tileset;
    Message fault;
    /// Where a tile object hangs from.
    Position pivot{0, 1};
    /// Whether its tiles are scaled to the map's.
    bool fitsGrid = false;
    /// Their entries in `tiles`, by their ids.
    std::map<int, JsonField> tiles;
    /// Those of a collection whose images cannot be read.
    std::map<int, Message> tileFaults;
};

/// The files that Tiled maps share, each read once.
class TiledLibrary {
public:
    explicit TiledLibrary(SourceFiles& files) : files_(files) {}

    /// A file of Tiled's in either format. Throws InputError.
    JsonField load(const std::string& path);
    const JsonField& objectTemplate(const std::string& path);
    /// `entry` is one of the `tilesets` of `file`.
    std::shared_ptr<const TiledTilesetEntry> tileset(const JsonField& entry, const std::string& file);

private:
    void loadTileset(const JsonField& field, const std::string& file, std::string ownFileDigest,
                     TiledTilesetEntry& result);
    std::shared_ptr<const MapImage> imageOf(const JsonField& owner, const std::string& file);

    SourceFiles& files_;
    std::map<std::string, JsonField> templates_;
    std::map<std::string, std::shared_ptr<const TiledTilesetEntry>> tilesets_;
};

/// The names and values of the `properties` of a map, a tile or an object.
Json tiledValues(const JsonField& owner);

/// A kit of one room, which has no name yet. Throws InputError.
RoomKit readTiledMap(const JsonField& map, const std::string& path, TiledLibrary& library,
                     SourceFiles& files);

/// Whether it is a .json file with a Tiled map in it.
bool isTiledJsonMap(const QString& path);

/// A map, the maps of a world, or all those in a folder and below it. Throws InputError if the source itself
/// cannot be read.
RoomKit readTiledRooms(const std::string& path, SourceFiles& files);

} // namespace mortar
