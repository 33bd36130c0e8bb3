#pragma once

#include "libcore/base/text/message.h"
#include "libcore/survey/tally.h"

#include <QPainter>

namespace mortar {

/// How often planning was cornered at each room and link of the recipe, as a share of all attempts.
class Heat {
public:
    /// Rooms and links are then asked for by their positions in that section.
    explicit Heat(const Tally& tally, Section section = {});

    double placing(RoomOrigin origin) const { return lookUp(placing_, origin); }
    double blocking(RoomOrigin origin) const { return lookUp(blocking_, origin); }
    /// From clear to red; the hottest one is the reddest.
    QColor colourOf(double share) const;

private:
    using Shares = std::map<RoomOrigin, double>;
    double lookUp(const Shares& shares, RoomOrigin origin) const {
        (origin.spec == none ? origin.link : origin.spec) +=
            origin.spec == none ? section_.firstLink : section_.firstRoom;
        return shares.contains(origin) ? shares.at(origin) : 0;
    }

    Section section_;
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
