#include "libui/widgets/drawing.h"

#include "libui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace mortar::ui {

void Drawing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw_(painter, rect());
}

void Drawing::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit clicked(event->position());
}

} // namespace mortar::ui
