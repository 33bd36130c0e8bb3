#include "libcore/io/files/file_names.h"

#include "libcore/base/error.h"
#include "libcore/base/text/phrases.h"
#include "libcore/io/files/text.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace mortar {

std::string realFolderOf(const QString& path) {
    std::error_code ignored;
    const std::filesystem::path folder =
        path.isEmpty() ? QDir::current().filesystemAbsolutePath() : QFileInfo(path).filesystemAbsolutePath();
    const std::filesystem::path real = std::filesystem::weakly_canonical(folder, ignored);
    return QDir(real.empty() ? folder : real).path().toStdString();
}

std::string realPathOf(const QString& path) {
    return QDir(toText(realFolderOf(path))).filePath(QFileInfo(path).fileName()).toStdString();
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath(), missing);
}

bool isAmongFiles(const QString& path, const QStringList& others) {
    return std::ranges::any_of(others, [&path](const QString& other) { return isSameFile(path, other); });
}

std::string stemOf(const QString& path) {
    return QFileInfo(path).completeBaseName().toStdString();
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

qsizetype chooseExtension(const QString& path, QStringList extensions) {
    if (const qsizetype index = extensions.indexOf(extensionOf(path)); index >= 0)
        return index;
    for (QString& extension : extensions)
        extension.prepend(u'.');
    throw InputError(Message::tr("%1: the file's extension must name a format. Use %2.")
                         .with(path, listChoices(messagesOf(extensions))));
}

QString fileStem(const QString& name) {
    constexpr int longest = 60;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_]+)");
    return name.toLower().replace(unsafe, "-").left(longest);
}

} // namespace mortar
