#include "libcore/explain/verdict_words.h"

#include "libcore/explain/proof_words.h"

namespace mortar {
namespace {

RuleWords wordRule(const Recipe& recipe, const Attempt& attempt, int index) {
    const Rule& rule = recipe.rules[index];
    if (attempt.verdict.measured[index] == none)
        return {
            Message::tr("does not apply"),
            Message::tr("This layout lacks a room that the rule is about, or has no way between its rooms.")};
    return typeOf(rule).word({rule, recipe, attempt.layout}, attempt.verdict.measured[index],
                             attempt.verdict.evidence[index]);
}

Message nameOfUnplaced(const Recipe& recipe, const Room& room) {
    if (room.spec == none && room.link != none && recipe.corridorOf(recipe.links[room.link]) != nullptr)
        return Message::tr("the corridor from %1").with(linkName(recipe, room.link));
    if (room.spec == none && room.link != none && recipe.links[room.link].mostFillers == 0)
        return Message::tr("the link from %1").with(linkName(recipe, room.link));
    return room.spec == none
               ? (recipe.traits().isOnGrid ? Message::tr("a filler")
                                           : Message::tr("a filler (%1)").with(linkName(recipe, room.link)))
               : Message(recipe.rooms[room.spec].name);
}

Message explainSpentBudget(const Recipe& recipe, const Attempt& attempt) {
    const Cornering& cornering = *attempt.cornering;
    if (cornering.room.link == none)
        return Message::tr("The planner gave up after %1 steps: %2.")
            .with(withSeparators(attempt.steps), describeObstacles(recipe, attempt.layout, cornering.anchor,
                                                                   cornering.probes, cornering.openEnd));
    return Message::tr("There is no space for %1 beside %2: %3. The planner gave up after %4 steps, in which "
                       "it removed %n {room|rooms} to try again.",
                       nullptr, attempt.roomsTakenBack)
        .with(
            nameOfUnplaced(recipe, cornering.room), roomName(attempt.layout, cornering.anchor),
            describeObstacles(recipe, attempt.layout, cornering.anchor, cornering.probes, cornering.openEnd),
            withSeparators(attempt.steps));
}

Message explainCornering(const Recipe& recipe, const Layout& layout, const Cornering& cornering) {
    const Room& room = cornering.room;
    const Message name = nameOfUnplaced(recipe, room);
    const auto free = sizeOf(cornering.freePlaces);
    const Message odds =
        free > 0 ? Message::tr("though %n of %1 places {was|were} free", nullptr, free).with(cornering.places)
                 : Message::tr("as {the one possible place is|all %n possible places are} taken", nullptr,
                               cornering.places);
    Messages blockers;
    for (const int blocker : cornering.blockers)
        blockers.push_back(roomName(layout, blocker));
    return Message::tr(
               "There is no space for %1 (%2) beside %3: %n {probe|probes} failed, %4. In the way: %5. %6",
               nullptr, sizeOf(cornering.probes))
        .with(name, room.box.size(), roomName(layout, cornering.anchor), odds, listAll(blockers),
              free > 0 ? Message::tr("This was bad luck, so more exit tries would help.")
                       : Message::tr("No place was free, so more exit tries would not help."));
}

/// What is said of one of the checks of a map while it holds.
struct MapCheck {
    Outcome outcome;
    Message measured;
    Message explanation;
    /// Said if the recipe is not walkable; empty if it is judged there too.
    Message unjudged;
};

std::vector<MapCheck> mapChecks() {
    return {
        {Outcome::overlap(), Message::tr("no rooms overlap"), Message::tr("No two rooms share a place.")},
        {Outcome::links(), Message::tr("the doors match the recipe"),
         Message::tr("Each door and lock matches a link of the recipe.")},
        {Outcome::leak(), Message::tr("no hole in a wall"),
         Message::tr("Each room can be left only by its doors."),
         Message::tr("holes in walls are not looked for")},
        {Outcome::bypass(), Message::tr("no way round a lock"),
         Message::tr("No gap leads round a lock or a one-way door."),
         Message::tr("ways round locks are not looked for")},
        {Outcome::unreachable(), Message::tr("everything can be walked to"),
         Message::tr("A safe way leads to each door, to the exit, and to each object that must be reached."),
         Message::tr("walking is not checked")}};
}

/// Whether a check has its line on an attempt's report even if it passes.
bool isAlwaysReported(const Recipe& recipe, const Verdict& verdict, Outcome check) {
    const auto isGated = [](const Link& link) { return !link.gate.isOpen(); };
    if (check == Outcome::bypass())
        return !recipe.traits().clearsWays && std::ranges::any_of(recipe.links, isGated);
    return verdict.isOfMap ||
           (check == Outcome::unreachable() && (!recipe.traits().clearsWays || !recipe.isWalkable));
}

void reportMap(const Recipe& recipe, const Verdict& verdict, std::vector<RuleReport>& reports) {
    using State = RuleReport::State;
    const bool isTested =
        verdict.outcome() != Outcome::cornered() && verdict.outcome() != Outcome::tooLarge();
    for (const Flaw& flaw : verdict.flaws)
        reports.push_back({flaw.outcome, State::Fail, flaw.sentences[0]});
    for (const MapCheck& check : mapChecks()) {
        if (!isTested || verdict.flawOf(check.outcome) != nullptr ||
            !isAlwaysReported(recipe, verdict, check.outcome))
            continue;
        const bool isOff = !check.unjudged.empty() && !recipe.isWalkable;
        reports.push_back(
            {check.outcome, isOff ? State::Off : State::Pass, isOff ? check.unjudged : check.measured});
    }
}

RuleReport reportProof(const Recipe& recipe, const Verdict& verdict) {
    using State = RuleReport::State;
    const Proof& proof = verdict.proof;
    if (verdict.outcome() == Outcome::cornered() || verdict.outcome() == Outcome::tooLarge())
        return {Outcome::softLock(), State::NotTested, Message::tr("not tested"), Message::tr("soft locks")};
    if (proof.verdict == Safety::Safe)
        return {Outcome::softLock(), State::Pass,
                withTileCaveat(recipe, Message::tr("no player can be stuck"))};
    return {proof.verdict == Safety::Undecided                       ? Outcome::undecided()
            : verdict.isOfMap && proof.verdict == Safety::Unwinnable ? Outcome::unwinnable()
                                                                     : Outcome::softLock(),
            proof.passes(recipe.softLocks) ? State::Off : State::Fail,
            proof.verdict == Safety::SoftLock ? Message::tr("a player can be stuck")
                                              : safetyName(proof.verdict)};
}

} // namespace

Message describeStep(const Recipe& recipe, const PlannerState& state) {
    const Layout& layout = state.layout;
    Messages takenBack;
    for (const int room : state.takenBack)
        takenBack.push_back(roomName(layout, room));
    const Message takingBack = Message::tr("Removing %1 to try again.").with(listSome(takenBack));
    if (state.anchor == none)
        return takenBack.empty() ? Message::tr("%1 is placed first.").with(roomName(layout, 0)) : takingBack;
    const Message name = nameOfUnplaced(recipe, state.room);
    const Message anchor = roomName(layout, state.anchor);
    if (state.hasPlacedRoom() || (recipe.usesRestartPlanner() && !state.probes.empty())) {
        const Probe& probe = state.probes.back();
        Messages blockers;
        for (const int room : blockersOf(layout, state.anchor, probe))
            blockers.push_back(roomName(layout, room));
        const Message result = state.hasPlacedRoom() ? Message::tr("it fits")
                                                     : Message::tr("blocked by %1").with(listAll(blockers));
        return Message::tr("Probe %1 for %2 (%3), at the %4 of %5: %6.")
            .with(state.probes.size(), name,
                  probe.prefab.source == none ? Message(probe.box.size())
                                              : Message(recipe[probe.prefab].name),
                  sideName(probe.side), anchor, result);
    }
    const Message failure =
        Message::tr("There is no space for %1 beside %2: %3.")
            .with(name, anchor, describeObstacles(recipe, layout, state.anchor, state.probes, state.openEnd));
    return takenBack.empty() ? failure : Message::pattern("%1 %2").with(failure, takingBack);
}

Message outcomeTitle(const Recipe& recipe, Outcome outcome) {
    if (outcome.rule() == none)
        return Messages{Message::tr("Accepted"),       Message::tr("Cornered"),
                        Message::tr("Too large"),      Message::tr("Overlap"),
                        Message::tr("Links"),          Message::tr("Leak"),
                        Message::tr("Bypass"),         Message::tr("Unreachable"),
                        safetyName(Safety::SoftLock),  safetyName(Safety::Unwinnable),
                        safetyName(Safety::Undecided), Message::tr("Missing object")}[outcome.number()];
    std::string id = outcome.id(recipe);
    std::ranges::replace(id, '-', ' ');
    return Message(capitalised(id));
}

Message verdictTitle(const Recipe& recipe, const Attempt& attempt) {
    if (attempt.outcome().rule() != none)
        return Message::tr("Fails \"%1\"").with(outcomeTitle(recipe, attempt.outcome()));
    if (!attempt.isAccepted())
        return outcomeTitle(recipe, attempt.outcome());
    return withTileCaveat(recipe, attempt.verdict.isOfMap ? Message::tr("Sound") : Message::tr("Accepted"));
}

Message attemptTitle(const Recipe& recipe, const Attempt& attempt) {
    if (attempt.verdict.isOfMap)
        return Message::tr("%1, seed %2: %3").with(recipe.name, attempt.seed, verdictTitle(recipe, attempt));
    return Message::tr("%1, seed %2, attempt %3: %4")
        .with(recipe.name, attempt.seed, attempt.number, verdictTitle(recipe, attempt));
}

Message explainOutcome(const Recipe& recipe, const Attempt& attempt, Outcome outcome) {
    if (attempt.cornering)
        return recipe.usesRestartPlanner() && !attempt.cornering->probes.empty()
                   ? explainCornering(recipe, attempt.layout, *attempt.cornering)
                   : explainSpentBudget(recipe, attempt);
    if (outcome.rule() != none)
        return wordRule(recipe, attempt, outcome.rule()).explanation;
    if (const Flaw* flaw = attempt.verdict.flawOf(outcome))
        return explainFlaw(*flaw);
    if (outcome.isOfProof())
        return explainProof(ProofContext::of(recipe, attempt.layout, attempt.verdict.proof));
    for (const MapCheck& check : mapChecks())
        if (check.outcome == outcome)
            return check.unjudged.empty() || recipe.isWalkable
                       ? check.explanation
                       : Message::tr("The recipe says not to check whether its tiles can be walked.");
    if (attempt.verdict.isOfMap && attempt.isAccepted())
        return recipe.isWalkable ? Message::tr("Its map, doors and objects meet every rule.")
                                 : Message::tr("Its doors and objects meet every rule. Whether its tiles can "
                                               "be walked was not checked.");
    const Message placed =
        Message::tr("{The one room|All %n rooms} found a place", nullptr, sizeOf(attempt.layout.rooms));
    return (attempt.isAccepted() ? Message::tr("%1, and every rule is met.") : Message::tr("%1."))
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
    const auto rooms = sizeOf(attempt.layout.rooms);
    std::vector<RuleReport> reports{{Outcome::cornered(), attempt.cornering ? State::Fail : State::Pass,
                                     attempt.cornering
                                         ? Message::tr("stopped after %n {room|rooms}", nullptr, rooms)
                                         : Message::tr("every room has a place")}};
    if (attempt.verdict.isOfMap)
        reports.clear();
    reportMap(recipe, attempt.verdict, reports);
    const Verdict& verdict = attempt.verdict;
    // The tiles are not proved while something is out of reach, and a soft lock of theirs is a flaw.
    const bool hasTileFlaw = recipe.searchesMoves() && !verdict.flaws.empty();
    if (verdict.proof.verdict != Safety::Safe ||
        (!hasTileFlaw && (mayStrand(recipe) || recipe.searchesMoves())))
        reports.push_back(reportProof(recipe, attempt.verdict));
    std::ranges::sort(reports, {}, &RuleReport::outcome);
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule) {
        RuleReport& report = reports.emplace_back(
            RuleReport{Outcome::brokenRule(rule), State::NotTested, Message::tr("not tested"),
                       typeOf(recipe.rules[rule]).nameSubject(recipe.rules[rule], recipe)});
        if (attempt.cornering || attempt.outcome() == Outcome::tooLarge())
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
