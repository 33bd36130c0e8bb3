#include "libcore/draw/sketch.h"

#include "libcore/draw/colours.h"
#include "libcore/draw/svg.h"
#include "libcore/files/text.h"

#include <optional>

namespace mortar {
namespace {

std::optional<QRectF> findFreePlace(const QRectF& wanted, const std::vector<QRectF>& taken, int reach) {
    for (int step = 0; step <= 2 * reach; ++step) {
        const int halfLines = (step + 1) / 2 * (step % 2 == 0 ? -1 : 1);
        const QRectF place = wanted.translated(0, halfLines * (wanted.height() + 1) / 2);
        if (std::none_of(taken.begin(), taken.end(),
                         [&place](const QRectF& other) { return other.intersects(place); }))
            return place;
    }
    return std::nullopt;
}

} // namespace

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

void Sketch::arrow(const QPolygonF& line, const QColor& colour, double width) {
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
    if (visible_.contains(centre))
        labels_.push_back({centre, toText(text, language_), colour, weight});
}

void Sketch::drawLabels() {
    constexpr int widest = 180;
    std::stable_partition(labels_.begin(), labels_.end(),
                          [](const Label& label) { return label.weight == Weight::Loud; });
    QFont font = painter_.font();
    font.setPixelSize(pixelsPerTile() < 5 ? 10 : 12);
    std::vector<QRectF> taken;
    for (const Label& label : labels_) {
        const bool loud = label.weight == Weight::Loud;
        font.setBold(loud);
        const QFontMetricsF metrics(font);
        const QString text = metrics.elidedText(label.text, Qt::ElideRight, widest);
        QRectF wanted(0, 0, metrics.horizontalAdvance(text) + 7, metrics.height() + 1);
        wanted.moveCenter(label.centre);
        const std::optional<QRectF> place = findFreePlace(wanted, taken, loud ? 4 : 2);
        if (!place && !loud)
            continue;
        taken.push_back(place.value_or(wanted));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(loud ? label.colour : colours::faded(colours::ground, 205));
        painter_.drawRoundedRect(taken.back(), 4, 4);
        painter_.setFont(font);
        painter_.setPen(loud ? colours::ground : label.colour);
        painter_.drawText(taken.back(), Qt::AlignCenter, text);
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
