#include "libcore/rules/rule_words.h"

#include "libcore/base/keywords.h"
#include "libcore/files/text.h"

namespace mortar {
namespace {

QString nameMeasure(const CountRule& rule, const Recipe& /*recipe*/) {
    const QStringList names{Text::tr("plain"), Text::tr("brick"), Text::tr("water"), Text::tr("coin")};
    QStringList counted;
    for (const Content content : membersOf(rule.of))
        counted.push_back(names[static_cast<int>(content)]);
    return phrase(Text::tr("%1 chunks"), listAll(counted));
}

QString nameMeasure(const EntranceSideRule& rule, const Recipe& recipe) {
    return phrase(Text::tr("forbidden entrances to %1"), recipe.rooms[rule.room].name);
}

QString nameMeasure(const CriticalPathRule& /*rule*/, const Recipe& /*recipe*/) {
    return Text::tr("doors on the critical path");
}

QString nameMeasure(const WidthRule& /*rule*/, const Recipe& /*recipe*/) {
    return Text::tr("chunks from left to right");
}

QString nameMeasure(const HeightRule& /*rule*/, const Recipe& /*recipe*/) {
    return Text::tr("chunks from top to bottom");
}

QString nameMeasure(const DistanceRule& rule, const Recipe& recipe) {
    return phrase(Text::tr("doors between %1 and %2"), recipe.rooms[rule.from].name,
                  recipe.rooms[rule.to].name);
}

QString nameMeasure(const NoRepeatRule& /*rule*/, const Recipe& /*recipe*/) {
    return Text::tr("neighbours with the same pattern");
}

template <typename WithLimits>
RuleWords wordRule(const WithLimits& rule, const RuleResult& result, const Recipe& recipe,
                   const Plan& /*plan*/) {
    const QString limits = describeLimits(rule.limits);
    const QString explanation = result.holds ? Text::tr("The number of %1 is %2, and the rule asks for %3.")
                                : rule.limits.isTooLow(result.measured)
                                    ? Text::tr("Too few %1: this plan has %2, and the rule asks for %3.")
                                    : Text::tr("Too many %1: this plan has %2, and the rule allows %3.");
    return {phrase(Text::tr("%1 (%2)"), result.measured, limits),
            phrase(explanation, nameMeasure(rule, recipe), result.measured, limits)};
}

RuleWords wordRule(const EntranceSideRule& rule, const RuleResult& result, const Recipe& recipe,
                   const Plan& plan) {
    const QStringList forbidden = sideNames(rule.forbid);
    QStringList sides;
    QStringList ways;
    for (const int index : result.evidence.doors) {
        const Door& door = plan.doors[index];
        sides.push_back(sideName(door.entranceSide()));
        ways.push_back(phrase(Text::tr("from the %1, through the door from %2"), sides.back(),
                              roomName(recipe, plan, door.from)));
    }
    const std::string& room = recipe.rooms[rule.room].name;
    if (sides.isEmpty())
        return {Text::tr("no entrance"), phrase(Text::tr("No door leads into %1."), room)};
    return {phrase(Text::tr("%1 (not %2)"), listAll(sides), listChoices(forbidden)),
            phrase(Text::tr("The room %1 is entered %2. The rule forbids an entrance at the %3."), room,
                   listAll(ways), listChoices(forbidden))};
}

RuleWords wordRule(const NoRepeatRule& /*rule*/, const RuleResult& result, const Recipe& recipe,
                   const Plan& plan) {
    QStringList pairs;
    for (const int index : result.evidence.doors) {
        const Door& door = plan.doors[index];
        pairs.push_back(phrase(Text::tr("%1 with %2 (%3)"), roomName(recipe, plan, door.from),
                               roomName(recipe, plan, door.to), recipe.patternOf(plan.rooms[door.to])));
    }
    return {phrase(Text::tr("%1 (%2)"), result.measured, describeLimits({.max = 0})),
            pairs.isEmpty() ? Text::tr("No two neighbouring rooms have the same pattern.")
                            : phrase(Text::tr("Neighbouring rooms share a pattern: %1."), listSome(pairs))};
}

} // namespace

QString roomName(const Recipe& recipe, const Plan& plan, int room) {
    const int spec = plan.rooms[room].spec;
    return spec == none ? phrase(Text::tr("filler %1"), room) : toText(recipe.rooms[spec].name);
}

QString sideName(Side side) {
    const QStringList names{Text::tr("top"), Text::tr("right"), Text::tr("bottom"), Text::tr("left")};
    return names[static_cast<int>(side)];
}

QStringList sideNames(Sides sides) {
    QStringList names;
    for (const Side side : membersOf(sides))
        names.push_back(sideName(side));
    return names;
}

QString measuredName(const Recipe& recipe, int rule) {
    return std::visit([&recipe](const auto& test) { return nameMeasure(test, recipe); },
                      recipe.rules[rule].test);
}

QString describeLimits(const Limits& limits) {
    if (limits.min && limits.max)
        return phrase(Text::tr("%1 to %2"), *limits.min, *limits.max);
    return limits.min ? phrase(Text::tr("at least %1"), *limits.min)
                      : phrase(Text::tr("at most %1"), limits.max.value_or(0));
}

RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int rule) {
    return std::visit(
        [&](const auto& test) { return wordRule(test, attempt.rules[rule], recipe, attempt.plan); },
        recipe.rules[rule].test);
}

} // namespace mortar
