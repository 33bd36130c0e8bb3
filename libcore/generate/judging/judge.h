#pragma once

#include "libcore/generate/judging/variant_proofs.h"
#include "libcore/generate/verdict.h"
#include "libcore/rules/rule_type.h"

namespace mortar {

class RegionGraph;

enum class Detail : std::uint8_t { Numbers, WithEvidence };

/// A finished plan, with as much of its contents as the judge needs.
struct Level {
    const Plan& plan;
    /// Nothing if they were not placed. Otherwise at least the player, the keys and the exit, and all of
    /// Mortar's own if `Judge::readsObjects`.
    std::optional<std::span<const Entity>> objects;
    /// Null if its tiles are not to be judged. Chunk rooms need that only once they have been edited, since
    /// their ways are cleared as they are furnished.
    const RegionGraph* regions = nullptr;
};

/// The one way from a plan to its verdict, for generating, explaining, surveying and stored dungeons alike.
/// It keeps a reference to the recipe.
class Judge {
public:
    explicit Judge(const Recipe& recipe, std::stop_token stop = {});

    // Each replaces `verdict`, using its memory again.
    void judgeCornered(Verdict& verdict);
    /// Throws `Stopped` on a stop.
    void judge(const Level& level, Detail detail, Verdict& verdict);

    /// Whether any rule looks at the fillers' patterns.
    bool readsPatterns() const { return readsPatterns_; }
    bool readsObjects() const { return readsObjects_; }
    /// Nothing but its plan is judged of such a level.
    bool isTooLarge(const Plan& plan) const {
        return mayBeTooLarge_ && !fitsOnMap(recipe_, plan.bounds().size());
    }
    /// What the latest verdict rests on; null if it needed no proof of the recipe's graph.
    const VariantProofs::Entry* latestProof() const { return latestProof_; }

    static bool fitsOnMap(const Recipe& recipe, Size cells);

private:
    void clear(Verdict& verdict);
    void judgeContents(const Level& level, Detail detail, Verdict& verdict);
    void judgeLogic(const Plan& plan, Logic logic, Verdict& verdict) const;
    void judgeVariant(const Plan& plan, Detail detail, Verdict& verdict);

    const Recipe& recipe_;
    std::stop_token stop_;
    std::vector<const RuleType*> types_;
    bool readsPatterns_;
    bool readsObjects_;
    bool mayStrand_;
    bool mayBeTooLarge_;
    VariantProofs proofs_;
    const VariantProofs::Entry* latestProof_ = nullptr;
};

/// Whether each attempt's objects must all be placed for its verdict.
bool judgesObjects(const Recipe& recipe);

/// The outcomes that an attempt of the recipe can have, in order.
std::vector<Outcome> possibleOutcomes(const Recipe& recipe);

} // namespace mortar
