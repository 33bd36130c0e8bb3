#pragma once

#include "libcore/base/message.h"
#include "libcore/pixel/colour.h"

#include <QStringList>

namespace mortar {

struct PaletteFile {
    /// In file order: 1 to 256.
    Palette colours;
    /// What looked wrong but could be read, or could not be written.
    Messages warnings;
};

/// Reads GIMP, JASC, RIFF, HEX, Paint.NET, ACT, VGA, ASE, ACO and PNG palettes, told apart by content. Throws
/// InputError.
PaletteFile parsePalette(const QByteArray& bytes, const QString& fileName);
PaletteFile loadPalette(const QString& path);

/// The extensions of what is read.
QStringList readPaletteExtensions();
/// The extensions that `encodePalette` takes.
QStringList paletteExtensions();

/// In the format that the path's extension names; `.pal` is JASC. Adds a warning if transparency is lost.
QByteArray encodePalette(const Palette& colours, const QString& path, Messages& warnings);

} // namespace mortar
