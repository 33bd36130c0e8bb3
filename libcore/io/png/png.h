#pragma once

#include "libcore/image/image.h"

#include <QImage>
#include <QString>

namespace mortar {

/// Indexed files stay indexed, with their palette in order; all others become 8-bit true colour.
/// Throws InputError.
Image decodePng(QByteArray bytes, const QString& path);

/// An image whose palette is too long for PNG is written in true colour.
QByteArray encodePng(const Image& image);
QByteArray encodePng(QImage picture);

/// The PNG file at `path` with other pixels. It keeps its texts, its colour profile and all other chunks that
/// do not depend on the old pixels. Throws InputError if it is animated or has 16 bits a channel, since an
/// `Image` holds neither.
QByteArray rewritePng(const QString& path, const Image& image);

} // namespace mortar
