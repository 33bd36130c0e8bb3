#pragma once

#include "libcore/verify/rules/rule_type.h"
#include "libcore/verify/variant_proofs.h"
#include "libcore/verify/verdict.h"

namespace mortar {

class MoveGraph;
class RegionGraph;

/// A finished layout, with as much of its contents as the judge needs.
struct Level {
    const Layout& layout;
    /// Nothing if they were not placed. Otherwise at least the player, the keys and the exit, and all of
    /// Mortar's own if `Judge::readsObjects`.
    std::optional<std::span<const MapObject>> objects;
    /// Null if its tiles are not to be judged. Chunk rooms need that only once they have been edited, since
    /// their ways are cleared as they are furnished.
    const RegionGraph* regions = nullptr;
    /// In place of the regions, if the recipe has its moves searched.
    const MoveGraph* moves = nullptr;
};

/// The one way from a layout to its verdict, for generating, explaining, surveying and stored dungeons alike.
/// It keeps a reference to the recipe.
class Judge {
public:
    /// Kept keys and two-way doors need no proof once `checkRecipe` has passed them. A grown graph has not
    /// been checked, and so its keys are always proved.
    enum class Keys : std::uint8_t { Checked, Unchecked };

    explicit Judge(const Recipe& recipe, StopToken stop = {}, Keys keys = Keys::Checked);

    // Each replaces `verdict`, using its memory again.
    void judgeCornered(Verdict& verdict);
    /// Throws `Stopped` on a stop.
    void judge(const Level& level, Detail detail, Verdict& verdict);

    /// Whether any rule looks at the fillers' patterns.
    bool readsPatterns() const { return readsPatterns_; }
    bool readsObjects() const { return readsObjects_; }
    /// Nothing but its layout is judged of such a level.
    bool isTooLarge(const Layout& layout) const {
        return mayBeTooLarge_ && !fitsOnMap(recipe_, layout.planeBounds().size());
    }
    /// What the latest verdict rests on; null if it needed no proof of the recipe's graph.
    const VariantProofs::Entry* latestProof() const { return latestProof_; }

    static bool fitsOnMap(const Recipe& recipe, Size cells);

private:
    void clear(Verdict& verdict);
    void judgeContents(const Level& level, Detail detail, Verdict& verdict);
    void judgeMoves(const Level& level, Detail detail, Verdict& verdict) const;
    void judgeLocks(const Layout& layout, LockAnalysis analysis, Verdict& verdict) const;
    void judgeVariant(const Layout& layout, Detail detail, Verdict& verdict);

    const Recipe& recipe_;
    StopToken stop_;
    std::vector<const RuleType*> types_;
    bool readsPatterns_;
    bool readsObjects_;
    bool mayStrand_;
    bool mayBeTooLarge_;
    VariantProofs proofs_;
    const VariantProofs::Entry* latestProof_ = nullptr;
};

/// Whether each attempt's tiles must be walked for its verdict.
bool judgesTiles(const Recipe& recipe);
/// Whether each attempt's objects must all be placed for its verdict.
bool judgesObjects(const Recipe& recipe);

/// The outcomes that an attempt of the recipe can have, in order.
std::vector<Outcome> possibleOutcomes(const Recipe& recipe);

} // namespace mortar
