#include "libcore/formats/json/project_loading.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/files.h"
#include "libcore/files/text_file.h"
#include "libcore/recipe/built_in_recipes.h"

namespace mortar {

namespace {

QByteArray asUtf8(const QByteArray& bytes, const QString& fileName) {
    const QString text = decodeText(bytes);
    if (const qsizetype bad = text.indexOf(QChar::ReplacementCharacter); bad >= 0)
        throw InputError(Message::tr("this is not UTF-8 or UTF-16 text. Save the file as UTF-8.")
                             .at({.file = fileName.toStdString(),
                                  .line = static_cast<int>(text.left(bad).count(u'\n')) + 1}));
    return text.toUtf8();
}

} // namespace

OpenedFile decodeProject(const QByteArray& bytes, const QString& fileName) {
    const QByteArray text = asUtf8(bytes, fileName);
    return parseProject({text.constData(), static_cast<std::size_t>(text.size())}, fileName.toStdString());
}

OpenedFile loadProject(const QString& nameOrPath) {
    const Names builtIns = builtInRecipeNames();
    if (const int builtIn = findName(builtIns, nameOrPath.toStdString()); builtIn != none)
        return {FileKind::Recipe, {builtInRecipe(builtIns[builtIn])}};
    return decodeProject(readFile(nameOrPath, limits::projectMegabytes), nameOrPath);
}

} // namespace mortar
