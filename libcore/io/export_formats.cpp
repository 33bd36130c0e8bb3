#include "libcore/io/export_formats.h"

#include "libcore/io/files/file_names.h"

namespace mortar {

std::vector<OutputFile> ExportFormat::write(const ExportRequest& request, const MapSource& source) const {
    const auto* ofMap = std::get_if<MapExporter*>(&exporter);
    return ofMap != nullptr ? (*ofMap)(request) : std::get<DungeonExporter*>(exporter)(request, source);
}

QStringList exportExtensions() {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats())
        extensions.push_back(format.extension);
    return extensions;
}

ExportFormat exportFormatOf(const QString& path) {
    return exportFormats()[chooseExtension(path, exportExtensions())];
}

} // namespace mortar
