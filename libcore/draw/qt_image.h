#pragma once

#include "libcore/pixel/image.h"

#include <QImage>

namespace mortar {

/// The colours of `area`, for showing only: indices are lost.
QImage toQImage(const Image& image, const Rect& area);

} // namespace mortar
