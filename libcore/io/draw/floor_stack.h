#pragma once

#include "libcore/io/draw/map_drawing.h"

#include <QImage>
#include <QTransform>

#include <map>

namespace mortar {

/// All floors of a dungeon, one above the other in an oblique view, with their stairs and the exit path
/// running through them. Its unit is the width of one tile. It keeps a reference to the painter of the tiles.
class FloorStack {
public:
    explicit FloorStack(TilePainter& tiles);

    QRectF bounds() const;
    /// The floor that is drawn at a place.
    std::optional<int> floorAt(QPointF place) const;

    /// The painter's transform must map the stack's units to the device. The `marked` floor stands out.
    void draw(QPainter& painter, const QRectF& visible, bool withPath, std::optional<int> marked = {});
    void drawNames(QPainter& painter, const Language& language) const;

private:
    /// From the tiles of a floor.
    QTransform transformOf(int floor) const;
    QPolygonF plateOf(int floor) const;
    /// From a place in the layout's plane.
    QPointF project(QPointF tile) const;
    const QImage& imageOf(int floor);
    void drawWays(QPainter& painter, bool withPath) const;

    TilePainter& tiles_;
    FloorBands floors_;
    QRectF area_;
    std::map<int, QImage> images_;
};

} // namespace mortar
