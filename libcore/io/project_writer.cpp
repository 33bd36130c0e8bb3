#include "libcore/io/project_file.h"

#include "libcore/base/limits.h"
#include "libcore/io/dungeon_file.h"
#include "libcore/io/error.h"
#include "libcore/io/recipe_writer.h"
#include "libcore/io/text.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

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

QByteArray printProject(const Project& project) {
    Json json = jsonResult("mortar-project");
    json["recipe"] = recipeJson(project.recipe);
    for (const char* list : {"palettes", "tilesets", "pinned"})
        json[list] = Json::array();
    for (const UserPalette& palette : project.art.palettes)
        json["palettes"].push_back({{"name", palette.name},
                                    {"source", palette.source},
                                    {"colors", coloursJson(palette.colours)},
                                    {"ramps", palette.mapping}});
    for (const Sheet& sheet : project.art.sheets)
        json["tilesets"].push_back(sheetJson(sheet));
    for (const Pin& pin : project.pins)
        json["pinned"].push_back(storedDungeonJson(*pin.dungeon, pin.look));

    QByteArray bytes = printJson(json);
    if (bytes.size() > qsizetype{limits::projectMegabytes} << 20)
        throw JobError(phrase(Text::tr("The project would be larger than the limit of %1 MB. Export a large "
                                       "sheet as PNG, and remove it."),
                              limits::projectMegabytes));
    return bytes;
}

} // namespace mortar
