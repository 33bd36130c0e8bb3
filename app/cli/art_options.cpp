#include "app/cli/art_options.h"

#include "app/cli/commands.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/tiled/tileset_file.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

std::vector<std::string_view> wholeLayoutNames() {
    std::vector<std::string_view> names = autotileLayoutNames();
    std::erase_if(names, [](std::string_view name) { return !autotileLayout(name).isWhole(); });
    return names;
}

Ink readInk(const Arguments& arguments, const QString& flag, const QString& text, Palette& palette) {
    const std::optional<Ink> ink = parseInk(text.toStdString());
    if (!ink)
        arguments.fail(flag, Message::tr("expected #rrggbb, #rrggbbaa or a palette index."));
    try {
        requirePixel(palette, *ink);
    } catch (const InputError& error) {
        arguments.fail(flag, error.message());
    }
    return *ink;
}

FillSettings readFillSettings(const Arguments& arguments, FillSettings settings) {
    for (const FillField& field : fillFields())
        if (arguments.has(field.key))
            settings.*field.member = arguments.integer(field.key, field.least, field.most);
    if (!arguments.has("gap-min-size"))
        settings.gapMinSize = std::min(settings.gapMinSize, settings.maxSize);
    if (std::max(settings.minSize, settings.gapMinSize) > settings.maxSize) {
        const bool byMin = settings.minSize > settings.maxSize;
        throw InputError(Message::tr("%1 is %2, and cannot be larger than --max-size, which is %3.")
                             .with(byMin ? "--min-size" : "--gap-min-size",
                                   byMin ? settings.minSize : settings.gapMinSize, settings.maxSize));
    }
    settings.tight = settings.tight || arguments.has("tight");
    if (arguments.has("bond"))
        settings.bond = static_cast<Bond>(arguments.choice("bond", Keywords<Bond>::all));
    return settings;
}

} // namespace

QCommandLineOption sheetOutputOption() {
    return outputOption(
        Text::tr("The .png or .tsx file to write. The other of the two is written beside it."));
}

QCommandLineOption writeLayoutOption() {
    return {"write-layout",
            phrase(Text::tr("Arrange the 47 tiles as %1."), listChoices(messagesOf(wholeLayoutNames()))),
            "LAYOUT"};
}

const AutotileLayout* layoutToWrite(const Arguments& arguments) {
    return arguments.has("write-layout")
               ? &autotileLayout(wholeLayoutNames()[arguments.choice("write-layout", wholeLayoutNames())])
               : nullptr;
}

QByteArray writeSheet(const Arguments& arguments, const Sheet& sheet, const QStringList& inputs,
                      const QStringList& news, Json result) {
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        for (OutputFile& file : sheetFiles(sheet, path))
            files.push_back(std::move(file));
    QStringList written = writeAndList(files, inputs);
    written.removeDuplicates();
    if (!arguments.has("json"))
        return asLines(news + written);
    result["tile_size"] = sheet.layout.tileSize;
    result["roles"] = Json::object();
    for (const auto& role : sheet.roles)
        for (const Point tile : role.second)
            result["roles"][role.first].push_back({tile.x, tile.y});
    return toBytes(printJson(result));
}

QList<QCommandLineOption> fillStyleOptions(bool showDefaults) {
    QList<QCommandLineOption> options{
        {"outline", Text::tr("The colour of each stone's outline: #rrggbb, #rrggbbaa or a palette index."),
         "COLOUR"},
        {"interior", Text::tr("The colour inside each stone."), "COLOUR"},
        {"mortar", Text::tr("The colour between the stones."), "COLOUR"},
        {"shade",
         Text::tr("Shade the stones with the colours from a dark one to a light one, in place of outline and "
                  "interior."),
         "DARK,LIGHT"},
        {"variation", Text::tr("By how many shades one stone may be lighter or darker than another."), "N"},
        {"bond",
         Text::tr("How the stones are arranged: packed freely, or in rows as brick, ashlar or mixed."),
         "BOND"},
        {"moss-shade",
         Text::tr("The dark and the light colour of moss. An indexed image uses its nearest colours."),
         "DARK,LIGHT"},
    };
    for (const WearField& field : wearFields())
        options.push_back({field.key, toText(field.explanation), "N"});
    for (const FillField& field : fillFields())
        options.push_back({field.key,
                           showDefaults ? phrase("%1 (%2)", field.explanation, FillSettings().*field.member)
                                        : toText(field.explanation),
                           "N"});
    return options << QCommandLineOption(
               "tight",
               Text::tr("Move and grow the stones afterwards, until the gaps between them are even."));
}

FillStyle readFillStyle(const Arguments& arguments, FillStyle style, Palette palette) {
    style.settings = readFillSettings(arguments, style.settings);
    const auto ink = [&](const char* flag) {
        return readInk(arguments, flag, arguments.text(flag), palette);
    };
    if (arguments.has("outline"))
        style.outline = ink("outline");
    if (arguments.has("interior")) {
        style.interior = ink("interior");
        style.shaded = false;
    }
    if (arguments.has("mortar"))
        style.mortar = ink("mortar");
    const auto readPair = [&](const char* flag, Ink& dark, Ink& light) {
        dark = readInk(arguments, flag, arguments.text(flag).section(u',', 0, 0), palette);
        light = readInk(arguments, flag, arguments.text(flag).section(u',', 1), palette);
    };
    if (arguments.has("shade")) {
        style.shaded = true;
        readPair("shade", style.dark, style.light);
    }
    if (arguments.has("moss-shade"))
        readPair("moss-shade", style.darkMoss, style.lightMoss);
    for (const WearField& field : wearFields())
        if (arguments.has(field.key))
            style.weathering.*field.member = arguments.integer(field.key, 0, Weathering::most);
    if (arguments.has("variation"))
        style.variation = arguments.integer("variation", 0, mostVariation);
    return style;
}

} // namespace mortar::cli
