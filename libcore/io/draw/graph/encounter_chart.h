#pragma once

#include "libcore/base/message.h"
#include "libcore/survey/encounters.h"

#include <QPainter>

namespace mortar {

/// A stack of bars for each stretch of the path, beside a legend. Text takes the painter's pen and font.
void drawEncounters(QPainter& painter, const QRectF& box, const Encounters& met, const Language& language);

} // namespace mortar
