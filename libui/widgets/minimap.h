#pragma once

#include <QPixmap>
#include <QWidget>

namespace mortar::ui {

class ZoomView;

/// All that a view has, small and in its corner, while some of it is out of sight. A click goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    /// In the view's scene.
    struct Block {
        QRectF box;
        QColor colour;
    };

    explicit Minimap(ZoomView& view);

    void setBlocks(std::vector<Block> blocks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followView();
    QTransform sceneToMinimap() const;

    ZoomView& view_;
    std::vector<Block> blocks_;
    QRectF whole_;
    /// The blocks, drawn when they are first seen.
    QPixmap picture_;
};

} // namespace mortar::ui
