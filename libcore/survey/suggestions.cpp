#include "libcore/survey/suggestions.h"

#include "libcore/base/limits.h"
#include "libcore/check/recipe_check.h"
#include "libcore/progression/cures.h"
#include "libcore/rules/entrance_side_rule.h"

#include <cmath>
#include <set>

namespace mortar {
namespace {

class Proposer {
    using Kind = Suggestion::Kind;

public:
    Proposer(const Recipe& recipe, const Tally& tally) : recipe_(recipe), tally_(tally) {}

    std::vector<Suggestion> propose() && {
        constexpr std::size_t worstJams = 3;
        std::vector<JamSummary> jams = summariseJams(tally_);
        jams.resize(std::min(jams.size(), worstJams));
        if (!jams.empty())
            offer(Kind::ExitTries, none, [](Recipe& changed) {
                changed.exitTries = std::min(3 * changed.exitTries, limits::exitTries);
            });
        for (const JamSummary& jam : jams)
            relieve(jam);
        if (!jams.empty() && recipe_.usesPrefabs())
            changePrefabs();
        if (tally_.countOf(Outcome::softLock()) > 0)
            offerCures();
        for (int rule = 0; rule < std::ssize(recipe_.rules); ++rule)
            if (tally_.countOf(Outcome::brokenRule(rule)) > 0)
                relieve(rule);
        return std::move(proposals_);
    }

private:
    template <typename Change>
    void offer(Kind kind, int subject, Change change) {
        Recipe changed = recipe_;
        change(changed);
        const auto isSame = [&changed](const Suggestion& other) { return other.recipe == changed; };
        if (changed != recipe_ && std::none_of(proposals_.begin(), proposals_.end(), isSame) &&
            isSound(changed))
            proposals_.push_back({kind, subject, std::move(changed)});
    }

    void offerCures() {
        Budget budget;
        for (Cure& cure : findCures(recipe_, proveRecipe(recipe_, budget)))
            if (isSound(cure.recipe))
                proposals_.push_back({.kind = Kind::Cure,
                                      .subject = static_cast<int>(proposals_.size()),
                                      .recipe = std::move(cure.recipe),
                                      .words = cure.message});
    }

    void resize(int spec, int by) {
        if (spec == none || !recipe_.rooms[spec].size)
            return;
        for (int Size::*side : {&Size::width, &Size::height}) {
            offer(Kind::RoomSize, spec, [&](Recipe& changed) {
                int& length = *changed.rooms[spec].size.*side;
                length = std::clamp(length + by, 1, limits::roomSide);
            });
        }
    }

    void moveFillers(int index, int by) {
        offer(Kind::Fillers, index, [=](Recipe& changed) {
            for (int* count : {&changed.links[index].leastFillers, &changed.links[index].mostFillers})
                *count = std::clamp(*count + by, 0, limits::fillersOnLink);
        });
    }

    void changePrefabs() {
        for (const auto& [kind, setting] : {std::pair(Kind::Mirror, &SourceSettings::mirror),
                                            std::pair(Kind::Rotate, &SourceSettings::rotate)})
            offer(kind, none, [freedom = setting](Recipe& changed) {
                for (Source& source : changed.sources)
                    source.settings.*freedom = true;
            });
        if (recipe_.unusedSockets != UnusedSockets::Keep)
            offer(Kind::Seal, none, [](Recipe& changed) { changed.unusedSockets = UnusedSockets::Seal; });
        offer(Kind::Repeats, none, [](Recipe& changed) { changed.noRepeats = false; });
        offer(Kind::FillerRange, none, [](Recipe& changed) {
            for (Link& link : changed.links)
                link.mostFillers = std::min(link.mostFillers + 2, limits::fillersOnLink);
        });
        for (int quota = 0; quota < std::ssize(recipe_.quotas); ++quota)
            offer(Kind::Quota, quota, [quota](Recipe& changed) {
                Limits& range = changed.quotas[quota].limits;
                range = {range.min ? std::optional(std::max(0, *range.min - 1)) : std::nullopt,
                         range.max ? std::optional(*range.max + 1) : std::nullopt};
            });
        for (const MissingPiece& piece : missingPieces(recipe_))
            proposals_.push_back({.kind = Kind::Piece,
                                  .subject = static_cast<int>(proposals_.size()),
                                  .recipe = withPiece(recipe_, piece),
                                  .piece = piece});
    }

    void relieve(const JamSummary& jam) {
        // A quota that is not met is no link's fault.
        if (jam.link == none)
            return;
        moveFillers(jam.link, 1);
        resize(jam.placing.spec, -1);
        resize(jam.blockers[0].first.spec, -1);
        // A larger room has more edges to leave by.
        resize(recipe_.links[jam.link].from, 1);
    }

    void loosen(int rule) {
        const Limits& limits = *recipe_.rules[rule].limits;
        // By a tenth, or by one. A least count of 0 would be the rule switched off.
        if (limits.min.value_or(0) > 1)
            offer(Kind::Limit, rule, [&](Recipe& changed) {
                *changed.rules[rule].limits->min -= std::max(1, *limits.min / 10);
            });
        if (limits.max)
            offer(Kind::Limit, rule, [&](Recipe& changed) {
                *changed.rules[rule].limits->max += std::max(1, *limits.max / 10);
            });
    }

    void relieve(int index) {
        const Rule& rule = recipe_.rules[index];
        if (rule.limits)
            loosen(index);
        switch (typeOf(rule).about.relief) {
        case Relief::Fillers: changeFillers(rule.limits.value_or(Limits{.max = 0})); break;
        case Relief::FeatureChance: changeFeatureChance(); break;
        case Relief::Entrance: closeEntrance(entranceForbiddenBy(rule).value()); break;
        case Relief::Separation: separateFillers(); break;
        }
    }

    /// More or fewer, on the few links that have the most.
    void changeFillers(const Limits& limits) {
        std::multimap<int, int, std::greater<>> byFillers;
        for (int link = 0; link < std::ssize(recipe_.links); ++link)
            byFillers.emplace(recipe_.links[link].mostFillers, link);
        constexpr int mostLinks = 4;
        for (int tried = 0; tried < mostLinks && !byFillers.empty(); ++tried) {
            const int link = byFillers.extract(byFillers.begin()).mapped();
            if (limits.min)
                moveFillers(link, 1);
            if (limits.max)
                moveFillers(link, -1);
        }
    }

    /// Fillers can only repeat a pattern where a link sets two side by side.
    void separateFillers() {
        offer(Kind::Separation, none, [](Recipe& changed) {
            for (Link& link : changed.links)
                link.mostFillers = std::max(link.leastFillers, std::min(link.mostFillers, 1));
        });
    }

    void changeFeatureChance() {
        for (const double factor : {0.5, 0.75, 1.33, 1.67, 2.5})
            offer(Kind::FeatureChance, none, [factor](Recipe& changed) {
                changed.featureChance =
                    std::clamp(std::round(100 * factor * changed.featureChance), 1.0, 100.0) / 100;
            });
    }

    void closeEntrance(ForbiddenEntrance forbidden) {
        const Sides allowed = recipe_.rooms[forbidden.spec].entrance.without(forbidden.sides);
        if (!allowed.empty())
            offer(Kind::Entrance, forbidden.spec,
                  [&](Recipe& changed) { changed.rooms[forbidden.spec].entrance = allowed; });
    }

    const Recipe& recipe_;
    const Tally& tally_;
    std::vector<Suggestion> proposals_;
};

} // namespace

std::vector<Suggestion> proposeChanges(const Recipe& recipe, const Tally& tally) {
    return Proposer(recipe, tally).propose();
}

std::vector<Suggestion> suggest(const Recipe& recipe, Seed seed, const Tally& tally, const Effort& effort) {
    const auto attempts = static_cast<int>(std::min<std::int64_t>(tally.attempts, attemptsAtAGlance(recipe)));
    const Estimate before =
        (attempts == tally.attempts ? tally : survey(recipe, seed, attempts, effort)).acceptance();
    std::vector<Suggestion> proposals = proposeChanges(recipe, tally);
    for (Suggestion& proposal : proposals) {
        proposal.acceptance = survey(proposal.recipe, seed, attempts, effort).acceptance();
        proposal.gain = gainOf(before, proposal.acceptance);
    }
    std::stable_sort(proposals.begin(), proposals.end(), [](const Suggestion& one, const Suggestion& other) {
        return one.gain.value > other.gain.value;
    });

    std::vector<Suggestion> kept;
    std::set<std::pair<Suggestion::Kind, int>> changedThings;
    for (Suggestion& proposal : proposals)
        if (proposal.gain.low > 0 && changedThings.emplace(proposal.kind, proposal.subject).second)
            kept.push_back(std::move(proposal));
    return kept;
}

} // namespace mortar
