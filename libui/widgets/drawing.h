#pragma once

#include <QWidget>

#include <functional>

namespace mortar::ui {

/// A widget that is drawn by a function.
class Drawing : public QWidget {
    Q_OBJECT

public:
    explicit Drawing(std::function<void(QPainter&, const QRectF&)> draw) : draw_(std::move(draw)) {}

signals:
    void clicked(QPointF place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::function<void(QPainter&, const QRectF&)> draw_;
};

} // namespace mortar::ui
