#include "libcore/words/proof_words.h"

#include "libcore/base/phrases.h"
#include "libcore/plan/connectivity.h"
#include "libcore/plan/plan_words.h"

namespace mortar {

namespace {

Names namesOf(const Maze& maze, const Bunch& bunch, bool onlySpent = false) {
    Names names;
    for (const auto [key, count] : bunch)
        if (!onlySpent || maze.keys()[key].isSpent)
            names.insert(names.end(), count, maze.keys()[key].name);
    return names;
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
                                      keysName(namesOf(story.maze, door.lock))));
    }
    return sentences.empty() ? Message::tr("No door leads on.") : joined(sentences, " ");
}

Message describeRuin(const Story& story) {
    const Maze& maze = story.maze;
    const Steps& walk = story.proof.walk;

    const Step last = walk.back();
    const Message& from = story.roomNames[maze.startOf(last)];
    if (maze.doors()[last.door].way == Way::Forward)
        return Message::tr("A player who takes the one-way door from %1 to %2 can be stuck.")
            .with(from, story.roomNames[last.to]);
    return Message::tr("A player who spends %1 on the door from %2 to %3 can be stuck.")
        .with(keysName(namesOf(maze, maze.doors()[last.door].lock, true)), from, story.roomNames[last.to]);
}

} // namespace

Story Story::of(const Recipe& recipe, const RecipeProof& whole) {
    return {Maze::of(recipe, whole.variant), whole.proof, messagesOf(mortar::roomNames(recipe))};
}

Story Story::of(const Recipe& recipe, const Plan& plan, const Proof& proof) {
    Story story{mazeOf(recipe, plan), proof};
    for (int room = 0; room < std::ssize(plan.rooms); ++room)
        story.roomNames.push_back(roomName(recipe, plan, room));
    return story;
}

Message safetyName(Safety verdict) {
    const Messages names{Message::tr("Safe"), Message::tr("Soft lock"), Message::tr("Unwinnable"),
                         Message::tr("Undecided")};
    return names[static_cast<int>(verdict)];
}

Message explainProof(const Story& story) {
    const Proof& proof = story.proof;
    if (proof.verdict == Safety::Safe)
        return Message::tr("Whatever a player does, the exit can still be reached.");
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
    const std::span walk = std::span(story.proof.walk).first(steps);
    Messages parts;
    if (steps == 0) {
        parts.push_back(Message::tr("The player starts in %1.").with(story.roomNames[maze.start]));
    } else {
        const Player before = maze.after(walk.first(steps - 1));
        const Step step = walk.back();
        const Maze::Passage& door = maze.doors()[step.door];
        parts.push_back((door.way == Way::Forward ? Message::tr("Through the one-way door to %1.")
                                                  : Message::tr("On to %1."))
                            .with(story.roomNames[step.to]));
        if (door.costs && !before.opened[step.door])
            parts.push_back(Message::tr("Spends %1.").with(keysName(namesOf(maze, door.lock, true))));
        if (!before.taken[step.to] && !maze.giftsIn(step.to).empty())
            parts.push_back(Message::tr("Finds %1.").with(keysName(namesOf(maze, maze.giftsIn(step.to)))));
    }
    const Names keys = maze.keysOf(maze.after(walk));
    parts.push_back(keys.empty() ? Message::tr("No key in hand.")
                                 : Message::tr("In hand: %1.").with(keysName(keys)));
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
