#include "app/cli/art_options.h"
#include "app/cli/commands.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/phrases.h"
#include "libcore/base/text/unicode.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/image_file.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

std::string readAutotileRole(const Arguments& arguments) {
    const std::string typed = arguments.text("role").toStdString();
    const std::string role = typed.starts_with(ownTileRole) ? typed : folded(typed);
    if (!isBlobRole(role))
        arguments.fail(
            "role",
            Message::tr("expected wall, bricks, water, carpet, or \"tile NAME\" for a recipe's own kind."));
    return role;
}

/// One for each `--at`.
std::vector<Pieces> readPieceSets(const Arguments& arguments, const Sheet& source) {
    const Point firstCorner = arguments.pairs("at", u',', "3,0")[0];
    const AutotileLayout* layout = arguments.has("layout")
                                       ? &autotileLayouts()[arguments.choice("layout", autotileLayoutNames())]
                                       : layoutAt(source, firstCorner);
    if (layout == nullptr)
        throw InputError(Message::tr("%1: the tiles from column %2, row %3 join in no layout that Mortar "
                                     "knows. Check --tile-size and --at, or give --layout.")
                             .with(arguments.file(), firstCorner.x, firstCorner.y));
    const Pieces first{readAutotileRole(arguments), std::string(layout->name)};
    std::vector<Pieces> sets;
    for (const Point corner : arguments.pairs("at", u',', "3,0"))
        sets.emplace_back(first).at = corner;
    const QStringList weights =
        arguments.has("weights") ? arguments.text("weights").split(u',') : QStringList(std::ssize(sets), "1");
    for (qsizetype index = 0; index < weights.size(); ++index) {
        bool isNumber = false;
        const double weight = weights[index].toDouble(&isNumber);
        if (weights.size() != std::ssize(sets) || !isNumber || std::isnan(weight) || weight < 0 ||
            weight > limits::tileWeight)
            arguments.fail(
                "weights",
                Message::tr("expected a number from 0 to %1 for each --at, with commas between them.")
                    .with(static_cast<int>(limits::tileWeight)));
        sets[index].weight = weight;
    }
    return sets;
}

QByteArray runAutotile(const Arguments& arguments) {
    for (const char* flag : {"tile-size", "output"})
        arguments.require(flag);
    const QString path = arguments.file();

    Sheet source{
        .name = uniqueName(stemOf(arguments.text("output")), {}),
        .layout = {arguments.integer("tile-size", SheetLayout::smallestTile, SheetLayout::largestTile),
                   arguments.integer("margin", 0, SheetLayout::widestGap),
                   arguments.integer("spacing", 0, SheetLayout::widestGap)}};
    LayeredImage file = loadLayers(path);
    warn(file.warnings);
    source.image = std::move(file.image);
    animateByFrames(source, file.frames);
    const std::vector<Pieces> sets = readPieceSets(arguments, source);
    for (const Pieces& pieces : sets) {
        addPieces(source, pieces, Message(path));
        if (!piecesJoin(source, pieces))
            warn({describeMisfit(pieces.layout, layoutAt(source, pieces.at)).at({path.toStdString()})});
    }
    const QStringList news =
        arguments.has("layout")
            ? QStringList()
            : QStringList(phrase(Text::tr("Layout: %1 (%2)."), layoutTitle(sets[0].layout), sets[0].layout));
    Json result = jsonResult("mortar-autotile");
    result["layout"] = sets[0].layout;
    return writeSheet(arguments, autotileSheet(source, sets[0].role, layoutToWrite(arguments)), {path}, news,
                      std::move(result));
}

} // namespace

Command autotileCommand() {
    Messages titles;
    for (const AutotileLayout& layout : autotileLayouts())
        titles.push_back(Message::pattern("%1 (%2)").with(layout.name, layoutTitle(layout.name)));
    return {
        .summary = Text::tr(
            "Make the 47 tiles of a wall from a few pieces of your own, as a PNG with a Tiled tileset."),
        .example = "pieces.png --tile-size 16 --layout rpgmaker -o walls.tsx",
        .options = {sheetOutputOption(),
                    {"tile-size", Text::tr("The size of a tile, from 8 to 128 pixels."), "N"},
                    {"layout",
                     phrase(
                         Text::tr(
                             "How the pieces are arranged: %1. Without it, this is detected from the image."),
                         listChoices(titles)),
                     "LAYOUT"},
                    {"at", Text::tr("The layout's top left tile (0,0). Give it again for each variant."),
                     "COLUMN,ROW", "0,0"},
                    {"weights", Text::tr("How often each variant is drawn."), "W,..."},
                    {"role", Text::tr("What the tiles are for: wall, bricks, water or carpet (wall)."),
                     "ROLE", "wall"},
                    {"margin", Text::tr("Pixels before the first tile (0)."), "N", "0"},
                    {"spacing", Text::tr("Pixels between two tiles (0)."), "N", "0"},
                    writeLayoutOption(),
                    jsonOption()},
        .file = "SHEET.png",
        .run = runAutotile,
    };
}

} // namespace mortar::cli
