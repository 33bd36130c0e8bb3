#include "libcore/io/draw/graph/encounter_chart.h"

#include "libcore/base/phrases.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/files/text.h"

#include <numeric>

namespace mortar {

namespace {

struct Series {
    Message name;
    std::array<double, Encounters::stretches> counts{};
};

/// The rarest are put together if there are too many.
std::vector<Series> seriesOf(const Encounters& met, std::size_t most) {
    std::vector<Series> all;
    for (const auto& [type, counts] : met.types) {
        if (all.size() < most) {
            all.push_back({artName(type), counts});
            continue;
        }
        all.back().name = Message::tr("others");
        std::ranges::transform(counts, all.back().counts, all.back().counts.begin(), std::plus());
    }
    return all;
}

} // namespace

void drawEncounters(QPainter& painter, const QRectF& box, const Encounters& met, const Language& language) {
    // Neighbours differ in lightness too, and lie in the order of the legend.
    constexpr std::array<QRgb, 8> inks{0x3b6fd4, 0xf0a830, 0x1f8a70, 0xf08fb8,
                                       0x7a4fc9, 0x8fd06a, 0xc4452f, 0xa9b0bd};
    const double line = painter.fontMetrics().height() + 1;
    const double legendWidth = std::min(box.width() * 0.4, painter.fontMetrics().averageCharWidth() * 26.0);
    const QRectF plot = box.adjusted(4, line + 2, -legendWidth - 10, -line - 2);
    const std::vector<Series> series =
        seriesOf(met, std::clamp<std::size_t>(
                          static_cast<std::size_t>(std::max(0.0, box.height() / line - 1)), 1, inks.size()));
    const auto write = [&](const QRectF& place, Qt::Alignment alignment, const Message& text) {
        painter.drawText(
            place, static_cast<int>(alignment | Qt::AlignVCenter),
            painter.fontMetrics().elidedText(toText(text, language), Qt::ElideRight, qRound(place.width())));
    };
    if (series.empty()) {
        write(box, Qt::AlignHCenter,
              Message::tr("No object lies on the critical path of an accepted dungeon."));
        return;
    }
    std::array<double, Encounters::stretches> heights{};
    for (const Series& one : series)
        std::ranges::transform(heights, one.counts, heights.begin(), std::plus());
    const double scale = plot.height() / *std::ranges::max_element(heights);
    const double width = plot.width() / Encounters::stretches;
    for (int stretch = 0; stretch < Encounters::stretches; ++stretch) {
        QRectF bar(plot.left() + (stretch + 0.1) * width, plot.bottom(), width * 0.8, 0);
        for (std::size_t index = 0; index < series.size(); ++index) {
            bar = {bar.left(), bar.top() - series[index].counts[stretch] * scale, bar.width(),
                   series[index].counts[stretch] * scale};
            painter.fillRect(bar, QColor(inks[index]));
        }
        if (width >= 28)
            write({bar.left() - width, bar.top() - line, bar.width() + 2 * width, line}, Qt::AlignHCenter,
                  decimal(heights[stretch]));
    }
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    const QRectF below(plot.left(), plot.bottom() + 2, plot.width(), line);
    write(below, Qt::AlignLeft, Message::tr("start"));
    write(below, Qt::AlignRight, Message::tr("exit"));
    QRectF entry(box.right() - legendWidth, plot.bottom(), legendWidth, line);
    for (std::size_t index = 0; index < series.size(); ++index, entry.translate(0, -line)) {
        painter.fillRect(QRectF(entry.left(), entry.center().y() - 5, 10, 10), QColor(inks[index]));
        write(entry.adjusted(15, 0, 0, 0), Qt::AlignLeft, series[index].name);
        write(entry, Qt::AlignRight,
              decimal(std::accumulate(series[index].counts.begin(), series[index].counts.end(), 0.0)));
    }
    write(entry, Qt::AlignRight, Message::tr("Mean of %n {dungeon|dungeons}", nullptr, met.dungeons));
}

} // namespace mortar
