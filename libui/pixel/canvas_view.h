#pragma once

#include "libui/pixel/tools/tool.h"
#include "libui/widgets/zoom_view.h"

namespace mortar::ui {

class Selection;

/// The surface that is painted on, with its repeats if it wraps. The scene's unit is one pixel of the sheet.
class CanvasView : public ZoomView {
    Q_OBJECT

public:
    CanvasView(Studio& studio, Selection& selection);

    void setTool(std::unique_ptr<Tool> tool);
    void setPixelGrid(bool on);
    void setTileGrid(bool on);
    void fitAll();
    /// The pixel under the pointer, if it is over the surface.
    std::optional<Point> pointedPixel() const;
    /// Scrolls to a pixel that is out of sight.
    void reveal(Point pixel);

    // For a stroke that is made in another view of the sheet.
    void pressTool(const Pointer& pointer, bool picks);
    void dragTool(const Pointer& pointer, bool hasJumped);
    void releaseTool();

signals:
    void placeChanged(const QString& place);
    /// The user has chosen where the studio's `placing` goes.
    void layoutPlaced();

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// The surface, and its eight repeats if it wraps.
    Rect shownBox() const;
    void followOptions();
    void drawMarks(QPainter& painter, const QRectF& area) const;
    void drawOnionSkin(QPainter& painter) const;

    void point(const QMouseEvent& event);
    void followPointer();
    void followShiftKey(const QKeyEvent& event);
    void moveLayoutTo(Point tile);
    void announcePlace();
    void reportingInStatus(const std::function<void()>& action);

    Studio& studio_;
    Selection& selection_;
    std::unique_ptr<Tool> tool_;
    /// Stands in for it while Alt is held.
    std::unique_ptr<Tool> picker_;
    /// One of the two, during a drag.
    Tool* dragged_ = nullptr;
    Rect shown_;
    std::optional<Pointer> pointer_;
    std::optional<Marquee> outlined_;
    QList<QLine> outline_;
    bool pixelGrid_ = true;
    bool tileGrid_ = true;
};

/// The zooms at which pixels stay crisp.
std::vector<double> pixelZooms();

} // namespace mortar::ui
