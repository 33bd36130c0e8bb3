#include "libcore/explain/survey_words.h"

#include "libcore/explain/proof_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/model/model_words.h"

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
    const Message details =
        Message::tr("95% interval %1 to %2, from %3 attempts. %4")
            .with(percent(share.low), percent(share.high), withSeparators(tally.attempts), effort);
    return tally.hasEndedEarly
               ? joined(
                     {details, Message::tr("The count ended early, since each variant takes long to prove.")},
                     " ")
               : details;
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

Message describeSuggestion(const Suggestion& suggestion) {
    Messages changes;
    for (const Tweak& change : suggestion.changes)
        changes.push_back(change.words);
    return joined(changes, " + ");
}

Message describeWay(const WayToTarget& way) {
    const auto changes = sizeOf(way.best.changes);
    const Message verdict =
        way.isReached()
            ? (changes == 0 ? Message::tr("The recipe reaches %1 as it is.")
                            : Message::tr("%n {change reaches|changes reach} %1.", nullptr, changes))
        : way.target.mayLoosen
            ? Message::tr("No changes were found that reach %1.")
            : Message::tr("No changes were found that reach %1 with the rules as they are.");
    return Message::tr("%1 Of %2 fresh attempts, %3 are accepted (%4 to %5).")
        .with(verdict.with(percent(way.target.acceptance)), withSeparators(way.freshAttempts),
              percent(way.best.acceptance.value), percent(way.best.acceptance.low),
              percent(way.best.acceptance.high));
}

TextTable wayTable(const WayToTarget& way) {
    TextTable table{{way.isReached() ? Message::tr("Change") : Message::tr("What comes nearest")}};
    for (const Tweak& change : way.best.changes)
        table.rows.push_back({change.words});
    return table;
}

TextTable reasonTable(const Recipe& recipe, const Tally& tally) {
    TextTable table{{Message::tr("Reason"), Message::tr("Attempts"), Message::tr("Share"),
                     Message::tr("Accepted if off")}};
    for (const Outcome outcome : tally.listed(recipe)) {
        table.rows.push_back({Message(outcome.id(recipe)), withSeparators(tally.countOf(outcome)),
                              percent(tally.share(tally.countOf(outcome))),
                              outcome.rule() == none
                                  ? Message()
                                  : percent(tally.share(tally.acceptedWithout(outcome.rule())))});
    }
    return table;
}

TextTable blockageTable(const Recipe& recipe, const Tally& tally) {
    constexpr std::size_t mostBlockers = 3;
    constexpr std::size_t mostRows = 50;
    TextTable table{
        {Message::tr("Being placed"), Message::tr("Of attempts"), Message::tr("Blocked mostly by")}};
    const std::vector<BlockageSummary> blockages = summariseBlockages(tally);
    for (const BlockageSummary& blockage : std::span(blockages).first(std::min(blockages.size(), mostRows))) {
        Messages blockers;
        for (const auto& blocker :
             std::span(blockage.blockers).first(std::min(blockage.blockers.size(), mostBlockers)))
            blockers.push_back(Message::pattern("%1 %2").with(
                partName(recipe, blocker.first), percent(shareOf(blocker.second, blockage.count).value)));
        table.rows.push_back({partName(recipe, blockage.placing), percent(tally.share(blockage.count)),
                              joined(blockers, ", ")});
    }
    return table;
}

TextTable variantTable(const Recipe& recipe, const Tally& tally) {
    std::vector<std::pair<std::vector<Facet>, VariantCount>> variants(tally.variants.begin(),
                                                                      tally.variants.end());
    if (tally.hasWholeVariants)
        std::ranges::stable_sort(variants, std::greater(),
                                 [](const auto& item) { return item.second.attempts; });
    TextTable table{{Message::tr("Variant"), Message::tr("Of attempts"), Message::tr("Accepted"),
                     Message::tr("Of dungeons")}};
    for (const auto& [facets, counted] : variants)
        table.rows.push_back({describeFacets(recipe, facets), percent(tally.share(counted.attempts)),
                              percent(shareOf(counted.accepted, counted.attempts).value),
                              percent(shareOf(counted.accepted, tally.accepted()).value)});
    return table;
}

TextTable figureTable(std::span<const LayoutFigures> sample) {
    TextTable table{{Message::tr("Mean"), Message::tr("All finished"), Message::tr("Accepted")}};
    const auto show = [](std::optional<double> mean) { return mean ? decimal(*mean) : Message("-"); };
    for (const Figure figure : allFigures) {
        const FigureShift shift = shiftOf(figure, sample);
        table.rows.push_back({figureName(figure), show(shift.finished), show(shift.accepted)});
    }
    return table;
}

TextTable suggestionTable(std::span<const Suggestion> suggestions) {
    TextTable table{{Message::tr("Change"), Message::tr("Accepted"), Message::tr("Gain (95% interval)")}};
    for (const Suggestion& suggestion : suggestions)
        table.rows.push_back({describeSuggestion(suggestion), percent(suggestion.acceptance.value),
                              describeGain(suggestion.gain)});
    return table;
}

} // namespace mortar
