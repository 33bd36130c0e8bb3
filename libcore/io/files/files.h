#pragma once

#include "libcore/base/message.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <vector>

namespace mortar {

/// Throws InputError if the file cannot be read or is too large.
QByteArray readFile(const QString& path, int mostMegabytes);

/// Eight hex digits that tell contents apart.
QString digestOf(const QByteArray& bytes);

} // namespace mortar
