#include "libcore/io/draw/level_chart.h"

#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/files/text.h"

namespace mortar {

void drawLevelChart(QPainter& painter, const QRectF& box, const LevelChart& chart, const Language& language) {
    const double line = painter.fontMetrics().height();
    painter.drawText(box, Qt::AlignTop | Qt::AlignLeft, toText(chart.title, language));
    if (chart.bars.empty())
        return;
    painter.save();
    painter.setFont(fontOfPixels(10));
    const QRectF plot = box.adjusted(0, 2 * line, 0, -line);
    const double tallest = std::max(1e-9, std::ranges::max(chart.bars, {}, &LevelChart::Bar::height).height);
    QRectF column(plot.left(), plot.top(), plot.width() / static_cast<double>(chart.bars.size()),
                  plot.height());
    for (const LevelChart::Bar& bar : chart.bars) {
        QRectF filled = column.adjusted(2, 0, -2, 0);
        filled.setTop(filled.bottom() - std::max(1.0, plot.height() * bar.height / tallest));
        painter.fillRect(filled, chart.colour);
        painter.drawText(QRectF(column.left(), filled.top() - line, column.width(), line),
                         Qt::AlignBottom | Qt::AlignHCenter | Qt::TextDontClip, toText(bar.figure, language));
        painter.drawText(QRectF(column.left(), column.bottom(), column.width(), line), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(toText(bar.label, language), Qt::ElideRight,
                                                          qRound(column.width())));
        column.translate(column.width(), 0);
    }
    painter.restore();
}

} // namespace mortar
