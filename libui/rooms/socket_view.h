#pragma once

#include "libui/rooms/move_marks.h"
#include "libui/rooms/prefab_pictures.h"
#include "libui/rooms/rooms_editor.h"

#include <QWidget>

namespace mortar::ui {

/// The chosen prefab. A click chooses a socket, dragging one moves it, and dragging along the edge adds one.
/// A drag with Shift declares a way.
class SocketView : public QWidget {
    Q_OBJECT

public:
    SocketView(RoomsEditor& editor, PrefabPictures& pictures);

    /// The middle of one of the prefab's tiles.
    QPointF placeOf(Point tile) const;
    const MoveMarks& marks() const { return marks_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        Point from;
        /// The socket that is moved, or `none`.
        int socket = none;
        std::optional<Socket> result;
        /// Where the way ends that is being declared.
        std::optional<Point> wayTo;
    };

    QRectF place() const;
    Point tileAt(QPointF position) const;

    RoomsEditor& editor_;
    PrefabPictures& pictures_;
    std::optional<Drag> drag_;
    MoveMarks marks_{editor_};
};

} // namespace mortar::ui
