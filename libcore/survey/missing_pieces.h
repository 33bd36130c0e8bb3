#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// A corridor piece or a cap that the designer has not drawn.
struct MissingPiece {
    /// Two, or one for a cap.
    std::vector<Socket> sockets;
    /// Of a straight piece, in tiles.
    int length = 0;
};

/// Turns, straight pieces and adapters that the filler pool lacks, and caps that the cap pool does; those for
/// the commonest sockets first.
std::vector<MissingPiece> missingPieces(const Recipe& recipe);

/// With the smallest prefab that would do, in a source of its own. It has no art, so it can only be surveyed.
Recipe withPiece(Recipe recipe, const MissingPiece& piece);

/// "a corridor that turns from top to left, 2 wide"
Message describePiece(const MissingPiece& piece);

} // namespace mortar
