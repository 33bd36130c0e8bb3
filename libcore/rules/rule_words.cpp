#include "libcore/rules/rule_words.h"

#include "libcore/base/keywords.h"
#include "libcore/base/phrases.h"

namespace mortar {
namespace {

Message nameMeasure(const CountRule& rule, const Recipe& /*recipe*/) {
    const Messages names{Message::tr("plain"), Message::tr("brick"), Message::tr("water"),
                         Message::tr("coin")};
    Messages counted;
    for (const Content content : membersOf(rule.of))
        counted.push_back(names[static_cast<int>(content)]);
    return Message::tr("%1 chunks").with(listAll(counted));
}

Message nameMeasure(const EntranceSideRule& rule, const Recipe& recipe) {
    return Message::tr("forbidden entrances to %1").with(recipe.rooms[rule.room].name);
}

Message nameMeasure(const CriticalPathRule& /*rule*/, const Recipe& /*recipe*/) {
    return Message::tr("doors on the critical path");
}

Message nameMeasure(const WidthRule& /*rule*/, const Recipe& /*recipe*/) {
    return Message::tr("chunks from left to right");
}

Message nameMeasure(const HeightRule& /*rule*/, const Recipe& /*recipe*/) {
    return Message::tr("chunks from top to bottom");
}

Message nameMeasure(const DistanceRule& rule, const Recipe& recipe) {
    return Message::tr("doors between %1 and %2")
        .with(recipe.rooms[rule.from].name, recipe.rooms[rule.to].name);
}

Message nameMeasure(const NoRepeatRule& /*rule*/, const Recipe& /*recipe*/) {
    return Message::tr("neighbours with the same pattern");
}

template <typename WithLimits>
RuleWords wordRule(const WithLimits& rule, const RuleResult& result, const Recipe& recipe,
                   const Plan& /*plan*/) {
    const Message limits = describeLimits(rule.limits);
    const Message explanation = result.holds
                                    ? Message::tr("The number of %1 is %2, and the rule asks for %3.")
                                : rule.limits.isTooLow(result.measured)
                                    ? Message::tr("Too few %1: this plan has %2, and the rule asks for %3.")
                                    : Message::tr("Too many %1: this plan has %2, and the rule allows %3.");
    return {Message::tr("%1 (%2)").with(result.measured, limits),
            explanation.with(nameMeasure(rule, recipe), result.measured, limits)};
}

RuleWords wordRule(const EntranceSideRule& rule, const RuleResult& result, const Recipe& recipe,
                   const Plan& plan) {
    const Messages forbidden = sideNames(rule.forbid);
    Messages sides;
    Messages ways;
    for (const int index : result.evidence.doors) {
        const Door& door = plan.doors[index];
        sides.push_back(sideName(door.entranceSide()));
        ways.push_back(Message::tr("from the %1, through the door from %2")
                           .with(sides.back(), roomName(recipe, plan, door.from)));
    }
    const std::string& room = recipe.rooms[rule.room].name;
    if (sides.empty())
        return {Message::tr("no entrance"), Message::tr("No door leads into %1.").with(room)};
    return {Message::tr("%1 (not %2)").with(listAll(sides), listChoices(forbidden)),
            Message::tr("The room %1 is entered %2. The rule forbids an entrance at the %3.")
                .with(room, listAll(ways), listChoices(forbidden))};
}

RuleWords wordRule(const NoRepeatRule& /*rule*/, const RuleResult& result, const Recipe& recipe,
                   const Plan& plan) {
    Messages pairs;
    for (const int index : result.evidence.doors) {
        const Door& door = plan.doors[index];
        pairs.push_back(Message::tr("%1 with %2 (%3)")
                            .with(roomName(recipe, plan, door.from), roomName(recipe, plan, door.to),
                                  recipe.patternOf(plan.rooms[door.to])));
    }
    return {Message::tr("%1 (%2)").with(result.measured, describeLimits({.max = 0})),
            pairs.empty() ? Message::tr("No two neighbouring rooms have the same pattern.")
                          : Message::tr("Neighbouring rooms share a pattern: %1.").with(listSome(pairs))};
}

} // namespace

Message roomName(const Recipe& recipe, const Plan& plan, int room) {
    const int spec = plan.rooms[room].spec;
    return spec == none ? Message::tr("filler %1").with(room) : Message(recipe.rooms[spec].name);
}

Message sideName(Side side) {
    const Messages names{Message::tr("top"), Message::tr("right"), Message::tr("bottom"),
                         Message::tr("left")};
    return names[static_cast<int>(side)];
}

Messages sideNames(Sides sides) {
    Messages names;
    for (const Side side : membersOf(sides))
        names.push_back(sideName(side));
    return names;
}

Message measuredName(const Recipe& recipe, int rule) {
    return std::visit([&recipe](const auto& test) { return nameMeasure(test, recipe); },
                      recipe.rules[rule].test);
}

Message describeLimits(const Limits& limits) {
    if (limits.min && limits.max)
        return Message::tr("%1 to %2").with(*limits.min, *limits.max);
    return limits.min ? Message::tr("at least %1").with(*limits.min)
                      : Message::tr("at most %1").with(limits.max.value_or(0));
}

RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int rule) {
    return std::visit(
        [&](const auto& test) { return wordRule(test, attempt.rules[rule], recipe, attempt.plan); },
        recipe.rules[rule].test);
}

} // namespace mortar
