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

Dungeon furnishedDungeon(const Recipe& recipe, Attempt attempt) {
    const Random random(attempt.seed, Stream::Furnishing, attempt.number);
    Dungeon dungeon{.recipe = recipe, .attempt = std::move(attempt), .generator = MORTAR_VERSION};
    requireMapFits(recipe, dungeon.plan().bounds().size());
    const std::vector<RoomContents> rooms = furnishRooms(recipe, dungeon.plan(), random);
    dungeon.map = assemble(recipe, dungeon.plan(), rooms);
    if (recipe.usesPrefabs())
        dungeon.collage = std::make_shared<const Collage>(collageOf(recipe, dungeon.plan(), rooms));
    if (!dungeon.attempt.cornering)
        dungeon.connectivity = analyseConnectivity(recipe, dungeon.plan());
    return dungeon;
}

} // namespace

void requireMapFits(const Recipe& recipe, Size cells) {
    if (const Size tiles = Rect::of(cells).scaled(recipe.chunk).size(); tiles.area() > limits::mapTiles)
        throw InputError(Message::tr("%1: the map would be %2 tiles, and the limit is %3 in all. Use smaller "
                                     "chunks or fewer rooms.")
                             .with(recipe.name, tiles, withSeparators(limits::mapTiles)));
}

Dungeon buildDungeon(const Recipe& recipe, Seed seed, int attempt) {
    Dungeon dungeon = furnishedDungeon(recipe, replay(recipe, seed, attempt));
    if (dungeon.connectivity)
        dungeon.trail = findTrail(dungeon);
    if (dungeon.attempt.isAccepted())
        dungeon.rejectedBefore = rejectedBefore(recipe, seed, attempt);
    return dungeon;
}

Dungeon generateDungeon(const Recipe& recipe, Seed seed, int maxAttempts,
                        const std::function<void(int)>& progress) {
    AttemptRunner runner(recipe, seed);
    Dungeon dungeon = generateBareDungeon(runner, maxAttempts, [&progress](int number) {
        if (progress)
            progress(number);
        return true;
    });
    dungeon.trail = findTrail(dungeon);
    return dungeon;
}

Dungeon generateBareDungeon(AttemptRunner& runner, int maxAttempts, const std::function<bool(int)>& goesOn) {
    Search search = findAccepted(runner, maxAttempts, goesOn);
    if (!search.found)
        throw JobError(describeFailedSearch(runner.recipe(), runner.seed(), search));
    Dungeon dungeon = furnishedDungeon(runner.recipe(), replay(runner, search.acceptedNumber()));
    dungeon.rejectedBefore = std::move(search.rejected);
    return dungeon;
}

} // namespace mortar
