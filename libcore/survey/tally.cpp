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

int writtenLinkOf(const AttemptRunner& runner, int link) {
    return link == none || runner.derivation() == nullptr ? link : runner.derivation()->links[link];
}

RoomOrigin originOf(const AttemptRunner& runner, const Room& room) {
    if (room.spec == none)
        return {none, writtenLinkOf(runner, room.link)};
    return {runner.derivation() == nullptr ? room.spec : runner.derivation()->rooms[room.spec]};
}

Blockage blockageOf(const AttemptRunner& runner) {
    const PlannerState& state = runner.state();
    int room = state.probes.empty() ? state.anchor : mainBlocker(state.probes);
    // A cap is part of the room that it closes.
    if (state.layout.rooms[room].isCap)
        room = std::ranges::find(state.layout.doors, room, &Door::to)->from;
    Blockage blockage{originOf(runner, state.room),
                      writtenLinkOf(runner, state.room.link),
                      {originOf(runner, state.layout.rooms[room])}};
    if (state.probes.empty() || runner.recipe().usesRestartPlanner())
        return blockage;
    // These obstacles name a neighbour only because each probe must name some room.
    std::ptrdiff_t most = 0;
    for (const Probe& probe : state.probes) {
        if (!includes(std::array{Obstacle::Quota, Obstacle::Outside, Obstacle::NoSocket, Obstacle::Repeat},
                      probe.obstacle))
            continue;
        const std::ptrdiff_t alike = std::ranges::count(state.probes, probe.obstacle, &Probe::obstacle);
        if (alike > most && 2 * alike >= std::ssize(state.probes)) {
            most = alike;
            blockage.blocker.obstacle = probe.obstacle;
            blockage.blocker.quota = probe.obstacle == Obstacle::Quota ? probe.amount : 0;
        }
    }
    return blockage;
}

/// Where a rejected attempt failed. It is nowhere for a broken rule, which is about the whole dungeon.
RoomOrigin placeOfFailure(const AttemptRunner& runner) {
    const PlannerState& state = runner.state();
    const Verdict& verdict = runner.verdict();
    if (state.cornered)
        return blockageOf(runner).blocker.obstacle == Obstacle::Quota ? RoomOrigin()
                                                                      : originOf(runner, state.room);
    if (const Flaw* flaw = verdict.flawOf(verdict.outcome()))
        for (const std::vector<int>* rooms : {&flaw->blamed, &flaw->rooms})
            if (!rooms->empty())
                return originOf(runner, state.layout.rooms[rooms->front()]);
    const VariantProofs::Entry* proved = runner.judge().latestProof();
    if (proved == nullptr || verdict.outcome().rule() != none)
        return {};
    const LockAnalysis& analysis = proved->second;
    for (const Steps* steps : {&analysis.impassable, &analysis.proof.walk, &analysis.proof.barred})
        if (!steps->empty())
            return {none, writtenLinkOf(runner, steps->back().door)};
    return {};
}

void countParts(Tally& tally, const AttemptRunner& runner) {
    const bool isAccepted = runner.verdict().violations.empty();
    for (std::size_t part = 0; part < tally.parts.size(); ++part) {
        const int uses = runner.derivation()->uses[part];
        tally.parts[part].attempts += uses > 0 ? 1 : 0;
        tally.parts[part].accepted += uses > 0 && isAccepted ? 1 : 0;
        tally.parts[part].uses += isAccepted ? uses : 0;
    }
    const Recipe& recipe = runner.recipe();
    const RoomOrigin place = isAccepted ? RoomOrigin() : placeOfFailure(runner);
    const std::string part = place.spec != none   ? sectionOfRoom(recipe, place.spec).part
                             : place.link != none ? sectionOfLink(recipe, place.link).part
                                                  : "";
    if (!part.empty())
        ++tally.parts[std::distance(recipe.parts.begin(), recipe.parts.find(part))].blamed;
}

void countBlame(Tally& tally, const AttemptRunner& runner, const Flaw& flaw) {
    const Layout& layout = runner.state().layout;
    std::set<PrefabId> prefabs;
    for (const int room : flaw.blamed)
        if (const PrefabId id = layout.rooms[room].prefab;
            !layout.rooms[room].corridor && prefabs.insert(id).second)
            ++tally.blames[id];
    if (flaw.link != none)
        tally.blamedLinks.insert(writtenLinkOf(runner, flaw.link));
}

void keepEarlier(int& example, int candidate) {
    if (example == none || (candidate != none && candidate < example))
        example = candidate;
}

} // namespace

Tally::Tally(const Recipe& recipe)
    : outcomes(Outcome::countFor(recipe)), examples(outcomes.size(), none), onlyBroken(recipe.rules.size()),
      histograms(recipe.rules.size()), parts(recipe.grows() ? recipe.parts.size() : 0) {
    // Against the default of 1, this makes a survey of the castle about half a percent faster.
    constexpr float blockagesInBucket = 0.25F;
    blockages.max_load_factor(blockagesInBucket);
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
    if (!parts.empty())
        countParts(*this, runner);
    if (runner.state().cornered) {
        ++blockages[blockageOf(runner)];
        return;
    }

    for (std::size_t index = 0; index < verdict.measured.size(); ++index) {
        const int measured = verdict.measured[index];
        std::vector<std::int64_t>& histogram = histograms[index];
        // Growth switches a rule off if its room is not there.
        if (measured == none || runner.plain().rules[index].enabled != recipe.rules[index].enabled)
            continue;
        if (measured >= std::ssize(histogram))
            histogram.resize(measured + 1);
        ++histogram[measured];
    }
    if (!prefabUses.empty() && verdict.violations.empty())
        for (const Room& room : runner.state().layout.rooms)
            prefabUses[room.prefab.source][room.prefab.index] += room.corridor ? 0 : 1;
    if (const Flaw* flaw = verdict.flawOf(outcome))
        countBlame(*this, runner, *flaw);
    if (verdict.violations.size() == 1 && outcome.rule() != none)
        ++onlyBroken[outcome.rule()];
}

std::vector<Outcome> Tally::listed(const Recipe& recipe) const {
    std::vector<Outcome> all{Outcome::accepted(), Outcome::cornered()};
    const bool strands = recipe.grows() || mayStrand(recipe);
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
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (const auto count :
             {&PartCount::attempts, &PartCount::accepted, &PartCount::uses, &PartCount::blamed})
            parts[part].*count += other.parts[part].*count;
    for (const auto& [facets, counted] : other.variants) {
        variants[facets].attempts += counted.attempts;
        variants[facets].accepted += counted.accepted;
    }
}

std::vector<BlockageSummary> summariseBlockages(const Tally& tally) {
    std::vector<BlockageSummary> summaries;
    for (const auto& entry : std::map(tally.blockages.begin(), tally.blockages.end())) {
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
