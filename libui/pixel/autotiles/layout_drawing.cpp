#include "libui/pixel/autotiles/layout_drawing.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/sketch.h"
#include "libui/pixel/pixel_drawing.h"

namespace mortar::ui {

void drawPiecesFrame(QPainter& painter, const SheetLayout& grid, const Pieces& pieces) {
    drawMarquee(painter, boxOfTiles(grid, pieces.box()), colours::key, Qt::SolidLine);
    for (const auto& redrawn : pieces.redrawn)
        drawMarquee(painter, grid.boxOf(redrawn.second), colours::key, Qt::DotLine);
}

void drawPiecesShape(QPainter& painter, const SheetLayout& grid, const Pieces& pieces) {
    const auto& blobs = autotileLayout(pieces.layout).tiles;
    forEachPoint(blobs.bounds(), [&](Point place) {
        if (const std::optional<Blob> blob = blobs[place]) {
            const QRectF tile = toRectF(grid.boxOf(pieces.at + place));
            painter.fillRect(tile, colours::faded(colours::key, 45));
            drawBlobEdges(painter, tile, *blob, colours::faded(colours::key, 170));
        }
    });
    drawPiecesFrame(painter, grid, pieces);
}

} // namespace mortar::ui
