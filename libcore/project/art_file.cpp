#include "libcore/project/art_file.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_look.h"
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

Sheet readSheet(const JsonField& unnamed, const Art& art) {
    Sheet sheet{.name = readFreeName(unnamed["name"], tileSetNames(art)), .source = unnamed["source"].text()};
    const JsonField field = unnamed.named(sheet.name);
    field.allowOnly(
        {"name", "source", "tile_size", "margin", "spacing", "colors", "ramps", "roles", "pixels"});
    sheet.layout = {field["tile_size"].integer(SheetLayout::smallestTile, SheetLayout::largestTile),
                    field["margin"].integer(0, SheetLayout::widestGap),
                    field["spacing"].integer(0, SheetLayout::widestGap)};
    if (const auto colours = field.find("colors"))
        sheet.image.palette = readColours(*colours);
    if (const auto mapping = field.find("ramps"))
        sheet.mapping = readMapping(*mapping, sheet.image.palette);
    sheet.image.pixels = readPixels(field["pixels"], sheet.image.palette);

    const std::vector<std::string> known = roleNames(*modelLook().tileSet);
    for (const auto& role : field["roles"].members()) {
        if (std::find(known.begin(), known.end(), role.first) == known.end() && !isOwnRole(role.first))
            role.second.fail(Message::tr("there is no such role."));
        for (const JsonField& item : role.second.items()) {
            const Size tile = item.pair({}, {sheet.tiles().width - 1, sheet.tiles().height - 1});
            sheet.roles[role.first].push_back({tile.width, tile.height});
        }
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

} // namespace mortar
