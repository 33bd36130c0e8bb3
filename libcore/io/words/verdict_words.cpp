#include "libcore/io/words/verdict_words.h"

#include "libcore/io/keywords.h"

#include <numeric>

namespace mortar {
namespace {

QString nameOfRoom(const Recipe& recipe, int spec, int id) {
    return spec == none ? phrase(Text::tr("filler %1"), id) : toText(recipe.rooms[spec].name);
}

struct RuleWords {
    QString measured;
    QString explanation;
};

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

RuleWords wordRule(const CountRule& rule, const RuleResult& result, const Recipe& recipe,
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

RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int rule) {
    return std::visit(
        [&](const auto& test) { return wordRule(test, attempt.rules[rule], recipe, attempt.plan); },
        recipe.rules[rule].test);
}

QString explainCornering(const Recipe& recipe, const Plan& plan, const Cornering& cornering) {
    const Room& room = cornering.room;
    const QString name = room.spec == none ? Text::tr("a filler") : toText(recipe.rooms[room.spec].name);
    const auto free = static_cast<int>(cornering.freePlaces.size());
    const QString odds =
        free > 0 ? phrase(Text::tr("though %n of %1 places was/were free", nullptr, free), cornering.places)
                 : Text::tr("and all %n place(s) are taken", nullptr, cornering.places);
    QStringList blockers;
    for (const int blocker : cornering.blockers)
        blockers.push_back(roomName(recipe, plan, blocker));
    return phrase(Text::tr("No room for %1 (%2) beside %3: %n probe(s) failed, %4. In the way: %5. %6",
                           nullptr, static_cast<int>(cornering.probes.size())),
                  name, room.box.size(), roomName(recipe, plan, cornering.anchor), odds, listAll(blockers),
                  free > 0 ? Text::tr("This was bad luck: more exit tries would help.")
                           : Text::tr("This is a dead end: more exit tries would not help."));
}

} // namespace

QString roomName(const Recipe& recipe, const Plan& plan, int room) {
    return nameOfRoom(recipe, plan.rooms[room].spec, room);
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

QString describeProbe(const Recipe& recipe, const Plan& plan, int count) {
    if (count == 0)
        return phrase(Text::tr("%1 is placed first."), roomName(recipe, plan, 0));
    const Probe& probe = plan.probes[count - 1];
    const QString result = probe.blockedBy == none
                               ? Text::tr("it fits")
                               : phrase(Text::tr("blocked by %1"), roomName(recipe, plan, probe.blockedBy));
    return phrase(Text::tr("Probe %1 for %2 (%3), at the %4 of %5: %6."), plan.latestProbes(count).size(),
                  nameOfRoom(recipe, probe.spec, probe.room), probe.box.size(), sideName(probe.side),
                  roomName(recipe, plan, probe.anchor), result);
}

QString outcomeTitle(const Recipe& recipe, Outcome outcome) {
    if (outcome.rule() == none)
        return outcome == Outcome::accepted() ? Text::tr("Accepted") : Text::tr("Cornered");
    const QString id = toText(outcome.id(recipe)).replace(u'-', u' ');
    return id.left(1).toUpper() + id.mid(1);
}

QString attemptTitle(const Recipe& recipe, const Attempt& attempt) {
    return phrase(Text::tr("%1, seed %2, attempt %3: %4"), recipe.name, attempt.seed, attempt.number,
                  outcomeTitle(recipe, attempt.outcome));
}

QString explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome) {
    if (attempt.cornering)
        return explainCornering(recipe, attempt.plan, *attempt.cornering);
    if (outcome.rule() != none)
        return wordRule(recipe, attempt, outcome.rule()).explanation;
    const QString placed =
        Text::tr("All %n room(s) found a place", nullptr, static_cast<int>(attempt.plan.rooms.size()));
    return phrase(attempt.isAccepted() ? Text::tr("%1, and every rule holds.") : Text::tr("%1."), placed);
}

std::vector<RuleReport> reportRules(const Recipe& recipe, const Attempt& attempt) {
    using State = RuleReport::State;
    const auto rooms = static_cast<int>(attempt.plan.rooms.size());
    std::vector<RuleReport> reports{{Outcome::cornered(), attempt.cornering ? State::Fail : State::Pass,
                                     attempt.cornering ? Text::tr("stopped after %n room(s)", nullptr, rooms)
                                                       : Text::tr("%n room(s) placed", nullptr, rooms)}};
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule) {
        RuleReport& report = reports.emplace_back(
            RuleReport{Outcome::brokenRule(rule), State::NotTested, Text::tr("the plan is unfinished")});
        if (attempt.cornering)
            continue;
        report.state = !recipe.rules[rule].enabled ? State::Off
                       : attempt.rules[rule].holds ? State::Pass
                                                   : State::Fail;
        report.measured = wordRule(recipe, attempt, rule).measured;
    }
    return reports;
}

QString stateName(RuleReport::State state) {
    const QStringList names{Text::tr("pass"), Text::tr("fail"), Text::tr("off"), Text::tr("not tested")};
    return names[static_cast<int>(state)];
}

QString countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected) {
    std::vector<int> counts(Outcome::countFor(recipe));
    for (const Outcome outcome : rejected)
        ++counts[outcome.number()];
    std::vector<int> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&counts](int one, int other) { return counts[one] > counts[other]; });
    QStringList parts;
    for (const int number : order)
        if (counts[number] > 0)
            parts.push_back(
                phrase("%1 %2", withSeparators(counts[number]), Outcome::numbered(number).id(recipe)));
    return listAll(parts);
}

QString describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search) {
    return phrase(Text::tr("No attempt of seed %1 was accepted (%2 tried). Rejected: %3."), seed,
                  withSeparators(std::ssize(search.rejected)), countReasons(recipe, search.rejected));
}

} // namespace mortar
