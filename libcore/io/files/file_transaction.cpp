#include "libcore/io/files/file_transaction.h"

#include "libcore/base/error.h"
#include "libcore/base/json/json_field.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>
#include <set>
#include <shared_mutex>
#include <span>
#include <utility>

namespace mortar {
namespace {

/// What `abandonAll` needs. Writers pass the turnstile to share the disk, so it waits only for those inside.
struct Writers {
    std::mutex turnstile;
    std::shared_mutex disk;
    std::set<FileTransaction*> open;

    static Writers& all() {
        static Writers writers;
        return writers;
    }
    std::shared_lock<std::shared_mutex> enter() {
        const std::scoped_lock passing(turnstile);
        return std::shared_lock(disk);
    }
};

Message cannotBeWritten(const QString& path, const Message& cause) {
    return Message::tr("%1: cannot be written: %2").with(path, cause);
}

[[noreturn]] void failToWrite(const QString& path, const Message& cause) {
    throw JobError(cannotBeWritten(path, cause));
}

Message causeOf(const std::error_code& error) {
    return Message(QString::fromLocal8Bit(error.message().c_str()));
}

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

bool isFromNewerMortar(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    static const QRegularExpression format(R"("format"\s*:\s*"mortar-)");
    static const QRegularExpression version(R"("version"\s*:\s*(\d+))");
    const QString start = decodeText(file.read(4096));
    return start.contains(format) && version.match(start).captured(1).toDouble() > newestVersion;
}

/// Where the bytes will lie, even if a link leads to a file that is not there yet.
QString withLinksFollowed(const QString& path) {
    constexpr int mostLinks = 40;
    std::filesystem::path place = QFileInfo(path).filesystemAbsoluteFilePath();
    std::error_code error;
    for (int links = 0; std::filesystem::is_symlink(place, error); ++links) {
        if (links == mostLinks)
            failToWrite(path, Message::tr("its symbolic links form a loop"));
        place = place.parent_path() / std::filesystem::read_symlink(place, error);
    }
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(place, error);
    return QFileInfo(error ? place : resolved).filePath();
}

/// A partial write reports no error, so this goes on until a write fails and says why.
void writeAll(QFileDevice& device, const OutputFile& file) {
    bool isSound = device.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (qint64 done = 0; isSound && done < file.bytes.size();) {
        const qint64 written = device.write(file.bytes.constData() + done, file.bytes.size() - done);
        isSound = written > 0;
        done += written;
    }
    if (!isSound)
        failToWrite(file.path, Message(device.errorString()));
}

/// Only QSaveFile gives access to Qt's portable sync.
void writeSynced(const QString& name, const OutputFile& file) {
    QSaveFile staged(name);
    writeAll(staged, file);
    if (!staged.commit())
        failToWrite(file.path, Message(staged.errorString()));
}

void writeUnsynced(const QString& name, const OutputFile& file) {
    QFile staged(name);
    writeAll(staged, file);
    staged.close();
    if (staged.error() != QFile::NoError)
        failToWrite(file.path, Message(staged.errorString()));
}

QString hiddenNameBeside(const QString& path) {
    return QFileInfo(path).dir().filePath(".mortar-" + QUuid::createUuid().toString(QUuid::Id128));
}

} // namespace

FileTransaction::FileTransaction(QStringList inputs, Folders folders, Sync sync)
    : inputs_(std::move(inputs)), folders_(folders), sync_(sync) {
    const std::scoped_lock passing(Writers::all().turnstile);
    Writers::all().open.insert(this);
}

FileTransaction::~FileTransaction() {
    const std::scoped_lock passing(Writers::all().turnstile);
    removeStaged();
    Writers::all().open.erase(this);
}

bool FileTransaction::abandonAll() {
    Writers& writers = Writers::all();
    writers.turnstile.lock();
    writers.disk.lock();
    bool wasWriting = false;
    for (FileTransaction* transaction : writers.open) {
        transaction->removeStaged();
        wasWriting = wasWriting || !transaction->isCommitted_;
    }
    return wasWriting;
}

void FileTransaction::removeStaged() {
    for (const StagedFile& file : staged_)
        for (const QString& leftover : {file.staged, file.backup})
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

void FileTransaction::requireReplaceable(const OutputFile& file, const QFileInfo& place) const {
    for (const QString& input : inputs_)
        if (isSameFile(input, place.filePath()) && wouldChange(file))
            throw InputError(
                Message::tr("%1: this would overwrite %2, which is one of the inputs. Choose another name.")
                    .with(file.path, input));
    if (!place.isFile() || !place.isWritable())
        failToWrite(file.path,
                    place.isFile() ? Message::tr("it is read-only") : Message::tr("it is not a plain file"));
    if (isFromNewerMortar(file.path))
        failToWrite(file.path, Message::tr("a newer Mortar wrote it, and this one would lose some of it"));
}

std::optional<FileTransaction::StagedFile> FileTransaction::reserve(const OutputFile& file) {
    const QString target = withLinksFollowed(file.path);
    const QFileInfo place(target);
    // With a seed, Qt hashes by AES instructions, which is several times faster.
    const std::size_t hash = qHash(file.bytes, 1);
    const std::scoped_lock lock(guard_);
    if (hashes_.contains(target)) {
        if (hashes_[target] != hash)
            throw InputError(Message::tr("%1: two different files would get this name.").with(file.path));
        return std::nullopt;
    }
    hashes_[target] = hash;
    // It may be read-only, as some version control leaves it.
    if (file.isOurs && place.isFile() && !wouldChange(file))
        return std::nullopt;
    if (file.isOurs && place.isFile() && !file.isOurs(readFile(file.path, limits::imageMegabytes))) {
        kept_.push_back(file.path);
        return std::nullopt;
    }
    if (place.exists())
        requireReplaceable(file, place);
    requireFolder(file.path);
    return staged_.emplace_back(StagedFile{file.path, target, hiddenNameBeside(target)});
}

void FileTransaction::add(const std::vector<OutputFile>& files) {
    for (const OutputFile& file : files) {
        const auto inside = Writers::all().enter();
        const std::optional<StagedFile> names = reserve(file);
        if (!names)
            continue;
        const bool replaces = QFile::exists(names->target);
        if (replaces || sync_ == Sync::All)
            writeSynced(names->staged, file);
        else
            writeUnsynced(names->staged, file);
        if (replaces)
            QFile::setPermissions(names->staged, QFile::permissions(names->target));
    }
}

void FileTransaction::backUp(StagedFile& file) {
    file.backup = hiddenNameBeside(file.target);
    std::error_code error;
    std::filesystem::create_hard_link(nativePath(file.target), nativePath(file.backup), error);
    // Some file systems, such as FAT, have no links.
    if (error)
        std::filesystem::copy_file(nativePath(file.target), nativePath(file.backup), error);
    if (error)
        failToWrite(file.path, Message::tr("no backup of it can be made: %1").with(causeOf(error)));
}

QStringList FileTransaction::commit() {
    const auto inside = Writers::all().enter();
    // The last file needs no backup, since nothing can fail once it has been replaced.
    for (std::size_t index = 0; index + 1 < staged_.size(); ++index)
        if (QFile::exists(staged_[index].target))
            backUp(staged_[index]);
    for (std::size_t index = 0; index < staged_.size(); ++index) {
        const StagedFile& file = staged_[index];
        std::error_code error;
        std::filesystem::rename(nativePath(file.staged), nativePath(file.target), error);
        if (error) {
            Messages failures = takeBack(index);
            failures.insert(failures.begin(), cannotBeWritten(file.path, causeOf(error)));
            throw JobError(joined(failures, "\n"));
        }
    }
    createdFolders_.clear();
    isCommitted_ = true;
    kept_.sort();
    return kept_;
}

Messages FileTransaction::takeBack(std::size_t replaced) {
    Messages failures;
    for (StagedFile& file : std::span(staged_).first(replaced)) {
        // It is forgotten here, so that it is not removed with the staged files if it is the only copy left.
        const QString backup = std::exchange(file.backup, {});
        std::error_code error;
        if (backup.isEmpty())
            std::filesystem::remove(nativePath(file.target), error);
        else
            std::filesystem::rename(nativePath(backup), nativePath(file.target), error);
        if (error)
            failures.push_back(
                backup.isEmpty()
                    ? Message::tr("%1 has been written, and cannot be removed again: %2")
                          .with(file.path, causeOf(error))
                    : Message::tr(
                          "%1 has been replaced, and cannot be put back: %2. Its old content is in %3")
                          .with(file.path, causeOf(error), backup));
    }
    return failures;
}

} // namespace mortar
