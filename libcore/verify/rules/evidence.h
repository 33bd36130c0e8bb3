#pragma once

#include "libcore/base/text/message.h"
#include "libcore/verify/locks/lock_graph.h"

#include <variant>

namespace mortar {

/// The ways in which evidence is marked on a map. A rule type picks one, and so needs no drawing of its own.
namespace marks {

/// Boxes of tiles, numbered against the rule's limits.
struct Counted {
    std::vector<Rect> boxes;
    /// Shown if there are too few: the chunks that could have counted.
    std::vector<Point> missed;
};

/// An arrow through each of the evidence's doors, into its first room.
struct Entrances {
    Sides forbidden;
};

/// An arrow through rooms.
struct Route {
    int from = 0;
    Steps steps;
};

/// A ruler across the layout, or down it, between the evidence's rooms.
struct Ruler {
    bool isAcross = true;
};

/// Rooms at fault, each with a label.
struct Labels {
    std::vector<std::pair<int, Message>> ofRooms;
    Message legend;
};

} // namespace marks

/// The parts of a layout that a rule looked at.
struct Evidence {
    std::vector<int> rooms;
    std::vector<int> doors;
    std::variant<marks::Labels, marks::Counted, marks::Entrances, marks::Route, marks::Ruler> marks;
};

} // namespace mortar
