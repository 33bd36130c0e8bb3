#pragma once

#include "libcore/base/geometry/geometry.h"

#include <QGraphicsView>
#include <QPointer>

namespace mortar::ui {

/// A view with a scene of its own, in which the wheel zooms at the pointer, and space or the middle button
/// pans.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    /// `levels` are the zooms that the wheel steps through, in rising order.
    explicit ZoomView(std::vector<double> levels);

    double zoom() const { return transform().m11(); }
    void zoomIn() { zoomBy(1, viewport()->rect().center()); }
    void zoomOut() { zoomBy(-1, viewport()->rect().center()); }
    /// Shows all of `area`, and goes on doing so as the view is resized, until the user zooms or pans.
    void fit(const QRectF& area, int margin = 22);

    /// What can be seen of the scene.
    QRectF sight() const { return mapToScene(viewport()->rect()).boundingRect(); }
    /// Puts that in the middle, at the same zoom.
    void lookAt(QPointF place);

signals:
    void zoomChanged();
    void sightChanged();

protected:
    /// Lets the view pan until `content` is well out of sight.
    void setContent(const QRectF& content);
    void setZoom(double zoom);
    /// For content that has moved by so much: it stays where it is on the screen.
    void followShift(QPointF by) { panBy((-by * zoom()).toPoint()); }
    /// Fitting picks only among the levels, so that pixels stay crisp.
    void snapToLevels() { snaps_ = true; }
    /// For a subclass that pans on a press of its own choosing.
    void startPanning(QPoint from);
    bool isFitted() const { return fitted_.has_value(); }
    bool isPanning() const { return panFrom_.has_value(); }
    static std::optional<Side> arrowOf(const QKeyEvent& event);
    /// The cell of a unit grid under a position in the viewport.
    Point cellUnder(QPointF place) const;

    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    /// While the pointer is here, Space pans though a panel was clicked last.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void zoomBy(int steps, QPoint anchor);
    void panBy(QPoint distance);

    std::vector<double> levels_;
    bool snaps_ = false;
    bool spaceHeld_ = false;
    /// What had the focus when the pointer came.
    QPointer<QWidget> panel_;
    /// A touchpad sends parts of a notch.
    int wheelTravel_ = 0;
    std::optional<QRectF> fitted_;
    int margin_ = 0;
    std::optional<QPoint> panFrom_;
};

} // namespace mortar::ui
