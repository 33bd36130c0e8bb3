#pragma once

#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/locks/proof.h"

namespace mortar {

/// What is known of the keys and doors of one lock graph.
struct LockAnalysis {
    Proof proof;
    /// Only looked for if the recipe takes the proof.
    Steps impassable;
    /// What it took of its budget.
    std::int64_t steps = 0;
};

/// Throws `Stopped` on a stop.
LockAnalysis analyseLocks(const LockGraph& lockGraph, SoftLocks softLocks, const StopToken& stop);

/// The logic of a recipe's graph, told in the doors of a layout that follows the recipe.
LockAnalysis analysisOnLayout(const Layout& layout, const LockAnalysis& ofLinks);

/// Proves each variant of a recipe once, on the recipe's graph. It keeps a reference to the recipe.
class VariantProofs {
public:
    /// The variant less the rooms that decide nothing, and its logic, whose doors are the recipe's links.
    using Entry = std::pair<const Variant, LockAnalysis>;

    explicit VariantProofs(const Recipe& recipe);

    /// It is valid until the next call. Its impassable doors may be links that the variant lacks.
    const Entry& of(const Variant& variant, const StopToken& stop);

private:
    const Recipe& recipe_;
    std::vector<bool> irrelevantRooms_;
    std::map<Variant, LockAnalysis> known_;
};

} // namespace mortar
