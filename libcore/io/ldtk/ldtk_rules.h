#pragma once

#include "libcore/model/map/room_kit.h"

namespace mortar {

/// Gives a kit's layers their auto-layer rules, and its tilesets what those need to know. `definitions` are
/// those of its layers, in the kit's order. A layer whose rules cannot be read gets none, and the kit a note.
void addAutoRules(RoomKit& kit, const std::vector<JsonField>& definitions);

/// The uids of the groups of rules that run in one level's layer, as `LayerInstance.isRuleGroupAppliedHere`
/// has it.
std::vector<int> runningRuleGroups(const JsonField& definition, const JsonField& level,
                                   const JsonField& instance);

} // namespace mortar
