#pragma once

#include "libcore/base/names.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/colour.h"
#include "libcore/image/sheet_layout.h"

#include <QString>

#include <map>
#include <optional>

namespace mortar {

/// What a .tsx or .tsj file says, as far as Mortar cares.
struct TiledTileset {
    struct Tile {
        int id = 0;
        std::string type;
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
    SheetLayout layout;
    /// When its ids were given; the image may have been widened since. 0 if the file does not say.
    int columns = 0;
    QString imagePath;
    std::optional<Colour> colourKey;
    /// Mortar's own properties, which are lists of numbers, by their names after the prefix.
    std::map<std::string, std::vector<int>> lists;
    std::vector<Tile> tiles;
    std::vector<TerrainSet> terrainSets;

    static constexpr std::string_view listPrefix = "mortar ";
};

/// A property's name without the prefix, if it is one of Mortar's own lists.
std::optional<std::string> listNameOf(const std::string& property);

/// Throws an InputError that names the place, or says what else of Tiled's the file is.
TiledTileset parseTileset(const QByteArray& bytes, const QString& path);

} // namespace mortar
