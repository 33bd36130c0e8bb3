#pragma once

#include "libcore/image/image.h"

#include <QString>

namespace mortar {

/// The PNG file at `path` with other pixels. It keeps its texts, its colour profile and all other chunks that
/// do not depend on the old pixels. Throws InputError if it is animated or has 16 bits a channel, since an
/// `Image` holds neither.
QByteArray rewritePng(const QString& path, const Image& image);

} // namespace mortar
