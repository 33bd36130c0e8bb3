#pragma once

#include "libcore/io/palette/palette_file.h"

namespace mortar {

// Both throw InputError, and warn of colours that had to be converted from CMYK or Lab.

/// Adobe Swatch Exchange: .ase.
PaletteFile readSwatchExchange(const QByteArray& bytes, const QString& fileName);
/// Photoshop's swatches: .aco.
PaletteFile readPhotoshopSwatches(const QByteArray& bytes, const QString& fileName);

} // namespace mortar
