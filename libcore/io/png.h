#pragma once

#include "libcore/pixel/image.h"

#include <QImage>

namespace mortar {

/// Indexed files stay indexed, with their palette in order; all others become 8-bit true colour.
/// Throws InputError.
Image loadPng(const QString& path);

QByteArray encodePng(const Image& image);
QByteArray encodePng(const QImage& picture);

/// The colours of `area`, for showing only: indices are lost.
QImage toQImage(const Image& image, const Rect& area);

/// Throws InputError, which starts with `source`, if an image may not have this size.
void checkImageSize(const QString& source, Size size);

} // namespace mortar
