#pragma once

#include "libcore/art/look.h"
#include "libcore/rooms/chunks/templates.h"

namespace mortar {

/// The look, with tiles for a recipe's own kinds and sprites for its large objects. What the artist's sheet
/// lacks is made of the look's own: water, bricks or carpet in the kind's colour, and an enlarged sprite.
Look withOwnArt(Look look, const Drawings& own);

} // namespace mortar
