#include "libcore/files/file_transaction.h"

#include "libcore/base/error.h"
#include "libcore/files/text.h"
#include "libcore/files/text_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>
#include <span>

namespace mortar {
namespace {

[[noreturn]] void failToWrite(const QString& path, const Message& cause) {
    throw JobError(Message::tr("%1: cannot be written: %2").with(path, cause));
}

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

bool isFromNewerMortar(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QString start = decodeText(file.read(4096));
    const QRegularExpressionMatch version = QRegularExpression(R"("version"\s*:\s*(\d+))").match(start);
    return start.contains(QRegularExpression(R"("format"\s*:\s*"mortar-)")) &&
           version.captured(1).toDouble() > 1;
}

QString hiddenNameBeside(const QString& path) {
    return QFileInfo(path).dir().filePath(".mortar-" + QUuid::createUuid().toString(QUuid::Id128));
}

} // namespace

FileTransaction::~FileTransaction() {
    for (const Draft& file : drafts_)
        for (const QString& leftover : {file.draft, file.backup})
            if (!leftover.isEmpty())
                QFile::remove(leftover);
    while (!createdFolders_.isEmpty())
        QDir().rmdir(createdFolders_.takeLast());
}

void FileTransaction::requireFolder(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    if (QFileInfo(folder).isDir())
        return;
    if (folders_ == Folders::MustExist || folder == path)
        failToWrite(path, Message::tr("the folder %1 does not exist").with(QFileInfo(path).path()));
    requireFolder(folder);
    if (!QDir().mkdir(folder))
        failToWrite(path, Message::tr("the folder %1 cannot be made").with(QFileInfo(path).path()));
    createdFolders_.push_back(folder);
}

std::optional<FileTransaction::Draft> FileTransaction::reserve(const OutputFile& file) {
    const QFileInfo place(file.path);
    const QString target = place.exists() ? place.canonicalFilePath() : place.absoluteFilePath();
    const std::size_t hash = qHash(file.bytes);
    const std::scoped_lock lock(guard_);
    if (hashes_.contains(target)) {
        if (hashes_[target] != hash)
            throw InputError(Message::tr("%1: two different files would get this name.").with(file.path));
        return std::nullopt;
    }
    if (place.exists() && !(place.isFile() && place.isWritable()))
        failToWrite(file.path,
                    place.isFile() ? Message::tr("it is read-only") : Message::tr("it is not a plain file"));
    if (place.isFile() && isFromNewerMortar(file.path))
        failToWrite(file.path, Message::tr("a newer Mortar wrote it, and this one would lose some of it"));
    requireFolder(file.path);
    hashes_[target] = hash;
    return drafts_.emplace_back(Draft{file.path, target, hiddenNameBeside(target)});
}

void FileTransaction::add(const std::vector<OutputFile>& files) {
    for (const OutputFile& file : files) {
        const std::optional<Draft> names = reserve(file);
        if (!names)
            continue;
        // QSaveFile gets the bytes onto the disk. Its commit() alone reports success on a full one.
        QSaveFile draft(names->draft);
        if (!draft.open(QIODevice::WriteOnly) || draft.write(file.bytes) != file.bytes.size() ||
            !draft.flush() || !draft.commit())
            failToWrite(file.path, Message(draft.errorString()));
        if (QFile::exists(names->target))
            QFile::setPermissions(names->draft, QFile::permissions(names->target));
    }
}

void FileTransaction::commit() {
    for (std::size_t index = 0; index < drafts_.size(); ++index) {
        Draft& file = drafts_[index];
        std::error_code error;
        if (index + 1 < drafts_.size() && QFile::exists(file.target)) {
            file.backup = hiddenNameBeside(file.target);
            std::filesystem::create_hard_link(nativePath(file.target), nativePath(file.backup), error);
            if (error)
                QFile::copy(file.target, file.backup);
        }
        std::filesystem::rename(nativePath(file.draft), nativePath(file.target), error);
        if (error) {
            takeBack(index);
            failToWrite(file.path, Message(QString::fromLocal8Bit(error.message().c_str())));
        }
    }
    createdFolders_.clear();
}

void FileTransaction::takeBack(std::size_t replaced) {
    for (const Draft& file : std::span(drafts_).first(replaced)) {
        std::error_code ignored;
        if (file.backup.isEmpty())
            QFile::remove(file.target);
        else
            std::filesystem::rename(nativePath(file.backup), nativePath(file.target), ignored);
    }
}

} // namespace mortar
