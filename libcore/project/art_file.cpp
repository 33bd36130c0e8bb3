#include "libcore/project/art_file.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_layers.h"
#include "libcore/art/sheet_look.h"
#include "libcore/art/stonework/stonework_json.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/base/phrases.h"
#include "libcore/pixel/image_json.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

RampMapping readMapping(const JsonField& list, const Palette& palette) {
    const std::vector<JsonField> items = list.items();
    RampMapping mapping{};
    if (items.size() != mapping.size())
        list.fail(Message::tr("expected %1 indices.").with(mapping.size()));
    for (std::size_t index = 0; index < mapping.size(); ++index)
        mapping[index] = items[index].integer(0, static_cast<int>(palette.size()) - 1);
    return mapping;
}

std::string readFreeName(const JsonField& field, const Names& taken) {
    std::string name = field.name();
    if (findName(taken, name) != none)
        field.fail(nameIsTaken(name));
    return name;
}

Point readTile(const JsonField& field, const Sheet& sheet) {
    return field.point(0, {sheet.tiles().width - 1, sheet.tiles().height - 1});
}

void readLayers(const JsonField& list, Sheet& sheet) {
    for (const JsonField& field : list.someItems(limits::layers)) {
        field.allowOnly({"name", "visible", "opacity", "pixels"});
        const Layer& layer = sheet.layers.emplace_back(
            Layer{field["name"].text(), readPixels(field["pixels"], sheet.image.palette),
                  field["visible"].flag(), field["opacity"].integer(0, Layer::opaque)});
        if (layer.pixels.size() != sheet.layers[0].pixels.size())
            field.failToFit();
        checkLayerCount(Message::tr("these pixels").at(field.place()), layer.pixels.size(),
                        list.value().size());
    }
    sheet.image.pixels = Grid<Pixel>(sheet.layers[0].pixels.size());
    flattenSheet(sheet, sheet.image.pixels.bounds());
}

Pieces readPieces(const JsonField& field, const Sheet& sheet) {
    field.allowOnly({"role", "layout", "at", "weight", "redrawn"});
    Pieces pieces{field["role"].text(),
                  std::string(autotileLayouts()[field["layout"].choice(autotileLayoutNames())].name),
                  readTile(field["at"], sheet), field["weight"].number(0, limits::tileWeight)};
    if (!isBlobRole(pieces.role))
        field["role"].fail(Message::tr("there is no such role."));
    if (!Rect::of(sheet.tiles()).contains(pieces.box()))
        field["at"].failToFit();
    for (const JsonField& tile : field.itemsOf("redrawn"))
        pieces.redrawn[tile["number"].integer(0, Blob::count - 1)] = readTile(tile["tile"], sheet);
    return pieces;
}

Json piecesJson(const Pieces& pieces) {
    Json json{{"role", pieces.role},
              {"layout", pieces.layout},
              {"at", {pieces.at.x, pieces.at.y}},
              {"weight", pieces.weight}};
    for (const auto& [number, tile] : pieces.redrawn)
        json["redrawn"].push_back({{"number", number}, {"tile", {tile.x, tile.y}}});
    return json;
}

Sheet readSheet(const JsonField& unnamed, const Art& art) {
    Sheet sheet{.name = readFreeName(unnamed["name"], tileSetNames(art)), .source = unnamed["source"].text()};
    const JsonField field = unnamed.named(sheet.name);
    field.allowOnly({"name", "source", "tile_size", "margin", "spacing", "colors", "ramps", "roles", "pixels",
                     "layers", "pieces", "weights", "stonework"});
    sheet.layout = {field["tile_size"].integer(SheetLayout::smallestTile, SheetLayout::largestTile),
                    field["margin"].integer(0, SheetLayout::widestGap),
                    field["spacing"].integer(0, SheetLayout::widestGap)};
    if (const auto colours = field.find("colors"))
        sheet.image.palette = readColours(*colours);
    if (const auto mapping = field.find("ramps"))
        sheet.mapping = readMapping(*mapping, sheet.image.palette);
    if (const auto layers = field.find("layers"))
        readLayers(*layers, sheet);
    else
        sheet.image.pixels = readPixels(field["pixels"], sheet.image.palette);
    for (const JsonField& pieces : field.itemsOf("pieces"))
        sheet.pieces.push_back(readPieces(pieces, sheet));
    for (const JsonField& weight : field.itemsOf("weights"))
        sheet.setWeight(readTile(weight["tile"], sheet), weight["weight"].number(0, limits::tileWeight));
    if (const auto stonework = field.find("stonework"))
        sheet.stonework = readStonework(*stonework);

    const std::vector<std::string> known = roleNames(*modelLook().tileSet);
    for (const auto& role : field["roles"].members()) {
        if (std::find(known.begin(), known.end(), role.first) == known.end() && !isOwnRole(role.first))
            role.second.fail(Message::tr("there is no such role."));
        for (const JsonField& item : role.second.items())
            sheet.roles[role.first].push_back(readTile(item, sheet));
    }
    return sheet;
}

Json sheetJson(const Sheet& sheet, PixelForm form) {
    Json json{{"name", sheet.name},
              {"source", sheet.source},
              {"tile_size", sheet.layout.tileSize},
              {"margin", sheet.layout.margin},
              {"spacing", sheet.layout.spacing}};
    if (sheet.image.isIndexed())
        json["colors"] = coloursJson(sheet.image.palette);
    if (sheet.mapping)
        json["ramps"] = *sheet.mapping;
    json["roles"] = Json::object();
    for (const auto& role : sheet.roles)
        for (const Point tile : role.second)
            json["roles"][role.first].push_back({tile.x, tile.y});
    for (const Pieces& pieces : sheet.pieces)
        json["pieces"].push_back(piecesJson(pieces));
    for (const auto& [tile, weight] : sheet.weights)
        json["weights"].push_back({{"tile", {tile.x, tile.y}}, {"weight", weight}});
    if (sheet.stonework)
        json["stonework"] = stoneworkJson(*sheet.stonework);
    for (const Layer& layer : sheet.layers) {
        Json& added = json["layers"].emplace_back(
            Json{{"name", layer.name}, {"visible", layer.visible}, {"opacity", layer.opacity}});
        added["pixels"] = pixelsJson({layer.pixels, sheet.image.palette}, form);
    }
    if (sheet.layers.empty())
        json["pixels"] = pixelsJson(sheet.image, form);
    return json;
}

} // namespace

Json artJson(const Art& art, PixelForm form) {
    Json json{{"palettes", Json::array()}, {"tilesets", Json::array()}};
    for (const UserPalette& palette : art.palettes)
        json["palettes"].push_back({{"name", palette.name},
                                    {"source", palette.source},
                                    {"colors", coloursJson(palette.colours)},
                                    {"ramps", palette.mapping}});
    for (const Sheet& sheet : art.sheets)
        json["tilesets"].push_back(sheetJson(sheet, form));
    return json;
}

Art readArt(const JsonField& owner) {
    Art art;

    for (const JsonField& field : owner["palettes"].items()) {
        field.allowOnly({"name", "source", "colors", "ramps"});
        const Palette colours = readColours(field["colors"]);
        art.palettes.push_back({readFreeName(field["name"], paletteChoices(art)), colours,
                                readMapping(field["ramps"], colours), field["source"].text()});
    }
    for (const JsonField& field : owner["tilesets"].items())
        art.sheets.push_back(readSheet(field, art));
    return art;
}

bool needsVersion2(const Json& art) {
    return std::any_of(art["tilesets"].begin(), art["tilesets"].end(), [](const Json& sheet) {
        return sheet.contains("layers") || sheet["pixels"].is_object() || sheet.contains("pieces") ||
               sheet.contains("weights") || sheet.contains("stonework");
    });
}

} // namespace mortar
