#pragma once

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace mortar {

/// Throws InputError if the file cannot be read or is too large.
QByteArray readFile(const QString& path, int mostMegabytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Writes all the files, or throws a JobError and leaves things as they were.
void writeFiles(const std::vector<OutputFile>& files);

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
