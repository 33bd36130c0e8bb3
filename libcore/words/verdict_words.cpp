#include "libcore/words/verdict_words.h"

#include "libcore/base/keywords.h"
#include "libcore/base/unicode.h"
#include "libcore/check/fault_words.h"
#include "libcore/words/obstacle_words.h"
#include "libcore/words/proof_words.h"

namespace mortar {
namespace {

RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int index) {
    const Rule& rule = recipe.rules[index];
    if (attempt.verdict.measured[index] == none)
        return {Message::tr("does not apply"),
                Message::tr("This plan lacks a room or a way that the rule is about.")};
    return typeOf(rule).word({rule, recipe, attempt.plan}, attempt.verdict.measured[index],
                             attempt.verdict.evidence[index]);
}

bool probesOneAtATime(const Recipe& recipe) {
    return recipe.planner == PlannerKind::Restart && !recipe.usesPrefabs();
}

Message nameOfUnplaced(const Recipe& recipe, const Room& room) {
    return room.spec == none
               ? (recipe.usesPrefabs() ? Message::tr("a filler (%1)").with(linkName(recipe, room.link))
                                       : Message::tr("a filler"))
               : Message(recipe.rooms[room.spec].name);
}

Message explainSpentBudget(const Recipe& recipe, const Attempt& attempt) {
    const Cornering& cornering = *attempt.cornering;
    if (cornering.room.link == none)
        return Message::tr("The planner gave up after %1 steps: %2.")
            .with(withSeparators(attempt.steps), describeObstacles(recipe, attempt.plan, cornering.anchor,
                                                                   cornering.probes, cornering.openEnd));
    return Message::tr("No room for %1 beside %2: %3. The planner gave up after %4 steps, in which it took "
                       "back %n {room|rooms}.",
                       nullptr, attempt.roomsTakenBack)
        .with(nameOfUnplaced(recipe, cornering.room), roomName(recipe, attempt.plan, cornering.anchor),
              describeObstacles(recipe, attempt.plan, cornering.anchor, cornering.probes, cornering.openEnd),
              withSeparators(attempt.steps));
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

/// What is said of one of the checks of a map while it holds.
struct MapCheck {
    Outcome outcome;
    Message measured;
    Message explanation;
    /// Said in a side-on game; empty if it is judged there too.
    Message unjudged;
};

std::vector<MapCheck> mapChecks() {
    return {
        {Outcome::overlap(), Message::tr("no rooms overlap"), Message::tr("No two rooms share a place.")},
        {Outcome::links(), Message::tr("the doors are the recipe's"),
         Message::tr("The doors and their locks are the recipe's links.")},
        {Outcome::leak(), Message::tr("no hole in a wall"),
         Message::tr("Each room can be left only by its doors."),
         Message::tr("holes in walls are not looked for")},
        {Outcome::unreachable(), Message::tr("everything can be walked to"),
         Message::tr("A safe way leads to each door, to the exit, and to each object that must be reached."),
         Message::tr("the way on foot is not judged")}};
}

Message explainFlaw(const Flaw& flaw) {
    constexpr std::size_t mostSaid = 4;
    Messages said = flaw.sentences;
    if (said.size() > mostSaid) {
        said.resize(mostSaid - 1);
        said.push_back(Message::tr("There {is one more|are %n more} of the kind.", nullptr,
                                   static_cast<int>(flaw.sentences.size() - said.size())));
    }
    if (!flaw.advice.empty())
        said.push_back(flaw.advice);
    return joined(said, " ");
}

std::vector<RuleReport> reportMap(const Recipe& recipe, const Verdict& verdict) {
    std::vector<RuleReport> reports;
    for (const MapCheck& check : mapChecks()) {
        if (const Flaw* flaw = verdict.flawOf(check.outcome))
            reports.push_back({check.outcome, RuleReport::State::Fail, flaw->sentences[0]});
        else if (!check.unjudged.empty() && !recipe.isWalkable)
            reports.push_back({check.outcome, RuleReport::State::Off, check.unjudged});
        else
            reports.push_back({check.outcome, RuleReport::State::Pass, check.measured});
    }
    return reports;
}

} // namespace

Message describeStep(const Recipe& recipe, const Layout& layout) {
    const Plan& plan = layout.plan;
    Messages takenBack;
    for (const int room : layout.takenBack)
        takenBack.push_back(roomName(recipe, plan, room));
    const Message takingBack = Message::tr("Taking back %1.").with(listSome(takenBack));
    if (layout.anchor == none)
        return takenBack.empty() ? Message::tr("%1 is placed first.").with(roomName(recipe, plan, 0))
                                 : takingBack;
    const Message name = nameOfUnplaced(recipe, layout.room);
    const Message anchor = roomName(recipe, plan, layout.anchor);
    if (layout.hasPlacedRoom() || (probesOneAtATime(recipe) && !layout.probes.empty())) {
        const Probe& probe = layout.probes.back();
        Messages blockers;
        for (const int room : blockersOf(recipe, plan, layout.anchor, probe))
            blockers.push_back(roomName(recipe, plan, room));
        const Message result = layout.hasPlacedRoom() ? Message::tr("it fits")
                                                      : Message::tr("blocked by %1").with(listAll(blockers));
        return Message::tr("Probe %1 for %2 (%3), at the %4 of %5: %6.")
            .with(layout.probes.size(), name,
                  recipe.usesPrefabs() ? Message(recipe[probe.prefab].name) : Message(probe.box.size()),
                  sideName(probe.side), anchor, result);
    }
    const Message failure =
        Message::tr("No room for %1 beside %2: %3.")
            .with(name, anchor,
                  describeObstacles(recipe, plan, layout.anchor, layout.probes, layout.openEnd));
    return takenBack.empty() ? failure : Message::pattern("%1 %2").with(failure, takingBack);
}

Message outcomeTitle(const Recipe& recipe, Outcome outcome) {
    if (outcome.rule() == none)
        return Messages{Message::tr("Accepted"),      Message::tr("Cornered"),
                        safetyName(Safety::SoftLock), safetyName(Safety::Unwinnable),
                        Message::tr("Overlap"),       Message::tr("Links"),
                        Message::tr("Leak"),          Message::tr("Unreachable")}[outcome.number()];
    std::string id = outcome.id(recipe);
    std::replace(id.begin(), id.end(), '-', ' ');
    return Message(capitalised(id));
}

Message verdictTitle(const Recipe& recipe, const Attempt& attempt) {
    return attempt.verdict.isOfMap && attempt.isAccepted() ? Message::tr("Sound")
                                                           : outcomeTitle(recipe, attempt.outcome());
}

Message attemptTitle(const Recipe& recipe, const Attempt& attempt) {
    if (attempt.verdict.isOfMap)
        return Message::tr("%1, seed %2: %3").with(recipe.name, attempt.seed, verdictTitle(recipe, attempt));
    return Message::tr("%1, seed %2, attempt %3: %4")
        .with(recipe.name, attempt.seed, attempt.number, outcomeTitle(recipe, attempt.outcome()));
}

Message explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome) {
    if (attempt.cornering)
        return probesOneAtATime(recipe) && !attempt.cornering->probes.empty()
                   ? explainCornering(recipe, attempt.plan, *attempt.cornering)
                   : explainSpentBudget(recipe, attempt);
    if (outcome.rule() != none)
        return wordRule(recipe, attempt, outcome.rule()).explanation;
    if (outcome.isOfProof())
        return explainProof(Story::of(recipe, attempt.plan, attempt.verdict.proof));
    if (const Flaw* flaw = attempt.verdict.flawOf(outcome))
        return explainFlaw(*flaw);
    for (const MapCheck& check : mapChecks())
        if (check.outcome == outcome)
            return check.explanation;
    if (attempt.verdict.isOfMap && attempt.isAccepted())
        return Message::tr("Its map, doors and objects keep every rule.");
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
                                         : Message::tr("every room has a place")}};
    if (attempt.verdict.isOfMap)
        reports = reportMap(recipe, attempt.verdict);
    if (const Proof& proof = attempt.verdict.proof; attempt.cornering && mayStrand(recipe))
        reports.push_back(
            {Outcome::softLock(), State::NotTested, Message::tr("not tested"), Message::tr("soft locks")});
    else if (mayStrand(recipe) || proof.verdict != Safety::Safe)
        reports.push_back({attempt.verdict.isOfMap && proof.verdict == Safety::Unwinnable
                               ? Outcome::unwinnable()
                               : Outcome::softLock(),
                           proof.verdict == Safety::Safe    ? State::Pass
                           : proof.passes(recipe.softLocks) ? State::Off
                                                            : State::Fail,
                           proof.verdict == Safety::Safe       ? Message::tr("no player can be stuck")
                           : proof.verdict == Safety::SoftLock ? Message::tr("a player can be stuck")
                                                               : safetyName(proof.verdict)});
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule) {
        RuleReport& report = reports.emplace_back(
            RuleReport{Outcome::brokenRule(rule), State::NotTested, Message::tr("not tested"),
                       typeOf(recipe.rules[rule]).nameSubject(recipe.rules[rule], recipe)});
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
