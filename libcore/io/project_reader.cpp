#include "libcore/io/project_file.h"

#include "libcore/base/limits.h"
#include "libcore/io/dungeon_file.h"
#include "libcore/io/files.h"
#include "libcore/io/looks.h"
#include "libcore/io/png.h"
#include "libcore/io/recipe_reader.h"
#include "libcore/io/text.h"

#include <QDir>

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
        field.fail(phrase(Text::tr("the name \"%1\" is already in use."), name));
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
        if (std::find(known.begin(), known.end(), role.first) == known.end())
            role.second.fail(Text::tr("there is no such role."));
        for (const JsonField& item : role.second.items()) {
            const Size tile = item.pair({}, {sheet.tiles().width - 1, sheet.tiles().height - 1});
            sheet.roles[role.first].push_back({tile.width, tile.height});
        }
    }
    return sheet;
}

Project readProject(const JsonField& root) {
    root.requireFormat("mortar-project");
    root.allowOnly({"format", "version", "recipe", "palettes", "tilesets", "pinned"});
    Project project{readRecipe(root["recipe"])};
    for (const JsonField& field : root["palettes"].items()) {
        field.allowOnly({"name", "source", "colors", "ramps"});
        const Palette colours = readColours(field["colors"]);
        project.art.palettes.push_back(
            {readFreeName(field["name"], paletteNames(project.art) << toText(ownPalette)), colours,
             readMapping(field["ramps"], colours), field["source"].text()});
    }
    for (const JsonField& field : root["tilesets"].items())
        project.art.sheets.push_back(readSheet(field, project.art));
    for (const JsonField& field : root["pinned"].items())
        project.pins.push_back(readDungeon(field));
    return project;
}

} // namespace

OpenedFile parseProject(const QByteArray& bytes, const QString& fileName) {
    const JsonField root = JsonField::parse(bytes, fileName);
    constexpr std::array<std::string_view, 3> formats{"mortar-recipe", "mortar-dungeon", "mortar-project"};
    const auto kind = static_cast<FileKind>(root["format"].choice(formats));
    if (kind == FileKind::Project)
        return {kind, readProject(root)};
    if (kind == FileKind::Dungeon) {
        const Pin pin = readDungeon(root);
        return {kind, {pin.dungeon->recipe, {}, {pin}}};
    }
    Recipe recipe = readRecipe(root);
    if (recipe.name.empty())
        recipe.name = uniqueName(QFileInfo(fileName).completeBaseName(), {});
    return {kind, {recipe}};
}

OpenedFile loadProject(const QString& nameOrPath) {
    const QDir builtIn(":/recipes");
    const QString fileName = nameOrPath.toLower() + ".json";
    const QString path = builtIn.entryList().contains(fileName) ? builtIn.filePath(fileName) : nameOrPath;
    return parseProject(readFile(path, limits::projectMegabytes), nameOrPath);
}

} // namespace mortar
