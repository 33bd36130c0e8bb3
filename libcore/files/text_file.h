#pragma once

#include <QString>

namespace mortar {

/// A text file as people save it: UTF-8 or UTF-16, with or without a byte order mark, with any line ends.
/// Lines of the result end in "\n". Bytes that are none of these become replacement characters.
QString decodeText(const QByteArray& bytes);

} // namespace mortar
