#pragma once

#include "libcore/art/art.h"

#include <QStringList>

namespace mortar {

/// Where `choice` names files, adds those to `art`, even if a palette or tile set has the same name. Returns
/// the names that they got. A tile set's file is a Tiled tileset, or a project, whose first tile set with
/// roles is taken, though an untouched starter comes last. `walls` names the terrain to take if a tileset
/// leaves that open.
LookChoice importLook(LookChoice choice, const std::string& walls, Art& art, Messages& warnings);

// The files that palettes and sheets were read from.
QStringList paletteSources(const Art& art);
QStringList sheetSources(const Art& art);

} // namespace mortar
