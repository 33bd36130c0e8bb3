#include "libcore/survey/tally.h"

namespace mortar {
namespace {

/// The room that stopped most probes; among equals, the one that was hit first.
int mainBlocker(std::span<const Probe> probes) {
    const auto hitsOf = [probes](const Probe& probe) {
        int hits = 0;
        for (const Probe& other : probes)
            hits += static_cast<int>(other.blockedBy == probe.blockedBy);
        return hits;
    };
    int blocker = none;
    int most = 0;
    for (std::size_t index = 0; index + most < probes.size(); ++index) {
        const int hits = hitsOf(probes[index]);
        blocker = hits > most ? probes[index].blockedBy : blocker;
        most = std::max(most, hits);
    }
    return blocker;
}

void addCounts(std::vector<std::int64_t>& total, const std::vector<std::int64_t>& more) {
    total.resize(std::max(total.size(), more.size()));
    for (std::size_t index = 0; index < more.size(); ++index)
        total[index] += more[index];
}

void countBlame(Tally& tally, const Layout& layout, const Flaw& flaw) {
    std::set<PrefabId> prefabs;
    for (const int room : flaw.blamed)
        if (const PrefabId id = layout.rooms[room].prefab; prefabs.insert(id).second)
            ++tally.blames[id];
    if (flaw.link != none)
        tally.blamedLinks.insert(flaw.link);
}

void keepEarlier(int& example, int candidate) {
    if (example == none || (candidate != none && candidate < example))
        example = candidate;
}

} // namespace

Tally::Tally(const Recipe& recipe)
    : outcomes(Outcome::countFor(recipe)), examples(outcomes.size(), none), onlyBroken(recipe.rules.size()),
      histograms(recipe.rules.size()) {
    constexpr int mostListed = 32;
    hasWholeVariants = !recipe.varies() || Variety(recipe).list(mostListed).isComplete;
    for (const Source& source : recipe.sources)
        prefabUses.emplace_back(source.read->prefabs.size());
}

void Tally::count(const Recipe& recipe, const AttemptRunner& runner, int number) {
    const Verdict& verdict = runner.verdict();
    const Outcome outcome = verdict.outcome();
    ++attempts;
    ++outcomes[outcome.number()];
    seed = runner.seed();
    keepEarlier(examples[outcome.number()], number);
    if (const Variant& variant = runner.state().layout.variant;
        !variant.absent.empty() || !variant.keyRooms.empty()) {
        const std::vector<Facet> facets = facetsOf(recipe, variant);
        for (std::size_t index = 0; index < (hasWholeVariants ? 1 : facets.size()); ++index) {
            VariantCount& counted = variants[hasWholeVariants ? facets : std::vector{facets[index]}];
            ++counted.attempts;
            counted.accepted += verdict.violations.empty() ? 1 : 0;
        }
    }
    if (const PlannerState& state = runner.state(); state.cornered) {
        int blocker = state.probes.empty() ? state.anchor : mainBlocker(state.probes);
        // A cap is part of the room that it closes.
        if (state.layout.rooms[blocker].isCap)
            blocker = std::ranges::find(state.layout.doors, blocker, &Door::to)->from;
        ++blockages[{RecipePart::of(state.room), state.room.link,
                     RecipePart::of(state.layout.rooms[blocker])}];
        return;
    }

    for (std::size_t index = 0; index < verdict.measured.size(); ++index) {
        const int measured = verdict.measured[index];
        std::vector<std::int64_t>& histogram = histograms[index];
        if (measured == none)
            continue;
        if (measured >= std::ssize(histogram))
            histogram.resize(measured + 1);
        ++histogram[measured];
    }
    if (!prefabUses.empty() && verdict.violations.empty())
        for (const Room& room : runner.state().layout.rooms)
            ++prefabUses[room.prefab.source][room.prefab.index];
    if (const Flaw* flaw = verdict.flawOf(outcome))
        countBlame(*this, runner.state().layout, *flaw);
    if (verdict.violations.size() == 1 && outcome.rule() != none)
        ++onlyBroken[outcome.rule()];
}

std::vector<Outcome> Tally::listed(const Recipe& recipe) const {
    std::vector<Outcome> all{Outcome::accepted(), Outcome::cornered()};
    const bool strands = mayStrand(recipe);
    for (int number = Outcome::cornered().number() + 1; number < Outcome::countFor(recipe); ++number)
        if (const Outcome outcome = Outcome::numbered(number);
            outcome.rule() != none || countOf(outcome) > 0 || (outcome == Outcome::softLock() && strands))
            all.push_back(outcome);
    return all;
}

std::vector<PrefabId> Tally::mostBlamed() const {
    std::vector<PrefabId> worst;
    for (const auto& entry : blames)
        worst.push_back(entry.first);
    std::ranges::stable_sort(worst, std::greater(), [this](PrefabId id) { return blames.at(id); });
    return worst;
}

void Tally::merge(const Tally& other) {
    attempts += other.attempts;
    seed = other.attempts > 0 ? other.seed : seed;
    for (const auto& blame : other.blames)
        blames[blame.first] += blame.second;
    blamedLinks.insert(other.blamedLinks.begin(), other.blamedLinks.end());
    addCounts(outcomes, other.outcomes);
    addCounts(onlyBroken, other.onlyBroken);
    for (std::size_t outcome = 0; outcome < examples.size(); ++outcome)
        keepEarlier(examples[outcome], other.examples[outcome]);
    for (std::size_t rule = 0; rule < histograms.size(); ++rule)
        addCounts(histograms[rule], other.histograms[rule]);
    for (std::size_t source = 0; source < prefabUses.size(); ++source)
        addCounts(prefabUses[source], other.prefabUses[source]);
    for (const auto& blockage : other.blockages)
        blockages[blockage.first] += blockage.second;
    for (const auto& [facets, counted] : other.variants) {
        variants[facets].attempts += counted.attempts;
        variants[facets].accepted += counted.accepted;
    }
}

std::vector<BlockageSummary> summariseBlockages(const Tally& tally) {
    std::vector<BlockageSummary> summaries;
    for (const auto& entry : tally.blockages) {
        const Blockage& blockage = entry.first;
        if (summaries.empty() || summaries.back().placing != blockage.placing ||
            summaries.back().link != blockage.link)
            summaries.push_back({blockage.placing, blockage.link});
        summaries.back().count += entry.second;
        summaries.back().blockers.emplace_back(blockage.blocker, entry.second);
    }
    for (BlockageSummary& summary : summaries)
        std::ranges::stable_sort(summary.blockers, std::greater(),
                                 [](const auto& item) { return item.second; });
    std::ranges::stable_sort(summaries, std::greater(), &BlockageSummary::count);
    return summaries;
}

} // namespace mortar
