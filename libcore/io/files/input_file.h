#pragma once

#include "libcore/base/text/message.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace mortar {

/// Throws InputError if the file cannot be read or is too large.
QByteArray readFile(const QString& path, int mostMegabytes);

/// Eight hex digits that tell contents apart.
QString digestOf(const QByteArray& bytes);

/// A text file as people save it: UTF-8, or what its byte order mark says, with any line ends.
/// Lines of the result end in "\n". Bytes that are none of these become replacement characters, so this is
/// only for text that is searched, and not for text that is kept.
QString decodeText(const QByteArray& bytes);

/// The same as UTF-8. Throws an InputError that names the line, if some bytes are not text.
QByteArray asUtf8(const QByteArray& bytes, const QString& fileName);

/// Throws that error for an XML file in UTF-8 or UTF-16. Qt's XML reader would replace such bytes silently.
void checkXmlEncoding(const QByteArray& bytes, const QString& fileName);

} // namespace mortar
