#include "libui/recipe/graph_picture.h"

#include "libcore/base/limits.h"
#include "libcore/check/fault_words.h"
#include "libcore/draw/colours.h"
#include "libcore/draw/svg.h"
#include "libcore/plan/plan_words.h"
#include "libcore/recipe/room_arrangement.h"
#include "libui/shell/language.h"

#include <QPainterPath>

namespace mortar::ui {
namespace {

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& letters,
             const QColor& fill) {
    painter.setFont(fontOfPixels(11));
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 140);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 10, 16);
    box.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 8, 8);
    painter.setPen(letters);
    painter.drawText(box, Qt::AlignCenter, shown);
}

constexpr QColor heatGround{0x8c, 0x2f, 0x36};

/// Empty if there is hardly any.
QString heatText(const Heat* heat, RecipePart part) {
    constexpr double leastShown = 0.005;
    return heat != nullptr && heat->placing(part) >= leastShown ? toText(percent(heat->placing(part)))
                                                                : QString();
}

QString roomDetails(const Recipe& recipe, int room) {
    const RoomSpec& spec = recipe.rooms[room];
    QStringList details{recipe.usesPrefabs() ? toText(poolName(spec.pool))
                        : spec.size          ? toText(*spec.size)
                                             : Text::tr("filler")};
    if (room == 0)
        details << Text::tr("start");
    if (room == recipe.exitSpec())
        details << Text::tr("exit");
    details.removeDuplicates();
    return details.join(", ");
}

} // namespace

GraphPicture::GraphPicture(const Recipe& recipe) : recipe_(recipe) {
    const std::vector<Point> arranged = arrangeRooms(recipe);
    for (std::size_t room = 0; room < arranged.size(); ++room) {
        const std::optional<Point>& at = recipe.rooms[room].at;
        places_.push_back(at ? QPointF(at->x, at->y)
                             : QPointF(arranged[room].y * spacing.x(), arranged[room].x * spacing.y()));
    }
    std::map<std::pair<int, int>, int> linksBetween;
    for (const Link& link : recipe.links)
        twins_.push_back(linksBetween[std::minmax(link.from, link.to)]++);
}

QRectF GraphPicture::boxOf(int room) const {
    QRectF box({}, roomSize);
    box.moveCenter(places_[room]);
    return box;
}

QRectF GraphPicture::bounds() const {
    QRectF all;
    for (int room = 0; room < std::ssize(places_); ++room)
        all |= boxOf(room);
    return all;
}

QPainterPath GraphPicture::pathOf(int link) const {
    const QPointF from = places_[recipe_.links[link].from];
    const QPointF to = places_[recipe_.links[link].to];
    QPainterPath path(from);
    if (from == to) {
        path.cubicTo(from + QPointF(-150 - 30 * twins_[link], -60),
                     from + QPointF(-150 - 30 * twins_[link], 60), to);
        return path;
    }
    // Twins bow apart, and a long link along a row or a column bows round the rooms between its ends.
    const QPointF span = (to - from) * (recipe_.links[link].from < recipe_.links[link].to ? 1 : -1);
    const bool skipsRooms = (span.x() == 0 && std::abs(span.y()) > 1.5 * spacing.y()) ||
                            (span.y() == 0 && std::abs(span.x()) > 1.5 * spacing.x());
    const int bows = twins_[link] + (skipsRooms ? 1 : 0);
    const QPointF aside = QPointF(-2 * span.y(), span.x()) / QLineF(from, to).length();
    const int lane = (bows + 1) / 2 * (bows % 2 == 0 ? -1 : 1);
    path.quadTo((from + to) / 2 + aside * 80 * lane, to);
    return path;
}

GraphPart GraphPicture::partAt(QPointF place) const {
    constexpr double reach = 9;
    for (auto room = static_cast<int>(places_.size()) - 1; room >= 0; --room)
        if (boxOf(room).adjusted(0, 0, reach, 0).contains(place))
            return {room};
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    for (int link = 0; link < std::ssize(twins_); ++link)
        if (const QPainterPath path = pathOf(link);
            path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(place) &&
            stroker.createStroke(path).contains(place))
            return {none, link};
    return {};
}

QPointF GraphPicture::freePlaceNear(QPointF place) const {
    const auto covers = [&place](QPointF other) {
        return std::abs(other.x() - place.x()) < roomSize.width() &&
               std::abs(other.y() - place.y()) < roomSize.height();
    };
    while (std::any_of(places_.begin(), places_.end(), covers))
        place.rx() += spacing.x();
    return place;
}

void GraphPicture::storePlaces(Recipe& recipe) const {
    for (std::size_t room = 0; room < places_.size(); ++room)
        recipe.rooms[room].at = storedPlace(places_[room]);
}

Point GraphPicture::storedPlace(QPointF place) {
    const auto within = [](double value) {
        return std::clamp(qRound(value), -limits::graphReach, limits::graphReach);
    };
    return {within(place.x()), within(place.y())};
}

void GraphPicture::draw(QPainter& painter, const QRectF& visible, const RecipeEditor& editor,
                        const Heat* heat) const {
    std::vector<Mark> roomMarks(places_.size());
    std::vector<Mark> linkMarks(twins_.size());
    for (const Finding& finding : editor.findings()) {
        const RecipeFault fault = finding.fault.value_or(RecipeFault());
        const Mark mark = finding.isWarning() ? Mark::Warning : Mark::Fault;
        for (const int room : fault.rooms)
            roomMarks[room] = std::max(roomMarks[room], mark);
        if (fault.link != none)
            linkMarks[fault.link] = std::max(linkMarks[fault.link], mark);
    }
    const QRectF near = visible.adjusted(-spacing.x(), -spacing.y(), spacing.x(), spacing.y());
    for (int link = 0; link < std::ssize(twins_); ++link)
        if (near.intersects(boxOf(recipe_.links[link].from) | boxOf(recipe_.links[link].to)))
            drawLink(painter, link, editor.part().link == link, linkMarks[link], heat);
    for (int room = 0; room < std::ssize(places_); ++room)
        if (near.contains(places_[room]))
            drawRoom(painter, room, editor.part().room == room, roomMarks[room], heat);
}

void GraphPicture::drawLink(QPainter& painter, int index, bool chosen, Mark mark, const Heat* heat) const {
    const Link& link = recipe_.links[index];
    const QColor markColour = mark == Mark::Fault ? colours::fault : colours::blocker;
    const QColor ink = chosen ? colours::path : mark != Mark::None ? markColour : colours::text.darker(160);
    const QPainterPath path = pathOf(index);
    painter.strokePath(path, QPen(ink, chosen ? 3 : 1.6, mark == Mark::None ? Qt::SolidLine : Qt::DashLine));
    if (painter.worldTransform().m11() < smallestLabelledZoom)
        return;

    double tip = 1;
    while (tip > 0.5 && boxOf(link.to).contains(path.pointAtPercent(tip)))
        tip -= 0.02;
    const auto barb = [&](double angle) {
        return path.pointAtPercent(tip) + QLineF::fromPolar(9, path.angleAtPercent(tip) + angle).p2();
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF{path.pointAtPercent(tip), barb(152), barb(-152)});

    QStringList words;
    if (mark != Mark::None)
        words << "!";
    if (link.mostFillers > 0)
        words << u'+' + toText(fillerRange(link));
    if (!link.lock.empty())
        words << phrase(Text::tr("lock: %1"), link.lock);
    const QString cornered = heatText(heat, {none, index});
    if (!cornered.isEmpty())
        words << u'(' + cornered + u')';
    // Links that fan out from one room have their tags further along, where they lie further apart.
    const bool fansOut = std::abs(places_[link.to].x() - places_[link.from].x()) > 1.5 * spacing.x();
    if (!words.isEmpty())
        drawTag(painter, path.pointAtPercent(fansOut ? 0.62 : 0.48), words.join(u' '),
                mark != Mark::None  ? markColour
                : link.lock.empty() ? colours::text
                                    : colours::key,
                cornered.isEmpty() ? colours::bricks : heatGround);
}

void GraphPicture::drawRoom(QPainter& painter, int room, bool chosen, Mark mark, const Heat* heat) const {
    const RoomSpec& spec = recipe_.rooms[room];
    const QRectF box = boxOf(room);
    const QColor markColour = mark == Mark::Fault ? colours::fault : colours::blocker;
    const bool isEvent = spec.size || recipe_.usesPrefabs();
    const double radius = isEvent ? 3 : 14;
    painter.setPen(chosen               ? QPen(colours::path, 3)
                   : mark != Mark::None ? QPen(markColour, 2)
                                        : QPen(Qt::NoPen));
    for (const QColor& fill :
         {isEvent ? colours::eventRoom : colours::filler,
          heat == nullptr ? QColor(Qt::transparent) : heat->colourOf(heat->placing({room, none}) / 2)}) {
        painter.setBrush(fill);
        painter.drawRoundedRect(box, radius, radius);
    }
    if (painter.worldTransform().m11() < smallestLabelledZoom)
        return;

    painter.setPen(QPen(colours::ground, 1.5));
    painter.setBrush(chosen ? colours::path : colours::text.darker(140));
    painter.drawEllipse(handleOf(room), 5, 5);
    painter.setPen(colours::text);
    painter.setFont(fontOfPixels(14));
    painter.drawText(
        box.adjusted(0, 2, 0, -17), Qt::AlignCenter,
        painter.fontMetrics().elidedText(toText(spec.name), Qt::ElideMiddle, qRound(box.width()) - 10));
    painter.setFont(fontOfPixels(11));
    painter.setPen(spec.gives.empty() ? colours::text.darker(115) : colours::key);
    const QString details = spec.gives.empty() ? roomDetails(recipe_, room)
                                               : phrase("%1, %2", roomDetails(recipe_, room), spec.gives);
    painter.drawText(box.adjusted(0, 20, 0, -2), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(details, Qt::ElideRight, qRound(box.width()) - 10));
    if (mark != Mark::None)
        drawTag(painter, box.topLeft(), "!", colours::ground, markColour);
    if (const QString cornered = heatText(heat, {room, none}); !cornered.isEmpty())
        drawTag(painter, box.bottomRight() + QPointF(-8, 4), cornered, colours::text, heatGround);
}

} // namespace mortar::ui
