#include "libcore/formats/exporters.h"

#include "libcore/files/text.h"
#include "libcore/formats/png/png.h"

#include <QCryptographicHash>
#include <QDir>

namespace mortar {

std::vector<ExportFormat> exportFormats() {
    return {
        {"tmx", Message::tr("Tiled map"), exportTmx},
        {"tmj", Message::tr("Tiled map as JSON"), exportTmj},
        {"ldtk", Message::tr("LDtk project"), exportLdtk},
        {"png", Message::tr("Picture"), exportPng},
        {"svg", Message::tr("Designer's map"), exportSvg},
        {"pdf", Message::tr("Designer's map for print"), exportPdf},
        {"dot", Message::tr("Room graph for Graphviz"), exportDot},
        {"json", Message::tr("JSON for game code"), exportJson},
    };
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

OutputFile sheetBeside(const QString& mapPath, const Look& look) {
    const QByteArray png = encodePng(Image{look.tileSet->sheet, look.palette.colours});
    const QString hash = QCryptographicHash::hash(png, QCryptographicHash::Sha256).toHex().left(8);
    return {QFileInfo(mapPath).dir().filePath(
                fileStem(phrase("%1-%2", look.tileSet->name, look.palette.name)) + u'-' + hash + ".png"),
            png};
}

} // namespace mortar
