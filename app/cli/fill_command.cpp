#include "app/cli/commands.h"

#include "libcore/io/error.h"
#include "libcore/io/export/plan_json.h"
#include "libcore/io/files.h"
#include "libcore/io/keywords.h"
#include "libcore/io/png.h"
#include "libcore/io/words/fill_words.h"

#include <QElapsedTimer>
#include <nlohmann/json.hpp>

#include <climits>

namespace mortar::cli {
namespace {

FillSettings readFillSettings(const Arguments& arguments) {
    FillSettings settings{
        .minSize = arguments.integer("min-size", smallestStone, largestStone),
        .maxSize = arguments.integer("max-size", smallestStone, largestStone),
        .gapMinSize = arguments.integer("gap-min-size", smallestStone, largestStone),
        .clusterAfter = arguments.integer("cluster-after", 0, INT_MAX),
        .buffer = arguments.integer("buffer", 0, largestBuffer),
        .edgeBuffer = arguments.integer("edge-buffer", 0, largestBuffer),
    };
    if (!arguments.has("gap-min-size"))
        settings.gapMinSize = std::min(settings.gapMinSize, settings.maxSize);
    if (std::max(settings.minSize, settings.gapMinSize) > settings.maxSize)
        arguments.fail(
            settings.minSize > settings.maxSize ? "min-size" : "gap-min-size",
            phrase(Text::tr("it cannot be larger than --max-size, which is %1."), settings.maxSize));
    return settings;
}

Image readCanvas(const Arguments& arguments) {
    if (arguments.has("size") == !arguments.files().isEmpty())
        throw InputError(Text::tr("Give either an image to fill, or --size for a new one."));
    if (!arguments.has("size"))
        return loadPng(arguments.files()[0]);
    const Point size = arguments.pair("size", u'x', "64x48");
    checkImageSize("--size", {size.x, size.y});
    return {Grid<Pixel>({size.x, size.y})};
}

Point readClick(const Arguments& arguments, const Rect& canvas) {
    const Point click = arguments.has("at") ? arguments.pair("at", u',', "10,20") : canvas.centre();
    if (!canvas.contains(click))
        arguments.fail(
            "at", phrase(Text::tr("this is outside the %1 image. Pixels count from 0,0."), canvas.size()));
    return click;
}

Pixel readPixel(const Arguments& arguments, const QString& flag, Image& image) {
    bool isIndex = false;
    const int index = arguments.text(flag).toInt(&isIndex);
    const std::optional<Colour> colour = parseColour(arguments.text(flag).trimmed().toStdString());
    if (!isIndex && !colour)
        arguments.fail(flag, Text::tr("expected #rrggbb, #rrggbbaa or a palette index."));
    try {
        return requirePixel(image.palette, colour ? Ink(*colour) : Ink(PaletteIndex{index}));
    } catch (const InputError& error) {
        arguments.fail(flag, error.message());
    }
}

QByteArray printFill(const FillRequest& request, const FillResult& result, double elapsedMs) {
    Json json = jsonResult("mortar-fill");
    json["seed"] = request.seed;
    json["coverage"] = result.coverage();
    json["elapsed_ms"] = elapsedMs;
    json["message"] = describeFill(request, result).toStdString();
    Json& stones = json["stones"] = Json::array();
    for (const Rect& stone : result.stones)
        stones.push_back(withBox(Json::object(), stone));
    return printJson(json);
}

QByteArray runFill(const Arguments& arguments) {
    arguments.require("output");
    for (const QString& path : arguments.texts("output"))
        chooseExtension(path, {"png"});
    FillRequest request{.shape = static_cast<FillShape>(arguments.choice("shape", Keywords<FillShape>::all)),
                        .settings = readFillSettings(arguments),
                        .seed = arguments.seed()};
    Image image = readCanvas(arguments);
    const std::size_t coloursBefore = image.palette.size();
    request.click = readClick(arguments, image.pixels.bounds());
    request.outline = readPixel(arguments, "outline", image);
    if (arguments.has("interior"))
        request.interior = readPixel(arguments, "interior", image);

    QElapsedTimer timer;
    timer.start();
    const FillResult result = patternFill(image, image.pixels.bounds(), request);
    const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    if (result.stones.empty())
        image.palette.resize(coloursBefore);

    const QByteArray png = encodePng(image);
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        files.push_back({path, png});
    writeFiles(files);
    if (arguments.has("json"))
        return printFill(request, result, elapsedMs);
    return asLines(QStringList{phrase(Text::tr("Seed %1. %2"), request.seed, describeFill(request, result))} +
                   listWritten(files));
}

} // namespace

Command fillCommand() {
    const FillSettings defaults;
    const auto setting = [](const char* flag, const QString& description, int value) {
        return QCommandLineOption(flag, phrase("%1 (%2).", description, value), "N", toText(value));
    };
    return {
        .summary = Text::tr("Pack a region of an image with stones, or with its one largest shape."),
        .example = "--size 96x96 --seed 7 --interior '#8a93a6' -o stones.png",
        .options =
            {outputOption(Text::tr("The PNG image to write.")),
             {"size", Text::tr("Start from a transparent canvas instead of an image."), "WxH"},
             {"at", Text::tr("A pixel of the region to fill (the centre)."), "X,Y"},
             seedOption(),
             {"shape", Text::tr("stones, or the largest circle, square or rounded (stones)."), "SHAPE",
              "stones"},
             {"outline", Text::tr("#rrggbb, #rrggbbaa or a palette index (#000000)."), "COLOUR", "#000000"},
             {"interior", Text::tr("The colour inside each stone (left as it is)."), "COLOUR"},
             setting("min-size", Text::tr("The shortest side of a stone"), defaults.minSize),
             setting("max-size", Text::tr("The longest side of a stone"), defaults.maxSize),
             setting("gap-min-size", Text::tr("The shortest side of a stone in a gap"), defaults.gapMinSize),
             setting("cluster-after", Text::tr("Stones that go anywhere before the rest gather round"),
                     defaults.clusterAfter),
             setting("buffer", Text::tr("Pixels of mortar around each stone"), defaults.buffer),
             setting("edge-buffer", Text::tr("Pixels kept clear at the canvas edge"), defaults.edgeBuffer),
             jsonOption()},
        .file = "[IN.png]",
        .run = runFill,
    };
}

} // namespace mortar::cli
