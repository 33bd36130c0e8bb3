#pragma once

#include "libcore/edit/draft.h"

#include <QString>

#include <functional>

namespace mortar::test {

Dungeon edited(const Dungeon& dungeon, const std::function<void(Draft&)>& change);
/// Through its JSON.
Dungeon reopened(const Dungeon& dungeon);
int roomNamed(const Dungeon& dungeon, const std::string& name);
/// The ids of its violations, with spaces between them.
QString violationsOf(const Dungeon& dungeon);
/// Its recipe's name and its violations in words; empty if it is sound.
QString faultsOf(const Dungeon& dungeon);
/// Every tile of an area.
TilePatch patchOver(const Rect& area, Tile tile);
/// What is wrong with its exit path, found by taking that in Walk mode; empty if nothing is.
QString flawOfTrail(const Dungeon& dungeon);

} // namespace mortar::test
