#pragma once

#include "libcore/io/ldtk/ldtk_work.h"

namespace mortar {

// Two ways to put what Mortar knows of rooms, doors and its own objects into their levels.

/// For a project that is all Mortar's. Objects and doors are entities, on the layer with this uid.
void annotateWithEntities(const LdtkWork& work, int layer, std::vector<PendingLevel>& levels);
/// For a designer's own rooms, all is in level fields. A game passes over a field that it does not know,
/// which it may not do with an entity.
void annotateWithFields(const LdtkWork& work, std::vector<PendingLevel>& levels);

} // namespace mortar
