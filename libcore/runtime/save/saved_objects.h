#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/model/map/map.h"

namespace mortar {

// A game knows objects by their numbers, and remembers which chest is open. So a save holds the prefabs' own
// objects and properties too, and a later pack gives them only their pictures.

void addSavedObjects(Json& save, const Map& art);
/// `art` is drawn from the later pack. Throws InputError.
Map withSavedObjects(Map art, const JsonField& save);

} // namespace mortar
