#include "libcore/art/looks.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/stonework/stone_tiling.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {
namespace {

/// The side of the largest square that no stone touches.
int largestHole(const StoneMap& stones) {
    Grid<int> sides(stones.size());
    int largest = 0;
    forEachPoint(stones.bounds(), [&](Point p) {
        if (!isStone(stones[p]))
            sides[p] = 1 + std::min({sides.valueOr(p - Point{1, 0}, 0), sides.valueOr(p - Point{0, 1}, 0),
                                     sides.valueOr(p - Point{1, 1}, 0)});
        largest = std::max(largest, sides[p]);
    });
    return largest;
}

/// Whether, with `other` laid at `step`, no stone of `one` is cut off or runs into another.
bool joins(const StoneMap& one, const StoneMap& other, Point step) {
    const Rect tile = one.bounds().grown(-stoneReach);
    const Point unit{step.x / tile.width, step.y / tile.height};
    bool isWhole = true;
    forEachPoint(tile.intersected(tile.moved(step - unit)), [&](Point p) {
        const StoneId beyond = other[p + unit - step];
        // Each tile counts its stones on its own.
        if (isStone(one[p]))
            isWhole =
                isWhole && (one[p + unit] == one[p] ? (one[p] & beyond & sharedStone) != 0 : beyond == joint);
    });
    return isWhole;
}

std::set<Pixel> pixelsIn(const TileImages& tiles) {
    std::set<Pixel> used;
    for (const Grid<Pixel>& tile : tiles)
        used.insert(tile.cells().begin(), tile.cells().end());
    return used;
}

} // namespace

class StoneTilingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("tileSize");
        QTest::addColumn<int>("preset");
        for (const int tileSize : {16, 24, 32})
            for (int preset = 0; preset < std::ssize(builtInPresets()); ++preset)
                QTest::addRow("%s %d", builtInPresets()[preset].name.c_str(), tileSize) << tileSize << preset;
    }

    void anyVariantJoinsAnyOther() {
        QFETCH_GLOBAL(const int, tileSize);
        const std::vector<StoneMap> variants = laid(4);
        QVERIFY(variants.size() >= 2);
        for (const StoneMap& one : variants)
            for (const StoneMap& other : variants)
                for (const Point step : {Point{tileSize, 0}, Point{0, tileSize}})
                    QVERIFY(joins(one, other, step));
    }

    void noVariantHasAHole() {
        const int widestJoint = stonework().floor.settings.buffer + 4;
        for (const StoneMap& variant : laid(8))
            QVERIFY2(largestHole(variant) <= widestJoint, qPrintable(QString::number(largestHole(variant))));
    }

    /// Courses have joints that run through, so only their upright edges count.
    void stonesCrossTheEdgesSoThatNoGridShows() {
        QFETCH_GLOBAL(const int, tileSize);
        const StoneMap tile = laid(1).at(0);
        Size crossed;
        for (int along = stoneReach; along < stoneReach + tileSize; ++along) {
            crossed.width += isStone(tile[{stoneReach, along}]) &&
                                     tile[{stoneReach, along}] == tile[{stoneReach - 1, along}]
                                 ? 1
                                 : 0;
            crossed.height += isStone(tile[{along, stoneReach}]) &&
                                      tile[{along, stoneReach}] == tile[{along, stoneReach - 1}]
                                  ? 1
                                  : 0;
        }
        QVERIFY(5 * crossed.width >= tileSize);
        QVERIFY(stonework().floor.settings.bond != Bond::Packed || 5 * crossed.height >= tileSize);
    }

    void eachKindOfWearShowsAndStaysInThePalette() {
        const TileImages fresh = tilesOf(stonework()).floors();
        for (const auto kind :
             {&Weathering::cracks, &Weathering::chips, &Weathering::moss, &Weathering::missing}) {
            Stonework worn = stonework();
            worn.floor.weathering.*kind = Weathering::most;
            const TileImages tiles = tilesOf(worn).floors();
            QVERIFY(kind != &Weathering::moss || tiles != fresh);
            for (const Pixel pixel : pixelsIn(tiles))
                QVERIFY(ramps::floor.holds(pixel) || (kind == &Weathering::moss && ramps::moss.holds(pixel)));
        }
    }

    void onlyAWallThatEndsBelowShowsItsFace() {
        QFETCH_GLOBAL(const int, tileSize);
        Stonework raised = stonework();
        raised.wall.faceHeight = tileSize / 2;
        raised.wallVariants = 2;
        raised.face = shadedWith(raised.face, ramps::water);
        const TileImages walls = tilesOf(raised).walls();
        QCOMPARE(std::ssize(walls), 2 * Blob::count);
        for (int number = 0; number < Blob::count; ++number) {
            const std::set<Pixel> used =
                pixelsIn({walls[number].copy({tileSize / 4, 0, tileSize / 2, tileSize})});
            QCOMPARE(
                std::any_of(used.begin(), used.end(), [](Pixel pixel) { return ramps::water.holds(pixel); }),
                !Blob::numbered(number).joins({0, 1}));
        }
        QVERIFY(!std::equal(walls.begin(), walls.begin() + Blob::count, walls.begin() + Blob::count));
    }

private:
    static Stonework stonework() {
        QFETCH_GLOBAL(const int, tileSize);
        QFETCH_GLOBAL(const int, preset);
        return plainStonework(builtInPresets()[preset], tileSize);
    }

    static std::vector<StoneMap> laid(int count) {
        QFETCH_GLOBAL(const int, tileSize);
        return layTiles({tileSize, tileSize}, stonework().floor.settings, Random(3, Stream::Art), count);
    }

    static StoneTiles tilesOf(const Stonework& made) {
        QFETCH_GLOBAL(const int, tileSize);
        Palette colours = modelLook().palette.colours;
        return {made, tileSize, colours, nullptr};
    }
};

const SuiteEntry<StoneTilingTest> stoneTilingTest;

} // namespace mortar::test

#include "stone_tiling_test.moc"
