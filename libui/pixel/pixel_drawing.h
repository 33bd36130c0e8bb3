#pragma once

#include "libcore/art/sheet.h"
#include "libcore/image/sheet_layout.h"
#include "libui/pixel/studio.h"

#include <QPainter>

namespace mortar::ui {

// The painter's unit is one pixel of the sheet, and `visible` is what can be seen of its scene.

/// Draws `area` of the sheet, `shift` away from its own place, over a checkerboard. It reads no more pixels
/// than the screen can show.
void drawPixels(QPainter& painter, const QRectF& visible, const Sheet& sheet, const Rect& area,
                Point shift = {}, const Preview& preview = {});

/// The pixels from the first of some tiles to the last.
Rect boxOfTiles(const SheetLayout& layout, const Rect& tiles);

/// Those pixels, as far as the sheet has them.
QImage imageOfTiles(const Sheet& sheet, const Rect& tiles);
/// Outlines each tile.
void drawTileGrid(QPainter& painter, const QRectF& visible, const Sheet& sheet,
                  const QColor& colour = {90, 150, 255, 110});

void drawPixelGrid(QPainter& painter, const QRectF& visible, const Rect& area);

/// A line around `box` that shows on any colour.
void drawMarquee(QPainter& painter, const Rect& box, const QColor& colour, Qt::PenStyle style);

void drawMarquee(QPainter& painter, const QList<QLine>& lines, const QColor& colour, Qt::PenStyle style);

QList<QLine> toLines(const std::vector<Rect>& outline);

/// Marks the sides and corners of a tile at which its mass ends.
void drawBlobEdges(QPainter& painter, const QRectF& tile, Blob blob, const QColor& colour);

/// A square of one colour over a checkerboard; without a colour, a crossed square.
QIcon swatchIcon(std::optional<Colour> colour, int side);

/// An image as large as fits in `box` at a whole-number scale, in the middle of it.
void drawCrisp(QPainter& painter, const QRectF& box, const QImage& image);

/// Where that goes.
QRect crispPlaceIn(const QRectF& box, QSize image);
/// A sample room of a size that suits `box`.
LevelContents sampleRoomFor(const QRectF& box, int tileSize);
/// That room, drawn in a look.
void drawSampleRoom(QPainter& painter, const QRectF& box, const Look& look);

// The painter's unit is one pixel of the sheet.

/// A frame around the pieces, and around each autotile that is drawn whole.
void drawPiecesFrame(QPainter& painter, const SheetLayout& grid, const Pieces& pieces);

/// That, and where the mass that the pieces show has its edges.
void drawPiecesShape(QPainter& painter, const SheetLayout& grid, const Pieces& pieces);

} // namespace mortar::ui
