#include "libcore/io/pack/pack_export.h"

#include "libcore/io/exported_art.h"
#include "libcore/io/exporter.h"
#include "libcore/io/files/text.h"
#include "libcore/runtime/pack.h"

#include <QFileInfo>

namespace mortar {

std::vector<OutputFile> packFiles(const Project& project, const PackSettings& settings) {
    std::vector<OutputFile> files{{settings.path}};
    const std::string bytes = printPack(project.recipe, project.art, settings.look, settings.maxAttempts,
                                        [&](const std::string& name, const Image& image) {
                                            const OutputFile sheet =
                                                imageBeside(settings.path, toText(name), image);
                                            if (!includes(files, sheet.path, &OutputFile::path))
                                                files.push_back(sheet);
                                            return QFileInfo(sheet.path).fileName().toStdString();
                                        });
    files[0].bytes = toBytes(bytes);
    return files;
}

} // namespace mortar
