#pragma once

#include "libui/pixel/studio.h"
#include "libui/widgets/zoom_view.h"

namespace mortar::ui {

/// The whole sheet, small. A click or an arrow key chooses the current tile, and a drag chooses several.
class TilePicker : public ZoomView {
    Q_OBJECT

public:
    explicit TilePicker(Studio& studio);

    /// Marks the tiles of a role.
    void showRole(const std::string& role);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Point> tileUnder(const QMouseEvent& event) const;
    void followSheet();

    Studio& studio_;
    Size shownSize_;
    Point anchor_;
    std::string role_;
};

} // namespace mortar::ui
