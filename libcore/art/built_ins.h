#pragma once

#include "libcore/art/tile_set_builder.h"
#include "libcore/generate/dungeon.h"

#include <QStringList>

namespace mortar {

// The art and templates under resources/. Each is read once, on first use, from any thread.

const TemplateLibrary& builtInTemplates();
/// Those, with the recipe's own.
TemplateLibrary libraryOf(const Recipe& recipe);
/// A recipe with no rooms, and with every optional key at its default.
const Recipe& defaultSettings();
QStringList builtInRecipeNames();
const std::vector<NamedPalette>& builtInPalettes();
const std::vector<std::shared_ptr<const TileSet>>& builtInTileSets();

/// What the built-in tile sets are made from, by `buildTileSet`.
const SpriteSheet& builtInSprites();
const std::vector<StoneStyle>& builtInStoneStyles();

} // namespace mortar
