#pragma once

#include "libcore/pixel/sheet_layout.h"
#include "libui/pixel/studio.h"

#include <QPainter>

namespace mortar::ui {

// The painter's unit is one pixel of the sheet, and `visible` is what can be seen of its scene.

/// Draws `area` of the image, `shift` away from its own place, over a checkerboard. It reads no more pixels
/// than the screen can show.
void drawPixels(QPainter& painter, const QRectF& visible, const Image& image, const Rect& area,
                Point shift = {}, const Preview& preview = {});

/// Outlines each tile.
void drawTileGrid(QPainter& painter, const QRectF& visible, const Sheet& sheet);

void drawPixelGrid(QPainter& painter, const QRectF& visible, const Rect& area);

/// A line around `box` that shows on any colour.
void drawMarquee(QPainter& painter, const Rect& box, const QColor& colour, Qt::PenStyle style);

/// A square of one colour over a checkerboard; without a colour, a crossed square.
QIcon swatchIcon(std::optional<Colour> colour, int side);

/// An image as large as fits in `box` at a whole-number scale, in the middle of it.
void drawCrisp(QPainter& painter, const QRectF& box, const QImage& image);

/// A room that fills `box`, drawn in a look.
void drawSampleRoom(QPainter& painter, const QRectF& box, const Look& look);

} // namespace mortar::ui
