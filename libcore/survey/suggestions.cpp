// Finds the changes that raise acceptance most, by successive halving: every candidate is surveyed on a few
// attempts, the better ones on more, and the best on all. A target is reached by a beam search that adds one
// change a round. Its result is measured on a fresh seed, since the best of many trials looks better than it
// is.

#include "libcore/survey/suggestions.h"

#include "libcore/verify/recipe/recipe_check.h"

namespace mortar {
namespace {

using Tweaks = std::vector<Tweak>;

/// Changes that have been tried.
struct Candidate {
    Tweaks changes;
    Tally tally;

    /// Where nothing is accepted yet, layouts that nearly are, and then those that are finished, show the
    /// way.
    double promise() const {
        const std::int64_t nearly =
            std::accumulate(tally.onlyBroken.begin(), tally.onlyBroken.end(), std::int64_t{0});
        return tally.share(tally.accepted()) + 0.01 * tally.share(nearly) -
               0.001 * tally.share(tally.countOf(Outcome::cornered()));
    }
    bool turns(const Tweak& knob) const {
        return std::ranges::any_of(changes,
                                   [&knob](const Tweak& change) { return change.turnsSameKnob(knob); });
    }
    bool turnsSameKnobs(const Candidate& other) const {
        return std::ranges::all_of(changes, [&other](const Tweak& change) { return other.turns(change); });
    }
};

using Candidates = std::vector<Candidate>;

/// Measures changes to one recipe on the attempts of one seed.
class Trials {
public:
    Trials(const Recipe& recipe, Seed seed, std::int64_t attempts, const Effort& effort)
        : recipe_(recipe), seed_(seed), attempts_(attempts), effort_(effort) {}

    Recipe changedBy(const Tweaks& changes) const {
        Recipe changed = recipe_;
        for (const Tweak& change : changes)
            change.apply(changed);
        return changed;
    }

    Tweaks tweaksAfter(const Candidate& candidate) const {
        return proposeTweaks(changedBy(candidate.changes), candidate.tally, effort_.stop);
    }

    int attemptsFor(const Recipe& changed) const {
        return static_cast<int>(std::min<std::int64_t>(attempts_, attemptsAtAGlance(changed)));
    }

    Tally measure(const Tweaks& changes) const {
        const Recipe changed = changedBy(changes);
        return survey(changed, seed_, attemptsFor(changed), effort_);
    }

    /// Counts one part in so many of the attempts, and leaves out what is unsound. The most promising come
    /// first.
    void glanceAt(Candidates& all, int parts) const {
        effort_.forEach(sizeOf(all), [&](int index) {
            const Recipe changed = changedBy(all[index].changes);
            const int attempts = attemptsFor(changed);
            Tweaks settings = all[index].changes;
            std::erase_if(settings, std::mem_fn(&Tweak::needsDrawing));
            if (isSound(changedBy(settings)))
                all[index].tally =
                    survey(changed, seed_, std::max(attempts / parts, std::min(attempts / 3 + 1, 24)),
                           {effort_.stop});
        });
        sortByPromise(all);
    }

    /// Glances at all, and surveys so many of the best that differ in their knobs. The most promising come
    /// first.
    Candidates bestOf(Candidates all, std::size_t most) const {
        glanceAt(all, 40);
        // The first of many is often only the luckiest.
        if (all.size() > 4 * most) {
            all.resize(3 * most);
            glanceAt(all, 8);
        }
        Candidates best;
        for (Candidate& candidate : all)
            if (best.size() < most && std::ranges::none_of(best, [&candidate](const Candidate& other) {
                    return candidate.turnsSameKnobs(other);
                })) {
                candidate.tally = measure(candidate.changes);
                best.push_back(std::move(candidate));
            }

        sortByPromise(best);
        return best;
    }

    Suggestion suggestionOf(const Tweaks& changes, const Estimate& before, const Estimate& after) const {
        return {changes, changedBy(changes), after, gainOf(before, after)};
    }

private:
    static void sortByPromise(Candidates& candidates) {
        std::erase_if(candidates, [](const Candidate& candidate) { return candidate.tally.attempts == 0; });
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
    }

    const Recipe& recipe_;
    Seed seed_;
    std::int64_t attempts_;
    const Effort& effort_;
};

Candidates pairsOf(std::span<const Candidate> singles) {
    constexpr std::size_t mostPaired = 5;
    Tweaks best;
    // A cure replaces the whole recipe.
    for (const Candidate& single : singles)
        if (best.size() < mostPaired && single.changes[0].knob != Tweak::Knob::Cure)
            best.push_back(single.changes[0]);
    Candidates pairs;
    for (std::size_t second = 1; second < best.size(); ++second)
        for (std::size_t first = 0; first < second; ++first)
            pairs.push_back({{best[first], best[second]}});
    return pairs;
}

/// Each with one change more.
Candidates extensionsOf(const Candidates& found, const Trials& trials, bool mayLoosen) {
    Candidates longer;
    for (const Candidate& candidate : found)
        for (const Tweak& change : trials.tweaksAfter(candidate))
            if (!candidate.turns(change) && !change.needsDrawing() && (mayLoosen || !change.loosens))
                longer.emplace_back(Candidate{candidate.changes}).changes.push_back(change);
    return longer;
}

/// Fillers hold the features, so another number of them may help only with another chance.
void addRetunings(const Candidate& candidate, const Tweaks& proposed, Candidates& retuned) {
    Candidate rest{candidate.changes};
    if (std::erase_if(rest.changes,
                      [](const Tweak& tweak) { return tweak.knob == Tweak::Knob::FeatureChance; }) == 0)
        return;
    for (const Tweak& fillers : proposed)
        for (const Tweak& chance : proposed)
            if ((fillers.knob == Tweak::Knob::FillerSizes || fillers.knob == Tweak::Knob::AllFillers) &&
                !rest.turns(fillers) && chance.knob == Tweak::Knob::FeatureChance) {
                Tweaks& changes = retuned.emplace_back(rest).changes;
                changes.insert(changes.end(), {fillers, chance});
            }
}

/// Not only by luck, unless nothing is accepted yet.
bool improvesOn(const Candidates& found, const Candidate& best) {
    return !found.empty() && (best.tally.accepted() == 0
                                  ? found[0].promise() > best.promise()
                                  : gainOf(best.tally.acceptance(), found[0].tally.acceptance()).low > 0);
}

} // namespace

std::vector<Suggestion> suggest(const Recipe& recipe, Seed seed, const Tally& tally, const Effort& effort) {
    constexpr std::size_t mostSingles = 10;
    constexpr std::size_t mostPairs = 2;
    const Trials trials(recipe, seed, tally.attempts, effort);
    const Estimate before =
        (trials.attemptsFor(recipe) == tally.attempts ? tally : trials.measure({})).acceptance();
    if (gainOf(before, shareOf(tally.attempts, tally.attempts)).low <= 0)
        return {};
    Candidates singles;
    for (Tweak& change : proposeTweaks(recipe, tally, effort.stop))
        singles.push_back({{std::move(change)}});
    singles = trials.bestOf(std::move(singles), mostSingles);

    Candidates found = singles;
    for (const Candidate& pair : trials.bestOf(pairsOf(singles), mostPairs))
        if (std::ranges::all_of(singles, [&pair](const Candidate& single) {
                return !pair.turns(single.changes[0]) ||
                       gainOf(single.tally.acceptance(), pair.tally.acceptance()).low > 0;
            }))
            found.push_back(pair);
    std::vector<Suggestion> kept;
    for (const Candidate& candidate : found)
        if (gainOf(before, candidate.tally.acceptance()).low > 0)
            kept.push_back(trials.suggestionOf(candidate.changes, before, candidate.tally.acceptance()));
    std::ranges::stable_sort(kept, std::greater(), [](const Suggestion& item) { return item.gain.value; });
    return kept;
}

WayToTarget findWayTo(Target target, const Recipe& recipe, Seed seed, const Effort& effort) {
    constexpr std::size_t mostChanges = 6;
    constexpr std::size_t kept = 3;
    const Trials trials(recipe, seed, defaultSurveyAttempts, effort);
    const Trials fresh(recipe, seed + 1, defaultSurveyAttempts, effort);
    const Tally unchanged = fresh.measure({});
    Tally confirmed = unchanged;
    Candidates found{{{}, trials.measure({})}};
    Candidate best = found[0];
    const Tweaks atFirst = trials.tweaksAfter(best);
    while (confirmed.acceptance().value < target.acceptance && best.changes.size() < mostChanges) {
        Candidates longer = extensionsOf(found, trials, target.mayLoosen);
        for (const Candidate& candidate : found)
            addRetunings(candidate, atFirst, longer);
        found = trials.bestOf(std::move(longer), 2 * kept);
        if (!improvesOn(found, best))
            break;
        found.resize(std::min(found.size(), kept));
        best = found[0];
        confirmed = fresh.measure(best.changes);
    }
    return {target, trials.suggestionOf(best.changes, unchanged.acceptance(), confirmed.acceptance()),
            seed + 1, confirmed.attempts};
}

} // namespace mortar
