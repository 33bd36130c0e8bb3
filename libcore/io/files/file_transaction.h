#pragma once

#include "libcore/io/files/output_file.h"

#include <QFileInfo>
#include <QHash>

#include <mutex>
#include <optional>

namespace mortar {

/// The one way in which users' files are written. Each is staged in a hidden file beside its place, and none
/// is replaced until all are whole. Without `commit`, or if that throws, nothing has changed. If a failing
/// disk does not even let a replaced file be put back, its old content stays in a file that the error names.
class FileTransaction {
public:
    enum class Folders : std::uint8_t { MustExist, Create };
    /// Which files are synced to the disk, so that a power cut leaves either the old content or the new. An
    /// export that replaces nothing can be made again, and syncing would take a fifth of a batch's time.
    enum class Sync : std::uint8_t { All, Replacements };

    /// `inputs` are files of other kinds that the work was made from. None is replaced, by any path or link.
    explicit FileTransaction(QStringList inputs, Folders folders = Folders::MustExist, Sync sync = Sync::All);
    ~FileTransaction();
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;

    /// From any thread. A path may be added again with the same bytes. Throws JobError, or InputError if the
    /// bytes differ or would replace an input.
    void add(const std::vector<OutputFile>& files);
    /// Returns the companions that were kept as they are.
    QStringList commit();

    /// For a program that is about to end on a signal: removes every staged file, and holds up all writing
    /// for good. Returns whether anything was about to be written.
    static bool abandonAll();

private:
    struct StagedFile {
        /// As the user gave it, and with links followed.
        QString path;
        QString target;
        QString staged;
        /// A second name for the file that is replaced, while it may have to be put back.
        QString backup;
    };

    /// Nothing if the file has been added before, or is a companion that must be kept.
    std::optional<StagedFile> reserve(const OutputFile& file);
    void requireReplaceable(const OutputFile& file, const QFileInfo& place) const;
    void removeStaged();
    void requireFolder(const QString& path);
    static void backUp(StagedFile& file);
    /// Says which files could not be put back.
    Messages takeBack(std::size_t replaced);

    QStringList inputs_;
    Folders folders_;
    Sync sync_;
    bool isCommitted_ = false;
    QStringList kept_;
    std::mutex guard_;
    std::vector<StagedFile> staged_;
    QHash<QString, std::size_t> hashes_;
    QStringList createdFolders_;
};

} // namespace mortar
