#pragma once

#include "libui/pixel/studio.h"

class QWidget;

namespace mortar::ui {

// Both ask what becomes of the tiles that the role has, and may throw Error.

/// Takes the tiles under the studio's `placing` as a role's pieces. The sheet grows if they reach over it.
void layPieces(QWidget* parent, Studio& studio);

/// Puts pieces in free rows to be painted over, which look like the role as it is drawn now.
void startPieces(QWidget* parent, Studio& studio, const Pieces& pieces);

} // namespace mortar::ui
