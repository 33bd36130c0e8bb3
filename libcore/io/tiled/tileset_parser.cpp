#include "libcore/io/tiled/tileset_parser.h"

#include "libcore/base/limits.h"
#include "libcore/io/files/text.h"
#include "libcore/io/rooms/source_files.h"
#include "libcore/io/tiled/tiled_document.h"

#include <nlohmann/json.hpp>

namespace mortar {

namespace {

std::vector<int> numbersIn(const JsonField& property) {
    std::vector<int> values;
    for (const QString& part : toText(property["value"].text()).split(u',', Qt::SkipEmptyParts))
        if (bool isNumber = false; values.emplace_back(part.toInt(&isNumber)) < 0 || !isNumber)
            property.fail(Message::tr("%1 must be whole numbers with commas between them.")
                              .with(property["name"].text()));
    return values;
}

TiledTileset::TerrainSet readTerrainSet(const JsonField& field) {
    TiledTileset::TerrainSet terrains{field.textOr("name"),
                                      field.textOr("type") != "corner" && field.textOr("type") != "edge"};
    for (const JsonField& colour : field.itemsOf("colors"))
        terrains.colours.push_back(colour.textOr("name"));
    for (const JsonField& tile : field.itemsOf("wangtiles")) {
        // Before Tiled 1.5 there were only corner and edge sets, with ids in hex.
        if (tile["wangid"].value().is_string())
            terrains.isMixed = false;
        else
            terrains.tiles.push_back(
                {tile["tileid"].integer(0, INT_MAX), readEach(tile["wangid"], [](const JsonField& colour) {
                     return colour.integer(0, INT_MAX);
                 })});
    }
    return terrains;
}

void requireSheet(const JsonField& root) {
    if (root.find("layers") || root.textOr("type") == "map")
        root.fail(
            Message::tr("this is a Tiled map, not a tileset. Give the .tsx file that it uses; Tiled's Export "
                        "Tileset makes one of an embedded tileset."));
    if (root.textOr("type", "tileset") != "tileset")
        root.fail(Message::tr("this is not a Tiled tileset."));
    if (!root.find("image") && (root.find("tiles") || root.integerOr("columns", 1, 0, INT_MAX) == 0))
        root.fail(Message::tr(
            "this tileset is a collection of images, and Mortar needs one that is cut from a single image."));
    if (root["tilewidth"].integer(SheetLayout::smallestTile, SheetLayout::largestTile) !=
        root["tileheight"].integer(1, INT_MAX))
        root.fail(Message::tr("its tiles are not square."));
    for (const char* gap : {"margin", "spacing"})
        root.integerOr(gap, 0, 0, SheetLayout::widestGap);
    if (root.textOr("image").empty())
        root.fail(Message::tr("it names no image file."));
}

} // namespace

std::optional<std::string> listNameOf(const std::string& property) {
    if (property.starts_with("mortar role ") || property == "mortar ramps" || property == "mortar columns")
        return property.substr(TiledTileset::listPrefix.size());
    return std::nullopt;
}

std::string classOf(const JsonField& owner) {
    return owner.textOr("type").empty() ? owner.textOr("class") : owner.textOr("type");
}

TiledTileset readTileset(const JsonField& root, const std::string& file) {
    constexpr int side = limits::imageSide;
    TiledTileset set{.name = root.textOr("name"),
                     .tile = {std::max(1, root.integerOr("tilewidth", 1, 0, side)),
                              std::max(1, root.integerOr("tileheight", 1, 0, side))},
                     .margin = root.integerOr("margin", 0, 0, side),
                     .spacing = root.integerOr("spacing", 0, 0, side),
                     .columns = root.integerOr("columns", 0, 0, INT_MAX),
                     .imagePath = toText(pathIn(file, root.textOr("image"))),
                     .colourKey = parseColour(root.textOr("transparentcolor"))};
    if (const auto offset = root.find("tileoffset"))
        set.offset = {offset->integerOr("x", 0, -side, side), offset->integerOr("y", 0, -side, side)};
    for (const JsonField& tile : root.itemsOf("tiles")) {
        set.tiles.push_back({.id = tile["id"].integer(0, limits::pixelReach),
                             .type = classOf(tile),
                             .entry = tile,
                             .isAnimated = tile.find("animation").has_value()});
    }
    return set;
}

TiledTileset parseTileset(const QByteArray& bytes, const QString& path) {
    const JsonField root = parseTiledFile(bytes, path.toStdString());
    requireSheet(root);
    TiledTileset set = readTileset(root, path.toStdString());
    for (TiledTileset::Tile& tile : set.tiles)
        tile.probability = tile.entry.numberOr("probability", 1, 0, limits::tileWeight);
    for (const JsonField& property : root.itemsOf("properties"))
        if (const auto name = listNameOf(property["name"].text()))
            set.lists[*name] = numbersIn(property);
    for (const JsonField& terrains : root.itemsOf("wangsets"))
        set.terrainSets.push_back(readTerrainSet(terrains));
    return set;
}

} // namespace mortar
