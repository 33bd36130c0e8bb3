#include "libcore/generate/judge.h"

namespace mortar {

Judge::Judge(const Recipe& recipe) : recipe_(recipe) {
    for (const Rule& rule : recipe.rules)
        readsPatterns_ = types_.emplace_back(&typeOf(rule))->about.readsPatterns || readsPatterns_;
}

void Judge::judge(const Plan& plan, bool isCornered, Detail detail, Verdict& verdict) const {
    verdict.violations.clear();
    verdict.measured.clear();
    verdict.evidence.clear();
    if (isCornered) {
        verdict.violations.push_back(Outcome::cornered());
        return;
    }
    for (int index = 0; index < std::ssize(types_); ++index) {
        const Rule& rule = recipe_.rules[index];
        Evidence* evidence = detail == Detail::WithEvidence ? &verdict.evidence.emplace_back() : nullptr;
        verdict.measured.push_back(types_[index]->measure({rule, recipe_, plan}, evidence));
        if (rule.enabled && !rule.allows(verdict.measured.back()))
            verdict.violations.push_back(Outcome::brokenRule(index));
    }
}

} // namespace mortar
