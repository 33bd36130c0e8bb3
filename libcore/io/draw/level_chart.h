#pragma once

#include "libcore/base/text/message.h"

#include <QPainter>

namespace mortar {

/// One figure for each level of a run.
struct LevelChart {
    struct Bar {
        Message label;
        double height = 0;
        Message figure;
    };

    Message title;
    std::vector<Bar> bars;
    QColor colour;
};

/// Text takes the painter's pen and font.
void drawLevelChart(QPainter& painter, const QRectF& box, const LevelChart& chart, const Language& language);

} // namespace mortar
