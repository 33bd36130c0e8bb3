#pragma once

#include "libcore/generate/dungeon.h"

#include <QByteArray>

namespace mortar {

/// A clean map of one floor for a design document, as SVG. It is written element by element, not painted, so
/// that names stay whole and its bytes do not depend on the fonts of the machine.
QByteArray designMapSvg(const Dungeon& dungeon, int floor);

} // namespace mortar
