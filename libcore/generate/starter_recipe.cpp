#include "libcore/generate/starter_recipe.h"

#include "libcore/base/text/paths.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"
#include "libcore/model/model_words.h"
#include "libcore/rooms/prefabs/side_view.h"
#include "libcore/verify/recipe/recipe_check.h"

namespace mortar {
namespace {

/// The pools of a starter.
struct StarterPools {
    Names start;
    Names exit;
    Names corridors;
    Names rooms;
    /// Whether Mortar routes the corridors, so that no pieces are needed.
    bool isRouted = false;
};

/// Those tags that say most briefly which prefabs these are.
Names tagsFor(const Recipe& recipe, const std::set<PrefabId>& members) {
    std::set<std::string> shared;
    for (const PrefabId id : recipe.prefabs())
        if (!members.contains(id) && recipe[id].fault.empty())
            shared.insert(recipe[id].tags.begin(), recipe[id].tags.end());
    std::set<std::string> tags;
    for (const PrefabId id : members) {
        const Names& own = recipe[id].tags;
        const auto tag = std::find_if(own.rbegin(), own.rend(), [&shared](const std::string& other) {
            return !shared.contains(other);
        });
        tags.insert(tag == own.rend() ? own[0] : *tag);
    }
    // So long a list would only be in the way.
    constexpr std::size_t mostTags = 24;
    return tags.size() > mostTags ? Names() : Names(tags.begin(), tags.end());
}

StarterPools guessPools(const Recipe& recipe) {
    std::array<std::set<PrefabId>, 4> members;
    for (const PrefabId id : recipe.prefabs()) {
        const Names& tags = recipe[id].tags;
        // A name says less than a tag that was given on purpose.
        std::string hints;
        for (const std::string& tag : std::span(tags).subspan(tags.size() > 1 ? 1 : 0))
            hints += tag + ' ';
        const bool isCorridor = mentions(hints, {"hallway", "corridor", "passage", "connect", "tunnel"}) ||
                                hasWord(hints, {"cap", "caps", "endcap"});
        if (recipe[id].fault.empty())
            members[mentions(hints, {"spawn", "start", "entrance"}) ? 0
                    : mentions(hints, {"boss", "exit", "goal"})     ? 1
                    : isCorridor                                    ? 2
                                                                    : 3]
                .insert(id);
    }
    // A stray long hall among rooms is no set of corridor pieces.
    constexpr std::size_t fewestCorridors = 2;
    if (std::ranges::count_if(members[2], [&recipe](PrefabId id) { return recipe[id].sockets.size() > 1; }) <
        std::ptrdiff_t{fewestCorridors})
        members[3].merge(members[2]);
    const bool areAllAlike = members[0].empty() && members[1].empty() && members[2].empty();
    return {tagsFor(recipe, members[0]), tagsFor(recipe, members[1]), tagsFor(recipe, members[2]),
            areAllAlike ? Names() : tagsFor(recipe, members[3])};
}

struct StarterGraph {
    Names rooms;
    std::vector<std::pair<int, int>> links;
    /// Whether the last link is locked, and the key lies in the room before the exit.
    bool hasLock = false;
};

std::vector<StarterGraph> starterGraphs() {
    return {{{"start", "hall", "gallery", "crossing", "cellar", "side room", "key room", "exit"},
             {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 1}, {2, 5}, {4, 6}, {3, 7}},
             true},
            {{"start", "hall", "gallery", "crossing", "side room", "key room", "exit"},
             {{0, 1}, {1, 2}, {2, 3}, {1, 4}, {3, 5}, {3, 6}},
             true},
            {{"start", "hall", "gallery", "key room", "exit"}, {{0, 1}, {1, 2}, {1, 3}, {2, 4}}, true},
            {{"start", "hall", "gallery", "cellar", "exit"}, {{0, 1}, {1, 2}, {2, 3}, {3, 4}}},
            {{"start", "exit"}, {{0, 1}}}};
}

Recipe fleshedOut(Recipe recipe, const StarterGraph& graph, const StarterPools& pools, UnusedSockets unused) {
    for (const std::string& name : graph.rooms)
        recipe.rooms.push_back({.name = name, .pool = pools.rooms});
    if (!pools.start.empty())
        recipe.rooms.front().pool = pools.start;
    if (!pools.exit.empty())
        recipe.rooms.back().pool = pools.exit;
    const bool hasCorridors = !pools.corridors.empty();
    for (const auto& [from, to] : graph.links)
        recipe.links.push_back({from, to, hasCorridors ? 1 : 0, hasCorridors ? 4 : 1});
    if (graph.hasLock)
        recipe.rooms[recipe.exitSpec() - 1].gives = recipe.links.back().gate.lock = {"key"};
    recipe.fillerPool = hasCorridors ? pools.corridors : pools.rooms;
    recipe.unusedSockets = unused;
    if (pools.isRouted) {
        // A corridor must be able to go round a room.
        int& most = recipe.corridors.emplace().length.most;
        for (const PrefabId id : recipe.prefabs())
            most =
                std::clamp(recipe[id].size().width + recipe[id].size().height, most, limits::corridorLength);
        recipe.fillerPool.clear();
        for (Link& link : recipe.links)
            link.mostFillers = 0;
    }
    if (unused == UnusedSockets::Cap)
        recipe.capPool = pools.corridors;
    return recipe;
}

bool generatesReadily(const Recipe& recipe) {
    if (!isSound(recipe))
        return false;
    constexpr int wanted = 8;
    constexpr int mostFailures = 12;
    AttemptRunner runner(recipe, 0);
    int accepted = 0;
    // A graph that the rooms allow in only one way would give every seed the same dungeon.
    std::set<std::set<PrefabId>> choices;
    for (int number = 0; accepted < wanted && number - accepted < mostFailures; ++number) {
        if (runner.run(number) != Outcome::accepted())
            continue;
        ++accepted;
        std::set<PrefabId> used;
        for (const Room& room : runner.state().layout.rooms)
            if (!room.corridor)
                used.insert(room.prefab);
        choices.insert(used);
    }
    return accepted == wanted &&
           (std::ssize(choices) > wanted / 2 || std::ssize(recipe.prefabs()) < 2 * std::ssize(recipe.rooms) ||
            recipe.links.size() < recipe.rooms.size());
}

/// Tries ever poorer recipes in `last`, and returns whether one generates readily.
bool findStarter(const Recipe& bare, Recipe& last) {
    const StarterPools roles = guessPools(bare);
    std::vector choices{roles, StarterPools{.corridors = roles.corridors, .rooms = roles.rooms},
                        StarterPools()};
    // Corridors need walls to be drawn in, and to be judged.
    if (bare.isWalkable)
        choices.insert(
            roles.corridors.empty() ? choices.begin() : choices.end() - 1,
            {{roles.start, roles.exit, {}, roles.rooms, true}, {.rooms = roles.rooms, .isRouted = true}});
    for (const StarterGraph& graph : starterGraphs()) {
        for (const StarterPools& pools : choices) {
            for (const UnusedSockets unused : {UnusedSockets::Cap, UnusedSockets::Seal}) {
                last = fleshedOut(bare, graph, pools, unused);
                // Without pools to tell them apart, a dead end would be taken for a cap.
                if ((unused == UnusedSockets::Seal || !pools.corridors.empty()) && generatesReadily(last))
                    return true;
            }
        }
    }
    return false;
}

Message causeOfFailure(const Recipe& recipe) {
    if (const Findings faults = checkRecipe(recipe); hasFault(faults))
        return faults[0].message;
    constexpr int attemptsAsked = 12;
    for (int number = 0; number < attemptsAsked; ++number)
        if (const Verdict verdict = replay(recipe, 0, number).verdict; !verdict.flaws.empty())
            return explainFlaw(verdict.flaws[0]);
    return Message::tr("they overlap wherever their sockets meet.");
}

/// Returns whether one generates readily. The jump grows from the smallest that the rooms need by themselves,
/// since doors between them may need more.
bool findSideOnStarter(Recipe bare, Recipe& last) {
    constexpr int mostRaised = 3;
    for (Source& source : bare.sources)
        source = withGuessedTerrains(source);
    bare.movement = smallestJumpFor(bare.sources);
    bool works = false;
    for (int raised = 0; raised <= mostRaised && (!works || last.links.size() == 1); ++raised) {
        Recipe tried;
        const bool worksNow = findStarter(bare, tried);
        if (raised == 0 || (worksNow && (!works || tried.links.size() > last.links.size())))
            std::tie(last, works) = std::tie(tried, worksNow);
        ++bare.movement.gait.jumpHeight;
        ++bare.movement.gait.jumpLength;
    }
    return works;
}

} // namespace

Starter starterRecipe(std::vector<Source> sources, bool isWalkable) {
    Recipe bare = defaultSettings();
    const std::string file = fileNameOf(sources[0].settings.path);
    bare.name = uniqueName(file.substr(0, file.rfind('.')), {});
    bare.sources = std::move(sources);
    bare.chunk = oneTile;
    bare.isWalkable = isWalkable;

    Starter starter;
    const bool isSideOn = isWalkable && std::ranges::any_of(bare.sources, looksSideOn);
    const bool works = isSideOn ? findSideOnStarter(bare, starter.recipe) : findStarter(bare, starter.recipe);
    if (!works)
        starter.failure = Message::tr("These rooms make no dungeon: %1").with(causeOfFailure(starter.recipe));
    if (!isWalkable || isSideOn || (works && !starter.recipe.links.back().gate.lock.empty()))
        return starter;

    bare.isWalkable = false;
    Recipe unjudged;
    starter.isHeldBackByTiles =
        findStarter(bare, unjudged) && (!works || unjudged.links.size() > starter.recipe.links.size());
    // It is the one that the designer will want, once the walls are put right or the tiles are no longer
    // judged.
    if (starter.isHeldBackByTiles && !works) {
        starter.recipe = std::move(unjudged);
        starter.recipe.isWalkable = true;
    }
    return starter;
}

} // namespace mortar
