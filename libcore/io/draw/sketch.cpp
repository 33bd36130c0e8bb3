#include "libcore/io/draw/sketch.h"

#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/files/text.h"

#include <cmath>
#include <map>
#include <optional>

namespace mortar {
namespace {

/// Boxes, filed under the squares of a coarse grid that they touch.
class Obstacles {
public:
    void add(const QRectF& box) {
        forEachPoint(squaresOf(box), [&](Point square) { boxes_[{square.x, square.y}].push_back(box); });
    }

    bool touches(const QRectF& box) const {
        bool found = false;
        forEachPoint(squaresOf(box), [&](Point square) {
            if (const auto filed = boxes_.find({square.x, square.y}); !found && filed != boxes_.end())
                found = std::ranges::any_of(filed->second,
                                            [&box](const QRectF& other) { return other.intersects(box); });
        });
        return found;
    }

private:
    static Rect squaresOf(const QRectF& box) {
        constexpr double side = 64;
        const QRect squares = QRectF(box.topLeft() / side, box.size() / side).toAlignedRect();
        return {squares.x(), squares.y(), squares.width(), squares.height()};
    }

    std::map<std::pair<int, int>, std::vector<QRectF>> boxes_;
};

/// The nearest to `wanted` whose centre is within `leeway`. Sideways counts as further than up or down.
std::optional<QRectF> findFreePlace(const QRectF& wanted, const QRectF& leeway, const Obstacles& taken) {
    static const std::vector<Point> steps = [] {
        std::vector<Point> all;
        forEachPoint({-3, -6, 7, 13}, [&all](Point step) { all.push_back(step); });
        const auto cost = [](Point step) {
            return std::pair(3 * std::abs(step.x) + 2 * std::abs(step.y), -step.y);
        };
        std::ranges::stable_sort(all, {}, cost);
        return all;
    }();
    for (const Point step : steps) {
        const QRectF place =
            wanted.translated(step.x * wanted.width() / 3, step.y * (wanted.height() + 1) / 2);
        if ((step == Point{} || leeway.contains(place.center())) && !taken.touches(place))
            return place;
    }
    return std::nullopt;
}

} // namespace

std::vector<QPolygonF> splitAtStairs(const QPolygonF& tiles, const FloorBands& floors) {
    std::vector<QPolygonF> parts;
    std::optional<int> latest;
    for (const QPointF tile : tiles) {
        if (const int floor = floors.floorAt({0, static_cast<int>(std::floor(tile.y()))});
            std::exchange(latest, floor) != floor)
            parts.emplace_back();
        parts.back() << tile;
    }
    return parts;
}

Sketch::Sketch(QPainter& painter, Size chunk, const QRectF& visible, const Language& language)
    : painter_(painter), tilesToDevice_(painter.worldTransform()), chunk_(chunk),
      visible_(tilesToDevice_.mapRect(visible)), language_(language) {
    painter_.save();
    painter_.setWorldTransform({});
    painter_.setRenderHint(QPainter::Antialiasing);
}

Sketch::~Sketch() {
    painter_.restore();
}

void Sketch::frame(const QRectF& box, const QColor& colour, double width, Qt::PenStyle style,
                   const QBrush& fill) {
    if (!shows(box))
        return;
    painter_.setPen(QPen(colour, width, style, Qt::FlatCap, Qt::MiterJoin));
    painter_.setBrush(fill);
    painter_.drawRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2));
}

void Sketch::setFloors(const FloorBands& floors, std::optional<int> floor) {
    floors_ = floors;
    if (!floor || !floors.areSeveral())
        return;
    const QRectF rows = ofTiles({0, floors.top, 1, floors.pitch});
    tilesToDevice_.translate(0, -floors.offsetOf(*floor).y);
    band_ = QRectF(visible_.left(), rows.top(), visible_.width(), rows.height());
    painter_.save();
    painter_.setClipRect(*band_, Qt::IntersectClip);
}

void Sketch::arrow(const QPolygonF& line, const QColor& colour, double width) {
    if (!floors_.areSeveral()) {
        strokeArrow(line, colour, width);
        return;
    }
    for (const QPolygonF& part : splitAtStairs(tilesToDevice_.inverted().map(line), floors_))
        strokeArrow(ofTiles(part), colour, width);
}

void Sketch::strokeArrow(const QPolygonF& line, const QColor& colour, double width) {
    if (line.size() < 2)
        return;
    QLineF barb(line.back(), line[line.size() - 2]);
    barb.setLength(3 + 2.5 * width);
    barb.setAngle(barb.angle() + 30);
    QPolygonF head{barb.p2(), barb.p1()};
    barb.setAngle(barb.angle() - 60);
    head << barb.p2();
    for (QPen pen : {QPen(colours::faded(colours::ground, 170), width + 2), QPen(colour, width)}) {
        pen.setCapStyle(Qt::RoundCap);
        pen.setJoinStyle(Qt::RoundJoin);
        painter_.setPen(pen);
        painter_.drawPolyline(line);
        painter_.drawPolyline(head);
    }
}

void Sketch::explain(const QColor& colour, const Message& meaning) {
    legend_.push_back({colour, toText(meaning, language_)});
}

void Sketch::label(QPointF centre, const Message& text, const QColor& colour, Weight weight) {
    const QPointF reach(60, weight == Weight::Loud ? 50 : 30);
    if (visible_.contains(centre) && (!band_ || band_->contains(centre)))
        labels_.push_back(
            {centre, toText(text, language_), colour, weight, QRectF(centre - reach, centre + reach)});
}

void Sketch::labelWithin(const QRectF& box, const Message& text, const QColor& colour) {
    constexpr double halfLine = 8;
    if (const QRectF seen = box & visible_; !seen.isEmpty())
        labels_.push_back({{seen.center().x(), seen.top() + halfLine},
                           toText(text, language_),
                           colour,
                           Weight::Quiet,
                           seen.adjusted(-halfLine, -halfLine, halfLine, halfLine)});
}

void Sketch::keepClear(const QRectF& box) {
    if (shows(box))
        clear_.push_back(box.adjusted(-1, -1, 1, 1) & visible_);
}

void Sketch::drawLabels() {
    if (std::exchange(band_, std::nullopt))
        painter_.restore();
    constexpr int widest = 180;
    std::ranges::stable_partition(labels_, [](const Label& label) { return label.weight == Weight::Loud; });
    QFont font = painter_.font();
    font.setPixelSize(pixelsPerTile() < 5 ? 10 : 12);
    Obstacles labelled;
    Obstacles taken;
    for (const QRectF& box : std::exchange(clear_, {}))
        taken.add(box);
    for (const Label& label : labels_) {
        const bool loud = label.weight == Weight::Loud;
        font.setBold(loud);
        const QFontMetricsF metrics(font);
        const QString text = metrics.elidedText(label.text, Qt::ElideRight, widest);
        QRectF wanted(0, 0, metrics.horizontalAdvance(text) + 7, metrics.height() + 1);
        wanted.moveCenter(label.centre);
        wanted.moveLeft(
            std::max(visible_.left(), std::min(wanted.left(), visible_.right() - wanted.width())));
        std::optional<QRectF> place = findFreePlace(wanted, label.leeway, taken);
        place = place ? place : findFreePlace(wanted, label.leeway, labelled);
        if (!place && !loud)
            continue;
        const QRectF box = place.value_or(wanted);
        taken.add(box);
        labelled.add(box);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(loud ? label.colour : colours::faded(colours::ground, 205));
        painter_.drawRoundedRect(box, 4, 4);
        painter_.setFont(font);
        painter_.setPen(loud ? colours::ground : label.colour);
        painter_.drawText(box, Qt::AlignCenter, text);
    }
    labels_.clear();
}

void Sketch::drawLegend(QPointF bottomLeft, double right) {
    constexpr double height = 20;
    painter_.setFont(fontOfPixels(11));
    QPointF next = bottomLeft - QPointF(0, height);
    for (const LegendEntry& entry : legend_) {
        const double width = painter_.fontMetrics().horizontalAdvance(entry.meaning) + height + 8;
        if (next.x() > bottomLeft.x() && next.x() + width > right)
            next = {bottomLeft.x(), next.y() - height};
        const QRectF box(next, QSizeF(width, height));
        painter_.fillRect(box, colours::faded(colours::ground, 215));
        painter_.fillRect(QRectF(next + QPointF(5, 5), QSizeF(10, 10)), entry.colour);
        painter_.setPen(colours::text);
        painter_.drawText(box.adjusted(height, 0, 0, 0), Qt::AlignVCenter, entry.meaning);
        next.rx() += width;
    }
}

} // namespace mortar
