#pragma once

#include "libcore/base/json_field.h"
#include "libcore/base/json_printer.h"
#include "libcore/image/sheet_layout.h"
#include "libcore/model/map/map.h"

#include <QByteArray>

#include <string>

namespace mortar {

// Tiled's two formats hold the same things. They are built once, in the shape of its JSON format, and written
// either way.

/// A tileset without `firstgid`, for an image that is cut by `layout`.
Json tiledTileset(const std::string& name, const std::string& imageName, Size imageSize,
                  const SheetLayout& layout);

/// A terrain set for Tiled's terrain brush.
Json tiledTerrain(const TerrainSet& terrain);

/// Paths start at `folder`. Values that came from Tiled keep their structure: their lists, classes and enums,
/// and what they inherit is left to Tiled. Any other list or class, and a point, becomes its JSON as text.
Json tiledProperties(Properties properties, std::string_view folder = {}, bool keepsStructure = false);

/// With no tilesets or layers yet.
Json tiledMap(Size size, int tileSize);
Json tiledLayer(std::size_t id, std::string_view name, const char* type, bool visible);
/// `box` is in pixels.
Json tiledObject(int id, const std::string& name, const std::string& type, const Rect& box,
                 const Properties& values);
/// One that only marks a place.
Json tiledArea(int id, const std::string& name, const std::string& type, const Rect& box,
               const Properties& values);

QByteArray printTmj(Json map);
QByteArray printTmx(const Json& map);
QByteArray printTsx(const Json& tileset);

/// Any of Tiled's files, in the shape of its JSON formats. An XML file gets its root's name as `type`, a
/// layer's `data` stays text, and a property of a class has its `members` too, which keep their types. Throws
/// InputError.
JsonField parseTiledFile(const QByteArray& bytes, const std::string& path);

} // namespace mortar
