#include "libcore/generate/generation.h"

#include "libcore/base/text/phrases.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/walking/tile_walker.h"

namespace mortar {
namespace {

std::vector<Outcome> rejectedBefore(const Recipe& recipe, Seed seed, int attempt, const StopToken& stop) {
    AttemptRunner runner(recipe, seed, stop);
    std::vector<Outcome> reasons;
    for (int number = attempt - 1; number >= 0 && std::ssize(reasons) < limits::searchedAttempts; --number) {
        const Outcome outcome = runner.run(number);
        if (outcome == Outcome::accepted())
            break;
        reasons.push_back(outcome);
    }
    std::ranges::reverse(reasons);
    return reasons;
}

Dungeon furnishedDungeon(const Recipe& recipe, Attempt attempt, const StopToken& stop = {}) {
    const Random random(attempt.seed, Stream::Furnishing, attempt.number);
    Dungeon dungeon{.recipe = withoutParameters(attempt.plainOf(recipe)),
                    .attempt = std::move(attempt),
                    .generator = MORTAR_VERSION,
                    .parameters = parameterValuesOf(recipe)};
    if (recipe.grows() || !recipe.parameters.empty())
        dungeon.written = std::make_shared<const Recipe>(recipe);
    requireMapFits(recipe, dungeon.layout().planeBounds().size());
    throwIfStopped(stop);
    std::vector<RoomContents> rooms =
        dungeon.layout().maker->furnish(dungeon.layout(), random, {.stop = stop});
    dungeon.contents = assemble(dungeon.layout(), rooms, stop);
    dungeon.ownArt = dungeon.layout().maker->artOf(dungeon.layout(), rooms, stop);
    clearUnlessStopped(rooms, stop);
    if (!dungeon.attempt.cornering)
        dungeon.connectivity = analyseConnectivity(dungeon.layout(), stop);
    throwIfStopped(stop);
    return dungeon;
}

/// What was wrong with the tiles or the objects of the last attempt that had such a flaw, after a space; else
/// empty.
Message exampleOfFlaw(AttemptRunner& runner, const Search& search) {
    const auto last = std::find_if(search.rejected.rbegin(), search.rejected.rend(), [](Outcome outcome) {
        return outcome != Outcome::cornered() && outcome.rule() == none;
    });
    if (last == search.rejected.rend())
        return {};
    const auto number = static_cast<int>(search.rejected.rend() - last) - 1;
    const Verdict verdict = replay(runner, number).verdict;
    if (verdict.flawOf(*last) == nullptr)
        return {};
    return Message::pattern(" %1").with(
        Message::tr("In attempt %1: %2").with(number, explainFlaw(*verdict.flawOf(*last))));
}

void traceWalks(Dungeon& dungeon, const StopToken& stop = {}) {
    // The judge of moves has traced the walks to its flaws itself.
    if (dungeon.recipe.searchesMoves()) {
        dungeon.exitPath = findExitPath(dungeon, std::nullopt, stop);
        return;
    }
    const RegionGraph regions =
        regionsOf(dungeon, dungeon.recipe.isWalkable ? Tiles::Judged : Tiles::Ignored);
    dungeon.exitPath = findExitPath(dungeon, regions, {}, stop);
    traceWitnesses(dungeon, regions, stop);
}

} // namespace

void requireMapFits(const Recipe& recipe, Size cells) {
    if (!Judge::fitsOnMap(recipe, cells))
        throw InputError(Message::tr("%1: the map would be %2 tiles, and the limit is %3 in all. Use smaller "
                                     "chunks or fewer rooms.")
                             .with(recipe.name, Rect::of(cells).scaled(recipe.chunk).size(),
                                   withSeparators(limits::mapTiles)));
}

Dungeon buildDungeon(const Recipe& recipe, Seed seed, int attempt, const StopToken& stop) {
    Dungeon dungeon = furnishedDungeon(recipe, replay(recipe, seed, attempt, stop), stop);
    if (dungeon.connectivity)
        traceWalks(dungeon, stop);
    if (dungeon.attempt.isAccepted())
        dungeon.rejectedBefore = rejectedBefore(recipe, seed, attempt, stop);
    return dungeon;
}

Attempt explainAttempt(const Recipe& recipe, Seed seed, int number) {
    Attempt attempt = replay(recipe, seed, number);
    const Verdict& verdict = attempt.verdict;
    if (verdict.outcome() == Outcome::tooLarge() ||
        (verdict.flaws.empty() && verdict.proof.verdict == Safety::Safe))
        return attempt;
    Dungeon dungeon = furnishedDungeon(recipe, std::move(attempt));
    traceWalks(dungeon);
    return std::move(dungeon.attempt);
}

Dungeon generateDungeon(const Recipe& recipe, Seed seed, int maxAttempts,
                        const std::function<void(int)>& progress, Walks walks) {
    AttemptRunner runner(recipe, seed);
    Dungeon dungeon = generateBareDungeon(runner, maxAttempts, [&progress](int number) {
        if (progress)
            progress(number);
        return true;
    });
    if (walks == Walks::Traced)
        traceWalks(dungeon);
    return dungeon;
}

Dungeon generateBareDungeon(AttemptRunner& runner, int maxAttempts, const std::function<bool(int)>& goesOn) {
    Search search = findAccepted(runner, maxAttempts, goesOn);
    throwIfStopped(runner.stop());
    if (!search.found)
        throw JobError(joined(
            {describeFailedSearch(runner.recipe(), runner.seed(), search), exampleOfFlaw(runner, search)},
            ""));
    Dungeon dungeon =
        furnishedDungeon(runner.recipe(), replay(runner, search.acceptedNumber()), runner.stop());
    dungeon.rejectedBefore = std::move(search.rejected);
    return dungeon;
}

Message countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected) {
    std::vector<int> counts(Outcome::countFor(recipe));
    for (const Outcome outcome : rejected)
        ++counts[outcome.number()];
    std::vector<int> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&counts](int item) { return counts[item]; });
    Messages parts;
    for (const int number : order)
        if (counts[number] > 0)
            parts.push_back(Message::pattern("%1 %2").with(withSeparators(counts[number]),
                                                           Outcome::numbered(number).id(recipe)));
    return listAll(parts);
}

Message describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search) {
    return Message::tr("No attempt of seed %1 was accepted (%2 tried). Rejected: %3.")
        .with(seed, withSeparators(std::ssize(search.rejected)), countReasons(recipe, search.rejected));
}

} // namespace mortar
