#pragma once

#include "libcore/image/image.h"

#include <QImage>

namespace mortar {

/// Indexed files stay indexed, with their palette in order; all others become 8-bit true colour.
/// Throws InputError.
Image decodePng(QByteArray bytes, const QString& path);

/// An image whose palette is too long for PNG is written in true colour.
QByteArray encodePng(const Image& image);
QByteArray encodePng(const QImage& picture);

} // namespace mortar
