#include "libcore/art/fill_style.h"
#include "libcore/pixel/autotile/stone_tiling.h"
#include "tests/pixel/slow_fill.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {
namespace {

using Stones = StoneTiling::Stones;

/// Lays out tiles, and checks that every stone is drawn whole, keeps its buffer and lies on `ground`.
/// `stonesAt` gives nothing where there is no tile. Stones that leave the map are not judged.
template <typename StonesAt, typename IsGround>
bool joinsWithNoCutStone(Size tiles, int tileSize, StonesAt stonesAt, IsGround isGround) {
    const Rect map = Rect::of(tiles).scaled({tileSize, tileSize});
    std::map<std::array<int, 5>, std::set<std::pair<int, int>>> tilesOfStone;
    forEachPoint(Rect::of(tiles), [&](Point tile) {
        for (const StoneTiling::Stone& stone : stonesAt(tile)) {
            const Rect box = stone.box.moved({tile.x * tileSize, tile.y * tileSize});
            if (map.contains(box))
                tilesOfStone[{box.x, box.y, box.width, box.height, static_cast<int>(stone.number)}].emplace(
                    tile.x, tile.y);
        }
    });
    Grid<int> free(map.size(), 1);
    for (const auto& [stone, drawnBy] : tilesOfStone) {
        const Pixels pixels = slowSilhouette({stone[0], stone[1], stone[2], stone[3]}, FillShape::Stones);
        for (const Point p : pixels)
            if (!drawnBy.contains({p.x / tileSize, p.y / tileSize}) || !isGround(p))
                return false;
        if (!slowFits(pixels, free, {.buffer = 1, .edgeBuffer = 0}, false))
            return false;
        slowSet(free, pixels, 0);
    }
    return !tilesOfStone.empty();
}

} // namespace

class StoneTilingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("tileSize");
        QTest::addColumn<int>("preset");
        for (const int tileSize : {16, 24})
            for (int preset = 0; preset < std::ssize(builtInPresets()); ++preset)
                QTest::addRow("%s %d", builtInPresets()[preset].name.c_str(), tileSize) << tileSize << preset;
    }

    void anyVariantJoinsAnyOther() {
        QFETCH_GLOBAL(const int, tileSize);
        QFETCH_GLOBAL(const int, preset);
        const StoneTiling tiling(tileSize, builtInPresets()[preset].appliedTo({}, tileSize).settings, 3);
        const std::vector<Stones> variants = tiling.variants(4);
        QVERIFY(variants.size() >= 2);
        for (const Stones& one : variants)
            for (const Stones& other : variants)
                QVERIFY(joinsWithNoCutStone(
                    {2, 2}, tileSize, [&](Point tile) { return tile == Point{} ? one : other; },
                    [](Point) { return true; }));
    }

    void everyLegalPairOfAutotilesJoins() {
        QFETCH_GLOBAL(const int, tileSize);
        QFETCH_GLOBAL(const int, preset);
        const StoneTiling tiling(tileSize, builtInPresets()[preset].appliedTo({}, tileSize).settings, 3);
        std::vector<Stones> autotiles(Blob::count);
        for (int number = 0; number < Blob::count; ++number)
            autotiles[number] = tiling.wall(Blob::numbered(number));

        // Two walls side by side have ten neighbours, and every choice of those gives a legal pair.
        std::set<std::array<int, 3>> pairs;
        for (const Size around : {Size{4, 3}, Size{3, 4}}) {
            const Rect middle = Rect::of(around).grown(-1);
            for (unsigned choice = 0; choice < 1024; ++choice) {
                Grid<int> walls(around);
                unsigned bit = 0;
                forEachPoint(walls.bounds(), [&](Point p) {
                    walls[p] = middle.contains(p) ? 1 : static_cast<int>(choice >> bit++ & 1U);
                });
                const auto blobAt = [&](Point tile) {
                    return Blob::where([&](Point step) { return walls[tile + step + Point{1, 1}] == 1; });
                };
                if (!pairs
                         .insert({around.width, blobAt({}).number(),
                                  blobAt({middle.width - 1, middle.height - 1}).number()})
                         .second)
                    continue;
                const auto isInWall = [&](Point p) {
                    return tiling.isInsideWall(blobAt({p.x / tileSize, p.y / tileSize}),
                                               {p.x % tileSize, p.y % tileSize});
                };
                QVERIFY(joinsWithNoCutStone(
                    middle.size(), tileSize, [&](Point tile) { return autotiles[blobAt(tile).number()]; },
                    isInWall));
            }
        }
        QCOMPARE(pairs.size(), 2 * 169U);
    }
};

const SuiteEntry<StoneTilingTest> stoneTilingTest;

} // namespace mortar::test

#include "stone_tiling_test.moc"
