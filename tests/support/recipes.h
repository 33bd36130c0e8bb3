#pragma once

#include "libcore/base/json/json_printer.h"
#include "libcore/base/random.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/model/layout.h"

#include <nlohmann/json.hpp>

namespace mortar::test {

/// `keys` are added to the keys that every recipe starts with.
Recipe recipeOf(const QByteArray& keys, int version = 1);
/// The castle's file with a JSON Patch applied.
QByteArray patchedCastle(const char* patch);

/// Fillers named r0, r1 and so on.
Recipe graphRecipe(int rooms, const std::vector<Link>& links);
/// Each room hangs from an earlier one, and none has more than three links.
Recipe randomTree(int rooms, Seed seed);
/// Cycles of 4 to 8 rooms, each joined to an earlier room by a path. It takes 10 rooms or more for each.
Recipe randomRings(int rooms, int cycles, Seed seed);

/// Rooms of 1x1, each linked to those beside it.
Recipe lattice(Size size);
Recipe chainOf(int rooms);
/// A tree in which a third of the links are stairs, with so many further links that close cycles through its
/// floors.
Recipe randomFloors(int rooms, int cycles, Seed seed);
/// A chain with stairs up after every so many rooms.
Recipe towerOf(int floors, int roomsOnEach);
Recipe withFillers(Recipe recipe, int least, int most);

inline QString fixture(const QString& name) {
    return MORTAR_SOURCE "/tests/fixtures/" + name;
}

} // namespace mortar::test
