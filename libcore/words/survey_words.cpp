#include "libcore/words/survey_words.h"

#include "libcore/base/keywords.h"
#include "libcore/check/fault_words.h"
#include "libcore/words/verdict_words.h"

namespace mortar {
namespace {

QString signedDecimal(double number) {
    return (number >= 0.05 ? "+" : "") + decimal(std::abs(number) < 0.05 ? 0 : number);
}

} // namespace

QString acceptanceHeadline(const Tally& tally) {
    return phrase(Text::tr("%1 accepted"), percent(tally.acceptance().value));
}

QString acceptanceDetails(const Tally& tally) {
    const Estimate share = tally.acceptance();
    const QString effort = tally.accepted() == 0
                               ? Text::tr("None was accepted.")
                               : phrase(Text::tr("About %1 attempts a dungeon."), decimal(1 / share.value));
    return phrase(Text::tr("95% interval %1 to %2, from %3 attempts. %4"), percent(share.low),
                  percent(share.high), withSeparators(tally.attempts), effort);
}

QString describeGain(const Estimate& gain) {
    return phrase(Text::tr("%1 points (%2 to %3)"), signedDecimal(100 * gain.value), decimal(100 * gain.low),
                  decimal(100 * gain.high));
}

QString partName(const Recipe& recipe, RecipePart part) {
    return part.spec != none ? toText(recipe.rooms[part.spec].name)
                             : phrase(Text::tr("filler (%1)"), linkName(recipe, part.link));
}

QString figureName(Figure figure) {
    const QStringList names{Text::tr("Critical path (doors)"), Text::tr("Footprint (chunks)"),
                            Text::tr("Rooms"), Text::tr("Features")};
    return names[static_cast<int>(figure)];
}

QString describeSuggestion(const Recipe& recipe, const Suggestion& suggestion) {
    const Recipe& changed = suggestion.recipe;
    const int subject = suggestion.subject;
    switch (suggestion.kind) {
    case Suggestion::Kind::ExitTries:
        return phrase(Text::tr("Allow %1 exit tries instead of %2"), changed.exitTries, recipe.exitTries);
    case Suggestion::Kind::FeatureChance:
        return phrase(Text::tr("Set the feature chance to %1 instead of %2"), percent(changed.featureChance),
                      percent(recipe.featureChance));
    case Suggestion::Kind::Fillers:
        return phrase(changed.mostRooms() > recipe.mostRooms()
                          ? Text::tr("Add a filler from %1 (%2 instead of %3)")
                          : Text::tr("Take a filler from the link %1 (%2 instead of %3)"),
                      linkName(recipe, subject), fillerRange(changed.links[subject]),
                      fillerRange(recipe.links[subject]));
    case Suggestion::Kind::RoomSize:
        return phrase(Text::tr("Make %1 %2 instead of %3"), recipe.rooms[subject].name,
                      *changed.rooms[subject].size, *recipe.rooms[subject].size);
    case Suggestion::Kind::Entrance:
        return phrase(Text::tr("Enter %1 only from the %2"), recipe.rooms[subject].name,
                      listChoices(sideNames(changed.rooms[subject].entrance)));
    case Suggestion::Kind::Separation:
        return Text::tr("Allow no link a second filler that it can do without");
    case Suggestion::Kind::Limit:
        return phrase(Text::tr("Loosen %1: %2 instead of %3"), recipe.rules[subject].id,
                      describeLimits(*changed.rules[subject].limits()),
                      describeLimits(*recipe.rules[subject].limits()));
    }
    return {};
}

TextTable reasonTable(const Recipe& recipe, const Tally& tally) {
    TextTable table{
        {Text::tr("Reason"), Text::tr("Attempts"), Text::tr("Share"), Text::tr("Accepted if off")}};
    for (int number = 0; number < Outcome::countFor(recipe); ++number) {
        const Outcome outcome = Outcome::numbered(number);
        table.rows.push_back({toText(outcome.id(recipe)), withSeparators(tally.countOf(outcome)),
                              percent(tally.share(tally.countOf(outcome))),
                              outcome.rule() == none
                                  ? QString()
                                  : percent(tally.share(tally.acceptedWithout(outcome.rule())))});
    }
    return table;
}

TextTable jamTable(const Recipe& recipe, const Tally& tally) {
    constexpr std::size_t mostBlockers = 3;
    constexpr std::size_t mostRows = 50;
    TextTable table{{Text::tr("Being placed"), Text::tr("Of attempts"), Text::tr("Blocked mostly by")}};
    const std::vector<JamSummary> jams = summariseJams(tally);
    for (const JamSummary& jam : std::span(jams).first(std::min(jams.size(), mostRows))) {
        QStringList blockers;
        for (const auto& blocker : std::span(jam.blockers).first(std::min(jam.blockers.size(), mostBlockers)))
            blockers.push_back(phrase("%1 %2", partName(recipe, blocker.first),
                                      percent(shareOf(blocker.second, jam.count).value)));
        table.rows.push_back(
            {partName(recipe, jam.placing), percent(tally.share(jam.count)), blockers.join(", ")});
    }
    return table;
}

TextTable figureTable(std::span<const PlanFigures> sample) {
    TextTable table{{Text::tr("Mean"), Text::tr("All finished"), Text::tr("Accepted")}};
    const auto show = [](std::optional<double> mean) { return mean ? decimal(*mean) : QString("-"); };
    for (const Figure figure : allFigures) {
        const FigureShift shift = shiftOf(figure, sample);
        table.rows.push_back({figureName(figure), show(shift.finished), show(shift.accepted)});
    }
    return table;
}

TextTable suggestionTable(const Recipe& recipe, std::span<const Suggestion> suggestions) {
    TextTable table{{Text::tr("Change"), Text::tr("Accepted"), Text::tr("Gain (95% interval)")}};
    for (const Suggestion& suggestion : suggestions)
        table.rows.push_back({describeSuggestion(recipe, suggestion), percent(suggestion.acceptance.value),
                              describeGain(suggestion.gain)});
    return table;
}

} // namespace mortar
