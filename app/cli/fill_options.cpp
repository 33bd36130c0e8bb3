#include "app/cli/fill_options.h"

#include "libcore/explain/fill_words.h"
#include "libcore/image/ink.h"

namespace mortar::cli {
namespace {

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

QList<QCommandLineOption> fillStyleOptions(bool showDefaults) {
    QList<QCommandLineOption> options{
        {"outline", Text::tr("The rim of each stone: #rrggbb, #rrggbbaa or a palette index."), "COLOUR"},
        {"interior", Text::tr("The inside of each stone."), "COLOUR"},
        {"mortar", Text::tr("What lies between the stones."), "COLOUR"},
        {"shade",
         Text::tr("Light and shadow from the ramp between two colours, in place of outline and interior."),
         "DARK,LIGHT"},
        {"variation", Text::tr("Over how many steps of that ramp the stones' tones vary."), "N"},
        {"bond", Text::tr("packed, or in courses: brick, ashlar or mixed."), "BOND"},
        {"moss-shade", Text::tr("The colours of moss. An indexed image lends its nearest."), "DARK,LIGHT"},
    };
    for (const WearField& field : wearFields())
        options.push_back({field.key, toText(field.explanation), "N"});
    for (const FillField& field : fillFields())
        options.push_back({field.key,
                           showDefaults ? phrase("%1 (%2)", field.explanation, FillSettings().*field.member)
                                        : toText(field.explanation),
                           "N"});
    return options << QCommandLineOption("tight", Text::tr("Even out the mortar afterwards."));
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
