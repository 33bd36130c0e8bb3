#include "libcore/io/draw/charts.h"

#include "libcore/base/text/phrases.h"
#include "libcore/explain/art_words.h"
#include "libcore/explain/survey_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/files/text.h"
#include "libcore/model/model_words.h"

namespace mortar {
namespace {

constexpr double lineHeight = 17;

void drawFitted(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text) {
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

void drawTick(QPainter& painter, QPointF centre, const QString& text) {
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

/// Every how many values a tick is labelled, so that labels `spacing` apart do not collide.
int tickStride(int values, double length, double spacing) {
    for (int magnitude = 1;; magnitude *= 10)
        for (const int stride : {magnitude, 2 * magnitude, 5 * magnitude})
            if (stride >= values || length * stride / values >= spacing)
                return stride;
}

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

void drawReasonBars(QPainter& painter, const QRectF& box, const Recipe& recipe, const Tally& tally,
                    const Language& language) {
    const std::vector<Outcome> outcomes = tally.listed(recipe);
    const auto bars = sizeOf(outcomes);
    const double rowHeight = box.height() / bars;
    const double nameWidth = std::min(box.width() * 0.45, painter.fontMetrics().averageCharWidth() * 20.0);
    const double figureWidth = painter.fontMetrics().horizontalAdvance(toText(percent(1), language)) + 4;
    for (int number = 0; number < bars; ++number) {
        const Outcome outcome = outcomes[number];
        const double share = tally.share(tally.countOf(outcome));
        const QRectF row(box.left(), box.top() + number * rowHeight, box.width(), rowHeight);
        QRectF bar = row.adjusted(nameWidth + 4, 3, -figureWidth, -3);
        painter.fillRect(bar, colours::faded(painter.pen().color(), 22));
        bar.setWidth(bar.width() * share);
        painter.fillRect(bar, colours::of(outcome));
        const bool off = outcome.rule() != none && !recipe.rules[outcome.rule()].enabled;
        drawFitted(painter, row.adjusted(0, 0, nameWidth - row.width(), 0), Qt::AlignLeft,
                   toText(outcomeTitle(recipe, outcome), language));
        drawFitted(painter, row, Qt::AlignRight,
                   off ? toText(stateName(RuleReport::State::Off), language)
                       : toText(percent(share), language));
    }
}

std::vector<std::vector<int>> histogramGroups(const Recipe& recipe) {
    std::vector<std::vector<int>> groups;
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule) {
        if (!recipe.rules[rule].limits)
            continue;
        const auto same = std::ranges::find_if(groups, [&](const std::vector<int>& group) {
            return measuredName(recipe, group[0]) == measuredName(recipe, rule);
        });
        (same == groups.end() ? groups.emplace_back() : *same).push_back(rule);
    }
    return groups;
}

void drawHistogram(QPainter& painter, const QRectF& box, const Recipe& recipe, const Tally& tally,
                   const std::vector<int>& rules, const Language& language) {
    const std::vector<std::int64_t>& counts = tally.histograms[rules[0]];
    drawFitted(painter, {box.left(), box.bottom() - lineHeight, box.width(), lineHeight}, Qt::AlignHCenter,
               toText(Message::tr("Finished layouts by %1").with(measuredName(recipe, rules[0])), language));
    if (counts.empty())
        return;
    auto first =
        static_cast<int>(std::ranges::find_if(counts, [](auto count) { return count > 0; }) - counts.begin());
    int last = sizeOf(counts) - 1;
    for (const int rule : rules) {
        const Limits& limits = *recipe.rules[rule].limits;
        first = std::min({first, limits.min.value_or(first), limits.max.value_or(first)});
        last = std::max({last, limits.min.value_or(last), limits.max.value_or(last)});
    }

    const QRectF plot = box.adjusted(4, 2 * lineHeight, -4, -2 * lineHeight);
    const double binWidth = plot.width() / (last - first + 1);
    const auto leftOf = [&](int value) { return plot.left() + (value - first) * binWidth; };
    const auto tallest = static_cast<double>(*std::ranges::max_element(counts));
    const std::int64_t finished = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    const int stride = tickStride(last - first + 1, plot.width(), 28);
    for (int value = first; value <= last; ++value) {
        if (value % stride == 0)
            drawTick(painter, {leftOf(value) + binWidth / 2, plot.bottom() + lineHeight / 2}, toText(value));
        if (value >= std::ssize(counts) || counts[value] == 0)
            continue;
        const auto broken = std::ranges::find_if(
            rules, [&](int rule) { return recipe.rules[rule].enabled && !recipe.rules[rule].allows(value); });
        const double height = plot.height() * static_cast<double>(counts[value]) / tallest;
        const QRectF bar(leftOf(value) + binWidth / 10, plot.bottom() - height, std::max(1.0, binWidth * 0.8),
                         height);
        painter.fillRect(
            bar, colours::of(broken == rules.end() ? Outcome::accepted() : Outcome::brokenRule(*broken)));
        if (binWidth >= 42)
            drawTick(painter, {bar.center().x(), bar.top() - lineHeight / 2},
                     toText(percent(shareOf(counts[value], finished).value), language));
    }
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());

    const auto drawLimit = [&](int edge, const QString& text) {
        const double x = leftOf(edge);
        const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0;
        drawTick(painter,
                 {std::max(box.left() + half, std::min(x, box.right() - half)), box.top() + lineHeight / 2},
                 text);
        painter.save();
        painter.setPen(QPen(painter.pen().color(), 1.5, Qt::DashLine));
        painter.drawLine(QPointF(x, box.top() + lineHeight), QPointF(x, plot.bottom()));
        painter.restore();
    };
    for (const int rule : rules) {
        const Limits& limits = *recipe.rules[rule].limits;
        if (limits.min)
            drawLimit(*limits.min, toText(describeLimits({.min = limits.min}), language));
        if (limits.max)
            drawLimit(*limits.max + 1, toText(describeLimits({.max = limits.max}), language));
    }
}

ScatterPlot::ScatterPlot(const QRectF& box, std::span<const LayoutFigures> sample, Figure across, Figure up)
    : box_(box), plot_(box.adjusted(36, lineHeight + 2, -8, -2 * lineHeight)),
      sample_(sample), across_{across}, up_{up} {
    for (Axis* axis : {&across_, &up_}) {
        axis->least = axis->most = sample.empty() ? 0 : sample[0][axis->figure];
        for (const LayoutFigures& layout : sample) {
            axis->least = std::min(axis->least, layout[axis->figure]);
            axis->most = std::max(axis->most, layout[axis->figure]);
        }
    }
}

QPointF ScatterPlot::placeOf(const LayoutFigures& layout) const {
    // Figures are whole numbers, so plans are shaken a little apart.
    Random random(layout.seed, Stream::Art, layout.attempt);
    const auto shaken = [&](const Axis& axis) {
        return axis.shareOf(layout[axis.figure] + random.between(-35, 35) / 100.0);
    };
    return {plot_.left() + plot_.width() * shaken(across_), plot_.bottom() - plot_.height() * shaken(up_)};
}

const LayoutFigures* ScatterPlot::layoutAt(QPointF place) const {
    const LayoutFigures* nearest = nullptr;
    double least = 8;
    for (const LayoutFigures& layout : sample_) {
        if (const double distance = QLineF(place, placeOf(layout)).length(); distance < least) {
            least = distance;
            nearest = &layout;
        }
    }
    return nearest;
}

void ScatterPlot::draw(QPainter& painter, const Language& language) const {
    const QRectF topLine(box_.left(), box_.top(), box_.width(), lineHeight);
    drawFitted(painter, topLine, Qt::AlignLeft, toText(figureName(up_.figure), language));
    drawFitted(painter, topLine, Qt::AlignRight, toText(Message::tr("● accepted   × rejected"), language));
    drawFitted(painter, topLine.translated(0, box_.height() - lineHeight), Qt::AlignHCenter,
               toText(figureName(across_.figure), language));
    painter.drawPolyline(QPolygonF{plot_.topLeft(), plot_.bottomLeft(), plot_.bottomRight()});
    const auto drawTicks = [&painter](const Axis& axis, QPointF start, QPointF span, double spacing) {
        const int stride = tickStride(axis.most - axis.least + 1, span.manhattanLength(), spacing);
        for (int value = (axis.least + stride - 1) / stride * stride; value <= axis.most; value += stride)
            drawTick(painter, start + span * axis.shareOf(value), toText(value));
    };
    drawTicks(across_, plot_.bottomLeft() + QPointF(0, lineHeight / 2), {plot_.width(), 0}, 36);
    drawTicks(up_, plot_.bottomLeft() - QPointF(18, 0), {0, -plot_.height()}, lineHeight);

    painter.save();
    painter.setPen(colours::faded(painter.pen().color(), 80));
    for (const LayoutFigures& layout : sample_) {
        const QPointF at = placeOf(layout);
        if (layout.outcome != Outcome::accepted())
            painter.drawLines(QList<QLineF>{{at - QPointF(2, 2), at + QPointF(2, 2)},
                                            {at - QPointF(2, -2), at + QPointF(2, -2)}});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::faded(colours::of(Outcome::accepted()), 200));
    for (const LayoutFigures& layout : sample_)
        if (layout.outcome == Outcome::accepted())
            painter.drawEllipse(placeOf(layout), 2, 2);
    painter.restore();
}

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
        drawFitted(painter, place, alignment, toText(text, language));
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
