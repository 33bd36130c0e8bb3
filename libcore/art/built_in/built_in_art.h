#pragma once

#include "libcore/art/built_in/terrain_art.h"
#include "libcore/art/look.h"
#include "libcore/art/sheet.h"

namespace mortar {

/// The art that was drawn pixel by pixel, at `modelTile`: objects, props and decals.
struct SpriteSheet {
    Grid<Pixel> pixels;
    /// In tiles, by the type of object.
    std::map<std::string, Rect> sprites;
    Roles roles;
    /// Laid over some floor tiles.
    std::vector<Point> floorDecals;
};

// The art under resources/. Each is made once, on first use, from any thread.

const std::vector<NamedPalette>& builtInPalettes();
const SpriteSheet& builtInSprites();
const std::vector<StoneStyle>& builtInStoneStyles();
/// A seed picks among so many of the first. Rock suits only caves, and so must be asked for.
inline constexpr int masonryStyles = 2;
// Both by the index of the style.
std::shared_ptr<const Sheet> builtInSheet(int style, int tileSize = modelTile);
std::shared_ptr<const TileSet> builtInTileSet(int style, int tileSize = modelTile);

/// The first, with the ground, walls and props that release 0.2.0 drew where a sheet had none.
std::shared_ptr<const Sheet> format2Fallback(int tileSize);

/// A whole tile set in the first palette, ready to be edited. The same style gives the same sheet.
Sheet drawBuiltInSheet(const StoneStyle& style, int tileSize);

} // namespace mortar
