#include "libcore/words/survey_words.h"

#include "libcore/base/keywords.h"
#include "libcore/check/fault_words.h"
#include "libcore/words/prefab_words.h"
#include "libcore/words/proof_words.h"
#include "libcore/words/verdict_words.h"

#include <cmath>

namespace mortar {
namespace {

Message signedDecimal(double number) {
    return Message::pattern("%1%2").with(number >= 0.05 ? "+" : "",
                                         decimal(std::abs(number) < 0.05 ? 0 : number));
}

} // namespace

Message acceptanceHeadline(const Tally& tally) {
    return Message::tr("%1 accepted").with(percent(tally.acceptance().value));
}

Message acceptanceDetails(const Tally& tally) {
    const Estimate share = tally.acceptance();
    const Message effort = tally.accepted() == 0
                               ? Message::tr("None was accepted.")
                               : Message::tr("About %1 attempts a dungeon.").with(decimal(1 / share.value));
    return Message::tr("95% interval %1 to %2, from %3 attempts. %4")
        .with(percent(share.low), percent(share.high), withSeparators(tally.attempts), effort);
}

Message describeGain(const Estimate& gain) {
    return Message::tr("%1 points (%2 to %3)")
        .with(signedDecimal(100 * gain.value), decimal(100 * gain.low), decimal(100 * gain.high));
}

Message partName(const Recipe& recipe, RecipePart part) {
    return part.spec != none ? Message(recipe.rooms[part.spec].name)
                             : Message::tr("filler (%1)").with(linkName(recipe, part.link));
}

Message figureName(Figure figure) {
    const Messages names{Message::tr("Critical path (doors)"), Message::tr("Footprint (area)"),
                         Message::tr("Rooms"), Message::tr("Features")};
    return names[static_cast<int>(figure)];
}

Message describeSuggestion(const Recipe& recipe, const Suggestion& suggestion) {
    const Recipe& changed = suggestion.recipe;
    const int subject = suggestion.subject;
    switch (suggestion.kind) {
    case Suggestion::Kind::ExitTries:
        return Message::tr("Allow %1 exit tries instead of %2").with(changed.exitTries, recipe.exitTries);
    case Suggestion::Kind::FeatureChance:
        return Message::tr("Set the feature chance to %1 instead of %2")
            .with(percent(changed.featureChance), percent(recipe.featureChance));
    case Suggestion::Kind::Fillers:
        return (changed.mostRooms() > recipe.mostRooms()
                    ? Message::tr("Add a filler from %1 (%2 instead of %3)")
                    : Message::tr("Take a filler from the link %1 (%2 instead of %3)"))
            .with(linkName(recipe, subject), fillerRange(changed.links[subject]),
                  fillerRange(recipe.links[subject]));
    case Suggestion::Kind::RoomSize:
        return Message::tr("Make %1 %2 instead of %3")
            .with(recipe.rooms[subject].name, *changed.rooms[subject].size, *recipe.rooms[subject].size);
    case Suggestion::Kind::Entrance:
        return Message::tr("Enter %1 only from the %2")
            .with(recipe.rooms[subject].name, listChoices(sideNames(changed.rooms[subject].entrance)));
    case Suggestion::Kind::Separation:
        return Message::tr("Allow no link a second filler that it can do without");
    case Suggestion::Kind::Mirror: return Message::tr("Allow prefabs to be mirrored");
    case Suggestion::Kind::Rotate: return Message::tr("Allow prefabs to be turned");
    case Suggestion::Kind::Seal: return Message::tr("Seal unused sockets");
    case Suggestion::Kind::Repeats: return Message::tr("Allow the same prefab twice in a row");
    case Suggestion::Kind::FillerRange: return Message::tr("Allow two more fillers on every link");
    case Suggestion::Kind::Quota:
        return Message::tr("Loosen the quota of %1: %2 instead of %3")
            .with(poolName(recipe.quotas[subject].pool), describeLimits(changed.quotas[subject].limits),
                  describeLimits(recipe.quotas[subject].limits));
    case Suggestion::Kind::Cure: return suggestion.words;
    case Suggestion::Kind::Piece: return Message::tr("Draw %1").with(describePiece(suggestion.piece.value()));
    case Suggestion::Kind::Limit:
        return Message::tr("Loosen %1: %2 instead of %3")
            .with(recipe.rules[subject].id, describeLimits(*changed.rules[subject].limits),
                  describeLimits(*recipe.rules[subject].limits));
    }
    return {};
}

TextTable reasonTable(const Recipe& recipe, const Tally& tally) {
    TextTable table{{Message::tr("Reason"), Message::tr("Attempts"), Message::tr("Share"),
                     Message::tr("Accepted if off")}};
    for (const Outcome outcome : Outcome::allOf(recipe)) {
        table.rows.push_back({Message(outcome.id(recipe)), withSeparators(tally.countOf(outcome)),
                              percent(tally.share(tally.countOf(outcome))),
                              outcome.rule() == none
                                  ? Message()
                                  : percent(tally.share(tally.acceptedWithout(outcome.rule())))});
    }
    return table;
}

TextTable jamTable(const Recipe& recipe, const Tally& tally) {
    constexpr std::size_t mostBlockers = 3;
    constexpr std::size_t mostRows = 50;
    TextTable table{
        {Message::tr("Being placed"), Message::tr("Of attempts"), Message::tr("Blocked mostly by")}};
    const std::vector<JamSummary> jams = summariseJams(tally);
    for (const JamSummary& jam : std::span(jams).first(std::min(jams.size(), mostRows))) {
        Messages blockers;
        for (const auto& blocker : std::span(jam.blockers).first(std::min(jam.blockers.size(), mostBlockers)))
            blockers.push_back(Message::pattern("%1 %2").with(
                partName(recipe, blocker.first), percent(shareOf(blocker.second, jam.count).value)));
        table.rows.push_back(
            {partName(recipe, jam.placing), percent(tally.share(jam.count)), joined(blockers, ", ")});
    }
    return table;
}

TextTable variantTable(const Recipe& recipe, const Tally& tally) {
    std::vector<std::pair<std::vector<Facet>, VariantCount>> variants(tally.variants.begin(),
                                                                      tally.variants.end());
    if (tally.hasWholeVariants)
        std::stable_sort(variants.begin(), variants.end(), [](const auto& one, const auto& other) {
            return one.second.attempts > other.second.attempts;
        });
    TextTable table{{Message::tr("Variant"), Message::tr("Of attempts"), Message::tr("Accepted"),
                     Message::tr("Of dungeons")}};
    for (const auto& [facets, counted] : variants)
        table.rows.push_back({describeFacets(recipe, facets), percent(tally.share(counted.attempts)),
                              percent(shareOf(counted.accepted, counted.attempts).value),
                              percent(shareOf(counted.accepted, tally.accepted()).value)});
    return table;
}

TextTable figureTable(std::span<const PlanFigures> sample) {
    TextTable table{{Message::tr("Mean"), Message::tr("All finished"), Message::tr("Accepted")}};
    const auto show = [](std::optional<double> mean) { return mean ? decimal(*mean) : Message("-"); };
    for (const Figure figure : allFigures) {
        const FigureShift shift = shiftOf(figure, sample);
        table.rows.push_back({figureName(figure), show(shift.finished), show(shift.accepted)});
    }
    return table;
}

TextTable suggestionTable(const Recipe& recipe, std::span<const Suggestion> suggestions) {
    TextTable table{{Message::tr("Change"), Message::tr("Accepted"), Message::tr("Gain (95% interval)")}};
    for (const Suggestion& suggestion : suggestions)
        table.rows.push_back({describeSuggestion(recipe, suggestion), percent(suggestion.acceptance.value),
                              describeGain(suggestion.gain)});
    return table;
}

} // namespace mortar
