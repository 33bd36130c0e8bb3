#include "libcore/generate/generation.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/phrases.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/search_words.h"

namespace mortar {

namespace {

std::vector<Outcome> rejectedBefore(const Recipe& recipe, Seed seed, int attempt) {
    AttemptRunner runner(recipe, seed);
    std::vector<Outcome> reasons;
    for (int number = attempt - 1; number >= 0 && std::ssize(reasons) < limits::searchedAttempts; --number) {
        const Outcome outcome = runner.run(number);
        if (outcome == Outcome::accepted())
            break;
        reasons.push_back(outcome);
    }
    std::reverse(reasons.begin(), reasons.end());
    return reasons;
}

} // namespace

void requireMapFits(const Recipe& recipe, Size cells) {
    if (const Size tiles = Rect::of(cells).scaled(recipe.chunk).size(); tiles.area() > limits::mapTiles)
        throw InputError(Message::tr("%1: the map would be %2 tiles, and the limit is %3 in all. Use smaller "
                                     "chunks or fewer rooms.")
                             .with(recipe.name, tiles, withSeparators(limits::mapTiles)));
}

Dungeon buildDungeon(const Recipe& recipe, Seed seed, int attempt) {
    Dungeon dungeon{.recipe = recipe, .attempt = replay(recipe, seed, attempt), .generator = MORTAR_VERSION};

    requireMapFits(recipe, dungeon.plan().bounds().size());
    const std::vector<RoomContents> rooms =
        furnishRooms(recipe, dungeon.plan(), Random(seed, Stream::Furnishing, attempt));
    dungeon.map = assemble(recipe, dungeon.plan(), rooms);
    if (recipe.usesPrefabs())
        dungeon.collage = std::make_shared<const Collage>(collageOf(recipe, dungeon.plan(), rooms));
    if (!dungeon.attempt.cornering) {
        dungeon.connectivity = analyseConnectivity(recipe, dungeon.plan());
        dungeon.trail = findTrail(dungeon);
    }
    if (dungeon.attempt.isAccepted())
        dungeon.rejectedBefore = rejectedBefore(recipe, seed, attempt);
    return dungeon;
}

Dungeon generateDungeon(const Recipe& recipe, Seed seed, int maxAttempts,
                        const std::function<void(int)>& progress) {
    const Search search = findAccepted(recipe, seed, maxAttempts, {}, progress);
    if (!search.found)
        throw JobError(describeFailedSearch(recipe, seed, search));
    return buildDungeon(recipe, seed, search.acceptedNumber());
}

} // namespace mortar
