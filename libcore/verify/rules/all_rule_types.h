#pragma once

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

} // namespace mortar
