#include "libcore/words/verdict_words.h"

#include "libcore/base/keywords.h"

#include <numeric>

namespace mortar {
namespace {

QString nameOfUnplaced(const Recipe& recipe, const Room& room) {
    return room.spec == none ? Text::tr("a filler") : toText(recipe.rooms[room.spec].name);
}

/// "5 overlap hall and crypt; 2 would wall in shop"
QString describeObstacles(const Recipe& recipe, const Plan& plan, std::span<const Probe> probes) {
    std::map<Obstacle, std::pair<int, QStringList>> found;
    for (const Probe& probe : probes) {
        ++found[probe.obstacle].first;
        found[probe.obstacle].second.push_back(roomName(recipe, plan, probe.blockedBy));
    }
    QStringList parts;
    for (auto& entry : found) {
        const int count = entry.second.first;
        entry.second.second.removeDuplicates();
        const QString rooms = listSome(entry.second.second);
        const QStringList causes{
            phrase(Text::tr("%n place(s) would overlap %1", nullptr, count), rooms),
            phrase(Text::tr("%n place(s) would leave %1 too few free edges", nullptr, count), rooms),
            Text::tr("%n place(s) would leave it too few free edges", nullptr, count),
            phrase(Text::tr("%n place(s) could not close the cycle to %1", nullptr, count), rooms)};
        parts.push_back(causes[static_cast<int>(entry.first)]);
    }
    return parts.isEmpty() ? Text::tr("no side is left for a door between them") : parts.join("; ");
}

QString explainSpentBudget(const Recipe& recipe, const Attempt& attempt) {
    const Cornering& cornering = *attempt.cornering;
    return phrase(Text::tr("No room for %1 beside %2: %3. The planner gave up after %4 steps, in which it "
                           "took back %n room(s).",
                           nullptr, attempt.roomsTakenBack),
                  nameOfUnplaced(recipe, cornering.room), roomName(recipe, attempt.plan, cornering.anchor),
                  describeObstacles(recipe, attempt.plan, cornering.probes), withSeparators(attempt.steps));
}

QString explainCornering(const Recipe& recipe, const Plan& plan, const Cornering& cornering) {
    const Room& room = cornering.room;
    const QString name = nameOfUnplaced(recipe, room);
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

QString describeStep(const Recipe& recipe, const Layout& layout) {
    const Plan& plan = layout.plan;
    if (layout.anchor == none)
        return phrase(Text::tr("%1 is placed first."), roomName(recipe, plan, 0));
    const QString name = nameOfUnplaced(recipe, layout.room);
    const QString anchor = roomName(recipe, plan, layout.anchor);
    if (layout.hasPlacedRoom() || (recipe.planner == PlannerKind::Restart && !layout.probes.empty())) {
        const Probe& probe = layout.probes.back();
        const QString result = layout.hasPlacedRoom() ? Text::tr("it fits")
                                                      : phrase(Text::tr("blocked by %1"),
                                                               roomName(recipe, plan, probe.blockedBy));
        return phrase(Text::tr("Probe %1 for %2 (%3), at the %4 of %5: %6."), layout.probes.size(), name,
                      probe.box.size(), sideName(probe.side), anchor, result);
    }
    QStringList takenBack;
    for (const int room : layout.takenBack)
        takenBack.push_back(roomName(recipe, plan, room));
    const QString failure = phrase(Text::tr("No room for %1 beside %2: %3."), name, anchor,
                                   describeObstacles(recipe, plan, layout.probes));
    return takenBack.isEmpty() ? failure
                               : failure + u' ' + phrase(Text::tr("Taking back %1."), listSome(takenBack));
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
        return recipe.planner == PlannerKind::Restart && !attempt.cornering->probes.empty()
                   ? explainCornering(recipe, attempt.plan, *attempt.cornering)
                   : explainSpentBudget(recipe, attempt);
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
