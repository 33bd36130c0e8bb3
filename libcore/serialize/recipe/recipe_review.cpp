#include "libcore/serialize/recipe/recipe_review.h"

#include "libcore/art/looks.h"
#include "libcore/base/text/spelling.h"
#include "libcore/explain/proof_words.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {

namespace {

Message wayOutOf(Safety verdict) {
    return verdict == Safety::Undecided
               ? Message::tr(R"(To go on without a proof, set "soft_locks" to "allow".)")
               : Message::tr("To see how a player gets stuck, and what would cure it, run mortar prove.");
}

/// That some variant is safe helps nobody if those that chance really draws cannot be decided.
void requireDecidable(const Recipe& recipe, const std::string& fileName, const Warn& warn) {
    constexpr int draws = 2;
    const Variety variety(recipe, irrelevantRooms(recipe));
    RecipeProof drawn;
    int undecided = 0;
    for (int draw = 0; draw < draws; ++draw) {
        Budget budget;
        const Proof proof =
            prove(LockGraph::of(recipe, variety.draw(Random(0, Stream::Layout, draw))), budget);
        if (proof.verdict == Safety::Undecided) {
            drawn.proof = proof;
            ++undecided;
        }
    }
    if (undecided == 0)
        return;
    const Message words = Message::pattern("%1. %2")
                              .with(safetyName(Safety::Undecided), explainProof(recipe, drawn))
                              .at({fileName});
    if (undecided == draws)
        throw InputError(joined({words, wayOutOf(Safety::Undecided)}, " "));
    warn(words);
}

void requireSafeGrowth(const Recipe& recipe, const std::string& fileName, const Warn& warn) {
    Budget budget;
    const MissionProof mission = proveMission(recipe, budget, ProveUntil::OnePasses);
    const Safety verdict = mission.proof.proof.verdict;
    const Message words =
        Message::pattern("%1. %2").with(safetyName(verdict), explainProof(mission)).at({fileName});
    if (mission.passed == 0)
        throw InputError(joined({words, wayOutOf(verdict)}, " "));
    const std::vector<MissionProof> unsafe = proveUnsafeParts(recipe, budget);
    for (const MissionProof& part : unsafe)
        warn(Message::tr("in the part %1: %2").with(part.part, explainProof(part)).at({fileName}));
    if (unsafe.empty() && verdict != Safety::Safe && recipe.softLocks == SoftLocks::Allow)
        warn(words);
}

/// Where chance decides, the attempts with such a door are rejected.
void requirePassable(const Recipe& recipe, const std::string& fileName) {
    Messages faults;
    for (const Step step : findImpassableDoors(LockGraph::of(recipe))) {
        const Link& link = recipe.links[step.door];
        faults.push_back(
            Message::tr("No player can ever pass the door from %1 to %2 (%3).")
                .with(recipe.rooms[link.from].name, recipe.rooms[link.to].name,
                      gateName({.lock = link.gate.lock, .way = link.gate.way, .ability = link.gate.ability}))
                .at({fileName}));
    }
    if (!faults.empty())
        throw InputError(joined(faults, "\n"));
}

} // namespace

Findings reviewRecipe(const Recipe& recipe, const Art& art) {
    Findings findings;
    const auto checkNames = [&findings](const std::vector<std::string>& names, const Names& known,
                                        const Message& complaint) {
        for (const std::string& name : names)
            if (findName(known, name) == none)
                findings.push_back({complaint.with(name, suggestInsteadOf(name, known))});
    };
    const auto checkLook = [&](const Names& palettes, const Names& tileSets) {
        checkNames(palettes, paletteNames(art), Message::tr("there is no palette \"%1\". %2"));
        checkNames(tileSets, tileSetNames(art), Message::tr("there is no tile set \"%1\". %2"));
    };
    checkLook(recipe.palettes, recipe.tileSets);
    for (const auto& floor : recipe.floors)
        checkLook(floor.second.palettes, floor.second.tileSets);
    std::ranges::move(checkRecipe(recipe), std::back_inserter(findings));
    return findings;
}

void requireSound(const Project& project, const std::string& fileName, const Warn& warn) {
    Messages faults;
    for (const Finding& finding : reviewRecipe(project.recipe, project.art)) {
        if (finding.isWarning())
            warn(finding.message.at({fileName}));
        else
            faults.push_back(finding.message.at({fileName}));
    }
    if (!faults.empty())
        throw InputError(joined(faults, "\n"));
    const Recipe& recipe = project.recipe;
    if (recipe.grows()) {
        requireSafeGrowth(recipe, fileName, warn);
        return;
    }
    const bool allows = recipe.softLocks == SoftLocks::Allow;
    Budget budget;
    const RecipeProof whole =
        proveRecipe(recipe, budget, allows ? ProveUntil::TheEnd : ProveUntil::OnePasses);
    if (whole.passed > 0 && !recipe.varies() && mayStrand(recipe))
        requirePassable(recipe, fileName);
    if (!whole.isComplete && !allows)
        requireDecidable(recipe, fileName, warn);
    if (whole.proof.verdict == Safety::Safe || (!allows && whole.passed > 0))
        return;
    const Message words = Message::pattern("%1. %2")
                              .with(safetyName(whole.proof.verdict), explainProof(recipe, whole))
                              .at({fileName});
    if (whole.passed == 0 && whole.isComplete)
        throw InputError(joined({words, wayOutOf(whole.proof.verdict)}, " "));
    warn(words);
}

Messages warningsOfLocks(const Recipe& recipe, const std::string& fileName) {
    Findings faults;
    // Its parts may give and take any key.
    if (!recipe.grows())
        checkLocks(recipe, faults);
    Messages warnings;
    for (const Finding& fault : faults)
        if (fault.isWarning())
            warnings.push_back(fault.message.at({fileName}));
    // The proof can say only that it got no further.
    Findings ofLinks;
    checkLinks(recipe, ofLinks);
    for (const Finding& fault : ofLinks)
        if (fault.kind == Finding::Kind::OutOfReach)
            warnings.push_back(fault.message.at({fileName}));
    return warnings;
}

} // namespace mortar
