#include "app/cli/commands.h"
#include "app/cli/fill_options.h"
#include "libcore/art/looks.h"
#include "libcore/base/json_printer.h"
#include "libcore/formats/look_import.h"
#include "libcore/formats/tiled/tileset_file.h"
#include "libui/shell/language.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

std::vector<std::string_view> presetNames() {
    std::vector<std::string_view> names;
    for (const FillPreset& preset : builtInPresets())
        names.emplace_back(preset.name);
    return names;
}

/// A built-in or project tile set as it is, or in the palette that was asked for.
Sheet copySheet(const LookChoice& choice, Art art) {
    const Look look = chooseLook(
        0, {choice.palette.empty() ? modelLook().palette.name : choice.palette, choice.tileSet}, art);
    for (Sheet& sheet : art.sheets) {
        if (sheet.name != look.tileSet->name)
            continue;
        if (!choice.palette.empty())
            recolour(sheet, look.palette.colours, modelLook().palette.colours);
        return sheet;
    }
    return editableCopy(*look.tileSet, look.palette.colours);
}

Sheet makeSheet(const Arguments& arguments, const Palette& colours, Seed seed, Message& message) {
    const int tileSize = arguments.integer("tile-size", SheetLayout::smallestTile, SheetLayout::largestTile);
    Sheet sheet = blankSheet(uniqueName(stemOf(arguments.text("output")), {}), tileSize, {8, 1});
    if (!colours.empty())
        sheet.image.palette = colours;

    const FillStyle preset =
        builtInPresets()[arguments.choice("preset", presetNames())].appliedTo({}, tileSize);
    const auto styleFor = [&](const Ramp& ramp) {
        return readFillStyle(arguments, shadedWith(preset, sheet, ramp), sheet.image.palette);
    };
    message = makeFloorVariants(sheet, styleFor(ramps::floor), seed,
                                arguments.integer("variants", 1, mostVariants));
    makeWallAutotiles(sheet, styleFor(ramps::wall), seed + 1);
    return sheet;
}

QByteArray runTileset(const Arguments& arguments) {
    arguments.require("output");
    const bool copies = arguments.has("tileset");
    const Seed seed = arguments.seed();
    Message message;
    Project project = arguments.recipeFile().project;
    // The project's own look is for its dungeons.
    project.look = {};
    const LookChoice choice = arguments.look(project);
    const Sheet sheet =
        copies ? copySheet(choice, project.art)
               : makeSheet(arguments,
                           choice.palette.empty() ? Palette()
                                                  : chooseLook(seed, choice, project.art).palette.colours,
                           seed, message);
    const QStringList written = writeAndList(sheetFiles(sheet, arguments.text("output")),
                                             paletteSources(project.art) + arguments.texts("recipe"));
    if (!arguments.has("json"))
        return asLines(
            (copies ? QStringList() : QStringList{phrase(Text::tr("Seed %1. %2"), seed, message)}) + written);

    Json json = jsonResult("mortar-tileset");
    if (!copies) {
        json["seed"] = seed;
        json["message"] = message.in(english);
    }
    json["tile_size"] = sheet.layout.tileSize;
    json["roles"] = Json::object();
    for (const auto& role : sheet.roles)
        for (const Point tile : role.second)
            json["roles"][role.first].push_back({tile.x, tile.y});
    return toBytes(printJson(json));
}

} // namespace

Command tilesetCommand() {
    return {
        .summary = Text::tr(
            "Make seamless floor variants and the 47 wall autotiles, as a PNG with a Tiled tileset."),
        .example = "--tile-size 16 --preset cobbles --seed 3 -o cobbles.png",
        .options =
            QList<QCommandLineOption>{
                outputOption(Text::tr("The .png or .tsx file to write; the other goes beside it.")),
                {"tile-size", Text::tr("8 to 128 pixels (16)."), "N", "16"},
                {"preset",
                 phrase(Text::tr("%1 (the first). The flags below change it."),
                        listChoices(messagesOf(presetNames()))),
                 "NAME", toText(presetNames()[0])},
                {"variants", Text::tr("How many floor tiles to make (4)."), "N", "4"},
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
