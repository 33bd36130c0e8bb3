#pragma once

#include "libcore/base/message.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <vector>

namespace mortar {

/// Throws InputError if the file cannot be read or is too large.
QByteArray readFile(const QString& path, int mostMegabytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
    /// Set for a companion, which the user did not name: whether the bytes that lie at its place are Mortar's
    /// own and unchanged. Others are kept.
    std::function<bool(const QByteArray& present)> isOurs;
    /// What its format could not hold.
    Messages warnings;
};

/// Writes all the files, or throws an Error and leaves things as they were. None may replace one of `inputs`.
/// Returns the companions that were kept as they are.
QStringList writeFiles(const std::vector<OutputFile>& files, const QStringList& inputs = {});
Messages warningsIn(const std::vector<OutputFile>& files);
Messages warningsOfKept(const QStringList& paths);

/// Whether there is a file at its place that holds other bytes.
bool wouldChange(const OutputFile& file);
/// Eight hex digits that tell contents apart.
QString digestOf(const QByteArray& bytes);

/// The folder of a file, which need not exist, as an absolute path with its links followed. For an empty
/// path, which stands for standard output, that is the current folder.
std::string realFolderOf(const QString& path);
/// The file's name in that folder.
std::string realPathOf(const QString& path);
/// Whether both exist and are one file, by any path or link.
bool isSameFile(const QString& one, const QString& other);
bool isAmongFiles(const QString& path, const QStringList& others);

/// A file's name without its folder and its last extension.
std::string stemOf(const QString& path);
/// In lower case, without the dot.
QString extensionOf(const QString& path);

/// The place of the path's extension among `extensions`. Throws an InputError that lists them if it is none
/// of them.
qsizetype chooseExtension(const QString& path, QStringList extensions);

/// A name made fit to be part of a file name on any system.
QString fileStem(const QString& name);

} // namespace mortar
