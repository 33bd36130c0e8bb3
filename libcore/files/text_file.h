#pragma once

#include <QString>

namespace mortar {

/// A text file as people save it: UTF-8 or UTF-16, with or without a byte order mark, with any line ends.
/// Lines of the result end in "\n". Bytes that are none of these become replacement characters.
QString decodeText(const QByteArray& bytes);

/// The same as UTF-8. Throws an InputError that names the line, if some bytes are not text.
QByteArray asUtf8(const QByteArray& bytes, const QString& fileName);

} // namespace mortar
