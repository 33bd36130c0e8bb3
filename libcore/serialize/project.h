#pragma once

#include "libcore/art/art.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// A dungeon that is kept whole, so that it stays the same when the recipe or the generator changes.
struct Pin {
    std::shared_ptr<const Dungeon> dungeon;
    LookChoice look;
};

struct Project {
    Recipe recipe;
    Art art;
    std::vector<Pin> pins;
    /// What the designer chose for the recipe's dungeons. It may name art that has gone since.
    LookChoice look;
};

/// The place of the pin that has this dungeon, and if there are several, this look; or `none`.
inline int findPin(const std::vector<Pin>& pins, const Pin& wanted) {
    int found = none;
    for (int index = 0; index < std::ssize(pins); ++index)
        if (pins[index].dungeon == wanted.dungeon && (found == none || pins[index].look == wanted.look))
            found = index;
    return found;
}

} // namespace mortar
