#pragma once

#include "libcore/furnish/dungeon.h"

#include <QStringList>

namespace mortar {

// The art and templates under resources/. Each is read once, on first use, from any thread.

const TemplateLibrary& builtInTemplates();
const std::vector<NamedPalette>& builtInPalettes();
const std::vector<std::shared_ptr<const TileSet>>& builtInTileSets();

/// Names that replace a seed's own choice. An empty one leaves the choice to the seed.
struct LookChoice {
    QString palette;
    QString tileSet;

    bool operator==(const LookChoice&) const = default;
};

/// Throws InputError for an unknown name.
Look chooseLook(Seed seed, const LookChoice& choice = {});

} // namespace mortar
