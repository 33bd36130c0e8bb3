#pragma once

#include "libcore/model/layout.h"
#include "libcore/recipe/rule.h"
#include "libcore/verify/rules/rule_type.h"

namespace mortar {

// Each is defined in a file of this folder.
const RuleType& countRule();
const RuleType& entranceSideRule();
const RuleType& criticalPathRule();
const RuleType& widthRule();
const RuleType& heightRule();
const RuleType& distanceRule();
const RuleType& noRepeatRule();

/// In the order in which they are offered.
inline constexpr std::array allRuleTypes{countRule,  entranceSideRule, criticalPathRule, widthRule,
                                         heightRule, distanceRule,     noRepeatRule};

/// For a rule that counts chunks alone: the contents that it counts.
std::optional<EnumSet<Content>> countedContents(const Rule& rule);

/// For any rule: the object types and the tags that it counts.
std::pair<Names, Names> countedNames(const Rule& rule);

struct ForbiddenEntrance {
    /// A position in `LevelGraph::rooms`.
    int spec = none;
    Sides sides;
};

/// Nothing for a rule of another type.
std::optional<ForbiddenEntrance> entranceForbiddenBy(const Rule& rule);

} // namespace mortar
