#pragma once

#include "libcore/verify/locks/cures.h"

namespace mortar {

/// The proof of any recipe, with the graph in which its walk can be shown. A recipe that grows has too many
/// graphs to prove them all, so this proves a sample. Each attempt's own graph is proved again before it is
/// accepted.
struct MissionProof {
    /// What `proof` is about: the recipe itself, one of its parts alone, or one grown graph.
    enum class Subject : std::uint8_t { Recipe, Part, GrownGraph };

    Subject subject = Subject::Recipe;
    /// For `Subject::Part`.
    std::string part;
    /// A plain recipe with the rooms and links of the subject.
    Recipe shown;
    RecipeProof proof;
    /// How many grown graphs were proved, and how many of those the recipe accepts; 0 for a plain recipe.
    int grown = 0;
    int passed = 0;
};

/// Throws InputError if the recipe cannot grow.
MissionProof proveMission(const Recipe& recipe, Budget& budget, ProveUntil until = ProveUntil::TheEnd);
/// The proofs of the parts that can strand a player whatever lies around them.
std::vector<MissionProof> proveUnsafeParts(const Recipe& recipe, Budget& budget);

/// Changes to the whole recipe that make the subject safe. There are none for a grown graph, which is not
/// written anywhere.
std::vector<Cure> findCures(const Recipe& recipe, const MissionProof& proof, const StopToken& stop = {});

} // namespace mortar
