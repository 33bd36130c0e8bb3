#pragma once

#include "libui/rooms/rooms_editor.h"

#include <QWidget>

namespace mortar::ui {

/// The chosen gait's jump: the player, the highest ledge and the widest gap, each with a handle to drag.
class JumpView : public QWidget {
    Q_OBJECT

public:
    enum class Handle : std::uint8_t { Height, Length };

    explicit JumpView(RoomsEditor& editor);

    /// Where a handle lies if the jump is so high, or so long.
    QPointF placeOf(Handle handle, int tiles) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Gait shownGait() const { return drag_ ? drag_->second : editor_.chosenGait(); }
    bool isSideOn() const { return editor_.recipe().movement.view == Viewpoint::Side; }
    /// From tiles to pixels. The gap starts at 0, 0, and y grows upward. It stays the same during a drag.
    QTransform transform() const;
    void drawHandle(QPainter& painter, Handle handle, const QString& label) const;

    RoomsEditor& editor_;
    std::optional<std::pair<Handle, Gait>> drag_;
};

} // namespace mortar::ui
