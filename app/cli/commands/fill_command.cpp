#include "app/cli/art_options.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "libcore/base/error.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/keywords.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/image_file.h"
#include "libcore/io/png/png.h"
#include "libui/shell/language.h"

#include <QElapsedTimer>

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

Image readCanvas(const Arguments& arguments) {
    if (arguments.has("size") == !arguments.files().isEmpty())
        throw InputError(Message::tr("Give either an image to fill, or --size for a new one."));
    if (!arguments.has("size")) {
        LayeredImage file = loadLayers(arguments.files()[0]);
        if (!file.frames.empty())
            warn({Message::tr("only the first frame is used.").at({arguments.files()[0].toStdString()})});
        warn(file.warnings);
        return std::move(file.image);
    }
    const Point size = arguments.pair("size", u'x', "64x48");
    checkImageSize(Message("--size"), {size.x, size.y});
    return {Grid<Pixel>({size.x, size.y})};
}

Point readClick(const Arguments& arguments, const Rect& canvas) {
    const Point click = arguments.has("at") ? arguments.pair("at", u',', "10,20") : canvas.centre();
    if (!canvas.contains(click))
        arguments.fail(
            "at", Message::tr("this is outside the %1 image. Pixels count from 0,0.").with(canvas.size()));
    return click;
}

QByteArray printFill(const FillRequest& request, const FillResult& result, double elapsedMs) {
    Json json = jsonResult("mortar-fill");
    json["seed"] = request.seed;
    json["coverage"] = result.coverage();
    json["elapsed_ms"] = elapsedMs;
    json["message"] = describeFill(request, result).in(english);
    Json& stones = json["stones"] = Json::array();
    for (const Rect& stone : result.stones)
        stones.push_back(withBox(Json::object(), stone));
    return toBytes(printJson(json));
}

QByteArray runFill(const Arguments& arguments) {
    arguments.require("output");
    for (const QString& path : arguments.texts("output"))
        chooseExtension(path, {"png"});
    Image image = readCanvas(arguments);
    const std::size_t coloursBefore = image.palette.size();
    const FillStyle style = readFillStyle(arguments, {}, image.palette);
    const FillRequest request{static_cast<FillShape>(arguments.choice("shape", Keywords<FillShape>::all)),
                              readClick(arguments, image.pixels.bounds()), style.settings, arguments.seed(),
                              resolvePaint(style, image.palette)};

    BusyLine busy(Text::tr("Filling"));
    QElapsedTimer timer;
    timer.start();
    const FillResult result =
        patternFill(image.pixels,
                    regionAt(image, request.click, {image.pixels.bounds(), arguments.has("wrap")}), request);
    const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    if (result.stones.empty())
        image.palette.resize(coloursBefore);

    busy.show(Text::tr("Writing"));
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        files.push_back(
            {path, isAmongFiles(path, arguments.files()) ? rewritePng(path, image) : encodePng(image)});
    const QStringList written = writeAndList(files, {});
    if (arguments.has("json"))
        return printFill(request, result, elapsedMs);
    return asLines(QStringList{phrase(Text::tr("Seed %1. %2"), request.seed, describeFill(request, result))} +
                   written);
}

} // namespace

Command fillCommand() {
    return {
        .summary = Text::tr("Pack a region of an image with stones, or with its one largest shape."),
        .example = "--size 96x96 --seed 7 --interior '#8a93a6' -o stones.png",
        .options =
            QList<QCommandLineOption>{
                outputOption(Text::tr("The PNG image to write.")),
                {"size", Text::tr("Start from a transparent canvas instead of an image."), "WxH"},
                {"at", Text::tr("A pixel of the region to fill (the centre)."), "X,Y"},
                seedOption(),
                {"shape",
                 Text::tr("What to fill it with: stones, or the one largest circle, square or rounded "
                          "rectangle (stones)."),
                 "SHAPE", "stones"},
                QCommandLineOption(
                    "wrap",
                    Text::tr("Let stones run over the edges, so that the image repeats with no seam.")),
                jsonOption()} +
            fillStyleOptions(true),
        .file = "[IN.png]",
        .run = runFill,
    };
}

} // namespace mortar::cli
