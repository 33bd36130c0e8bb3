#pragma once

#include "libcore/base/text/message.h"
#include "libcore/survey/figures.h"
#include "libcore/survey/tally.h"

#include <QPainter>

namespace mortar {

// The survey's charts, for the window and the HTML report alike. Text takes the painter's pen and font.

/// One bar for each outcome, from top to bottom as `Tally::listed` lists them, each in an equal share of
/// `box`.
void drawReasonBars(QPainter& painter, const QRectF& box, const Recipe& recipe, const Tally& tally,
                    const Language& language);

/// The rules that have limits, grouped where they measure the same thing and so share a histogram.
std::vector<std::vector<int>> histogramGroups(const Recipe& recipe);
/// What finished layouts measured, with the limits of `rules` drawn on it.
void drawHistogram(QPainter& painter, const QRectF& box, const Recipe& recipe, const Tally& tally,
                   const std::vector<int>& rules, const Language& language);

/// Finished plans by two figures: a dot if accepted, a cross if not.
class ScatterPlot {
public:
    ScatterPlot(const QRectF& box, std::span<const LayoutFigures> sample, Figure across, Figure up);

    void draw(QPainter& painter, const Language& language) const;
    QPointF placeOf(const LayoutFigures& layout) const;
    /// The layout drawn nearest, or null if none is close.
    const LayoutFigures* layoutAt(QPointF place) const;

private:
    struct Axis {
        Figure figure = Figure::Rooms;
        int least = 0;
        int most = 0;

        double shareOf(double value) const { return (value - least + 0.5) / (most - least + 1); }
    };

    QRectF box_;
    QRectF plot_;
    std::span<const LayoutFigures> sample_;
    Axis across_;
    Axis up_;
};

/// A stack of bars for each stretch of the path, beside a legend. Text takes the painter's pen and font.
void drawEncounters(QPainter& painter, const QRectF& box, const Encounters& met, const Language& language);

} // namespace mortar
