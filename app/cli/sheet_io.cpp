#include "app/cli/sheet_io.h"

#include "app/cli/commands.h"
#include "libcore/base/json_printer.h"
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

} // namespace

QCommandLineOption sheetOutputOption() {
    return outputOption(Text::tr("The .png or .tsx file to write; the other goes beside it."));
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

} // namespace mortar::cli
