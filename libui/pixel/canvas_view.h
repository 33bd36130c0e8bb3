#pragma once

#include "libui/pixel/tools/tool.h"
#include "libui/shell/zoom_view.h"

namespace mortar::ui {

/// The surface that is painted on, with its repeats if it wraps. The scene's unit is one pixel of the sheet.
class CanvasView : public ZoomView {
    Q_OBJECT

public:
    explicit CanvasView(Studio& studio);

    void setTool(std::unique_ptr<Tool> tool);
    void setPixelGrid(bool on);
    void setTileGrid(bool on);
    void fitAll();
    /// The pixel under the pointer, if it is over the surface.
    std::optional<Point> pointedPixel() const;

signals:
    void placeChanged(const QString& place);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// The surface, and its eight repeats if it wraps.
    Rect shownBox() const;
    void followSurface();

    void point(QPointF place);
    void announcePlace();
    void useTool(const std::function<void()>& action);

    Studio& studio_;
    std::unique_ptr<Tool> tool_;
    Rect shown_;
    std::optional<Point> pointer_;
    bool dragging_ = false;
    bool pixelGrid_ = true;
    bool tileGrid_ = true;
};

/// The zooms at which pixels stay crisp.
std::vector<double> pixelZooms();

} // namespace mortar::ui
