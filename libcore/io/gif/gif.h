#pragma once

#include "libcore/image/image.h"

#include <QByteArray>

#include <functional>

namespace mortar {

/// An animation that repeats. `frameAt` draws each frame once, and all have one size. GIF has 255 colours a
/// frame and no translucency, and counts in hundredths of a second. Throws JobError.
QByteArray encodeGif(std::span<const int> milliseconds, const std::function<Image(std::size_t)>& frameAt);

} // namespace mortar
