#include "libcore/formats/exporter.h"

#include "libcore/files/text.h"
#include "libcore/formats/png/png.h"

#include <QDir>

namespace mortar {

std::vector<OutputFile> sheetsBeside(const ExportRequest& request) {
    std::vector<OutputFile> files;
    for (const MapSheet& sheet : request.map.sheets) {
        const QByteArray png = encodePng(sheet.image);

        const QString name =
            fileStem(phrase("%1-%2", sheet.name, sheet.variant)) + u'-' + digestOf(png) + ".png";
        // Other bytes under this name have been painted over.
        files.push_back(
            {QFileInfo(request.path).dir().filePath(name), png, [](const QByteArray&) { return false; }});
    }
    return files;
}

Names fileNamesOf(const std::vector<OutputFile>& files) {
    Names names;
    for (const OutputFile& file : files)
        names.push_back(QFileInfo(file.path).fileName().toStdString());
    return names;
}

std::vector<OutputFile> withMapFile(const ExportRequest& request, QByteArray bytes,
                                    std::vector<OutputFile> sheets) {
    sheets.insert(sheets.begin(), {request.path, std::move(bytes)});
    return sheets;
}

} // namespace mortar
