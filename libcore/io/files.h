#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace mortar {

/// Throws InputError if the file cannot be read or is too large.
QByteArray readFile(const QString& path, int mostMegabytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// The one function that writes users' files. No file is replaced until all have been written in full, so a
/// JobError leaves the old ones as they were, and no new ones.
void writeFiles(const std::vector<OutputFile>& files);

/// In lower case, without the dot.
QString extensionOf(const QString& path);

} // namespace mortar
