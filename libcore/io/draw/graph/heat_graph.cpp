#include "libcore/io/draw/graph/heat_graph.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/files/text.h"
#include "libcore/recipe/recipe_edits.h"

namespace mortar {
namespace {

Size extentOf(const std::vector<Point>& places) {
    Rect all;
    for (const Point place : places)
        all = all.united(cellAt(place));
    return all.size();
}

} // namespace

Heat::Heat(const Tally& tally, Section section) : section_(std::move(section)) {
    // In order, so that the sums round alike everywhere.
    for (const auto& blockage : std::map(tally.blockages.begin(), tally.blockages.end())) {
        const double share = tally.share(blockage.second);
        hottest_ = std::max({hottest_, placing_[blockage.first.placing] += share,
                             blocking_[blockage.first.blocker.room] +=
                             blockage.first.blocker.obstacle == Obstacle::Overlap ? share : 0});
    }
}

QColor Heat::colourOf(double share) const {
    return colours::faded(colours::of(Outcome::cornered()),
                          share > 0 ? qRound(20 + 200 * share / hottest_) : 0);
}

QSize heatGraphSize(const Recipe& recipe) {
    const Size extent = extentOf(arrangeRooms(recipe));
    return {60 * extent.width, 33 * extent.height};
}

void drawHeatGraph(QPainter& painter, const QRectF& box, const Recipe& recipe, const Tally& tally,
                   bool byBlocker, const Language& language) {
    const std::vector<Point> places = arrangeRooms(recipe);
    const Size extent = extentOf(places);
    const QSizeF cell(box.width() / extent.width, std::min(110.0, box.height() / extent.height));
    const auto boxOf = [&](int room) {
        QRectF node(0, 0, std::min(96.0, cell.width() - 12), std::min(30.0, cell.height() - 6));
        node.moveCenter(box.topLeft() + QPointF((places[room].x + 0.5) * cell.width(),
                                                (places[room].y + 0.5) * cell.height()));
        return node;
    };
    const Heat heat(tally);
    const auto shareOfOrigin = [&](RoomOrigin origin) {
        return byBlocker ? heat.blocking(origin) : heat.placing(origin);
    };
    constexpr double leastLabelled = 0.005;

    painter.save();
    QFont font = painter.font();
    font.setPixelSize(cell.width() < 90 ? 9 : 11);
    painter.setFont(font);
    const QColor ink = painter.pen().color();
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        const bool forward = places[link.from].x <= places[link.to].x;
        const QRectF left = boxOf(forward ? link.from : link.to);
        const QRectF right = boxOf(forward ? link.to : link.from);
        const QLineF line(left.right(), left.center().y(), right.left(), right.center().y());
        painter.setPen(colours::faded(ink, 130));
        painter.drawLine(line);
        if (recipe.fillersOf(link).most == 0)
            continue;
        const double share = shareOfOrigin({none, index});
        painter.setBrush(heat.colourOf(share));
        painter.drawEllipse(line.center(), 5, 5);
        painter.setPen(ink);
        const QPointF below = line.center() + QPointF(line.dy() == 0 ? 0 : -20, line.dy() == 0 ? 21 : 2);
        if (share >= leastLabelled)
            painter.drawText(QRectF(below, below), Qt::AlignCenter | Qt::TextDontClip,
                             toText(percent(share), language));
    }
    for (int room = 0; room < std::ssize(recipe.rooms); ++room) {
        const double share = shareOfOrigin({room, none});
        const QRectF node = boxOf(room);
        painter.setPen(colours::faded(ink, 130));
        painter.setBrush(heat.colourOf(share));
        painter.drawRoundedRect(node, 4, 4);
        painter.setPen(ink);
        const QString name = painter.fontMetrics().elidedText(toText(recipe.rooms[room].name),
                                                              Qt::ElideMiddle, qRound(node.width()));
        painter.drawText(node, Qt::AlignCenter,
                         share >= leastLabelled ? name + u'\n' + toText(percent(share), language) : name);
    }
    painter.restore();
}

} // namespace mortar
