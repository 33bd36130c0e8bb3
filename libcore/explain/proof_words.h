#pragma once

#include "libcore/model/layout.h"
#include "libcore/verify/locks/mission_proof.h"

namespace mortar {

/// A proof, and the lock graph that its steps are in: a recipe's graph, or a layout.
struct ProofContext {
    LockGraph lockGraph;
    Proof proof;
    Messages roomNames;
    bool isWalkable = true;

    static ProofContext of(const Recipe& recipe, const RecipeProof& whole);
    static ProofContext of(const Recipe& recipe, const Layout& layout, const Proof& proof);

    int steps() const { return sizeOf(proof.walk); }
    /// Whether there is a stuck player to show.
    bool hasTrouble() const {
        return proof.verdict == Safety::SoftLock || proof.verdict == Safety::Unwinnable;
    }
};

/// "Soft lock"
Message safetyName(Safety verdict);
/// Adds that the tiles were not judged, if the recipe says so. For whatever calls something safe, sound or
/// accepted.
Message withTileCaveat(const Recipe& recipe, const Message& praise);
/// The name of a recipe's verdict, with that caveat if it is safe.
Message safetyName(const Recipe& recipe, Safety verdict);
/// How a player gets stuck, or why none can.
Message explainProof(const ProofContext& context);
/// The same, with the variants that it is about.
Message explainProof(const Recipe& recipe, const RecipeProof& whole);
/// The same, with the grown graphs and the part that it is about.
Message explainProof(const MissionProof& mission);
/// What happens in the last of so many steps of the walk, and the keys in hand then.
Message describeWalkUpTo(const ProofContext& context, int steps);
/// "with crypt, small key in hall"
Message describeFacets(const Recipe& recipe, const std::vector<Facet>& facets);

} // namespace mortar
