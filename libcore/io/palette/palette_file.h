#pragma once

#include "libcore/base/text/message.h"
#include "libcore/image/colour.h"

#include <QStringList>

namespace mortar {

struct PaletteFile {
    /// In file order: 1 to 256.
    Palette colours;
    /// What looked wrong but could be read, or could not be written.
    Messages warnings;

    /// Of a text file: the line of each colour, and that of JASC's count or -1. They are counted from 0.
    std::vector<qsizetype> lines;
    qsizetype countLine = -1;
    /// Whether a fourth number on a line is the colour's alpha, and not its name.
    bool hasAlphaColumn = false;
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
/// The palette file at `path` with these colours. It keeps its format, its names and its comments. Throws
/// InputError if it cannot, or if the file is a picture that colours were taken from.
QByteArray rewritePalette(const Palette& colours, const QString& path, Messages& warnings);

// Both throw InputError, and warn of colours that had to be converted from CMYK or Lab.

/// Adobe Swatch Exchange: .ase.
PaletteFile readSwatchExchange(const QByteArray& bytes, const QString& fileName);
/// Photoshop's swatches: .aco.
PaletteFile readPhotoshopSwatches(const QByteArray& bytes, const QString& fileName);

} // namespace mortar
