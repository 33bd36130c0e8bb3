#include "libcore/io/export/exporters.h"

#include "libcore/io/png.h"
#include "libcore/io/text.h"

#include <QCryptographicHash>
#include <QDir>

namespace mortar {

std::vector<ExportFormat> exportFormats() {
    return {
        {"tmx", Text::tr("Tiled map"), exportTmx},
        {"tmj", Text::tr("Tiled map as JSON"), exportTmj},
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

OutputFile sheetBeside(const QString& mapPath, const Look& look) {
    const QByteArray png = encodePng(Image{look.tileSet->sheet, look.palette.colours});
    const QString hash = QCryptographicHash::hash(png, QCryptographicHash::Sha256).toHex().left(8);
    return {QFileInfo(mapPath).dir().filePath(
                fileStem(phrase("%1-%2", look.tileSet->name, look.palette.name)) + u'-' + hash + ".png"),
            png};
}

} // namespace mortar
