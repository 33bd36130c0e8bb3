#include "libcore/io/export/exporters.h"

#include "libcore/io/text.h"

namespace mortar {

std::vector<ExportFormat> exportFormats() {
    return {
        {"tmx", Text::tr("Tiled map"), exportTmx},
        {"png", Text::tr("Picture"), exportPng},
        {"json", Text::tr("JSON for game code"), exportJson},
    };
}

ExportFormat exportFormatOf(const QString& path) {
    const std::vector<ExportFormat> formats = exportFormats();
    QStringList extensions;
    for (const ExportFormat& format : formats)
        extensions.push_back(format.extension);
    return formats[chooseExtension(path, extensions)];
}

} // namespace mortar
