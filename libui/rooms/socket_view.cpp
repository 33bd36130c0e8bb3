#include "libui/rooms/socket_view.h"

#include "libcore/io/draw/colours.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>

namespace mortar::ui {

SocketView::SocketView(RoomsEditor& editor, PrefabPictures& pictures) : editor_(editor), pictures_(pictures) {
    describe(this, "socketView", tr("Drag a socket to move it, or drag along the edge to add one."));
    setMinimumHeight(170);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    repaintOn(this, editor, &RoomsEditor::changed);
    repaintOn(this, pictures, &PrefabPictures::changed);
    repaintOn(this, marks_, &MoveMarks::changed);
    setMouseTracking(true);
}

QRectF SocketView::place() const {
    return PrefabPictures::placeIn(rect().adjusted(16, 16, -16, -16), *editor_.prefab());
}

QPointF SocketView::placeOf(Point tile) const {
    return PrefabPictures::placeOf(cellAt(tile), place(), *editor_.prefab()).center();
}

Point SocketView::tileAt(QPointF position) const {
    const Size size = editor_.prefab()->size();
    const QPointF tiles = (position - place().topLeft()) * size.width / place().width();
    return {std::clamp(static_cast<int>(tiles.x()), 0, size.width - 1),
            std::clamp(static_cast<int>(tiles.y()), 0, size.height - 1)};
}

void SocketView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::ground);
    const Prefab* prefab = editor_.prefab();
    if (prefab == nullptr)
        return;
    pictures_.drawRoom(painter, place(), editor_.source(), *prefab);
    marks_.draw(painter, place());
    if (drag_ && drag_->wayTo) {
        painter.setPen(QPen(colours::oneWay, 2));
        painter.drawLine(placeOf(drag_->from), placeOf(*drag_->wayTo));
    }
    const std::vector<SocketEntry> sockets = editor_.sockets();
    const bool isMoving = drag_ && drag_->result;
    for (int index = 0; index < std::ssize(sockets); ++index)
        if (!isMoving || index != drag_->socket)
            PrefabPictures::drawSocket(painter, place(), *prefab, sockets[index],
                                       !isMoving && index == editor_.socket());
    if (isMoving)
        PrefabPictures::drawSocket(painter, place(), *prefab, {*drag_->result}, true);
}

void SocketView::mousePressEvent(QMouseEvent* event) {
    if (editor_.prefab() == nullptr || event->button() != Qt::LeftButton)
        return;
    drag_ = {tileAt(event->position())};
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        drag_->wayTo = drag_->from;
        return;
    }
    // In a large room a tile is too small to aim at.
    constexpr double reach = 4;
    const std::vector<SocketEntry> sockets = editor_.sockets();
    for (int index = 0; index < std::ssize(sockets); ++index)
        if (PrefabPictures::placeOf(sockets[index].socket.tiles(), place(), *editor_.prefab())
                .adjusted(-reach, -reach, reach, reach)
                .contains(event->position()) &&
            (drag_->socket == none || sockets[index].state == SocketState::Open))
            drag_->socket = index;
    if (drag_->socket != none)
        editor_.chooseSocket(drag_->socket);
}

void SocketView::mouseMoveEvent(QMouseEvent* event) {
    if (editor_.prefab() == nullptr)
        return;
    const Point tile = tileAt(event->position());
    marks_.pointAt(place().contains(event->position()) ? std::optional(tile) : std::nullopt);
    if (!drag_ || (tile == drag_->from && !drag_->result))
        return;
    if (drag_->wayTo) {
        drag_->wayTo = tile;
    } else if (drag_->socket != none) {
        const Socket moved = editor_.sockets()[drag_->socket].socket;
        drag_->result = socketNear(*editor_.prefab(), tile, moved.width);
        if (drag_->result)
            drag_->result->kind = moved.kind;
    } else {
        const Rect span = cellAt(drag_->from).united(cellAt(tile));
        drag_->result = socketNear(*editor_.prefab(), span.centre(), std::max(span.width, span.height));
    }
    update();
}

void SocketView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->wayTo && drag->wayTo != drag->from)
        editor_.addWay(drag->from, *drag->wayTo);
    else if (drag && drag->result)
        editor_.edit(drag->socket == none ? tr("Add socket") : tr("Move socket"),
                     [&](Recipe& recipe) { editor_.setSocket(recipe, drag->socket, {*drag->result}); });
}

bool SocketView::event(QEvent* event) {
    // A tool tip would cover what the pointer has lit up.
    return (event->type() == QEvent::ToolTip && !marks_.litPlaces().empty()) || QWidget::event(event);
}

void SocketView::leaveEvent(QEvent* /*event*/) {
    marks_.pointAt(std::nullopt);
}

} // namespace mortar::ui
