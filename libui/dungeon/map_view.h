#pragma once

#include "libcore/generate/walking/walk.h"
#include "libcore/io/draw/floor_stack.h"
#include "libui/dungeon/editing/gesture.h"
#include "libui/dungeon/inspection.h"
#include "libui/widgets/minimap.h"
#include "libui/widgets/zoom_view.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTimer>

namespace mortar::ui {

/// The shown attempt with its overlays, to be edited, or, in Walk mode, with the player on foot. The scene's
/// unit is one tile, and it shows one floor at that floor's own coordinates, or else all floors in a stack.
class MapView : public ZoomView {
    Q_OBJECT

public:
    explicit MapView(MapEditor& editor);

    /// Its buttons run these commands: a floor up, a floor down, and all floors.
    void addFloorSwitch(const QList<QAction*>& commands);
    void fitAll();
    void setAnimated(bool plays);
    void showRoom(int room);
    /// Walking starts before the door that the marked rule is about, if there is one.
    void setWalking(bool walking);
    const std::optional<Walk>& walk() const { return walk_; }
    /// The line over the map: what a probe found, or how the walk is going.
    QString caption() const;

signals:
    void walkEnded();
    void placeChanged(const QString& place);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void reloadTiles();
    void focusOnMarks();
    void followReplay();
    void fitChunks(const Rect& chunks);
    /// Returns whether the key is one of Walk mode.
    bool walkBy(const QKeyEvent& event);
    void followWalk(Walk::Event event);
    void followShown();
    void followFloor();
    /// From a place on the shown floor to the layout's plane, in tiles.
    Point floorOffset() const;
    /// In the layout's plane.
    Point tileUnder(const QMouseEvent& event) const { return cellUnder(event.position()) + floorOffset(); }
    /// Shows the player's floor, with the player in the middle.
    void centreOnPlayer();
    TilePainter& tiles();
    FloorStack& stack();
    void announcePlace();

    MapEditor& editor_;
    Inspection& inspection_;
    Minimap* minimap_;
    QWidget* floorSwitch_ = nullptr;
    std::optional<TilePainter> tiles_;
    std::optional<FloorStack> stack_;
    bool wasStacked_ = false;
    std::optional<int> hoveredFloor_;
    std::optional<Walk> walk_;
    Walk::Event latestEvent_ = Walk::Event::Moved;
    /// Makes the beats of a jump or a fall, which the arrow key that is held steers.
    QTimer beat_;
    std::optional<Side> steering_;
    /// Invalid while animations stand still.
    QElapsedTimer animationClock_;
    QTimer nextFrame_;
    std::unique_ptr<Gesture> gesture_;
    /// Where the button went down, until the pointer has gone far enough for a drag.
    std::optional<QPoint> pressedAt_;
    Point hoveredTile_{-1, -1};
};

} // namespace mortar::ui
