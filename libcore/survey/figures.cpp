#include "libcore/survey/figures.h"

#include "libcore/generate/attempt.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/verify/connectivity.h"

namespace mortar {
namespace {

/// For each room of the critical path, the stretch in which it is first entered.
std::map<int, std::size_t> stretchesOfRooms(const Layout& layout, const StopToken& stop) {
    const std::vector<int> path = roomsOf(findCriticalPath(layout, stop).value_or(Steps()));
    std::map<int, std::size_t> stretchOf;
    for (std::size_t step = 0; step < path.size(); ++step)
        stretchOf.try_emplace(path[step], step + 1 == path.size()
                                              ? Encounters::stretches - 1
                                              : step * Encounters::stretches / (path.size() - 1));
    return stretchOf;
}

bool isEnemy(const Recipe& recipe, const RoomMaker& maker, const std::string& type) {
    if (const ObjectType* known = maker.objectType(type); known != nullptr && known->mustBeReached)
        return false;
    const auto paysFor = [&type](const auto& table) {
        return std::ranges::any_of(table.second.entries, [&type](const SpawnEntry& entry) {
            return entry.type == type && entry.cost > 0;
        });
    };
    return std::ranges::any_of(recipe.spawnTables, paysFor) ||
           hasWord(type, {"enemy", "monster", "mob", "boss", "bat", "skeleton", "slime", "fish"});
}

} // namespace

std::array<int, allFigures.size()> measureFigures(const Layout& layout, const StopToken& stop) {
    return {sizeOf(findCriticalPath(layout, stop).value_or(Steps())),
            static_cast<int>(layout.bounds().size().area()), sizeOf(layout.rooms),
            layout.countChunks({Content::Water, Content::Coins})};
}

std::vector<LayoutFigures> sampleLayouts(const Recipe& recipe, Seed seed, int attempts,
                                         const StopToken& stop) {
    // Grown graphs differ far more from each other than the layouts of one graph do.
    const int wanted =
        std::clamp(recipe.grows() ? 4 * attemptsInBatch(recipe) : attemptsInBatch(recipe) / 2, 5, 2000);
    // Nearly all may be cornered, and the sample must not cost a second survey.
    attempts = std::min(attempts, attemptsAtAGlance(recipe));
    AttemptRunner runner(recipe, seed, stop);
    std::vector<LayoutFigures> sample;
    for (int number = 0; number < attempts && std::ssize(sample) < wanted && !stop.isRequested(); ++number)
        if (const Outcome outcome = runner.run(number); outcome != Outcome::cornered())
            sample.push_back({seed, number, outcome, measureFigures(runner.state().layout, stop)});
    return sample;
}

std::vector<LayoutFigures> measureSeeds(const Recipe& recipe, Seed first, int count, const Effort& effort) {
    std::vector<LayoutFigures> dungeons(count, {.outcome = Outcome::cornered()});
    effort.forEach(count, [&](int index) {
        const Seed seed = first + index;
        const Search search = findAccepted(recipe, seed, attemptsAtAGlance(recipe), effort.stop);
        if (!search.found)
            return;
        const int number = search.acceptedNumber();
        dungeons[index] = {seed, number, Outcome::accepted(),
                           measureFigures(replay(recipe, seed, number, effort.stop).layout, effort.stop)};
    });
    std::erase_if(dungeons,
                  [](const LayoutFigures& layout) { return layout.outcome != Outcome::accepted(); });
    return dungeons;
}

FigureShift shiftOf(Figure figure, std::span<const LayoutFigures> sample) {
    const auto mean = [&](bool acceptedOnly) {
        double sum = 0;
        int count = 0;
        for (const LayoutFigures& layout : sample) {
            if (!acceptedOnly || layout.outcome == Outcome::accepted()) {
                sum += layout[figure];
                ++count;
            }
        }
        return count == 0 ? std::nullopt : std::optional(sum / count);
    };
    return {mean(false), mean(true)};
}

Encounters measureEncounters(const Recipe& recipe, Seed seed, int attempts, const StopToken& stop) {
    const int wanted = std::clamp(6000 / typicalRooms(recipe), 3, 200);
    attempts = std::min(attempts, attemptsAtAGlance(recipe));
    AttemptRunner runner(recipe, seed, stop);
    // Furnishing takes time by the tile, and rooms may be vast.
    std::int64_t tilesLeft = 8'000'000;
    Encounters met;
    std::map<std::string, std::array<double, Encounters::stretches>> sums;
    for (int number = 0; number < attempts && met.dungeons < wanted && !stop.isRequested(); ++number) {
        if (runner.run(number) != Outcome::accepted())
            continue;
        runner.run(number, Detail::WithEvidence);
        const Layout& layout = runner.state().layout;
        for (const Room& room : layout.rooms)
            tilesLeft -= room.box.size().area() * recipe.chunk.area();
        if (tilesLeft < 0)
            break;
        ++met.dungeons;
        const std::map<int, std::size_t> stretchOf = stretchesOfRooms(layout, stop);
        const auto count = [&](const std::string& type, int room) {
            met.enemies += isEnemy(recipe, *layout.maker, type) ? 1 : 0;
            if (stretchOf.contains(room) && type != playerType && type != exitType)
                ++sums[type][stretchOf.at(room)];
        };
        for (const MapObject& object : runner.placeObjects(number))
            count(object.type, object.room);
        for (int room = 0; room < std::ssize(layout.rooms); ++room)
            layout.maker->forEachDrawnObject(
                layout.rooms[room], [&](const MapObject& object, const Rect& /*tiles*/, bool marksSocket) {
                    if (!object.type.empty() && !marksSocket)
                        count(object.type, room);
                });
    }
    met.enemies /= std::max(1, met.dungeons);
    met.types.assign(sums.begin(), sums.end());
    for (auto& type : met.types)
        for (double& count : type.second)
            count /= met.dungeons;
    const auto totalOf = [](const auto& type) {
        return std::accumulate(type.second.begin(), type.second.end(), 0.0);
    };
    std::ranges::stable_sort(met.types, std::greater(), totalOf);
    return met;
}

} // namespace mortar
