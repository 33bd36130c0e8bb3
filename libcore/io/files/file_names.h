#pragma once

#include <QStringList>

#include <string>

namespace mortar {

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
