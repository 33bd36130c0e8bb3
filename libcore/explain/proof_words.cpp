#include "libcore/explain/proof_words.h"

#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/connectivity.h"

namespace mortar {

namespace {

Names spentKeysOf(const LockGraph& lockGraph, KeyCounts lock) {
    std::erase_if(lock, [&lockGraph](KeyCount some) { return !lockGraph.keys()[some.key].isSpent; });
    return lockGraph.namesOf(lock);
}

Message describeBarred(const ProofContext& context) {
    constexpr std::size_t mostNamed = 2;
    Messages sentences;
    for (const Step step :
         std::span(context.proof.barred).first(std::min(mostNamed, context.proof.barred.size()))) {
        const LockGraph::Passage& door = context.lockGraph.doors()[step.door];
        const bool isWrongWay = door.way != Way::Both && step.to == door.from;
        sentences.push_back(
            (isWrongWay ? Message::tr("The door from %1 to %2 opens only from the other side.")
                        : Message::tr("The door from %1 to %2 needs %3."))
                .with(context.roomNames[context.lockGraph.startOf(step)], context.roomNames[step.to],
                      keysName(context.lockGraph.namesOf(door.lock))));
    }
    return sentences.empty() ? Message::tr("No link leads any further.") : joined(sentences, " ");
}

Message describeStuckWalk(const ProofContext& context) {
    const LockGraph& lockGraph = context.lockGraph;
    const Steps& walk = context.proof.walk;

    const Step last = walk.back();
    const Message& from = context.roomNames[lockGraph.startOf(last)];
    const Message& to = context.roomNames[last.to];
    if (lockGraph.doors()[last.door].way == Way::Forward) {
        Messages left;
        for (const LyingKey& key : keysLeftBehind(lockGraph, context.proof))
            left.push_back(
                Message::tr("%1 in %2", "a key and a room").with(key.name, context.roomNames[key.room]));
        const bool passesExit = std::ranges::any_of(
            walk, [&lockGraph](Step step) { return lockGraph.startOf(step) == lockGraph.exit; });
        return (!left.empty()
                    ? Message::tr(
                          "A player who leaves the %3 and takes the one-way door from %1 to %2 can be stuck.")
                : passesExit ? Message::tr("A player who walks past the exit and takes the one-way door from "
                                           "%1 to %2 can be stuck.")
                             : Message::tr("A player who takes the one-way door from %1 to %2 can be stuck."))
            .with(from, to, listSome(left));
    }
    return Message::tr("A player who spends %1 on the door from %2 to %3 can be stuck.")
        .with(keysName(spentKeysOf(lockGraph, lockGraph.doors()[last.door].lock)), from, to);
}

} // namespace

ProofContext ProofContext::of(const Recipe& recipe, const RecipeProof& whole) {
    return {LockGraph::of(recipe, whole.variant), whole.proof, messagesOf(mortar::roomNames(recipe)),
            recipe.isWalkable};
}

ProofContext ProofContext::of(const Recipe& recipe, const Layout& layout, const Proof& proof) {
    ProofContext context{lockGraphOf(layout), proof, {}, recipe.isWalkable};
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        context.roomNames.push_back(roomName(layout, room));
    return context;
}

Message safetyName(Safety verdict) {
    const Messages names{Message::tr("Safe"), Message::tr("Soft lock"), Message::tr("Unwinnable"),
                         Message::tr("Undecided")};
    return names[static_cast<int>(verdict)];
}

Message withTileCaveat(const Recipe& recipe, const Message& praise) {
    return recipe.isWalkable ? praise : Message::tr("%1 (tiles not checked)").with(praise);
}

Message safetyName(const Recipe& recipe, Safety verdict) {
    return verdict == Safety::Safe ? withTileCaveat(recipe, safetyName(verdict)) : safetyName(verdict);
}

Message explainProof(const ProofContext& context) {
    const Proof& proof = context.proof;
    if (proof.verdict == Safety::Safe)
        return context.isWalkable ? Message::tr("Whatever a player does, the exit can still be reached.")
                                  : Message::tr("No player can get stuck because of keys and doors. Whether "
                                                "the tiles can be walked was not checked.");
    if (proof.verdict == Safety::Undecided)
        return Message::tr("There are too many ways to play it to prove it safe. Use fewer one-way doors, or "
                           "fewer keys that get used up.");
    return joined(
        {proof.walk.empty() ? Message::tr("No player can reach the exit.") : describeStuckWalk(context),
         describeBarred(context)},
        " ");
}

Message explainProof(const Recipe& recipe, const RecipeProof& whole) {
    Message words = explainProof(ProofContext::of(recipe, whole));
    const std::vector<Facet> facets = facetsOf(recipe, whole.variant, irrelevantRooms(recipe));
    if (facets.empty() || whole.proof.verdict == Safety::Safe || whole.proof.verdict == Safety::Undecided)
        return words;
    Message example = Message::tr("In the variant %1: %2").with(describeFacets(recipe, facets), words);
    if (whole.passed == 0 || whole.passed == whole.variants)
        return example;
    return Message::tr("%n of %1 variants {is|are} not safe, and will be rejected. %2", nullptr,
                       whole.variants - whole.passed)
        .with(whole.variants, example);
}

Message explainProof(const MissionProof& mission) {
    Message words = explainProof(mission.shown, mission.proof);
    if (mission.grown == 0 || mission.proof.proof.verdict == Safety::Undecided)
        return words;
    if (mission.proof.proof.verdict == Safety::Safe)
        return Message::tr("%1 This was proved for %2 grown graphs, and is proved again for each attempt.")
            .with(words, mission.grown);
    if (mission.subject != MissionProof::Subject::Recipe)
        words = mission.subject == MissionProof::Subject::Part
                    ? Message::tr("In the part %1: %2").with(mission.part, words)
                    : Message::tr("In one grown graph: %1").with(words);
    return mission.passed == mission.grown
               ? words
               : Message::tr("%n of %1 grown graphs {is|are} not safe, and will be rejected. %2", nullptr,
                             mission.grown - mission.passed)
                     .with(mission.grown, words);
}

Message describeWalkUpTo(const ProofContext& context, int steps) {
    const LockGraph& lockGraph = context.lockGraph;
    const Progress now = progressAfter(lockGraph, context.proof, steps);
    Messages parts;
    if (steps == 0) {
        parts.push_back(Message::tr("The player starts in %1.").with(context.roomNames[lockGraph.start]));
    } else {
        const Step step = context.proof.walk[steps - 1];
        const LockGraph::Passage& door = lockGraph.doors()[step.door];
        parts.push_back((door.way == Way::Forward ? Message::tr("Through the one-way door to %1.")
                                                  : Message::tr("On to %1."))
                            .with(context.roomNames[step.to]));
        if (now.paidDoors != progressAfter(lockGraph, context.proof, steps - 1).paidDoors)
            parts.push_back(Message::tr("Spends %1.").with(keysName(spentKeysOf(lockGraph, door.lock))));
    }
    if (steps < std::ssize(context.proof.pickups) && !context.proof.pickups[steps].empty())
        parts.push_back(Message::tr("Finds %1.").with(keysName(context.proof.pickups[steps])));
    if (steps < context.steps() && now.lying.contains(now.room))
        parts.push_back(Message::tr("Walks past %1.").with(keysName(now.lying.at(now.room))));
    parts.push_back(now.held.empty() ? Message::tr("No key in hand.")
                                     : Message::tr("In hand: %1.").with(keysName(now.held)));
    if (steps == std::ssize(context.proof.walk))
        parts.push_back(Message::tr("The exit is out of reach."));
    return joined(parts, " ");
}

Message describeFacets(const Recipe& recipe, const std::vector<Facet>& facets) {
    Messages parts;
    for (const Facet& facet : facets) {
        const std::string& room = recipe.rooms[facet.room].name;
        parts.push_back(
            facet.key != none
                ? Message::tr("%1 in %2", "a key and a room")
                      .with(std::next(recipe.keys.begin(), facet.key)->first, room)
                : (facet.isThere ? Message::tr("with %1") : Message::tr("without %1")).with(room));
    }
    return parts.empty() ? Message::tr("without any optional room") : joined(parts, ", ");
}

} // namespace mortar
