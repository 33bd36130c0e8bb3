#include "app/cli/commands.h"
#include "libcore/art/looks.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/palette/palette_file.h"
#include "libui/shell/language.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

QByteArray runPalette(const Arguments& arguments) {
    const QString name = arguments.file();
    const bool isBuiltIn = toTexts(paletteNames({})).contains(name) && !QFileInfo(name).isFile();
    PaletteFile palette =
        isBuiltIn ? PaletteFile{chooseLook(0, {name.toStdString()}).palette.colours} : loadPalette(name);
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        files.push_back({path, isSameFile(path, name)
                                   ? rewritePalette(palette.colours, path, palette.warnings)
                                   : encodePalette(palette.colours, path, palette.warnings)});
    const QStringList written = writeAndList(files, {});
    warn(palette.warnings);

    Json json = jsonResult("mortar-palette");
    QStringList lines;
    for (const Colour colour : palette.colours) {
        json["colors"].push_back(toHex(colour));
        lines.push_back(toText(toHex(colour)));
    }
    if (arguments.has("json"))
        return toBytes(printJson(json));
    return asLines(files.empty() ? lines : written);
}

} // namespace

Command paletteCommand() {
    return {
        .summary = Text::tr("List or convert a palette: a file in any common format, or a built-in name."),
        .example = "ember -o ember.gpl",
        .options = {outputOption(
                        Text::tr("Write a .gpl, .pal (JASC), .hex, .txt (Paint.NET), .act or .png file.")),
                    jsonOption()},
        .file = "FILE",
        .run = runPalette,
    };
}

} // namespace mortar::cli
