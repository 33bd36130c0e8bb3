#pragma once

#include "libcore/art/sheet.h"

#include <QString>

namespace mortar {

/// The .tsx or .tsj file at `path`, changed only as far as it must be to describe `sheet`, which has no
/// pieces, with the image at `imagePath`. Animations, collision shapes, terrains and properties stay with
/// their tiles. Throws InputError if they cannot.
QByteArray rewriteTileset(const QString& path, const Sheet& sheet, const QString& imagePath);

} // namespace mortar
