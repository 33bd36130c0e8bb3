#pragma once

#include "libui/pixel/tools/tool.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace mortar::ui {

/// A room that is drawn with the sheet, and plays its animations. A click finds the tile under it, or paints
/// there.
class RoomPreview : public QWidget {
    Q_OBJECT

public:
    explicit RoomPreview(Studio& studio);

    void setPainting(bool paints);

signals:
    // With a place on the sheet.
    void found(Point pixel);
    void pressed(const Pointer& pointer, bool picks);
    void dragged(const Pointer& pointer, bool hasJumped);
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF box() const { return rect().adjusted(6, 6, -6, -6); }
    LevelContents room() const;
    /// In the room's picture.
    Point pixelUnder(const QMouseEvent& event) const;

    Studio& studio_;
    /// Empty until it is drawn after a change.
    std::optional<Map> map_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
    bool paints_ = false;
    /// During a stroke: where each pixel of the picture lies on the sheet, and the latest that was painted.
    Grid<std::optional<Point>> traced_;
    Point last_;
};

} // namespace mortar::ui
