#include "app/cli/art_options.h"
#include "app/cli/commands.h"
#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/art/stonework/stonework.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/look_import.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libui/shell/language.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

template <typename Named>
std::vector<std::string_view> namesAmong(const std::vector<Named>& all) {
    std::vector<std::string_view> names(all.size());
    std::ranges::transform(all, names.begin(), &Named::name);
    return names;
}

/// A built-in or project tile set as it is, or in the palette that was asked for.
Sheet copySheet(const LookChoice& choice, Art art, int builtInSize) {
    const Look look = chooseLook(
        0, {choice.palette.empty() ? modelLook().palette.name : choice.palette, choice.tileSet}, art);
    for (Sheet& sheet : art.sheets) {
        if (sheet.name != look.tileSet->name)
            continue;
        if (!choice.palette.empty())
            recolour(sheet, look.palette.colours, modelLook().palette.colours);
        return withPiecesAssembled(sheet);
    }
    Sheet copy =
        *builtInSheet(positionOf(builtInStoneStyles(), look.tileSet->name, &StoneStyle::name), builtInSize);
    copy.image.palette = look.palette.colours;
    return copy;
}

void warnOfIdleFlags(const Arguments& arguments, bool isBuiltIn) {
    const QStringList ofCopy{"o", "output", "tileset", "palette", "walls", "recipe", "write-layout", "json"};
    for (const QString& flag : arguments.flags())
        if (!ofCopy.contains(flag) && (flag != "tile-size" || !isBuiltIn))
            warn({Message::tr("--%1 has no effect with --tileset.").with(flag)});
}

bool setIsFile(const Arguments& arguments) {
    return extensionOf(arguments.text("set")) == "json" || isDocumentFile(arguments.text("set"));
}

/// What the flags start from, with its palette if it has one.
StoneSet chosenSet(const Arguments& arguments, int tileSize) {
    if (!arguments.has("set"))
        return {.stonework = plainStonework(
                    builtInPresets()[arguments.choice("preset", namesAmong(builtInPresets()))], tileSize)};
    if (arguments.has("preset"))
        arguments.fail("preset", Message::tr("give either this or --set."));
    if (const QString path = arguments.text("set"); setIsFile(arguments)) {
        const JsonField file = JsonField::parse(
            asUtf8(readFile(path, limits::jsonMegabytes), path).toStdString(), path.toStdString());
        return {.stonework = readStonework(file.find("stonework").value_or(file))};
    }
    const StoneSet& set = builtInStoneSets()[arguments.choice("set", namesAmong(builtInStoneSets()))];
    return {set.name, set.palette, set.forTiles(tileSize)};
}

Stonework withFlags(const Arguments& arguments, Stonework stonework, const Sheet& sheet) {
    const int size = sheet.layout.tileSize;
    for (FillStyle* part : {&stonework.floor, &stonework.top, &stonework.face})
        if (part != &stonework.face || stonework.wall.faceHeight > 0 || arguments.has("face") ||
            arguments.has("face-tiles"))
            *part = readFillStyle(arguments, *part, sheet.image.palette);
    const auto read = [&arguments](const char* flag, int& value, int least, int most) {
        value = arguments.has(flag) ? arguments.integer(flag, least, most) : value;
    };
    read("variants", stonework.floorVariants, 1, mostVariants);
    read("wall-variants", stonework.wallVariants, 1, mostWallVariants);
    read("face", stonework.wall.faceHeight, 0, highestFace(size));
    read("face-tiles", stonework.faceTiles, 0, mostFaceTiles);
    read("roughness", stonework.wall.roughness, 0, roughest(size));
    read("shadow", stonework.shadow, 0, size / 2);
    // A file says which stones it means.
    stonework.seed = arguments.has("seed") || !setIsFile(arguments) ? arguments.seed() : stonework.seed;
    return stonework;
}

QByteArray runTileset(const Arguments& arguments) {
    arguments.require("output");
    auto [kind, project] = arguments.recipeFile();
    // The project's own look is for its dungeons.
    project.look = {};
    LookChoice choice = arguments.look(project);
    const AutotileLayout* layout = layoutToWrite(arguments);
    QStringList inputs = paletteSources(project.art) + arguments.texts("recipe") + arguments.texts("set");
    Json result = jsonResult("mortar-tileset");
    const int tileSize = arguments.integer("tile-size", SheetLayout::smallestTile, SheetLayout::largestTile);
    if (arguments.has("tileset")) {
        warnOfIdleFlags(arguments, !isOwnTileSet(choice.tileSet, project.art));
        const Sheet copy = copySheet(choice, project.art, arguments.has("tile-size") ? tileSize : modelTile);
        // A sheet may be written over itself, but not over another, and not only some of its tiles.
        const bool isWhole = layout == nullptr && kind != FileKind::Dungeon;
        for (const QString& source : sheetSources(project.art))
            if (!isWhole || !isAmongFiles(source, sourceFilesOf(copy)))
                inputs.push_back(source);
        return writeSheet(
            arguments,
            layout != nullptr ? autotileSheet(copy, std::string(traitsOf(Tile::Wall).name), layout) : copy,
            inputs, {}, std::move(result));
    }

    const StoneSet set = chosenSet(arguments, tileSize);
    layout = layout == nullptr && arguments.has("set") ? &autotileLayout("godot") : layout;
    Sheet sheet = blankSheet(uniqueName(stemOf(arguments.text("output")), {}), tileSize,
                             {layout != nullptr ? layout->tiles.width() : 8, 1});
    choice.palette = choice.palette.empty() ? set.palette : choice.palette;
    if (!choice.palette.empty())
        sheet.image.palette = chooseLook(0, choice, project.art).palette.colours;
    const Stonework stonework = withFlags(arguments, set.stonework, sheet);
    const Message message = makeFloors(sheet, stonework);
    makeWalls(sheet, stonework, layout);
    result.update({{"seed", stonework.seed},
                   {"message", message.in(english)},
                   {"stonework", stoneworkJson(stonework)}});
    return writeSheet(arguments, sheet, inputs + sheetSources(project.art),
                      {phrase(Text::tr("Seed %1. %2"), stonework.seed, message)}, std::move(result));
}

} // namespace

Command tilesetCommand() {
    return {
        .summary = Text::tr(
            "Make seamless floor variants and the 47 wall autotiles, as a PNG with a Tiled tileset."),
        .example = "--tile-size 16 --preset cobbles --seed 3 -o cobbles.png",
        .options =
            QList<QCommandLineOption>{
                sheetOutputOption(),
                {"tile-size",
                 Text::tr("The size of a tile, from 8 to 128 pixels (16, or 24 for a built-in --tileset)."),
                 "N", "16"},
                {"preset",
                 phrase(Text::tr("The kind of stones: %1 (the first). The flags below change it."),
                        listChoices(messagesOf(namesAmong(builtInPresets())))),
                 "NAME", toText(builtInPresets()[0].name)},
                {"set",
                 phrase(Text::tr("A whole set of floors and walls in place of a preset: %1, or a .json file "
                                 "with the settings of an earlier result."),
                        listChoices(messagesOf(namesAmong(builtInStoneSets())))),
                 "NAME"},
                {"variants", Text::tr("How many floor tiles to make (4)."), "N"},
                {"wall-variants", Text::tr("How many variants of the 47 wall tiles to make (1)."), "N"},
                {"face", Text::tr("The height of a wall's front face, in pixels (0)."), "N"},
                {"face-tiles",
                 Text::tr(
                     "The height of a wall's front face in whole tiles, 1 or 2, in place of --face (0)."),
                 "N"},
                {"shadow", Text::tr("How far a wall's shadow reaches onto the floor (0)."), "N"},
                {"roughness", Text::tr("How far a wall's outline strays from a straight line (0)."), "N"},
                writeLayoutOption(),
                seedOption(),
                paletteOption(),
                {"tileset", Text::tr("Write this built-in or project tile set instead of making one."), "T"},
                wallsOption(),
                recipeOption(),
                jsonOption()} +
            fillStyleOptions(false),
        .run = runTileset,
    };
}

} // namespace mortar::cli
