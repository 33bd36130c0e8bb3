#pragma once

#include <QByteArray>

namespace mortar {

/// Takes zlib or gzip. Returns whether it fills `bytes` exactly.
bool inflateInto(QByteArray& bytes, QByteArray packed);

} // namespace mortar
