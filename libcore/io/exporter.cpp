#include "libcore/io/exporter.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/files/files.h"
#include "libcore/io/files/text.h"
#include "libcore/io/png/png.h"

#include <QDir>

namespace mortar {

OutputFile imageBeside(const QString& path, const QString& name, const Image& image) {
    const QByteArray png = encodePng(image);
    // Other bytes under this name have been painted over.
    return {QFileInfo(path).dir().filePath(fileStem(name) + u'-' + digestOf(png) + ".png"), png,
            [](const QByteArray&) { return false; }};
}

std::vector<OutputFile> sheetsBeside(const ExportRequest& request) {
    std::vector<OutputFile> files;
    for (const MapSheet& sheet : request.map.sheets)
        files.push_back(imageBeside(request.path, phrase("%1-%2", sheet.name, sheet.variant), sheet.image));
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
