#pragma once

#include "libui/pixel/studio.h"

namespace mortar::ui {

/// Of the image of a sheet that has had no layers.
QString firstLayerName();

// These work on the current layer, and may throw Error.
void addLayerAbove(Studio& studio);
void removeCurrentLayer(Studio& studio);
void mergeCurrentLayer(Studio& studio);
void raiseCurrentLayer(Studio& studio, int by);

} // namespace mortar::ui
