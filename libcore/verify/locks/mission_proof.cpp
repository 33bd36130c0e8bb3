#include "libcore/verify/locks/mission_proof.h"

#include "libcore/verify/recipe/recipe_grower.h"

namespace mortar {
namespace {

/// About a twentieth of a second for the largest delves. A flaw that one graph in a hundred has is found with
/// a chance of 87%.
constexpr int sampledGraphs = 200;

/// The recipe's own graph or a part as a level, in which a link with a `via` stands for its row.
Recipe aloneAsLevel(const Recipe& recipe, const Section& section) {
    Recipe alone = recipe;
    static_cast<Grammar&>(alone) = {};
    static_cast<LevelGraph&>(alone) = *section.graph;
    if (!section.part.empty())
        alone.rules.clear();
    return alone;
}

/// Whether a proof of it alone says what is true of it in a grown graph: it takes no key from elsewhere.
bool standsAlone(const Section& section) {
    const LevelGraph graph = withKeysEverywhere(*section.graph);
    for (const Link& link : graph.links)
        for (const std::string& key : link.gate.keys())
            if (section.part.empty()
                    ? std::ranges::none_of(graph.rooms,
                                           [&key](const RoomSpec& room) { return includes(room.gives, key); })
                    : !graph.keys.contains(key))
                return false;
    return true;
}

/// Nothing unless the section is unsafe alone.
std::optional<MissionProof> proveAlone(const Recipe& recipe, const Section& section, Budget& budget) {
    if (!standsAlone(section))
        return std::nullopt;
    MissionProof alone{section.part.empty() ? MissionProof::Subject::Recipe : MissionProof::Subject::Part,
                       section.part, aloneAsLevel(recipe, section)};
    alone.proof = proveRecipe(alone.shown, budget);
    const Safety verdict = alone.proof.proof.verdict;
    return verdict == Safety::Safe || verdict == Safety::Undecided ? std::nullopt
                                                                   : std::optional(std::move(alone));
}

/// Makes the proof about the first section of the grown graph that is unsafe alone, if there is one.
void findCulprit(const Recipe& recipe, const Derivation& derivation, Budget& budget, MissionProof& mission) {
    const std::vector<Section> sections = sectionsOf(recipe);
    for (std::size_t index = 0; index < sections.size(); ++index) {
        if (std::optional<MissionProof> alone = index == 0 || derivation.uses[index - 1] > 0
                                                    ? proveAlone(recipe, sections[index], budget)
                                                    : std::nullopt) {
            std::tie(alone->grown, alone->passed) = std::tie(mission.grown, mission.passed);
            mission = std::move(*alone);
            return;
        }
    }
}

} // namespace

MissionProof proveMission(const Recipe& recipe, Budget& budget, ProveUntil until) {
    if (!recipe.grows())
        return {.shown = recipe, .proof = proveRecipe(recipe, budget, until)};
    RecipeGrower grower(recipe);
    MissionProof mission{.shown = aloneAsLevel(recipe, sectionOf(recipe, {}))};
    std::optional<Derivation> unsafe;
    Safety& verdict = mission.proof.proof.verdict;
    while (mission.grown < sampledGraphs && !budget.isExhausted() &&
           (until != ProveUntil::OnePasses || mission.passed == 0)) {
        const Recipe& plain = grower.grow(0, mission.grown++);
        const RecipeProof proof = proveRecipe(plain, budget);
        mission.passed += proof.passed;
        if (proof.proof.verdict != Safety::Safe &&
            (verdict == Safety::Safe || verdict == Safety::Undecided)) {
            mission.subject = MissionProof::Subject::GrownGraph;
            mission.shown = plain;
            mission.proof = proof;
            unsafe = grower.derivation();
        }
    }
    if (unsafe && verdict != Safety::Undecided)
        findCulprit(recipe, *unsafe, budget, mission);
    // As among variants, chance is the move that gets the player stuck if only some graphs cannot be won.
    if (verdict == Safety::Unwinnable && mission.passed > 0)
        verdict = Safety::SoftLock;
    return mission;
}

std::vector<MissionProof> proveUnsafeParts(const Recipe& recipe, Budget& budget) {
    std::vector<MissionProof> unsafe;
    for (const Section& section : sectionsOf(recipe))
        if (!section.part.empty() && recipe.parts.at(section.part).weight > 0 && mayStrand(*section.graph))
            if (std::optional<MissionProof> alone = proveAlone(recipe, section, budget))
                unsafe.push_back(std::move(*alone));
    return unsafe;
}

std::vector<Cure> findCures(const Recipe& recipe, const MissionProof& proof, const StopToken& stop) {
    if (proof.subject == MissionProof::Subject::GrownGraph)
        return {};
    std::vector<Cure> cures = findCures(proof.shown, proof.proof, stop);
    for (Cure& cure : cures) {
        if (proof.subject == MissionProof::Subject::Recipe) {
            static_cast<Grammar&>(cure.recipe) = recipe;
            continue;
        }
        const LevelGraph cured = cure.recipe;
        cure = {Message::tr("In the part %1: %2").with(proof.part, cure.message), recipe};
        static_cast<LevelGraph&>(cure.recipe.parts.at(proof.part)) = cured;
    }
    return cures;
}

} // namespace mortar
