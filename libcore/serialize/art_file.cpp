#include "libcore/serialize/art_file.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/json/json_members.h"
#include "libcore/base/text/paths.h"
#include "libcore/base/text/phrases.h"

namespace mortar {
namespace {

RampMapping readMapping(const JsonField& list, const Palette& palette) {
    const std::vector<JsonField> items = list.items();
    RampMapping mapping{};
    if (items.size() != mapping.size())
        list.fail(Message::tr("expected %1 indices.").with(mapping.size()));
    for (std::size_t index = 0; index < mapping.size(); ++index)
        mapping[index] = items[index].integer(0, sizeOf(palette) - 1);
    return mapping;
}

std::string readFreeName(const JsonField& field, const Names& taken) {
    std::string name = field.name();
    if (findName(taken, name) != none)
        field.fail(nameIsTaken(name));
    return name;
}

Point readTile(const JsonField& field, Size tiles) {
    return field.point(0, {tiles.width - 1, tiles.height - 1});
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

Pieces readPieces(const JsonField& field, Size tiles) {
    field.allowOnly({"role", "layout", "at", "weight", "redrawn", "scattered"});
    Pieces pieces{field["role"].text(),
                  std::string(autotileLayouts()[field["layout"].choice(autotileLayoutNames())].name),
                  readTile(field["at"], tiles), field["weight"].number(0, limits::tileWeight)};
    if (!isBlobRole(pieces.role))
        field["role"].fail(Message::tr("there is no such role."));
    for (const JsonField& piece : field.itemsOf("scattered")) {
        const Point place = readTile(piece["place"], pieces.box().size());
        if (!autotileLayout(pieces.layout).hasPieceAt(place))
            piece["place"].failToFit();
        pieces.scattered[place] = readTile(piece["tile"], tiles);
    }
    if (pieces.scattered.empty() && !Rect::of(tiles).contains(pieces.box()))
        field["at"].failToFit();
    for (const JsonField& tile : field.itemsOf("redrawn"))
        pieces.redrawn[tile["number"].integer(0, Blob::count - 1)] = readTile(tile["tile"], tiles);
    return pieces;
}

Json piecesJson(const Pieces& pieces) {
    Json json = jsonObject({{"role", pieces.role},
                            {"layout", pieces.layout},
                            {"at", {pieces.at.x, pieces.at.y}},
                            {"weight", pieces.weight}});
    for (const auto& [number, tile] : pieces.redrawn)
        json["redrawn"].push_back(jsonObject({{"number", number}, {"tile", {tile.x, tile.y}}}));
    for (const auto& [place, tile] : pieces.scattered)
        json["scattered"].push_back(jsonObject({{"place", {place.x, place.y}}, {"tile", {tile.x, tile.y}}}));
    return json;
}

SheetLayout readLayout(const JsonField& field) {
    return {field["tile_size"].integer(SheetLayout::smallestTile, SheetLayout::largestTile),
            field["margin"].integer(0, SheetLayout::widestGap),
            field["spacing"].integer(0, SheetLayout::widestGap)};
}

std::vector<SheetFrame> readFrames(const JsonField& list, Size tiles) {
    std::vector<SheetFrame> frames;
    for (const JsonField& frame : list.someItems(limits::frames))
        frames.push_back(
            {readTile(frame["tile"], tiles), frame["milliseconds"].integer(0, limits::frameTime)});
    return frames;
}

/// Of an image that has so many pixels.
SheetCut readCut(const JsonField& field, Size pixels) {
    SheetCut cut{readLayout(field)};
    const Size tiles = cut.layout.tilesIn(pixels);
    for (const JsonField& pieces : field.itemsOf("pieces"))
        cut.pieces.push_back(readPieces(pieces, tiles));
    for (const JsonField& weight : field.itemsOf("weights"))
        cut.weights[readTile(weight["tile"], tiles)] = weight["weight"].number(0, limits::tileWeight);
    std::erase_if(cut.weights, [](const auto& weight) { return weight.second == 1; });

    for (const auto& [role, list] : field.membersOf("blocks")) {
        const std::vector<int> numbers =
            readEach(list, [](const JsonField& number) { return number.integer(0, INT_MAX); });
        if (const std::optional<Block> block = Block::ofNumbers(numbers, largestBlockOf(role)))
            cut.blocks[role] = *block;
        else
            list.failToFit();
    }
    for (const JsonField& animation : field.itemsOf("animations"))
        cut.animations[readTile(animation["tile"], tiles)] = readFrames(animation["frames"], tiles);
    cut.wallsJoinOutside = field.flagOr("walls_join_outside", false);
    for (const auto& role : field["roles"].members()) {
        if (!isRole(role.first))
            role.second.fail(Message::tr("there is no such role."));
        for (const JsonField& item : role.second.items())
            cut.roles[role.first].push_back(readTile(item, tiles));
    }
    return cut;
}

Json layoutJson(const SheetLayout& layout) {
    return {{"tile_size", layout.tileSize}, {"margin", layout.margin}, {"spacing", layout.spacing}};
}

void addRolesAndPieces(Json& json, const SheetCut& cut) {
    json["roles"] = Json::object();
    for (const auto& role : cut.roles)
        for (const Point tile : role.second)
            json["roles"][role.first].push_back({tile.x, tile.y});
    for (const Pieces& pieces : cut.pieces)
        json["pieces"].push_back(piecesJson(pieces));
    for (const auto& [tile, weight] : cut.weights)
        json["weights"].push_back(jsonObject({{"tile", {tile.x, tile.y}}, {"weight", weight}}));
    for (const auto& [role, block] : cut.blocks)
        json["blocks"][role] = block.numbers();
    for (const auto& [tile, frames] : cut.animations) {
        Json& animation = json["animations"].emplace_back(jsonObject({{"tile", {tile.x, tile.y}}}));
        for (const SheetFrame& frame : frames)
            animation["frames"].push_back(
                jsonObject({{"tile", {frame.tile.x, frame.tile.y}}, {"milliseconds", frame.milliseconds}}));
    }
    if (cut.wallsJoinOutside)
        json["walls_join_outside"] = true;
}

Sheet readSheet(const JsonField& unnamed, const Art& art, const std::string& folder) {
    Sheet sheet{.name = readFreeName(unnamed["name"], tileSetNames(art)),
                .source = resolved(unnamed["source"].text(), folder)};
    const JsonField field = unnamed.named(sheet.name);
    field.allowOnly({"name", "source", "tile_size", "margin", "spacing", "colors", "ramps", "roles", "pixels",
                     "layers", "pieces", "weights", "stonework", "blocks", "animations", "walls_join_outside",
                     "format_2_fallback"});
    if (const auto colours = field.find("colors"))
        sheet.image.palette = readColours(*colours);
    if (const auto mapping = field.find("ramps"))
        sheet.mapping = readMapping(*mapping, sheet.image.palette);
    if (const auto layers = field.find("layers"))
        readLayers(*layers, sheet);
    else
        sheet.image.pixels = readPixels(field["pixels"], sheet.image.palette);
    if (const auto stonework = field.find("stonework"))
        sheet.stonework = readStonework(*stonework);
    sheet.hasFormat2Fallback = field.flagOr("format_2_fallback", false);
    sheet.setCut(readCut(field, sheet.image.pixels.size()));
    return sheet;
}

Json sheetJson(const Sheet& sheet, PixelForm form, const std::string& folder) {
    Json json = jsonObject({{"name", sheet.name}, {"source", relativeTo(sheet.source, folder)}});
    json.update(layoutJson(sheet.layout));
    if (sheet.image.isIndexed())
        json["colors"] = coloursJson(sheet.image.palette);
    if (sheet.mapping)
        json["ramps"] = *sheet.mapping;
    addRolesAndPieces(json, sheet.cut());
    if (sheet.hasFormat2Fallback)
        json["format_2_fallback"] = true;
    if (sheet.stonework)
        json["stonework"] = stoneworkJson(*sheet.stonework);
    for (const Layer& layer : sheet.layers) {
        Json& added = json["layers"].emplace_back(
            jsonObject({{"name", layer.name}, {"visible", layer.visible}, {"opacity", layer.opacity}}));
        added["pixels"] = pixelsJson({layer.pixels, sheet.image.palette}, form);
    }
    if (sheet.layers.empty())
        json["pixels"] = pixelsJson(sheet.image, form);
    return json;
}

/// What the sources held, by the names of the palettes and tile sets; null if nothing is known.
Json importsJson(const Art& art) {
    Json json;
    for (const UserPalette& palette : art.palettes)
        if (!palette.digest.empty())
            json["palettes"][palette.name] = palette.digest;
    for (const Sheet& sheet : art.sheets) {
        if (sheet.digests == SheetDigests())
            continue;
        Json& entry =
            json["tilesets"][sheet.name] = {{"paint", sheet.digests.paint}, {"cut", sheet.digests.cut}};
        if (sheet.cutOfSource)
            addRolesAndPieces(entry["whole"] = layoutJson(sheet.cutOfSource->layout), *sheet.cutOfSource);
    }
    return json;
}

void readImports(const JsonField& imports, Art& art) {
    imports.allowOnly({"palettes", "tilesets"});
    for (const auto& [name, digest] : imports.membersOf("palettes"))
        for (UserPalette& palette : art.palettes)
            if (palette.name == name)
                palette.digest = digest.text();
    for (const auto& [name, entry] : imports.membersOf("tilesets")) {
        for (Sheet& sheet : art.sheets) {
            if (sheet.name != name)
                continue;
            sheet.digests = {entry["paint"].text(), entry["cut"].text()};
            if (const auto whole = entry.find("whole"))
                sheet.cutOfSource = readCut(*whole, {limits::imageSide, limits::imageSide});
        }
    }
}

} // namespace

Json artJson(const Art& art, PixelForm form, const std::string& folder) {
    Json json = jsonObject({{"palettes", Json::array()}, {"tilesets", Json::array()}});
    for (const UserPalette& palette : art.palettes)
        json["palettes"].push_back(jsonObject({{"name", palette.name},
                                               {"source", relativeTo(palette.source, folder)},
                                               {"colors", coloursJson(palette.colours)},
                                               {"ramps", palette.mapping}}));
    for (const Sheet& sheet : art.sheets)
        json["tilesets"].push_back(sheetJson(sheet, form, folder));
    if (Json imports = importsJson(art); !imports.is_null())
        json["imports"] = std::move(imports);
    return json;
}

Art readArt(const JsonField& owner, const std::string& folder) {
    Art art;
    for (const JsonField& field : owner["palettes"].items()) {
        field.allowOnly({"name", "source", "colors", "ramps"});
        const Palette colours = readColours(field["colors"]);
        art.palettes.push_back({readFreeName(field["name"], paletteChoices(art)), colours,
                                readMapping(field["ramps"], colours),
                                resolved(field["source"].text(), folder)});
    }
    for (const JsonField& field : owner["tilesets"].items())
        art.sheets.push_back(readSheet(field, art, folder));
    if (const auto imports = owner.find("imports"))
        readImports(*imports, art);
    return art;
}

} // namespace mortar
