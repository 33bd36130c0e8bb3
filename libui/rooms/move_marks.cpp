#include "libui/rooms/move_marks.h"

#include "libcore/io/draw/colours.h"
#include "libcore/model/model_words.h"
#include "libui/shell/language.h"

#include <QPainterPath>

namespace mortar::ui {
namespace {

/// It bends to its left, so that the arrows of the two directions lie apart.
void drawBentArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    const QPointF bend = (from + to) / 2 + QPointF(to.y() - from.y(), from.x() - to.x()) / 10;
    QPainterPath path(from);
    path.quadTo(bend, to);
    for (const double turn : {-25.0, 25.0}) {
        path.moveTo(to);
        path.lineTo(to + QLineF::fromPolar(8, QLineF(to, bend).angle() + turn).p2());
    }
    painter.strokePath(path, QPen(colours::faded(colours::ground, 170), pen.widthF() + 2));
    painter.strokePath(path, pen);
}

} // namespace

MoveMarks::MoveMarks(RoomsEditor& editor)
    : editor_(editor), job_([&editor](const Message& failure) { emit editor.said(toText(failure)); }) {
    connect(&editor, &RoomsEditor::changed, this, &MoveMarks::follow);
    follow();
}

void MoveMarks::follow() {
    const Prefab* prefab = editor_.prefab();
    const bool applies = prefab != nullptr && prefab->fault.empty() && editor_.recipe().searchesMoves();
    const decltype(subject_) subject{applies ? prefab->moves : nullptr, editor_.recipe().movement,
                                     editor_.gait()};
    if (std::exchange(subject_, subject) == subject)
        return;
    found_ = {};
    isLit_.clear();
    emit changed();
    if (!applies)
        return;
    job_.start([this, subject, own = *prefab](const Job::Channel& channel) {
        Found found{PrefabMoves::of(own, {}, std::get<Movement>(subject)),
                    plainGait | 1U << std::get<int>(subject)};
        found.ways = socketWaysOf(*found.moves);
        found.isTrap = found.moves->traps(found.gaits);
        channel.send([this, subject, found] {
            if (subject != subject_)
                return;
            found_ = found;
            emit changed();
        });
    });
}

void MoveMarks::pointAt(std::optional<Point> tile) {
    std::vector<bool> isLit;
    for (const int gait : {0, editor_.gait()})
        if (const int cell = tile && !isEmpty() ? found_.moves->graph().landingBelow(*tile, gait) : none;
            cell != none && isLit.empty())
            isLit = found_.moves->reachableFrom(found_.moves->graph().ledgeAt(gait, cell), found_.gaits);
    if (std::exchange(isLit_, isLit) != isLit)
        emit changed();
}

std::vector<Point> MoveMarks::placesOf(const std::vector<bool>& ledges) const {
    std::set<int> cells;
    for (int ledge = 0; ledge < std::ssize(ledges); ++ledge) {
        const MoveGraph& graph = found_.moves->graph();
        if (ledges[ledge] && graph[ledge].room == 0 && graph[ledge].hatch == none &&
            hasBit(found_.gaits, graph[ledge].gait))
            cells.insert(graph.cellsOf(ledge).begin(), graph.cellsOf(ledge).end());
    }
    std::vector<Point> places;
    for (const int cell : cells)
        places.push_back(found_.moves->graph().map()[cell].at);
    return places;
}

void MoveMarks::draw(QPainter& painter, const QRectF& place) const {
    if (isEmpty())
        return;
    const auto boxOf = [&](Point tile) {
        return PrefabPictures::placeOf(cellAt(tile), place, *editor_.prefab());
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Point tile : litPlaces())
        painter.fillRect(boxOf(tile), colours::faded(colours::key, 150));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::good);
    for (const Point tile : placesOf(std::vector<bool>(found_.moves->graph().size(), true)))
        painter.drawEllipse(boxOf(tile).center(), boxOf(tile).width() / 7, boxOf(tile).width() / 7);
    // A trap has a cross, so that colour is not the only sign.
    painter.setPen(QPen(colours::text, 1));
    for (const Point tile : trapPlaces()) {
        painter.fillRect(boxOf(tile), colours::fault);
        const double inset = boxOf(tile).width() / 4;
        const QRectF cross = boxOf(tile).adjusted(inset, inset, -inset, -inset);
        painter.drawLines(
            QList<QLineF>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
    }
    drawWays(painter, place);
}

void MoveMarks::drawWays(QPainter& painter, const QRectF& place) const {
    const auto middleOf = [&](const Rect& tiles) {
        return PrefabPictures::placeOf(tiles, place, *editor_.prefab()).center();
    };
    // All ways at once would hide the room, so only those from the chosen socket are drawn.
    const std::vector<Socket>& sockets = found_.moves->sockets();
    for (const SocketWay& way :
         isLit_.empty() && editor_.socket() != none ? found_.ways : std::vector<SocketWay>())
        if (sockets[way.from].liesAt(editor_.sockets()[editor_.socket()].socket))
            drawBentArrow(painter, middleOf(sockets[way.from].tiles()), middleOf(sockets[way.to].tiles()),
                          way.gaits == plainGait ? QPen(colours::path, 1.5)
                                                 : QPen(colours::key, 1.5, Qt::DashLine));
    for (const DeclaredWay& way : editor_.prefab()->ways)
        drawBentArrow(painter, middleOf(cellAt(way.from)), middleOf(cellAt(way.to)),
                      way.isForbidden ? QPen(colours::fault, 2, Qt::DotLine) : QPen(colours::oneWay, 2));
}

QString MoveMarks::describe() const {
    if (isEmpty() || editor_.socket() == none)
        return {};
    const std::vector<Socket>& sockets = found_.moves->sockets();
    const Socket chosen = editor_.sockets()[editor_.socket()].socket;
    const auto nameOf = [&sockets](const Socket& socket) {
        return std::ranges::count(sockets, socket.side, &Socket::side) == 1
                   ? toText(sideName(socket.side))
                   : phrase(Text::tr("%1 at %2, %3"), sideName(socket.side), socket.cell.x, socket.cell.y);
    };
    QStringList goals;
    for (const SocketWay& way : found_.ways)
        if (sockets[way.from].liesAt(chosen))
            goals << (way.gaits == plainGait
                          ? nameOf(sockets[way.to])
                          : phrase(tr("%1 (with %2)"), nameOf(sockets[way.to]),
                                   keysName(editor_.recipe().movement.abilitiesOf(way.gaits))));
    return phrase(goals.empty() ? tr("From the socket %1, no other can be reached.")
                                : tr("From the socket %1, a player gets to: %2."),
                  nameOf(chosen), goals.join("; "));
}

} // namespace mortar::ui
