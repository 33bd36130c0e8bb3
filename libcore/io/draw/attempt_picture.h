#pragma once

#include "libcore/art/look.h"
#include "libcore/generate/dungeon.h"
#include "libcore/io/draw/captioned_picture.h"

#include <QImage>

namespace mortar {

/// The map with its verdict marked, under a caption in English.
CaptionedPicture attemptPicture(const Dungeon& dungeon, const Look& look);

/// The layout as blocks, small and without text. `size` is in device-independent pixels.
QImage planThumbnail(const Recipe& recipe, const Attempt& attempt, QSize size, double pixelRatio);

/// The map in its real tiles, as large as fits in `size`.
QImage mapThumbnail(const std::shared_ptr<const Dungeon>& dungeon, const Look& look, QSize size,
                    bool withOverlays);

/// Scaled smoothly to fit, on the dark ground of maps.
void drawFittedImage(QPainter& painter, const QRectF& box, const QImage& image);

} // namespace mortar
