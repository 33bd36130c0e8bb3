#include "libcore/io/json/project_loading.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/look_import.h"
#include "libcore/io/rooms/source_loading.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortar {

OpenedFile decodeProject(const QByteArray& bytes, const QString& fileName) {
    const QByteArray text = asUtf8(bytes, fileName);
    return parseProject({text.constData(), static_cast<std::size_t>(text.size())}, fileName.toStdString(),
                        realFolderOf(fileName));
}

bool isDocumentFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           decodeText(file.read(4096)).contains(QRegularExpression(R"(^\s*[{/<])"));
}

OpenedFile loadProject(const QString& nameOrPath, Sources sources) {
    const Names builtIns = builtInRecipeNames();
    if (const int builtIn = findName(builtIns, nameOrPath.toStdString());
        builtIn != none && !isDocumentFile(nameOrPath))
        return {FileKind::Recipe, {builtInRecipe(builtIns[builtIn])}};
    OpenedFile file = decodeProject(readFile(nameOrPath, limits::projectMegabytes), nameOrPath);
    if (sources == Sources::Read)
        readSources(file.project.recipe);
    return file;
}

QStringList sourcesOf(const Project& project) {
    QStringList paths =
        paletteSources(project.art) + sheetSources(project.art) + sourceFilesOf(project.recipe);
    for (const Pin& pin : project.pins)
        paths += sourceFilesOf(pin.dungeon->recipe);
    return paths;
}

} // namespace mortar
