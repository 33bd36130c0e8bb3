#pragma once

#include "libcore/base/text/message.h"

#include <QStringList>

#include <functional>

namespace mortar {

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

} // namespace mortar
