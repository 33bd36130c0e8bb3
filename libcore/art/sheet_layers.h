#pragma once

#include "libcore/art/sheet.h"

namespace mortar {

/// A sheet without layers is its own one.
inline int layerCount(const Sheet& sheet) {
    return std::max(1, sizeOf(sheet.layers));
}

/// Makes that part of the image show the layers as they are now.
void flattenSheet(Sheet& sheet, const Rect& area);

/// An empty one, over `under`. `firstName` is for the image, if that is the only layer so far. Throws
/// InputError.
void addLayer(Sheet& sheet, int under, const std::string& name, const std::string& firstName);

/// There must be another.
void removeLayer(Sheet& sheet, int layer);

/// Into the one under it. Together they look as they did.
void mergeLayerDown(Sheet& sheet, int layer);

} // namespace mortar
