#pragma once

#include "libcore/base/text/message.h"
#include "libcore/model/floors.h"

#include <QPainter>

#include <vector>

namespace mortar {

inline QRectF toRectF(const Rect& box) {
    return QRect(box.x, box.y, box.width, box.height);
}

/// The parts of a line of tiles that each lie on one floor.
std::vector<QPolygonF> splitAtStairs(const QPolygonF& tiles, const FloorBands& floors);

/// A painter over a map. It draws in the device's own units, so that lines and labels keep their size at any
/// zoom.
class Sketch {
public:
    /// The painter's transform must map tiles to the device; it is put back on destruction.
    /// `visible` is in tiles.
    Sketch(QPainter& painter, Size chunk, const QRectF& visible, const Language& language);
    ~Sketch();
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;

    QPainter& painter() const { return painter_; }
    double pixelsPerTile() const { return tilesToDevice_.m11(); }
    QRectF ofTiles(const Rect& tiles) const { return tilesToDevice_.mapRect(toRectF(tiles)); }
    QPolygonF ofTiles(const QPolygonF& tiles) const { return tilesToDevice_.map(tiles); }
    Size chunk() const { return chunk_; }
    QRectF ofChunks(const Rect& chunks) const { return ofTiles(chunks.scaled(chunk_)); }
    const QRectF& visible() const { return visible_; }
    bool shows(const QRectF& box) const {
        return visible_.intersects(box) && (!band_ || band_->intersects(box));
    }

    /// From now on, tiles are places in the plane of these bands, which are in tiles. With a `floor`, its
    /// band is moved to where the painter's tiles are, and nothing of other floors is drawn until
    /// `drawLabels`. Call it once.
    void setFloors(const FloorBands& floors, std::optional<int> floor);

    /// Draws just inside `box`.
    void frame(const QRectF& box, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine,
               const QBrush& fill = Qt::NoBrush);
    /// A line with a dark edge and an arrowhead. It is broken where it changes floors.
    void arrow(const QPolygonF& line, const QColor& colour, double width);

    /// Adds a line to the legend.
    void explain(const QColor& colour, const Message& meaning);
    /// In a row that wraps at `right`, upward from `bottomLeft`.
    void drawLegend(QPointF bottomLeft, double right);

    enum class Weight : std::uint8_t {
        /// Light on dark, and left out where there is no room.
        Quiet,
        /// Dark on `colour`, and always shown.
        Loud,
    };
    /// Asks for a label near `centre`. Labels are drawn last, by `drawLabels`.
    void label(QPointF centre, const Message& text, const QColor& colour, Weight weight);
    /// A quiet one along the top of what can be seen of `box`, or else anywhere in that.
    void labelWithin(const QRectF& box, const Message& text, const QColor& colour);
    /// No label covers this, if there is any other place for it.
    void keepClear(const QRectF& box);
    /// Moves labels aside so that none covers another. Loud ones choose first.
    void drawLabels();

private:
    struct LegendEntry {
        QColor colour;
        QString meaning;
    };

    struct Label {
        QPointF centre;
        QString text;
        QColor colour;
        Weight weight = Weight::Quiet;
        /// Where else its centre may be.
        QRectF leeway;
    };

    void strokeArrow(const QPolygonF& line, const QColor& colour, double width);

    QPainter& painter_;
    QTransform tilesToDevice_;
    Size chunk_;
    QRectF visible_;
    FloorBands floors_;
    /// On the device.
    std::optional<QRectF> band_;
    const Language& language_;
    std::vector<Label> labels_;
    std::vector<QRectF> clear_;
    std::vector<LegendEntry> legend_;
};

} // namespace mortar
