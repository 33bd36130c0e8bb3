#pragma once

#include "libcore/base/message.h"
#include "libcore/survey/tally.h"

#include <QPainter>

namespace mortar {

/// How often planning was cornered at each part of the recipe, as a share of all attempts.
class Heat {
public:
    explicit Heat(const Tally& tally);

    double placing(RecipePart part) const { return lookUp(placing_, part); }
    double blocking(RecipePart part) const { return lookUp(blocking_, part); }
    /// From clear to red; the hottest part is the reddest.
    QColor colourOf(double share) const;

private:
    using Shares = std::map<RecipePart, double>;
    static double lookUp(const Shares& shares, RecipePart part) {
        return shares.contains(part) ? shares.at(part) : 0;
    }

    Shares placing_;
    Shares blocking_;
    double hottest_ = 0;
};

/// The least size at which the graph's names can be read.
QSize heatGraphSize(const Recipe& recipe);

/// The recipe's rooms and links. A room, or the dot for a link's fillers, is redder the more often it could
/// not be placed or, with `byBlocker`, was in the way.
void drawHeatGraph(QPainter& painter, const QRectF& box, const Recipe& recipe, const Tally& tally,
                   bool byBlocker, const Language& language);

} // namespace mortar
