#pragma once

#include "libcore/base/json/json_printer.h"
#include "libcore/image/sheet_layout.h"
#include "libcore/model/map/map.h"
#include "libcore/model/orientation.h"

#include <string>

namespace mortar {

// Tiled's two formats hold the same things. They are built once, in the shape of its JSON format, and written
// either way.

/// A tile as a Tiled map numbers it, with its flips in the top bits. 0 is none.
using Gid = std::uint32_t;

constexpr Gid withoutFlips(Gid gid) {
    return gid & 0x0fffffffU;
}
constexpr Flips flipsOf(Gid gid) {
    return {(gid >> 31U & 1U) != 0, (gid >> 30U & 1U) != 0, (gid >> 29U & 1U) != 0};
}
constexpr Gid withFlips(Gid gid, Flips flips) {
    return gid | (flips.across ? 1U << 31U : 0) | (flips.down ? 1U << 30U : 0) |
           (flips.diagonal ? 1U << 29U : 0);
}

/// The signs of the steps across and down in which a map of this `renderorder` draws its cells.
inline Point wayOfRenderOrder(const std::string& order) {
    return {order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
}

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
/// One that a designer has drawn, with its shape but without its tile and properties. One that `isFromTiled`
/// keeps all that Tiled said of it.
Json tiledShape(int id, const MapObject& object, Position at, bool isFromTiled);
/// One that only marks a place.
Json tiledArea(int id, const std::string& name, const std::string& type, const Rect& box,
               const Properties& values);

/// The place in a tile object's box that Tiled counts from, by its tileset's `objectalignment`.
Position pivotOfAlignment(const std::string& alignment);
/// Whole numbers are written as such.
Json plainNumber(double value);
/// A copy of what a format said of something; an empty object if there is nothing.
Json nativeOf(const SharedJson& native);

std::string printTiledJson(Json document);

} // namespace mortar
