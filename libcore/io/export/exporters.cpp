#include "libcore/io/export/exporters.h"

#include "libcore/io/error.h"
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
    QStringList extensions;
    for (const ExportFormat& format : exportFormats()) {
        if (format.extension == extensionOf(path))
            return format;
        extensions.push_back(u'.' + format.extension);
    }
    throw InputError(
        phrase(Text::tr("%1: the extension picks the format. Use %2."), path, listChoices(extensions)));
}

} // namespace mortar
