#pragma once

#include "libcore/model/level_graph.h"

#include <QPainter>

namespace mortar {

/// The same name always gives the same colour. Without a name, it is that of the recipe's own rooms.
QColor colourOfPart(const std::string& part);

/// A graph without words, from the top down, on the dark ground of maps. Rooms have the colours of their
/// parts, keys and locks are yellow, and one-way doors have an arrowhead.
void drawGraphThumbnail(QPainter& painter, const QRectF& box, const LevelGraph& graph);

} // namespace mortar
