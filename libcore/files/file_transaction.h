#pragma once

#include "libcore/files/files.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace mortar {

/// The one way in which users' files are written. Each goes to a hidden draft beside its place, and none is
/// replaced until all are whole. Without `commit`, or if that throws, nothing has changed.
class FileTransaction {
public:
    enum class Folders : std::uint8_t { MustExist, Create };

    explicit FileTransaction(Folders folders = Folders::MustExist) : folders_(folders) {}
    ~FileTransaction();
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;

    /// From any thread. A path may be added again with the same bytes. Throws JobError, or InputError if the
    /// bytes differ.
    void add(const std::vector<OutputFile>& files);
    void commit();

private:
    struct Draft {
        /// As the user gave it, and with links followed.
        QString path;
        QString target;
        QString draft;
        /// A second name for the file that is replaced, while it may have to be put back.
        QString backup;
    };

    /// Nothing if the file has been added before.
    std::optional<Draft> reserve(const OutputFile& file);
    void requireFolder(const QString& path);
    void takeBack(std::size_t replaced);

    Folders folders_;
    std::mutex guard_;
    std::vector<Draft> drafts_;
    QHash<QString, std::size_t> hashes_;
    QStringList createdFolders_;
};

} // namespace mortar
