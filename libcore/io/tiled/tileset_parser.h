#pragma once

#include "libcore/art/sheet.h"
#include "libcore/base/json/json_field.h"
#include "libcore/base/text/names.h"
#include "libcore/image/colour.h"
#include "libcore/image/sheet_layout.h"

#include <QString>

#include <map>
#include <optional>

namespace mortar {

/// What a Tiled tileset says, as far as Mortar cares, whether rooms use it or a sheet is read from it.
struct TiledTileset {
    struct Tile {
        int id = 0;
        std::string type;
        /// All that the file says of it.
        JsonField entry;
        double probability = 1;
        std::vector<AnimationFrame> frames;
    };

    std::string name;
    Size tile;
    int margin = 0;
    int spacing = 0;
    Point offset;
    /// When its ids were given; the image may have been widened since. 0 if the file does not say.
    int columns = 0;
    /// Empty for a collection of images.
    QString imagePath;
    std::optional<Colour> colourKey;
    /// Mortar's own properties, which are lists of numbers, by their names after the prefix.
    std::map<std::string, std::vector<int>> lists;
    std::vector<Tile> tiles;
    std::vector<WangSet> terrainSets;
    /// The names of those whose tiles are given as before Tiled 1.5, and are not read.
    Names unreadTerrainSets;

    static constexpr std::string_view listPrefix = "mortar ";

    SheetLayout layout() const { return {tile.width, margin, spacing}; }
    /// The column and row of a tile on a sheet of so many.
    Point placeOf(int id, Size sheet) const {
        const int across = columns > 0 ? columns : sheet.width;
        return {id % across, id / across};
    }
};

/// A property's name without the prefix, if it is one of Mortar's own lists.
std::optional<std::string> listNameOf(const std::string& property);

/// Tiled 1.9 called a type a class.
std::string classOf(const JsonField& owner);
/// Without the lists, terrains, frames and probabilities, which only a sheet has. `file` holds the tileset.
/// Throws InputError.
TiledTileset readTileset(const JsonField& root, const std::string& file);
/// All of a file that must be fit for a sheet. Throws an InputError that names the place, or says what else
/// of Tiled's the file is.
TiledTileset parseTileset(const QByteArray& bytes, const QString& path);

/// One colour of a terrain set, as autotiles.
struct ImportedTerrain {
    std::string name;
    /// Empty if its names suggest none.
    std::string role;
    /// Either whole sets of 47, or the pieces that they are cut from.
    std::vector<Point> tiles;
    std::optional<Pieces> pieces;
    /// The plain tiles of the terrain that it borders on or, for the role of the floor, its own.
    std::vector<Point> ground;

    /// It takes the place of the role's tiles. Walls bring their ground along, if the sheet has no floor.
    void giveTo(Sheet& sheet, const std::string& chosenRole) const;
};

/// Those that can be used and that the sheet's roles do not hold already.
std::vector<ImportedTerrain> terrainsOf(const TiledTileset& set, const Sheet& sheet, Messages& warnings);
/// The blob that differs least from `wanted`, among those that `has` allows.
int nearestBlob(int wanted, const std::function<bool(int)>& has);

struct TilesetFile {
    Sheet sheet;
    /// What the file holds that Mortar does not use.
    Messages warnings;
    /// If the names do not say which of several terrains is the walls: each, by its name. The user must
    /// choose.
    std::map<std::string, ImportedTerrain> wallChoices;
};

/// Cuts the image as the tileset says, and finds the roles. What was set in Tiled wins over Mortar's own
/// lists: first terrains, by their names, and then tile types. Throws InputError.
TilesetFile sheetOfTileset(const TiledTileset& set, Image image, const QString& path);

} // namespace mortar
