#pragma once

#include "libcore/art/sheet.h"

#include <QPainter>

namespace mortar::ui {

// The painter's unit is one pixel of the sheet.

/// A frame around the pieces, and around each autotile that is drawn whole.
void drawPiecesFrame(QPainter& painter, const SheetLayout& grid, const Pieces& pieces);

/// That, and where the mass that the pieces show has its edges.
void drawPiecesShape(QPainter& painter, const SheetLayout& grid, const Pieces& pieces);

} // namespace mortar::ui
