#pragma once

#include "libui/rooms/prefab_pictures.h"
#include "libui/rooms/rooms_editor.h"

#include <QWidget>

namespace mortar::ui {

/// The chosen prefab. A click chooses a socket, dragging one moves it, and dragging along the edge adds one.
class SocketView : public QWidget {
    Q_OBJECT

public:
    SocketView(RoomsEditor& editor, PrefabPictures& pictures);

    /// The middle of one of the prefab's tiles.
    QPointF placeOf(Point tile) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        Point from;
        /// The socket that is moved, or `none`.
        int socket = none;
        std::optional<Socket> result;
    };

    QRectF place() const;
    Point tileAt(QPointF position) const;

    RoomsEditor& editor_;
    PrefabPictures& pictures_;
    std::optional<Drag> drag_;
};

} // namespace mortar::ui
