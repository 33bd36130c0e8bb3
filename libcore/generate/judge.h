#pragma once

#include "libcore/generate/outcome.h"
#include "libcore/progression/proof.h"
#include "libcore/rules/rule_type.h"

namespace mortar {

/// Something wrong with a dungeon's map, which no attempt can have.
struct Flaw {
    Outcome outcome;
    /// One for each place.
    Messages sentences;
    std::vector<int> rooms;
    std::vector<Rect> tiles;
    /// Rooms that a door should join.
    std::vector<std::pair<int, int>> gaps;
    /// May be empty.
    Message advice;
};

struct Verdict {
    /// Every reason to reject the plan, in the recipe's order.
    std::vector<Outcome> violations;
    /// For each of the recipe's rules, switched on or not; empty if planning was cornered.
    std::vector<int> measured;
    /// The same, if it was asked for.
    std::vector<Evidence> evidence;
    /// Then too. Its steps go through the plan's doors.
    Proof proof;

    /// Whether the map was judged too, and what was found there.
    bool isOfMap = false;
    std::vector<Flaw> flaws;

    /// Null if it has no such flaw.
    const Flaw* flawOf(Outcome reason) const {
        const auto found = std::find_if(flaws.begin(), flaws.end(),
                                        [reason](const Flaw& flaw) { return flaw.outcome == reason; });
        return found == flaws.end() ? nullptr : &*found;
    }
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
    void judge(const Plan& plan, std::span<const Entity> objects, bool isCornered, Detail detail,
               Verdict& verdict);
    /// Whether any rule looks at the fillers' patterns.
    bool readsPatterns() const { return readsPatterns_; }
    bool readsObjects() const { return readsObjects_; }
    /// How many proofs have used up their budget.
    int undecidedProofs() const { return undecidedProofs_; }

private:
    const Proof& proofOf(const Variant& variant);
    bool isSafeEnough(const Plan& plan, Detail detail, Verdict& verdict);

    const Recipe& recipe_;
    std::vector<const RuleType*> types_;
    bool readsPatterns_ = false;
    bool readsObjects_ = false;
    bool mayStrand_;
    std::vector<bool> idleRooms_;
    /// Each variant is proved once, on the recipe's graph.
    std::map<Variant, Proof> proofs_;
    int undecidedProofs_ = 0;
};

} // namespace mortar
