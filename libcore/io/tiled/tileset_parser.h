#pragma once

#include "libcore/art/sheet.h"
#include "libcore/base/json_field.h"
#include "libcore/base/names.h"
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
        bool isAnimated = false;
    };

    struct TerrainTile {
        int id = 0;
        /// Of its neighbours, clockwise from the top. Counted from 1; 0 is none.
        std::vector<int> colours;
    };
    struct TerrainSet {
        std::string name;
        /// Corner and edge sets have too few tiles for a blob.
        bool isMixed = true;
        Names colours;
        std::vector<TerrainTile> tiles;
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
    std::vector<TerrainSet> terrainSets;

    static constexpr std::string_view listPrefix = "mortar ";

    SheetLayout layout() const { return {tile.width, margin, spacing}; }
};

/// A property's name without the prefix, if it is one of Mortar's own lists.
std::optional<std::string> listNameOf(const std::string& property);

/// Tiled 1.9 called a type a class.
std::string classOf(const JsonField& owner);
/// Without the lists, terrains and probabilities, which only a sheet has. `file` holds the tileset. Throws
/// InputError.
TiledTileset readTileset(const JsonField& root, const std::string& file);
/// All of a file that must be fit for a sheet. Throws an InputError that names the place, or says what else
/// of Tiled's the file is.
TiledTileset parseTileset(const QByteArray& bytes, const QString& path);

struct TilesetFile {
    Sheet sheet;
    /// What the file holds that Mortar does not use.
    Messages warnings;
    /// If the names do not say which of several terrains is the walls: each, by its name. The user must
    /// choose.
    Roles wallChoices;
};

/// Cuts the image as the tileset says, and finds the roles. What was set in Tiled wins over Mortar's own
/// lists: first terrains, by their names, and then tile types. Throws InputError.
TilesetFile sheetOfTileset(const TiledTileset& set, Image image, const QString& path);

} // namespace mortar
