#include "libcore/words/proof_words.h"

#include "libcore/base/phrases.h"
#include "libcore/plan/connectivity.h"
#include "libcore/plan/plan_words.h"
#include "libcore/progression/progress.h"

namespace mortar {

namespace {

Names spentKeysOf(const Maze& maze, Bunch lock) {
    std::erase_if(lock, [&maze](KeyCount some) { return !maze.keys()[some.key].isSpent; });
    return maze.namesOf(lock);
}

Message describeBarred(const Story& story) {
    constexpr std::size_t mostNamed = 2;
    Messages sentences;
    for (const Step step :
         std::span(story.proof.barred).first(std::min(mostNamed, story.proof.barred.size()))) {
        const Maze::Passage& door = story.maze.doors()[step.door];
        const bool isWrongWay = door.way != Way::Both && step.to == door.from;
        sentences.push_back((isWrongWay
                                 ? Message::tr("The door from %1 to %2 opens only from the other side.")
                                 : Message::tr("The door from %1 to %2 takes %3."))
                                .with(story.roomNames[story.maze.startOf(step)], story.roomNames[step.to],
                                      keysName(story.maze.namesOf(door.lock))));
    }
    return sentences.empty() ? Message::tr("No door leads on.") : joined(sentences, " ");
}

Message describeRuin(const Story& story) {
    const Maze& maze = story.maze;
    const Steps& walk = story.proof.walk;

    const Step last = walk.back();
    const Message& from = story.roomNames[maze.startOf(last)];
    const Message& to = story.roomNames[last.to];
    if (maze.doors()[last.door].way == Way::Forward) {
        Messages left;
        for (const LyingKey& key : keysLeftBehind(maze, story.proof))
            left.push_back(
                Message::tr("%1 in %2", "a key and a room").with(key.name, story.roomNames[key.room]));
        const bool passesExit = std::any_of(walk.begin(), walk.end(),
                                            [&maze](Step step) { return maze.startOf(step) == maze.exit; });
        return (!left.empty()
                    ? Message::tr(
                          "A player who leaves the %3 and takes the one-way door from %1 to %2 can be stuck.")
                : passesExit ? Message::tr("A player who walks past the exit and takes the one-way door from "
                                           "%1 to %2 can be stuck.")
                             : Message::tr("A player who takes the one-way door from %1 to %2 can be stuck."))
            .with(from, to, listSome(left));
    }
    return Message::tr("A player who spends %1 on the door from %2 to %3 can be stuck.")
        .with(keysName(spentKeysOf(maze, maze.doors()[last.door].lock)), from, to);
}

} // namespace

Story Story::of(const Recipe& recipe, const RecipeProof& whole) {
    return {Maze::of(recipe, whole.variant), whole.proof, messagesOf(mortar::roomNames(recipe)),
            recipe.isWalkable};
}

Story Story::of(const Recipe& recipe, const Plan& plan, const Proof& proof) {
    Story story{mazeOf(recipe, plan), proof, {}, recipe.isWalkable};
    for (int room = 0; room < std::ssize(plan.rooms); ++room)
        story.roomNames.push_back(roomName(recipe, plan, room));
    return story;
}

Message safetyName(Safety verdict) {
    const Messages names{Message::tr("Safe"), Message::tr("Soft lock"), Message::tr("Unwinnable"),
                         Message::tr("Undecided")};
    return names[static_cast<int>(verdict)];
}

Message withTileCaveat(const Recipe& recipe, const Message& praise) {
    return recipe.isWalkable ? praise : Message::tr("%1 (tiles not judged)").with(praise);
}

Message safetyName(const Recipe& recipe, Safety verdict) {
    return verdict == Safety::Safe ? withTileCaveat(recipe, safetyName(verdict)) : safetyName(verdict);
}

Message explainProof(const Story& story) {
    const Proof& proof = story.proof;
    if (proof.verdict == Safety::Safe)
        return story.isWalkable
                   ? Message::tr("Whatever a player does, the exit can still be reached.")
                   : Message::tr("The keys and doors cannot strand a player, but the tiles were not judged.");
    if (proof.verdict == Safety::Undecided)
        return Message::tr("There are too many ways to play it to prove it safe. Fewer spent keys or one-way "
                           "doors would help.");
    return joined({proof.walk.empty() ? Message::tr("No player can reach the exit.") : describeRuin(story),
                   describeBarred(story)},
                  " ");
}

Message explainProof(const Recipe& recipe, const RecipeProof& whole) {
    Message words = explainProof(Story::of(recipe, whole));
    const std::vector<Facet> facets = facetsOf(recipe, whole.variant, idleRooms(recipe));
    if (facets.empty() || whole.proof.verdict == Safety::Safe || whole.proof.verdict == Safety::Undecided)
        return words;
    Message example = Message::tr("In the variant %1: %2").with(describeFacets(recipe, facets), words);
    if (whole.passed == 0 || whole.passed == whole.variants)
        return example;
    return Message::tr("%n of %1 variants {is|are} not safe, and will be rejected. %2", nullptr,
                       whole.variants - whole.passed)
        .with(whole.variants, example);
}

Message describeWalkUpTo(const Story& story, int steps) {
    const Maze& maze = story.maze;
    const Progress now = progressAfter(maze, story.proof, steps);
    Messages parts;
    if (steps == 0) {
        parts.push_back(Message::tr("The player starts in %1.").with(story.roomNames[maze.start]));
    } else {
        const Step step = story.proof.walk[steps - 1];
        const Maze::Passage& door = maze.doors()[step.door];
        parts.push_back((door.way == Way::Forward ? Message::tr("Through the one-way door to %1.")
                                                  : Message::tr("On to %1."))
                            .with(story.roomNames[step.to]));
        if (now.paidDoors != progressAfter(maze, story.proof, steps - 1).paidDoors)
            parts.push_back(Message::tr("Spends %1.").with(keysName(spentKeysOf(maze, door.lock))));
    }
    if (steps < std::ssize(story.proof.pickups) && !story.proof.pickups[steps].empty())
        parts.push_back(Message::tr("Finds %1.").with(keysName(story.proof.pickups[steps])));
    if (steps < story.steps() && now.lying.contains(now.room))
        parts.push_back(Message::tr("Walks past %1.").with(keysName(now.lying.at(now.room))));
    parts.push_back(now.held.empty() ? Message::tr("No key in hand.")
                                     : Message::tr("In hand: %1.").with(keysName(now.held)));
    if (steps == std::ssize(story.proof.walk))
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
    return parts.empty() ? Message::tr("with no room that comes by chance") : joined(parts, ", ");
}

} // namespace mortar
