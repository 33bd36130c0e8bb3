#include "libcore/io/draw/graph/graph_thumbnail.h"

#include "libcore/base/random.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/graph/graph_picture.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/serialize/recipe/grammar_file.h"

namespace mortar {
namespace {

void drawThumbnailLink(QPainter& painter, const QLineF& line, const Link& link, double radius) {
    const QColor ink = !link.gate.keys().empty()    ? colours::key
                       : link.gate.way != Way::Both ? colours::oneWay
                                                    : colours::text.darker(170);
    painter.setPen(QPen(ink, link.gate.keys().empty() ? 1.1 : 2.2,
                        link.gate.label.empty() && link.chance >= 1 ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(line);
    if (link.gate.way == Way::Both || line.length() < 3 * radius)
        return;
    const QPointF tip = line.pointAt(1 - radius / line.length());
    const auto barb = [&](double angle) {
        return tip + QLineF::fromPolar(1.4 * radius, line.angle() + angle).p2();
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF{tip, barb(150), barb(-150)});
}

} // namespace

QColor colourOfPart(const std::string& part) {
    // From green to red, since yellow stands for keys.
    constexpr int firstHue = 110;
    constexpr int hues = 260;
    if (part.empty())
        return colours::eventRoom;
    // The built-in parts are spread evenly, since hashed names may fall close together.
    static const Names builtIn = namesIn(builtInParts());
    const int position = positionOf(builtIn, part);
    const int hue =
        position == none ? static_cast<int>(seedFromText(part) % hues) : position * hues / sizeOf(builtIn);
    return QColor::fromHsv((firstHue + hue) % 360, position % 2 == 0 ? 170 : 110, 150);
}

void drawGraphThumbnail(QPainter& painter, const QRectF& box, const LevelGraph& graph) {
    std::vector<QPointF> places = GraphPicture::placesOf(graph);
    const QRectF bounds = QPolygonF(QList(places.begin(), places.end())).boundingRect();
    constexpr double margin = 9;
    constexpr double longestLink = 34;
    const QRectF inner = box.adjusted(margin, margin, -margin, -margin);
    const QPointF spacing = GraphPicture::spacing;
    const QPointF scale(std::min(longestLink / spacing.x(), inner.width() / std::max(1.0, bounds.width())),
                        std::min(longestLink / spacing.y(), inner.height() / std::max(1.0, bounds.height())));
    for (QPointF& place : places)
        place = inner.center() + QPointF((place.x() - bounds.center().x()) * scale.x(),
                                         (place.y() - bounds.center().y()) * scale.y());
    const double radius =
        std::clamp(0.36 * std::min(scale.x() * spacing.x(), scale.y() * spacing.y()), 2.0, 5.0);
    painter.save();
    painter.fillRect(box, colours::ground);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Link& link : graph.links)
        drawThumbnailLink(painter, {places[link.from], places[link.to]}, link, radius);
    for (int room = 0; room < std::ssize(places); ++room) {
        const RoomSpec& spec = graph.rooms[room];
        const bool isEnd = room == 0 || room == graph.exitSpec();
        painter.setPen(isEnd ? QPen(colours::text, 1.2) : QPen(Qt::NoPen));
        painter.setBrush(spec.gives.empty() ? colourOfPart(spec.part).lighter(140) : colours::key);
        painter.drawEllipse(places[room], radius, radius);
    }
    painter.restore();
}

} // namespace mortar
