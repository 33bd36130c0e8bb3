#include "libcore/words/verdict_words.h"

#include "libcore/base/keywords.h"
#include "libcore/base/unicode.h"

namespace mortar {
namespace {

RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int index) {
    const Rule& rule = recipe.rules[index];
    return typeOf(rule).word({rule, recipe, attempt.plan}, attempt.verdict.measured[index],
                             attempt.verdict.evidence[index]);
}

Message nameOfUnplaced(const Recipe& recipe, const Room& room) {
    return room.spec == none ? Message::tr("a filler") : Message(recipe.rooms[room.spec].name);
}

/// "5 overlap hall and crypt; 2 would wall in shop"
Message describeObstacles(const Recipe& recipe, const Plan& plan, std::span<const Probe> probes) {
    std::map<Obstacle, std::pair<int, Messages>> found;
    for (const Probe& probe : probes) {
        ++found[probe.obstacle].first;
        Messages& names = found[probe.obstacle].second;
        if (const Message name = roomName(recipe, plan, probe.blockedBy);
            std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    }
    Messages parts;
    for (const auto& entry : found) {
        const int count = entry.second.first;

        const Message rooms = listSome(entry.second.second);
        const Messages causes{
            Message::tr("%n {place|places} would overlap %1", nullptr, count).with(rooms),
            Message::tr("%n {place|places} would leave %1 too few free edges", nullptr, count).with(rooms),
            Message::tr("%n {place|places} would leave it too few free edges", nullptr, count),
            Message::tr("%n {place|places} could not close the cycle to %1", nullptr, count).with(rooms)};
        parts.push_back(causes[static_cast<int>(entry.first)]);
    }
    return parts.empty() ? Message::tr("no side is left for a door between them") : joined(parts, "; ");
}

Message explainSpentBudget(const Recipe& recipe, const Attempt& attempt) {
    const Cornering& cornering = *attempt.cornering;
    return Message::tr("No room for %1 beside %2: %3. The planner gave up after %4 steps, in which it took "
                       "back %n {room|rooms}.",
                       nullptr, attempt.roomsTakenBack)
        .with(nameOfUnplaced(recipe, cornering.room), roomName(recipe, attempt.plan, cornering.anchor),
              describeObstacles(recipe, attempt.plan, cornering.probes), withSeparators(attempt.steps));
}

Message explainCornering(const Recipe& recipe, const Plan& plan, const Cornering& cornering) {
    const Room& room = cornering.room;
    const Message name = nameOfUnplaced(recipe, room);
    const auto free = static_cast<int>(cornering.freePlaces.size());
    const Message odds =
        free > 0 ? Message::tr("though %n of %1 places {was|were} free", nullptr, free).with(cornering.places)
                 : Message::tr("and {its one place is|all %n places are} taken", nullptr, cornering.places);
    Messages blockers;
    for (const int blocker : cornering.blockers)
        blockers.push_back(roomName(recipe, plan, blocker));
    return Message::tr("No room for %1 (%2) beside %3: %n {probe|probes} failed, %4. In the way: %5. %6",
                       nullptr, static_cast<int>(cornering.probes.size()))
        .with(name, room.box.size(), roomName(recipe, plan, cornering.anchor), odds, listAll(blockers),
              free > 0 ? Message::tr("This was bad luck: more exit tries would help.")
                       : Message::tr("This is a dead end: more exit tries would not help."));
}

} // namespace

Message describeStep(const Recipe& recipe, const Layout& layout) {
    const Plan& plan = layout.plan;
    if (layout.anchor == none)
        return Message::tr("%1 is placed first.").with(roomName(recipe, plan, 0));
    const Message name = nameOfUnplaced(recipe, layout.room);
    const Message anchor = roomName(recipe, plan, layout.anchor);
    if (layout.hasPlacedRoom() || (recipe.planner == PlannerKind::Restart && !layout.probes.empty())) {
        const Probe& probe = layout.probes.back();
        const Message result =
            layout.hasPlacedRoom()
                ? Message::tr("it fits")
                : Message::tr("blocked by %1").with(roomName(recipe, plan, probe.blockedBy));
        return Message::tr("Probe %1 for %2 (%3), at the %4 of %5: %6.")
            .with(layout.probes.size(), name, probe.box.size(), sideName(probe.side), anchor, result);
    }
    Messages takenBack;
    for (const int room : layout.takenBack)
        takenBack.push_back(roomName(recipe, plan, room));
    const Message failure = Message::tr("No room for %1 beside %2: %3.")
                                .with(name, anchor, describeObstacles(recipe, plan, layout.probes));
    return takenBack.empty() ? failure
                             : Message::pattern("%1 %2").with(
                                   failure, Message::tr("Taking back %1.").with(listSome(takenBack)));
}

Message outcomeTitle(const Recipe& recipe, Outcome outcome) {
    if (outcome.rule() == none)
        return outcome == Outcome::accepted() ? Message::tr("Accepted") : Message::tr("Cornered");
    std::string id = outcome.id(recipe);
    std::replace(id.begin(), id.end(), '-', ' ');
    return Message(capitalised(id));
}

Message attemptTitle(const Recipe& recipe, const Attempt& attempt) {
    return Message::tr("%1, seed %2, attempt %3: %4")
        .with(recipe.name, attempt.seed, attempt.number, outcomeTitle(recipe, attempt.outcome()));
}

Message explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome) {
    if (attempt.cornering)
        return recipe.planner == PlannerKind::Restart && !attempt.cornering->probes.empty()
                   ? explainCornering(recipe, attempt.plan, *attempt.cornering)
                   : explainSpentBudget(recipe, attempt);
    if (outcome.rule() != none)
        return wordRule(recipe, attempt, outcome.rule()).explanation;
    const Message placed = Message::tr("{The one room|All %n rooms} found a place", nullptr,
                                       static_cast<int>(attempt.plan.rooms.size()));
    return (attempt.isAccepted() ? Message::tr("%1, and every rule holds.") : Message::tr("%1."))
        .with(placed);
}

Messages listViolations(const Recipe& recipe, const Attempt& attempt) {
    Messages lines;
    for (const Outcome reason : attempt.verdict.violations)
        lines.push_back(Message::tr("the dungeon of seed %1 breaks the rule %2. %3")
                            .with(attempt.seed, reason.id(recipe), explainOutcome(recipe, attempt, reason)));
    return lines;
}

std::vector<RuleReport> reportRules(const Recipe& recipe, const Attempt& attempt) {
    using State = RuleReport::State;
    const auto rooms = static_cast<int>(attempt.plan.rooms.size());
    std::vector<RuleReport> reports{{Outcome::cornered(), attempt.cornering ? State::Fail : State::Pass,
                                     attempt.cornering
                                         ? Message::tr("stopped after %n {room|rooms}", nullptr, rooms)
                                         : Message::tr("%n {room|rooms} placed", nullptr, rooms)}};
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule) {
        RuleReport& report = reports.emplace_back(
            RuleReport{Outcome::brokenRule(rule), State::NotTested, Message::tr("the plan is unfinished")});
        if (attempt.cornering)
            continue;
        report.state = !recipe.rules[rule].enabled                                 ? State::Off
                       : recipe.rules[rule].allows(attempt.verdict.measured[rule]) ? State::Pass
                                                                                   : State::Fail;
        report.measured = wordRule(recipe, attempt, rule).measured;
    }
    return reports;
}

Message stateName(RuleReport::State state) {
    const Messages names{Message::tr("pass"), Message::tr("fail"), Message::tr("off"),
                         Message::tr("not tested")};
    return names[static_cast<int>(state)];
}

} // namespace mortar
