#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/map/map.h"
#include "libcore/pixel/sheet_layout.h"

#include <QByteArray>

namespace mortar {

// Tiled's two formats hold the same things. They are built once, in the shape of its JSON format, and written
// either way.

/// A tileset without `firstgid`, for an image that is cut by `layout`.
Json tiledTileset(const std::string& name, const std::string& imageName, Size imageSize,
                  const SheetLayout& layout);

/// A terrain set for Tiled's terrain brush.
Json tiledTerrain(const Terrain& terrain);

/// From names and values, which are text or whole numbers.
Json tiledProperties(const Json& values);

QByteArray printTmx(const Json& map);
QByteArray printTsx(const Json& tileset);

} // namespace mortar
