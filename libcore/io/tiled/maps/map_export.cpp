#include "libcore/io/export_formats.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/serialize/tiled/map_writer.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

std::vector<OutputFile> exportTiled(const ExportRequest& request,
                                    const std::function<QByteArray(Json)>& print) {
    return reportingDamage(request.path, [&] {
        ExportedArt art(request);
        const QByteArray bytes = print(tiledMapOf(request.map, art));
        return std::move(art).finish(bytes);
    });
}

} // namespace

std::vector<OutputFile> exportTmx(const ExportRequest& request) {
    return exportTiled(request, printTmx);
}

std::vector<OutputFile> exportTmj(const ExportRequest& request) {
    return exportTiled(request, [](Json map) { return toBytes(printTiledJson(std::move(map))); });
}

} // namespace mortar
