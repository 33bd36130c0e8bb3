#include "tests/image/slow_fill.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

FillSettings randomSettings(Random& random) {
    FillSettings settings{.minSize = random.between(4, 10)};
    settings.maxSize = settings.minSize + random.below(random.below(8) == 0 ? 70 : 10);
    settings.gapMinSize = random.between(4, settings.minSize);
    settings.clusterAfter = random.below(6);
    settings.buffer = random.below(4);
    settings.edgeBuffer = random.below(4);
    settings.tight = random.below(4) == 0;
    return settings;
}

FillResult fillAt(Image& image, const FillRequest& request, bool wraps = false, const FillWatch& watch = {}) {
    return patternFill(image.pixels, regionAt(image, request.click, {image.pixels.bounds(), wraps}), request,
                       watch);
}

/// Larger is better: the area, and then nearness to the click.
std::pair<std::int64_t, int> meritOf(const Rect& box, Point click) {
    const Point off{2 * (box.x - click.x) + box.width - 1, 2 * (box.y - click.y) + box.height - 1};
    return {box.size().area(), -(off.x * off.x + off.y * off.y)};
}

Rect slowLargest(const Grid<int>& region, const FillRequest& request) {
    const int least = request.shape == FillShape::Rounded ? smallestStone : 1;
    Rect best;
    forEachPoint({least, least, region.width(), region.height()}, [&](Point size) {
        if (size.x != size.y && request.shape != FillShape::Rounded)
            return;
        forEachPoint({0, 0, region.width() - size.x + 1, region.height() - size.y + 1}, [&](Point origin) {
            const Rect box = Rect::at(origin, {size.x, size.y});
            if (meritOf(box, request.click) > meritOf(best, request.click) &&
                slowFits(slowSilhouette(box, request.shape), region, request.settings, false))
                best = box;
        });
    });
    return best;
}

} // namespace

class PatternFillTest : public QObject {
    Q_OBJECT

private slots:
    void everyStoneFitsAndNoMoreWould() {
        for (Seed seed = 0; seed < 150; ++seed) {
            Random random(seed, Stream::Art);
            Image image = raggedImage({random.between(12, 100), random.between(12, 44)}, random);
            const bool wraps = seed % 3 == 0;
            const FillRequest request{.click = {random.below(12), random.below(12)},
                                      .settings = randomSettings(random),
                                      .seed = seed};
            const FillSettings& settings = request.settings;
            Grid<int> free = slowRegion(image, request.click, wraps);
            const std::int64_t regionPixels = std::count(free.cells().begin(), free.cells().end(), 1);

            const FillResult result = fillAt(image, request, wraps);
            QCOMPARE(result.regionPixels, regionPixels);
            for (const Rect& stone : result.stones) {
                QVERIFY(std::min(stone.width, stone.height) >= settings.gapMinSize);
                QVERIFY(std::max(stone.width, stone.height) <= settings.maxSize);
                QVERIFY2(slowFits(slowSilhouette(stone, FillShape::Stones), free, settings, wraps),
                         QByteArray::number(seed));
                slowSet(free, slowSilhouette(stone, FillShape::Stones), 0);
            }
            QCOMPARE(result.stonePixels,
                     regionPixels - std::count(free.cells().begin(), free.cells().end(), 1));
            if (settings.gapMinSize + settings.buffer > std::min(free.width(), free.height()))
                continue;
            forEachPoint(free.bounds(), [&](Point p) {
                const Rect gap = Rect::at(p, {settings.gapMinSize, settings.gapMinSize});
                QVERIFY2(!slowFits(slowSilhouette(gap, FillShape::Stones), free, settings, wraps),
                         QByteArray::number(seed));
            });
        }
    }

    void onlyRimsAndInteriorsArePainted() {
        for (Seed seed = 0; seed < 30; ++seed) {
            Random random(seed, Stream::Art);
            Image image = raggedImage({60, 50}, random);
            Image expected = image;
            const StonePaint paint{0xff0000ff,
                                   seed % 2 == 0 ? std::optional<Pixel>(0xff00ff00) : std::nullopt};
            for (const Rect& stone :
                 fillAt(image, {.settings = randomSettings(random), .seed = seed, .paint = paint}).stones) {
                Grid<int> inside(image.pixels.size());
                slowSet(inside, slowSilhouette(stone, FillShape::Stones), 1);
                for (const Point p : slowSilhouette(stone, FillShape::Stones)) {
                    const bool onRim = std::any_of(allSides.begin(), allSides.end(), [&](Side side) {
                        return inside.valueOr(p + stepTowards(side), 0) == 0;
                    });
                    expected.pixels[p] = onRim ? paint.outline : paint.interior.value_or(expected.pixels[p]);
                }
            }
            QVERIFY(image == expected);
        }
    }

    void theLargestShapeIsTheTrueLargest() {
        for (Seed seed = 0; seed < 120; ++seed) {
            Random random(seed, Stream::Art);
            Image image = raggedImage({random.between(5, 24), random.between(5, 24)}, random);
            const FillRequest request{static_cast<FillShape>(1 + seed % 3),
                                      {random.below(5), random.below(5)},
                                      {.buffer = random.below(2), .edgeBuffer = random.below(3)}};
            const Grid<int> region = slowRegion(image, request.click, false);
            const Rect expected = slowLargest(region, request);
            const std::vector<Rect> found = fillAt(image, request).stones;
            QCOMPARE(found.empty(), expected.empty());
            for (const Rect& box : found) {
                QVERIFY(slowFits(slowSilhouette(box, request.shape), region, request.settings, false));
                QCOMPARE(meritOf(box, request.click), meritOf(expected, request.click));
            }
        }
    }

    void coverageMatchesThePublishedMethodAndTightBeatsIt() {
        for (const bool tight : {false, true}) {
            Image image{Grid<Pixel>({256, 256})};
            QVERIFY(fillAt(image, {.settings = {.tight = tight}, .seed = 1}).coverage() >
                    (tight ? 0.75 : 0.675));
        }
    }

    void watchingChangesNothing() {
        Image watched{Grid<Pixel>({80, 80})};
        Image alone = watched;
        std::vector<FillStep> steps;
        fillAt(watched, {.seed = 5}, false,
               {{}, [&steps](FillStep step, const auto& /*stones*/) { steps.push_back(step); }});
        fillAt(alone, {.seed = 5});
        QVERIFY(watched == alone);
        QCOMPARE(steps.front(), FillStep::Place);
        QCOMPARE(steps.back(), FillStep::FillGaps);
    }

    void transparentPixelsAreOneColour() {
        Image image{Grid<Pixel>({8, 8})};
        std::iota(image.pixels.cells().begin(), image.pixels.cells().end(), 0);
        QCOMPARE(regionAt(image, {}, {image.pixels.bounds()}).mask.count(), 64);
        image.palette.resize(64);
        QCOMPARE(regionAt(image, {}, {image.pixels.bounds()}).mask.count(), 1);
    }
};

const SuiteEntry<PatternFillTest> patternFillTest;

} // namespace mortar::test

#include "pattern_fill_test.moc"
