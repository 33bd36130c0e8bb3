#include "libcore/io/export_formats.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/serialize/tiled/map_writer.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Prints each sheet's tiles once for a whole batch.
class TmxArt : public ExportedArt {
public:
    explicit TmxArt(const ExportRequest& request) : ExportedArt(request), cache_(*request.cache) {}

    Json sheetDescription(const std::string& key, const std::function<Json()>& describe) override {
        return *cache_.printedTileset(key, [&describe] { return withContentAsXml(describe()); });
    }

private:
    ExportCache& cache_;
};

template <typename Files>
std::vector<OutputFile> exportTiled(const ExportRequest& request,
                                    const std::function<QByteArray(Json)>& print) {
    return reportingDamage(request.path, [&] {
        Files files(request);
        const QByteArray bytes = print(tiledMapOf(request.map, files));
        return std::move(files).finish(bytes);
    });
}

} // namespace

std::vector<OutputFile> exportTmx(const ExportRequest& request) {
    return exportTiled<TmxArt>(request, printTmx);
}

std::vector<OutputFile> exportTmj(const ExportRequest& request) {
    return exportTiled<ExportedArt>(request,
                                    [](Json map) { return toBytes(printTiledJson(std::move(map))); });
}

} // namespace mortar
