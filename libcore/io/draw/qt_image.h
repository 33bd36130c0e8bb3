#pragma once

#include "libcore/image/image.h"

#include <QImage>

namespace mortar {

/// The colours of `area`, for showing only: indices are lost.
QImage toQImage(const Image& image, const Rect& area);

/// Keeps the picture's palette, in order.
Image fromIndexed(QImage picture);
Image fromTrueColour(QImage picture);

} // namespace mortar
