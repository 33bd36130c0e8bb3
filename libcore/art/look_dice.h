#pragma once

#include "libcore/base/random.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// How a seed picks its look: among what its recipe lists or, if that is nothing, among the built-in ones.
class LookDice {
public:
    LookDice(const Recipe& recipe, Seed seed)
        : palette_(seed, Stream::Look, recipe.palettes.empty() ? 0 : 1),
          tileSet_(seed, Stream::Look, recipe.tileSets.empty() ? 0 : 1) {
        // Two picks from one stream take the palette first, as `chooseLook` does among the built-in ones.
        if (recipe.tileSets.empty() || !recipe.palettes.empty())
            tileSet_.next();
    }

    template <typename Items>
    const auto& pickPalette(const Items& items) const {
        return Random(palette_).pick(items);
    }
    template <typename Items>
    const auto& pickTileSet(const Items& items) const {
        return Random(tileSet_).pick(items);
    }

private:
    Random palette_;
    Random tileSet_;
};

} // namespace mortar
