#include "libcore/base/json/json_printer.h"
#include "libcore/base/random.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/guessing.h"
#include "libcore/rooms/sources/sockets.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <QRectF>
#include <QTest>

namespace mortar::test {
namespace {

std::shared_ptr<const RoomKit> withObjects(const QString& rows, std::vector<MapObject> objects) {
    RoomKit kit = *kitOf({{"a", rows}});

    kit.layers.push_back({.name = "things", .holdsObjects = true, .grid = kit.tileSize});
    kit.rooms[0].layers.push_back({.layer = 2, .objects = std::move(objects)});
    return std::make_shared<const RoomKit>(std::move(kit));
}

QString socketsOf(const Source& source) {
    QStringList all;
    for (const Socket& socket : source.read->prefabs.at(0).sockets)
        all << phrase("%1 %2,%3 %4", keywordOf(socket.side), socket.cell.x, socket.cell.y, socket.width);
    return all.join("; ");
}

} // namespace

class SourceTest : public QObject {
    Q_OBJECT

private slots:
    void markersFindTheirEdge_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QRectF>("marker");
        QTest::addColumn<QString>("sockets");
        QTest::newRow("on the border") << "#..#/#..#/####" << QRectF(8, 0, 16, 8) << "top 1,0 2";
        QTest::newRow("drawn by hand") << "####/#.../#.../####" << QRectF(25.5, 6.7, 7, 18) << "right 3,1 2";
        QTest::newRow("a point takes its doorway")
            << "####/#..#/#..#" << QRectF(12, 24, 0, 0) << "bottom 1,2 2";
        QTest::newRow("just outside") << "###/..#/###" << QRectF(-8, 8, 8, 8) << "left 0,1 1";
        QTest::newRow("inside a thick wall")
            << "##.##/##.##/#...#/#...#/#####" << QRectF(16, 8, 8, 8) << "top 2,0 1";
        QTest::newRow("both sides of a thin piece")
            << "#..#" << QRectF(8, 0, 16, 8) << "top 1,0 2; bottom 1,0 2";
        QTest::newRow("in the middle")
            << "#######/#.....#/#.....#/#.....#/#######" << QRectF(24, 16, 8, 8) << "";
        QTest::newRow("inside the box of an L")
            << "###   /#.#   /#.##.#/#....#/######" << QRectF(32, 16, 8, 8) << "top 4,2 1";
    }

    void markersFindTheirEdge() {
        QFETCH(const QString, rows);
        QFETCH(const QRectF, marker);
        QFETCH(const QString, sockets);
        const auto kit = withObjects(
            rows,
            {{.type = "Door", .at = {marker.x(), marker.y()}, .size = {marker.width(), marker.height()}}});
        QCOMPARE(socketsOf(makeSource({.sockets = {{SocketPick::By::Type, "door"}},
                                       .solid = {{"walls"}},
                                       .outline = Outline::Drawn},
                                      kit)),
                 sockets);
    }

    void skyIsNoDoorway() {
        const auto kit = kitOf({{"a", "...../#...#/...../#####"}});
        const SourceSettings guessed = guessSettings("a", *kit);
        QVERIFY(guessed.solid == TerrainPick{"walls"});
        QCOMPARE(socketsOf(makeSource(guessed, kit)), "right 4,2 1; left 0,2 1");
        VERIFY_CONTAINS(socketsOf(makeSource({.sockets = SocketPick()}, kit)), "top 0,0 5");
    }

    void doorsAreGuessedByNameAndPlace() {
        const auto kit =
            withObjects("##.##/#...#/#...#/#####", {{.type = "Chest", .at = {16, 16}, .size = {8, 8}},
                                                    {.type = "Tuer", .at = {16, 0}, .size = {8, 8}},
                                                    {.type = "Exit", .at = {8, 8}, .size = {8, 8}}});
        QVERIFY(guessSettings("a", *kit).sockets == (SocketPick{SocketPick::By::Type, "Tuer"}));
        const Source typo = makeSource({.sockets = {{SocketPick::By::Type, "Teur"}}}, kit);
        VERIFY_CONTAINS(typo.read->failure, R"(no object has the type "Teur")");
    }

    void aFootprintIsWhatTheRoomTakes() {
        Random random(3, Stream::Art);
        for (int trial = 0; trial < 200; ++trial) {
            Grid<Terrain> ground({random.between(1, 9), random.between(1, 9)});
            for (Terrain& tile : ground.cells())
                tile = std::array{Terrain::Outside, Terrain::Safe, Terrain::Solid}[random.below(3)];
            Grid<int> covered(ground.size());
            for (const Rect& part : footprintOf(ground))
                forEachPoint(part, [&covered](Point p) { ++covered[p]; });
            forEachPoint(ground.bounds(),
                         [&](Point p) { QCOMPARE(covered[p], ground[p] == Terrain::Outside ? 0 : 1); });
        }
    }

    void socketsAreMovedClosedAndAddedByCorrections() {
        const std::vector<std::pair<QString, QString>> rooms{{"a", "#.###/#..../#...#/##.##"}};
        const Source plain = sourceOf(rooms);
        std::vector<SocketEntry> entries = socketEntries(plain.read->prefabs[0], {});
        entries[0].socket.cell.x = 3;
        entries[1].state = SocketState::Ignored;
        entries[2].socket.kind = "pipe";
        SourceSettings settings;
        setSocketEntries(settings.corrections["a"], plain.read->prefabs[0], entries);
        const Source corrected = sourceOf(rooms, settings);
        QCOMPARE(socketsOf(corrected), "top 3,0 1; bottom 2,3 1");
        const Prefab& prefab = corrected.read->prefabs[0];
        QCOMPARE(prefab.sockets[1].kind, "pipe");
        QVERIFY(prefab.closed.size() == 1 && prefab.closed[0].cell == (Point{1, 0}));

        entries[0].socket.cell.y = 1;
        VERIFY_CONTAINS(errorOf([&] { setSocketEntries(settings.corrections["a"], prefab, entries); }),
                        "edge");
        VERIFY_CONTAINS(sourceOf({{"a", "#####/#...#/#...#/#...#/##.##"}}, settings).read->notes.at(0),
                        "no longer matches");
    }

    /// Whatever says that a tile is solid must say so of the new walls too.
    void rebuiltWallsAreSolidInTheirOwnLayer() {
        const auto kit = withObjects("##..##/#....#/#....#/######", {{.at = {0, 24}, .size = {48, 8}},
                                                                     {.size = {16, 8}},
                                                                     {.at = {32, 0}, .size = {16, 8}},
                                                                     {.size = {8, 32}},
                                                                     {.at = {40, 0}, .size = {8, 32}}});
        for (const TerrainPick& solid : {TerrainPick{"walls"}, TerrainPick{"things"}}) {
            const Source source = makeSource({.sockets = SocketPick(), .solid = solid}, kit);
            Grid<Terrain> wanted = source.read->prefabs[0].ground;
            wanted.fill({2, 0, 2, 1}, Terrain::Solid);
            wanted.fill({3, 3, 1, 1}, Terrain::Safe);
            const DrawnRoom room = redrawn(source, 0, wanted);
            QVERIFY(groundOf(*kit, room, solid, Outline::Box) == wanted);
            QCOMPARE(room.layers[1].tiles.size(), 24);
            for (const PlacedTile& placed : room.layers[1].tiles)
                QCOMPARE(placed.tile, wanted[kit->tileOf(placed.anchor)] == Terrain::Solid ? 1 : 0);
        }
    }
};

const SuiteEntry<SourceTest> sourceTest;

} // namespace mortar::test

#include "source_test.moc"
