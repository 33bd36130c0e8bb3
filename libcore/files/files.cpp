#include "libcore/files/files.h"

#include "libcore/base/error.h"
#include "libcore/files/file_transaction.h"
#include "libcore/files/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace mortar {

QByteArray readFile(const QString& path, int mostMegabytes) {
    const auto fail = [&path](const Message& cause) {
        throw InputError(Message::tr("%1: cannot be read: %2").with(path, cause));
    };
    if (QFileInfo(path).isDir())
        fail(Message::tr("it is a folder"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Message(file.errorString()));

    // A pipe has no size to ask for, so the limit is checked while reading too.
    constexpr qint64 megabyte = 1 << 20;
    QByteArray bytes;
    for (qsizetype before = -1; bytes.size() > before; bytes += file.read(megabyte)) {
        before = bytes.size();
        if (std::max<qint64>(file.size(), before) > mostMegabytes * megabyte)
            fail(Message::tr("it is larger than the limit of %1 MB").with(mostMegabytes));
    }
    if (file.error() != QFile::NoError)
        fail(Message(file.errorString()));
    return bytes;
}

QStringList writeFiles(const std::vector<OutputFile>& files, const QStringList& inputs) {
    FileTransaction transaction(inputs);
    transaction.add(files);
    return transaction.commit();
}

Messages warningsIn(const std::vector<OutputFile>& files) {
    Messages warnings;
    for (const OutputFile& file : files)
        for (const Message& warning : file.warnings)
            warnings.push_back(warning.at({file.path.toStdString()}));
    return warnings;
}

Messages warningsOfKept(const QStringList& paths) {
    Messages warnings;
    for (const QString& path : paths)
        warnings.push_back(Message::tr("%1 was kept as it is: Mortar did not write it, or it has changed "
                                       "since. Remove it to get a new one.")
                               .with(path));
    return warnings;
}

bool wouldChange(const OutputFile& file) {
    QFile present(file.path);
    return present.exists() && (present.size() != file.bytes.size() || !present.open(QIODevice::ReadOnly) ||
                                present.readAll() != file.bytes);
}

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(8);
}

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
    return std::any_of(others.begin(), others.end(),
                       [&path](const QString& other) { return isSameFile(path, other); });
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
    throw InputError(Message::tr("%1: the extension picks the format. Use %2.")
                         .with(path, listChoices(messagesOf(extensions))));
}

QString fileStem(const QString& name) {
    constexpr int longest = 60;
    return name.toLower().replace(QRegularExpression(R"([^\p{L}\p{N}_]+)"), "-").left(longest);
}

} // namespace mortar
