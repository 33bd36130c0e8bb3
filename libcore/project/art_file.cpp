#include "libcore/project/art_file.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_look.h"
#include "libcore/base/names.h"
#include "libcore/files/text.h"
#include "libcore/formats/png/png.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace mortar {
namespace {

Palette readColours(const JsonField& list) {
    Palette colours;
    for (const JsonField& item : list.items()) {
        const std::optional<Colour> colour = parseColour(item.text());
        if (!colour)
            item.fail(Text::tr("expected #rrggbb or #rrggbbaa."));
        colours.push_back(*colour);
    }
    if (colours.empty() || colours.size() > fullPalette)
        list.fail(phrase(Text::tr("a palette must have 1 to %1 colours."), fullPalette));
    return colours;
}

RampMapping readMapping(const JsonField& list, const Palette& palette) {
    const std::vector<JsonField> items = list.items();
    RampMapping mapping{};
    if (items.size() != mapping.size())
        list.fail(phrase(Text::tr("expected %1 indices."), mapping.size()));
    for (std::size_t index = 0; index < mapping.size(); ++index)
        mapping[index] = items[index].integer(0, static_cast<int>(palette.size()) - 1);
    return mapping;
}

Grid<Pixel> readPixels(const JsonField& list, const Palette& palette) {
    const std::size_t digits = palette.empty() ? 8 : 2;
    const std::vector<JsonField> rows = list.items();
    const Size size{rows.empty() ? 0 : static_cast<int>(rows[0].text().size() / digits),
                    static_cast<int>(rows.size())};
    checkImageSize(list.fault(Text::tr("these pixels")), size);
    Grid<Pixel> pixels(size);
    for (int y = 0; y < size.height; ++y) {
        const std::string text = rows[y].text();
        if (text.size() != size.width * digits)
            rows[y].fail(Text::tr("this row is not as long as the first."));
        for (int x = 0; x < size.width; ++x) {
            const char* start = text.data() + x * digits;
            Pixel& pixel = pixels[{x, y}];
            if (std::from_chars(start, start + digits, pixel, 16).ptr != start + digits ||
                (!palette.empty() && pixel >= palette.size()))
                rows[y].fail(phrase(Text::tr("pixel %1 is not a colour of this sheet."), x));
        }
    }
    return pixels;
}

std::string readFreeName(const JsonField& field, const QStringList& taken) {
    std::string name = readName(field);
    if (taken.contains(toText(name), Qt::CaseInsensitive))
        field.fail(nameIsTaken(toText(name)));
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
        if (std::find(known.begin(), known.end(), role.first) == known.end() &&
            !role.first.starts_with(ownObjectRole))
            role.second.fail(Text::tr("there is no such role."));
        for (const JsonField& item : role.second.items()) {
            const Size tile = item.pair({}, {sheet.tiles().width - 1, sheet.tiles().height - 1});
            sheet.roles[role.first].push_back({tile.width, tile.height});
        }
    }
    return sheet;
}

Json coloursJson(const Palette& palette) {
    Json colours = Json::array();
    for (const Colour colour : palette)
        colours.push_back(toHex(colour));
    return colours;
}

/// Two hex digits for an index, and eight, as aarrggbb, for a colour.
Json pixelsJson(const Image& image) {
    const int bits = image.isIndexed() ? 8 : 32;
    Json rows = Json::array();
    for (int y = 0; y < image.pixels.height(); ++y) {
        std::string digits;
        for (const Pixel pixel : image.pixels.row(y))
            for (int shift = bits - 4; shift >= 0; shift -= 4)
                digits += "0123456789abcdef"[pixel >> shift & 0xfU];
        rows.push_back(std::move(digits));
    }
    return rows;
}

Json sheetJson(const Sheet& sheet) {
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
    json["pixels"] = pixelsJson(sheet.image);
    return json;
}

} // namespace

Json artJson(const Art& art) {
    Json json{{"palettes", Json::array()}, {"tilesets", Json::array()}};
    for (const UserPalette& palette : art.palettes)
        json["palettes"].push_back({{"name", palette.name},
                                    {"source", palette.source},
                                    {"colors", coloursJson(palette.colours)},
                                    {"ramps", palette.mapping}});
    for (const Sheet& sheet : art.sheets)
        json["tilesets"].push_back(sheetJson(sheet));
    return json;
}

Art readArt(const JsonField& owner) {
    Art art;

    for (const JsonField& field : owner["palettes"].items()) {
        field.allowOnly({"name", "source", "colors", "ramps"});
        const Palette colours = readColours(field["colors"]);
        art.palettes.push_back({readFreeName(field["name"], paletteNames(art) << toText(ownPalette)), colours,
                                readMapping(field["ramps"], colours), field["source"].text()});
    }
    for (const JsonField& field : owner["tilesets"].items())
        art.sheets.push_back(readSheet(field, art));
    return art;
}

} // namespace mortar
