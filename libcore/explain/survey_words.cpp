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
    const Message effort =
        tally.accepted() == 0
            ? Message::tr("None was accepted.")
            : Message::tr("That is about %1 attempts for each dungeon.").with(decimal(1 / share.value));
    const Message details =
        Message::tr("95% interval %1 to %2, from %3 attempts. %4")
            .with(percent(share.low), percent(share.high), withSeparators(tally.attempts), effort);
    return tally.hasEndedEarly
               ? joined({details,
                         Message::tr("The count ended early, because each variant takes long to prove.")},
                        " ")
               : details;
}

Message describeGain(const Estimate& gain) {
    return Message::tr("%1 points (%2 to %3)")
        .with(signedDecimal(100 * gain.value), decimal(100 * gain.low), decimal(100 * gain.high));
}

Message originName(const Recipe& recipe, RoomOrigin origin) {
    return origin.spec != none ? writtenRoomName(recipe, origin.spec)
                               : (recipe.corridorOf(writtenLink(recipe, origin.link)) != nullptr
                                      ? Message::tr("corridor (%1)")
                                      : Message::tr("filler (%1)"))
                                     .with(writtenLinkName(recipe, origin.link));
}

Message blockerName(const Recipe& recipe, const Blocker& blocker) {
    switch (blocker.obstacle) {
    case Obstacle::Quota:
        return Message::tr("the quota of %1").with(poolName(recipe.quotas[blocker.quota].pool));
    case Obstacle::Outside: return Message::tr("the bounding box");
    case Obstacle::NoSocket: return Message::tr("a lack of fitting sockets");
    case Obstacle::Repeat: return Message::tr("the ban on repeats");
    default: return originName(recipe, blocker.room);
    }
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
                     Message::tr("Accepted without it")}};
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
        // A quota is one cause, whichever room was nearest.
        std::vector<std::pair<Message, std::int64_t>> causes;
        for (const auto& [blocker, count] : blockage.blockers) {
            const Message name = blockerName(recipe, blocker);
            const int known = blocker.obstacle == Obstacle::Overlap
                                  ? none
                                  : positionOf(causes, name, &decltype(causes)::value_type::first);
            (known == none ? causes.emplace_back(name, 0) : causes[known]).second += count;
        }
        std::ranges::stable_sort(causes, std::greater(), &decltype(causes)::value_type::second);
        Messages blockers;
        for (const auto& [name, count] : std::span(causes).first(std::min(causes.size(), mostBlockers)))
            blockers.push_back(
                Message::pattern("%1 %2").with(name, percent(shareOf(count, blockage.count).value)));
        table.rows.push_back({originName(recipe, blockage.placing), percent(tally.share(blockage.count)),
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

TextTable partTable(const Recipe& recipe, const Tally& tally) {
    std::vector<std::pair<std::string, PartCount>> parts;
    auto part = recipe.parts.begin();
    for (const PartCount& count : tally.parts)
        if (const std::string& name = (part++)->first; count.attempts > 0)
            parts.emplace_back(name, count);
    std::ranges::stable_sort(parts, std::greater(), [](const auto& entry) {
        return std::pair(entry.second.blamed, entry.second.uses);
    });
    const auto shareOrDash = [](std::int64_t hits, std::int64_t trials) {
        return trials == 0 ? Message("-") : percent(shareOf(hits, trials).value);
    };
    TextTable table{{Message::tr("Part"), Message::tr("Uses per dungeon"), Message::tr("Accepted with it"),
                     Message::tr("Without it"), Message::tr("Failed there")}};
    for (const auto& [name, count] : parts)
        table.rows.push_back(
            {Message(name),
             Message::number(static_cast<double>(count.uses) /
                                 static_cast<double>(std::max<std::int64_t>(1, tally.accepted())),
                             2),
             shareOrDash(count.accepted, count.attempts),
             shareOrDash(tally.accepted() - count.accepted, tally.attempts - count.attempts),
             percent(tally.share(count.blamed))});
    return table;
}

TextTable levelTable(const std::string& parameter, std::span<const LevelSurvey> levels) {
    TextTable table{{Message(parameter), Message::tr("Accepted"), figureName(Figure::Rooms),
                     figureName(Figure::CriticalPath), Message::tr("Enemies")}};
    for (const LevelSurvey& level : levels)
        table.rows.push_back({Message(level.value.text()), percent(level.acceptance.value),
                              decimal(level.meanOf(Figure::Rooms)),
                              decimal(level.meanOf(Figure::CriticalPath)), decimal(level.enemies)});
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
