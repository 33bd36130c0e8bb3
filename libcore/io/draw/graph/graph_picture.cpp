#include "libcore/io/draw/graph/graph_picture.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/graph/graph_thumbnail.h"
#include "libcore/io/files/text.h"
#include "libcore/model/model_words.h"

#include <QPainterPath>

namespace mortar {
namespace {

constexpr QColor heatGround{0x8c, 0x2f, 0x36};

/// Neighbouring floors get clearly different hues.
QColor colourOfFloor(int floor) {
    constexpr int hueStep = 67;
    return floor == 0 ? colours::text : QColor::fromHsv((200 + hueStep * (floor % 360 + 360)) % 360, 90, 235);
}

/// Empty if there is hardly any.
Message heatText(const Heat* heat, RoomOrigin origin) {
    constexpr double leastShown = 0.005;
    return heat != nullptr && heat->placing(origin) >= leastShown ? percent(heat->placing(origin))
                                                                  : Message();
}

Message roomDetails(const Recipe& recipe, int room, bool isPart) {
    const RoomSpec& spec = recipe.rooms[room];
    Messages details{!recipe.traits().isOnGrid ? poolName(spec.pool)
                     : spec.size               ? Message(*spec.size)
                                               : Message::tr("filler")};
    if (room == 0)
        details.push_back(isPart ? Message::tr("way in") : Message::tr("start"));
    if (room == recipe.exitSpec())
        details.push_back(isPart ? Message::tr("way out") : Message::tr("exit"));
    if (!spec.isCertain())
        details.push_back(spec.group.empty() ? Message::tr("%1%").with(std::lround(100 * spec.chance))
                                             : Message::tr("one of %1").with(spec.group));
    details.erase(std::unique(details.begin(), details.end()), details.end());
    return joined(details, ", ");
}

/// A key that may lie there has a question mark.
Message giftsText(const Recipe& recipe, int room) {
    Names keys = recipe.rooms[room].gives;
    for (const auto& [name, key] : recipe.keys)
        if (includes(key.in, room))
            keys.push_back(name + '?');
    return keys.empty() ? Message() : keysName(keys);
}

} // namespace

GraphPicture::GraphPicture(const Recipe& recipe, const Language& language)
    : recipe_(recipe), language_(language), places_(placesOf(recipe)),
      floors_(recipe.hasStairs() ? floorsOf(recipe) : std::vector<int>()) {
    std::map<std::pair<int, int>, int> linksBetween;
    for (const Link& link : recipe.links)
        twins_.push_back(linksBetween[std::minmax(link.from, link.to)]++);
}

std::vector<QPointF> GraphPicture::placesOf(const LevelGraph& graph) {
    std::vector<QPointF> places;
    for (const Point arranged : arrangeRooms(graph)) {
        const std::optional<Point>& at = graph.rooms[places.size()].at;
        places.push_back(at ? QPointF(at->x, at->y)
                            : QPointF(arranged.y * spacing.x(), arranged.x * spacing.y()));
    }
    return places;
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

GraphItem GraphPicture::itemAt(QPointF place) const {
    constexpr double reach = 9;
    for (auto room = sizeOf(places_) - 1; room >= 0; --room)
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
    while (std::ranges::any_of(places_, covers))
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

void GraphPicture::draw(QPainter& painter, const QRectF& visible, const GraphMarks& marks) const {
    std::vector<Mark> roomMarks(places_.size());
    std::vector<Mark> linkMarks(twins_.size());
    for (const Finding& fault : marks.faults) {
        const Mark mark = fault.isWarning() ? Mark::Warning : Mark::Fault;
        for (const int room : fault.rooms)
            roomMarks[room] = std::max(roomMarks[room], mark);
        if (fault.link != none)
            linkMarks[fault.link] = std::max(linkMarks[fault.link], mark);
    }
    const QRectF near = visible.adjusted(-spacing.x(), -spacing.y(), spacing.x(), spacing.y());
    constexpr double faint = 0.3;
    if (marks.context != nullptr)
        drawWalk(painter, *marks.context, marks.steps);
    std::vector<int> nearLinks;
    for (int link = 0; link < std::ssize(twins_); ++link) {
        painter.setOpacity(marks.variant.has(recipe_.links[link]) ? 1 : faint);
        if (near.intersects(boxOf(recipe_.links[link].from) | boxOf(recipe_.links[link].to)))
            drawLink(painter, nearLinks.emplace_back(link), marks.chosenLink == link, linkMarks[link]);
    }
    TagLayout tags(painter);
    for (int room = 0; room < std::ssize(places_); ++room) {
        painter.setOpacity(marks.variant.has(room) ? 1 : faint);
        if (near.contains(places_[room]))
            drawRoom(painter, room, roomMarks[room], marks, tags);
    }
    painter.setOpacity(1);
    if (marks.context != nullptr)
        drawPlayer(painter, *marks.context, marks.steps, tags);
    for (const int link :
         painter.worldTransform().m11() < smallestLabelledZoom ? std::vector<int>() : nearLinks) {
        painter.setOpacity(marks.variant.has(recipe_.links[link]) ? 1 : faint);
        if (const std::vector<Tag> own = tagsOfLink(link, linkMarks[link], marks.heat); !own.empty())
            tags.drawAlong(pathOf(link), own);
    }
    painter.setOpacity(1);
}

void GraphPicture::drawWalk(QPainter& painter, const ProofContext& context, int steps) const {
    for (const Step step : std::span(context.proof.walk).first(steps))
        painter.strokePath(pathOf(step.door), QPen(colours::path.darker(150), 8));
    for (const Step step : steps == std::ssize(context.proof.walk) ? context.proof.barred : Steps())
        painter.strokePath(pathOf(step.door), QPen(colours::fault.darker(130), 8, Qt::DotLine, Qt::FlatCap));
}

void GraphPicture::drawPlayer(QPainter& painter, const ProofContext& context, int steps,
                              TagLayout& tags) const {
    const Progress player = progressAfter(context.lockGraph, context.proof, steps);
    const bool isStuck = steps == std::ssize(context.proof.walk);
    const QColor colour = isStuck ? colours::fault : colours::path;
    const QRectF box = boxOf(player.room);
    painter.setPen(QPen(colour, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(-4, -4, 4, 4), 7, 7);
    const Names& keys = player.held;
    const Message held = keys.empty() ? Message::tr("no key") : keysName(keys);
    tags.drawAt({box.center().x(), box.top() - 6},
                {toText((isStuck ? Message::tr("stuck, with %1") : Message::tr("player, with %1")).with(held),
                        language_),
                 colours::ground, colour});
}

double GraphPicture::meetingPoint(const QPainterPath& path, int room, bool isEnd) const {
    // The tag of its keys hangs below it, and would hide an arrowhead.
    const QRectF box = boxOf(room).adjusted(0, 0, 0, giftsText(recipe_, room).empty() ? 0 : 17);
    double along = 0;
    while (along < 0.5 && box.contains(path.pointAtPercent(isEnd ? 1 - along : along)))
        along += 0.01;
    return isEnd ? 1 - along : along;
}

/// A shortcut's second head, which is hollow, stands for the way back that it opens.
void GraphPicture::drawWay(QPainter& painter, int index, const QColor& ink) const {
    const Link& link = recipe_.links[index];
    const QPainterPath path = pathOf(index);
    const auto drawHead = [&](bool isEnd) {
        const double tip = meetingPoint(path, isEnd ? link.to : link.from, isEnd);
        const auto barb = [&](double angle) {
            return path.pointAtPercent(tip) +
                   QLineF::fromPolar(isEnd ? 11 : -9, path.angleAtPercent(tip) + angle).p2();
        };
        painter.setPen(QPen(ink, 1.2));
        painter.setBrush(isEnd ? ink : colours::ground);
        painter.drawPolygon(QPolygonF{path.pointAtPercent(tip), barb(150), barb(-150)});
    };
    if (link.gate.way != Way::Both)
        drawHead(true);
    if (link.gate.way == Way::Shortcut)
        drawHead(false);
}

void GraphPicture::drawLink(QPainter& painter, int index, bool chosen, Mark mark) const {
    const Link& link = recipe_.links[index];
    const QColor markColour = mark == Mark::Fault ? colours::fault : colours::blocker;
    const QColor ink = chosen                       ? colours::path
                       : mark != Mark::None         ? markColour
                       : link.gate.way == Way::Both ? colours::text.darker(160)
                                                    : colours::oneWay;
    const QPainterPath path = pathOf(index);
    painter.strokePath(path, QPen(ink, chosen || !link.via.empty() ? 3 : 1.6,
                                  mark == Mark::None && link.chance >= 1 ? Qt::SolidLine : Qt::DashLine));
    if (painter.worldTransform().m11() >= smallestLabelledZoom)
        drawWay(painter, index, ink);
}

std::vector<Tag> GraphPicture::tagsOfLink(int index, Mark mark, const Heat* heat) const {
    const Link& link = recipe_.links[index];
    std::vector<Tag> tags;
    if (!link.via.empty()) {
        const Message row =
            link.via.size() > 1
                ? Message::tr("%1 × any of %2 parts").with(describeRange(link.count), link.via.size())
                : Message::pattern("%1 × %2").with(describeRange(link.count), link.via[0]);
        tags.push_back({toText(row, language_), colours::ground, colours::good});
    }
    QStringList words;
    if (mark != Mark::None)
        words << "!";
    if (link.chance < 1)
        words << toText(Message::tr("%1%").with(std::lround(100 * link.chance)), language_);
    if (link.corridor)
        words << toText(Message::tr("routed"), language_);
    else if (link.mostFillers > 0 && recipe_.corridorOf(link) == nullptr)
        words << u'+' + toText(fillerRange(link), language_);
    // Arrowheads say the way.
    if (!link.gate.label.empty())
        words << toText(link.gate.label);
    const QString cornered = toText(heatText(heat, {none, index}), language_);
    if (!cornered.isEmpty())
        words << u'(' + cornered + u')';
    if (!words.isEmpty())
        tags.push_back({words.join(u' '),
                        mark == Mark::None    ? colours::text
                        : mark == Mark::Fault ? colours::fault
                                              : colours::blocker,
                        cornered.isEmpty() ? colours::bricks : heatGround});
    if (link.rise != 0)
        tags.push_back({toText(stairsName(link.rise), language_), colours::ground, colours::text});
    if (const Message lock = gateName({.lock = link.gate.lock, .ability = link.gate.ability}); !lock.empty())
        tags.push_back({toText(lock, language_), colours::key, colours::bricks});
    return tags;
}

void GraphPicture::drawRoom(QPainter& painter, int room, Mark mark, const GraphMarks& marks,
                            TagLayout& tags) const {
    const bool chosen = marks.chosenRooms.contains(room);
    const Heat* heat = marks.heat;
    const RoomSpec& spec = recipe_.rooms[room];
    const QRectF box = boxOf(room);
    const QColor markColour = mark == Mark::Fault ? colours::fault : colours::blocker;
    const bool isEvent = spec.size || !recipe_.traits().isOnGrid;
    const double radius = isEvent ? 3 : 14;
    painter.setPen(chosen               ? QPen(colours::path, 3)
                   : mark != Mark::None ? QPen(markColour, 2)
                   : spec.isCertain()   ? QPen(Qt::NoPen)
                                        : QPen(colours::text, 1.2, Qt::DashLine));
    for (const QColor& fill :
         {isEvent || !spec.part.empty() ? colourOfPart(spec.part) : colours::filler,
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
    painter.setPen(colours::text.darker(115));
    const QString details =
        toText(spec.part.empty() ? roomDetails(recipe_, room, marks.isPart) : Message(spec.part), language_);
    painter.drawText(box.adjusted(0, 20, 0, -2), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(details, Qt::ElideRight, qRound(box.width()) - 10));
    tags.keepClear(box.adjusted(0, 0, 5, 0));
    if (const Message keys = giftsText(recipe_, room); !keys.empty())
        tags.drawAt({box.center().x(), box.bottom() + tags.height() / 2 - 2},
                    {toText(keys, language_), colours::ground, colours::key});
    if (!floors_.empty())
        tags.drawAt({box.left() - 4, box.center().y()},
                    {toText(floors_[room]), colours::ground, colourOfFloor(floors_[room])});
    if (mark != Mark::None)
        tags.drawAt(box.topLeft(), {"!", colours::ground, markColour});
    if (const QString cornered = toText(heatText(heat, {room, none}), language_); !cornered.isEmpty())
        tags.drawAt(box.topRight() + QPointF(-8, -5), {cornered, colours::text, heatGround});
}

CaptionedPicture proofPicture(const MissionProof& mission) {
    const Recipe& recipe = mission.shown;
    const RecipeProof& proof = mission.proof;
    const GraphPicture graph(recipe, english);
    const QRectF area = graph.bounds().adjusted(-90, -20, 90, 20);
    return {toText(Message::pattern("%1: %2").with(recipe.name, safetyName(recipe, proof.proof.verdict)),
                   english),
            proof.proof.verdict == Safety::Safe,
            toText(explainProof(mission), english),
            area,
            1.25,
            [graph, area, context = ProofContext::of(recipe, proof),
             variant = proof.variant](QPainter& painter, const QRectF& /*footer*/) {
                painter.setRenderHint(QPainter::Antialiasing);
                graph.draw(painter, area,
                           context.hasTrouble()
                               ? GraphMarks{.context = &context, .steps = context.steps(), .variant = variant}
                               : GraphMarks());
            }};
}

} // namespace mortar
