#pragma once

#include "libcore/generate/outcome.h"
#include "libcore/rules/rule_type.h"

namespace mortar {

struct Verdict {
    /// Every reason to reject the plan, in the recipe's order.
    std::vector<Outcome> violations;
    /// For each of the recipe's rules, switched on or not; none if planning was cornered.
    std::vector<int> measured;
    /// The same, if it was asked for.
    std::vector<Evidence> evidence;

    /// The first violation is *the* reason.
    Outcome outcome() const { return violations.empty() ? Outcome::accepted() : violations[0]; }
};

enum class Detail : std::uint8_t { Numbers, WithEvidence };

/// The one way from a plan to its verdict, for generating, explaining, surveying and stored dungeons alike.
/// It keeps a reference to the recipe.
class Judge {
public:
    explicit Judge(const Recipe& recipe);

    /// Replaces `verdict`, using its memory again.
    void judge(const Plan& plan, bool isCornered, Detail detail, Verdict& verdict) const;
    /// Whether any rule looks at the fillers' patterns.
    bool readsPatterns() const { return readsPatterns_; }

private:
    const Recipe& recipe_;
    std::vector<const RuleType*> types_;
    bool readsPatterns_ = false;
};

} // namespace mortar
