#include "libcore/io/tiled/tileset_parser.h"

#include "libcore/base/limits.h"
#include "libcore/io/files/text.h"
#include "libcore/io/rooms/source_files.h"
#include "libcore/io/tiled/maps/wang_sets.h"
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
    if (property.starts_with("mortar role ") || property.starts_with("mortar block ") ||
        property == "mortar walls join outside" || property == "mortar ramps" || property == "mortar columns")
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
        set.tiles.push_back(
            {.id = tile["id"].integer(0, limits::pixelReach), .type = classOf(tile), .entry = tile});
    }
    return set;
}

TiledTileset parseTileset(const QByteArray& bytes, const QString& path) {
    const JsonField root = parseTiledFile(bytes, path.toStdString());
    requireSheet(root);
    TiledTileset set = readTileset(root, path.toStdString());
    for (TiledTileset::Tile& tile : set.tiles) {
        tile.probability = tile.entry.numberOr("probability", 1, 0, limits::tileWeight);
        for (const JsonField& frame : tile.entry.itemsOf("animation"))
            tile.frames.push_back({frame["tileid"].integer(0, INT_MAX),
                                   std::min(limits::frameTime, frame["duration"].integer(0, INT_MAX))});
    }
    for (const JsonField& property : root.itemsOf("properties"))
        if (const auto name = listNameOf(property["name"].text()))
            set.lists[*name] = numbersIn(property);
    set.terrainSets = readWangSets(root, [](TileId /*id*/) { return true; });
    for (const JsonField& terrains : root.itemsOf("wangsets"))
        if (!terrains.itemsOf("wangtiles").empty() &&
            !includes(set.terrainSets, terrains.textOr("name"), &WangSet::name))
            set.unreadTerrainSets.push_back(terrains.textOr("name"));
    return set;
}

} // namespace mortar
