#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/text/keywords.h"
#include "libcore/edit/room_edits.h"
#include "libcore/generate/generation.h"
#include "libcore/image/fill/pattern_fill.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/threads.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/tally.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "libui/dungeon/inspection.h"
#include "libui/pixel/studio.h"
#include "libui/widgets/zoom_view.h"
#include "tests/app/mortar.h"
#include "tests/support/folder.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

/// The median of several runs, each of which gets its number, or another percentile.
double milliseconds(int runs, const std::function<void(int)>& work, int percentile = 50) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer clock;
        clock.start();
        work(run);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return times[runs * percentile / 100];
}

double fillMs(int runs, const Image& canvas, FillRequest request) {
    std::vector<Image> canvases(runs, canvas);
    return milliseconds(runs, [&](int run) {
        request.seed = run;
        Image& image = canvases[run];
        patternFill(image.pixels, regionAt(image, request.click, {image.pixels.bounds()}), request);
    });
}

Recipe ofExample(const Recipe& graph) {
    const Recipe example =
        loadProject(MORTAR_SOURCE "/resources/examples/cellars/cellars.json").project.recipe;
    Recipe recipe = ofPrefabs(graph, example.sources[0], 1, 6);
    recipe.fillerPool = example.fillerPool;
    return recipe;
}

/// In milliseconds. A seed asks at the same points in each run, so the least time between two of them is free
/// of the machine's other work.
double longestWithoutAsking(const Recipe& recipe) {
    using Clock = std::chrono::steady_clock;
    using Times = std::vector<Clock::time_point>;
    const QByteArray bytes = packOf({recipe});
    std::vector<std::chrono::duration<double, std::milli>> gaps;
    for (int run = 0; run < 5; ++run) {
        const OpenedPack pack = openPack(bytes);
        // Filled at first, so that adding a time never waits for memory.
        Times times(1'000'000);
        times.assign(1, Clock::now());
        const mortar_options options{
            .size = sizeof options, .context = &times, .is_cancelled = [](void* list) {
                static_cast<Times*>(list)->push_back(Clock::now());
                return 0;
            }};
        const auto dungeon = generateIn(pack, 1, &options);
        times.push_back(Clock::now());
        gaps.resize(times.size() - 1, std::chrono::hours(1));
        for (std::size_t ask = 0; ask < gaps.size(); ++ask)
            gaps[ask] = std::min<decltype(gaps)::value_type>(gaps[ask], times[ask + 1] - times[ask]);
    }
    return std::ranges::max(gaps).count();
}

Image blankCanvas(int side) {
    return {Grid<Pixel>({side, side})};
}

/// The most memory that a run of the program holds, where the system tells.
QString peakMegabytes(const Folder& folder, const QString& line) {
    const Run run = runProgram(folder, "time", QStringList{"-f", "%M", MORTAR_PROGRAM} + line.split(u' '));
    return run.status == 0 ? toText(run.errors.toInt() / 1024) + " MB" : "memory unknown";
}

/// The time that nine frames in ten keep to, while the view follows a path and zooms all the way in and out.
double frameMs(ZoomView* view, const std::function<QPointF(int)>& placeAt) {
    return milliseconds(
        120,
        [&](int frame) {
            if (frame % 4 == 0)
                frame < 60 ? view->zoomIn() : view->zoomOut();
            view->centerOn(placeAt(frame));
            view->viewport()->repaint();
        },
        90);
}

} // namespace

class Benchmark : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        resetSettings();
        std::puts("| Work | Time | Against the yardstick | Goal |\n|---|---|---|---|");
        const QString baseline = qEnvironmentVariable("MORTAR_BASELINE");
        if (baseline.isEmpty())
            return;
        std::vector<double> times;
        for (int run = 0; run < 3; ++run)
            times.push_back(jsonOf(
                runProgram(folder_, "node", {QFileInfo(baseline).absoluteFilePath(), "256", "1"}).output,
                baseline)["elapsed_ms"]);
        std::sort(times.begin(), times.end());
        report("The yardstick: the baseline's fill of 256x256", yardstick_ = times[0], "1");
    }

    void fills() {
        report("Fill 256x256", fillMs(21, blankCanvas(256), {}), "600");
        report("Tight fill 256x256", fillMs(7, blankCanvas(256), {.settings = {.tight = true}}), "60");
        report("`mortar fill` at 2048x2048, start to exit, for each 256x256",
               milliseconds(3,
                            [this](int) {
                                QCOMPARE(runMortar(folder_, "fill --size 2048x2048 -o a.png").status, 0);
                            }) /
                   64,
               "100");
        const double growth = fillMs(3, blankCanvas(4096), {}) / 64 / fillMs(9, blankCanvas(512), {});
        print({"A pixel at 4096x4096 against 512x512",
               QString::number(growth, 'f', 2) + "x, " +
                   peakMegabytes(folder_, "fill --size 4096x4096 -o a.png"),
               {},
               "1.5x, 400 MB"});

        Image ragged = blankCanvas(2048);
        Random random(1, Stream::Art);
        for (int blot = 0; blot < 600; ++blot)
            ragged.pixels.fill({random.between(1, 2047), random.between(1, 2047), random.between(1, 60),
                                random.between(1, 60)},
                               black.argb);
        for (const FillShape shape : {FillShape::Circle, FillShape::Square, FillShape::Rounded})
            report(phrase("Largest shape in a ragged 2048x2048: %1", keywordOf(shape)),
                   fillMs(3, ragged, {shape}), "4");
    }

    void surveys() {
        const Recipe castle = builtInRecipe();
        const auto surveyMs = [&castle](int threads) {
            return milliseconds(3, [&](int seed) { survey(castle, seed, 1'000'000, onThreads(threads)); });
        };
        const double alone = surveyMs(1);
        report("A castle attempt, one thread", alone / 1e6, "1,500,000");
        print({"Survey on two threads against one; memory at 100,000 and 10 million attempts",
               phrase("%1x; %2 and %3", QString::number(alone / surveyMs(2), 'f', 2),
                      peakMegabytes(folder_, "survey"), peakMegabytes(folder_, "survey --attempts 10000000")),
               {},
               "1.7x; flat"});
        const auto reportLayouts = [this](const char* work, const Recipe& recipe, int attempts,
                                          const char* goal) {
            std::int64_t accepted = 0;
            const double total =
                milliseconds(1, [&](int) { accepted = survey(recipe, 1, attempts).accepted(); });
            report(work, total / static_cast<double>(accepted), goal);
        };
        reportLayouts("A layout of 100 rooms, tree", randomTree(100, 1), 3000, "10,000");
        reportLayouts("A layout of 100 rooms, 10 cycles", randomRings(100, 10, 1), 3000, "6,000");
        reportLayouts("A layout of 1,000 rooms, 100 cycles", randomRings(1000, 100, 1), 60, "100");

        reportLayouts("4,999 rooms: 2,400 with 200 cycles, and a filler on each link",
                      withFillers(randomRings(2400, 200, 1), 1, 1), 20, "1");
        reportLayouts("A tree of 1,000 rooms, with 0 to 3 fillers a link",
                      withFillers(randomTree(1000, 1), 0, 3), 100, "10");
        reportLayouts("A lattice of 8x8 rooms, with 0 to 2 fillers a link",
                      withFillers(lattice({8, 8}), 0, 2), 500, "100");

        reportLayouts("Prefabs, 1 to 6 corridor pieces a link: 50 rooms, 5 cycles",
                      ofExample(randomRings(50, 5, 1)), 1000, "500");
        reportLayouts("The same: 100 rooms, 10 cycles", ofExample(randomRings(100, 10, 1)), 500, "100");
        reportLayouts("The same: 100 rooms, tree", ofExample(randomTree(100, 1)), 500, "200");
        Recipe routed = ofExample(randomRings(50, 5, 1));
        routed.corridors = CorridorSpec{{3, 60}};
        reportLayouts("Prefabs with routed corridors: 50 rooms, 5 cycles", routed, 1000, "1,000");
        reportLayouts("A delve of depth 10, grown, laid out and proved",
                      withValues(builtInRecipe("delve"), {{"depth", 10}}), 2000, "1,000");
        const Recipe mines = loadProject(MORTAR_SOURCE "/resources/examples/mines/mines.json").project.recipe;
        Recipe sideOn = ofPrefabs(randomTree(30, 1), mines.sources[0], 1, 3);
        sideOn.fillerPool = mines.fillerPool;
        sideOn.movement = {Viewpoint::Side, mines.movement.gait};
        reportLayouts("The Mines' side-on prefabs, with every move judged: 30 rooms, tree", sideOn, 300,
                      "200");
        report("A changed jump: the Mines checked, and a dungeon judged",
               milliseconds(9,
                            [&mines](int run) {
                                Recipe changed = mines;
                                changed.movement.gait.jumpLength += run + 1;
                                QVERIFY(isSound(changed) && buildDungeon(changed, 1, 0).connectivity);
                            }),
               "10");
    }

    void wholeCommands() {
        const auto commandMs = [this](int runs, const QString& line) {
            return milliseconds(runs,
                                [&](int run) { QCOMPARE(runMortar(folder_, line.arg(run)).status, 0); });
        };
        copyExample(folder_);
        report("`mortar generate`, start to exit: the Cellars to TMX",
               commandMs(21, "generate --recipe cellars/cellars.json --seed %1 -o a.tmx"), "22");
        report("The same in a batch on one thread: each of 300 castles",
               commandMs(3, "generate --seed 1 --count 300 --threads 1 -o batch-%1/{seed}.tmx") / 300, "250");
    }

    void floors() {
        const auto compare = [this](const QString& work, const Recipe& tower) {
            Recipe flat = tower;
            for (Link& link : flat.links)
                link.rise = 0;
            const auto ratio = [&](const std::function<void(const Recipe&, int)>& job) {
                const auto timeOf = [&job](const Recipe& recipe) {
                    return milliseconds(9, [&](int run) { job(recipe, run); });
                };
                return QString::number(timeOf(tower) / timeOf(flat), 'f', 2);
            };
            const QString laidOut = ratio([](const Recipe& recipe, int seed) { survey(recipe, seed, 50); });
            const QString furnished =
                ratio([](const Recipe& recipe, int seed) { generateDungeon(recipe, seed); });
            const QString exported = ratio([this](const Recipe& recipe, int seed) {
                folder_.write("tower.json", toBytes(printRecipe(recipe)));
                QCOMPARE(
                    runMortar(folder_, phrase("generate --recipe tower.json --seed %1 -o tower.tmx", seed))
                        .status,
                    0);
            });
            print({work, phrase("%1x; %2x; %3x", laidOut, furnished, exported), {}, "1.5x"});
        };
        compare("A tower of 100 floors against its 500 rooms on one: laid out; furnished; to TMX",
                withFillers(towerOf(100, 5), 0, 1));
        compare("The same with prefabs", ofExample(towerOf(100, 5)));
    }

    void inAGame() {
        const auto reportDungeons = [](const char* work, const Recipe& recipe, int runs, const char* goal) {
            const OpenedPack pack = openPack(packOf({recipe}));
            const auto generate = [&pack](int seed) {
                QVERIFY(mortar_layer_at(generateIn(pack, seed).get(), 0) != nullptr);
            };
            print({work,
                   phrase("%1 ms; %2 ms", QString::number(milliseconds(runs, generate), 'f', 2),
                          QString::number(milliseconds(runs, generate, 99), 'f', 2)),
                   {},
                   goal});
        };
        reportDungeons("libmortar, a dungeon with its tiles, median and 99th percentile: the castle",
                       builtInRecipe(), 2000, "1 ms");
        reportDungeons("The same: 100 rooms of prefabs, 10 cycles", ofExample(randomRings(100, 10, 1)), 200,
                       "50 ms");
        print(
            {"The longest that it goes without asking `is_cancelled`: 1,000 rooms; about 1,000 prefabs",
             phrase("%1 ms; %2 ms", QString::number(longestWithoutAsking(randomRings(1000, 100, 1)), 'f', 2),
                    QString::number(longestWithoutAsking(ofExample(randomRings(200, 20, 1))), 'f', 2)),
             {},
             "1 ms"});
        const QString library = QFileInfo(MORTAR_PROGRAM).dir().filePath("libmortar.so");
        QCOMPARE(runProgram(folder_, "strip", {library, "-o", "stripped"}).status, 0);
        print({"libmortar.so, stripped",
               QString::number(static_cast<double>(QFileInfo(folder_ / "stripped").size()) / 1e6, 'f', 2) +
                   " MB",
               {},
               "2.5 MB"});
    }

    void proofs() {
        const Recipe wings = wingsOf(40);
        report("A proof of 40 wings, with three keys and three locks each",
               milliseconds(9,
                            [&wings](int) {
                                Budget budget;
                                QCOMPARE(proveRecipe(wings, budget).proof.verdict, Safety::Safe);
                            }),
               "200");
    }

    void edits() {
        const auto reportEdits = [](const char* work, const Recipe& recipe, const char* goal) {
            const Dungeon dungeon = generateDungeon(recipe, 1);
            const double time = milliseconds(
                21,
                [&dungeon](int run) {
                    const int room = run % static_cast<int>(dungeon.layout().rooms.size());
                    Draft draft(dungeon);
                    if (run % 2 == 0)
                        draft.paint({{draft.originOf(room) + Point{2, 2}, Tile::Wall}});
                    else
                        moveRooms(draft, {room}, {1, 0});
                    QVERIFY(std::move(draft).finish().attempt.verdict.isOfMap);
                },
                90);
            print({work, QString::number(time, 'f', 1) + " ms", {}, goal});
        };
        reportEdits("An edit, made and judged: the castle", builtInRecipe(), "16 ms");
        reportEdits("The same: 1,000 rooms, 100 cycles", randomRings(1000, 100, 1), "100 ms");
        reportEdits("The same: about 1,000 prefabs", ofExample(randomRings(200, 20, 1)), "100 ms");
    }

    void sources() {
        copyExample(folder_);
        std::vector<std::pair<QString, QString>> levels;
        for (int index = 0; index < 484; ++index)
            folder_.write(phrase("cellars/rooms/%1.tmx", index), folder_.read("cellars/rooms/library.tmx"));
        const QString inside = QString("/#" + QString(30, u'.') + u'#').repeated(15);
        for (int index = 0; index < 500; ++index)
            levels.emplace_back(phrase("L%1", index), QString(32, u'#') + inside + u'/' + QString(32, u'.') +
                                                          inside.chopped(33) + u'/' + QString(32, u'#'));
        folder_.write("tiles.png", testSheet());
        folder_.write("levels.ldtk", toBytes(ldtkOf(levels).dump()));
        for (const auto& [work, source] : {std::pair("500 Tiled maps of 10x8", "cellars/rooms"),
                                           std::pair("500 LDtk levels of 32x32", "levels.ldtk")}) {
            const QString line = phrase("rooms %1 --json", QString(source));
            const double time = milliseconds(3, [&](int) { QCOMPARE(runMortar(folder_, line).status, 0); });
            print({phrase("`mortar rooms` on %1, start to exit", QString(work)),
                   phrase("%1 ms, %2", qRound(time), peakMegabytes(folder_, line)),
                   {},
                   "1 s, 200 MB"});
        }
    }

    void window() {
        report(
            "Start to the first dungeon on screen",
            milliseconds(
                3,
                [this](int) {
                    QCOMPARE(
                        runProgram(folder_, QCoreApplication::applicationFilePath(), {"FirstScreen"}).status,
                        0);
                }),
            "2");
        Driver user;
        user.document().changeRecipe(randomRings(1000, 100, 1), {});
        user.settle();
        const auto dungeon = user.inspection().shown();
        const auto throughRooms = [&dungeon](int frame) {
            const Point tile = dungeon->layout().tilesOf(frame / 2).centre();
            return QPointF(tile.x, tile.y);
        };
        report("A frame, panning and zooming 1,000 rooms", frameMs(user.find<ZoomView>("map"), throughRooms),
               "120");
        user.press(Qt::CTRL | Qt::Key_2);
        Sheet sheet = blankSheet("vast", 16, {256, 256});
        patternFill(sheet.image.pixels, regionAt(sheet.image, {}, {sheet.image.pixels.bounds()}),
                    {.paint = {ramps::wall[1], ramps::wall[4]}});
        user.document().addSheet(std::move(sheet));
        report(
            "A frame, panning and zooming a 4096x4096 sheet",
            frameMs(user.find<ZoomView>("canvas"), [](int frame) { return QPointF(1500 + 9 * frame, 2000); }),
            "120");
        user.press(Qt::Key_B);
        user.command("fit");
        const auto stroke = [&user](int run) {
            user.drag("canvas", {1000, 1000.0 + 10 * run}, {1100, 1000.0 + 10 * run});
            QApplication::processEvents();
        };
        report("A pencil stroke on that sheet, with its frame", milliseconds(21, stroke), "120");
        Sheet layered = blankSheet("layered", 16, {128, 128});
        for (int layer = 1; layer < 8; ++layer) {
            addLayer(layered, layer - 1, "veil", "ground");
            layered.layers[layer].pixels.fill({layer * 100, 0, 1000, 2048}, ramps::wall[layer]);
            layered.layers[layer].opacity = 100;
        }
        flattenSheet(layered, layered.image.pixels.bounds());
        user.document().addSheet(std::move(layered));
        user.studio().set(&StudioOptions::layer, 3);
        report("The same on a 2048x2048 sheet of 8 layers", milliseconds(21, stroke), "120");
    }

private:
    static void print(const QStringList& cells) {
        std::puts(qUtf8Printable("| " + cells.join(" | ") + " |"));
        std::fflush(stdout);
    }

    void report(const QString& work, double time, const char* goal) const {
        const QString took = time < 0.01 ? QString::number(1000 * time, 'f', 2) + " µs"
                                         : QString::number(time, 'f', time < 10 ? 2 : 0) + " ms";
        print({work, took,
               yardstick_ > 0 ? toText(withSeparators(std::llround(yardstick_ / time))) : QString(), goal});
    }

    Folder folder_;
    double yardstick_ = 0;
};

const SuiteEntry<Benchmark> benchmark;

} // namespace mortar::test

#include "benchmark.moc"
