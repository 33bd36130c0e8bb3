#include "libcore/base/json/json_printer.h"
#include "libcore/base/random.h"
#include "libcore/model/map/oriented_room.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/model/properties/property_file.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mortar::test {
namespace {

std::vector<Orientation> allOrientations() {
    return Source{{.mirror = true, .rotate = true}}.orientations();
}

} // namespace

class OrientationTest : public QObject {
    Q_OBJECT

private slots:
    /// The reference turns the finished picture, pixel by pixel.
    void aTurnedRoomLooksLikeItsPictureTurned() {
        Random random(1, Stream::Art);
        RoomKit kit = *kitOf({{"a", "#.###/#..../##.##"}});
        DrawnRoom& room = kit.rooms[0];
        for (PlacedTile& placed : room.layers[1].tiles)
            placed.flips = Flips::ofBits(random.below(8));
        for (int index = 0; index < 6; ++index)
            room.layers[1].objects.push_back(
                {.at = Position::of({random.between(8, 30), random.between(8, 16)}),
                 .size = {16, 8},
                 .pivot = {random.below(3) / 2.0, random.below(3) / 2.0},
                 .rotation = 90.0 * random.below(4),
                 .tileset = 0,
                 .tile = 2 + index % 2,
                 .flips = Flips::ofBits(random.below(4))});
        const auto pictureOf = [&kit](const DrawnRoom& drawn) {
            return drawRoom(kit, drawn, Rect::of(kit.inPixels(drawn.size))).pixels;
        };
        for (const Orientation orientation : allOrientations()) {
            Grid<Pixel> expected = pictureOf(room);
            if (orientation.mirrored)
                for (int y = 0; y < expected.height(); ++y)
                    std::reverse(expected.row(y).begin(), expected.row(y).end());
            for (int turn = 0; turn < orientation.turns; ++turn) {
                Grid<Pixel> turned({expected.height(), expected.width()});
                forEachPoint(turned.bounds(), [&](Point p) {
                    turned[p] = expected[{p.y, expected.height() - 1 - p.x}];
                });
                expected = turned;
            }
            QVERIFY(pictureOf(oriented(room, orientation, kit)) == expected);
        }
    }

    void aShapeCoversTheSameTilesOnceTurned() {
        using Shape = MapObject::Shape;
        const Size room{40, 24};
        const std::vector<MapObject> objects{
            {.at = {3, 5}, .size = {20, 6}},
            {.at = {20, 20}, .size = {10, 16}, .pivot = {0.5, 1}},
            {.shape = Shape::Ellipse, .at = {9, 2}, .size = {21, 9}, .rotation = 30},
            {.shape = Shape::Polygon, .at = {4, 4}, .points = {{0, 0}, {30.2, 3}, {7, 17.3}}}};
        for (const MapObject& object : objects) {
            for (const Orientation orientation : allOrientations()) {
                const MapObject turned = oriented(object, orientation, room);
                forEachPoint(Rect::of(room), [&](Point p) {
                    QCOMPARE(turned.covers(Position::of(orientation.of(p, room)) + Position{0.5, 0.5}),
                             object.covers(Position::of(p) + Position{0.5, 0.5}));
                });
            }
        }
    }

    void socketsFollowTheGround() {
        const Source source = sourceOf({{"a", "#.###/#..../#..../##..#"}});
        const Prefab& prefab = source.read->prefabs[0];
        QCOMPARE(prefab.sockets.size(), 3);
        for (const Orientation orientation : allOrientations()) {
            const Grid<Terrain> ground = orientation.of(prefab.ground);
            for (const Socket& socket : prefab.sockets) {
                const Socket turned = socket.oriented(orientation, prefab.size());
                forEachPoint(turned.tiles(), [&](Point p) {
                    QVERIFY(ground[p] == Terrain::Safe &&
                            !ground.bounds().contains(p + stepTowards(turned.side)));
                });
            }
        }
    }
};

const SuiteEntry<OrientationTest> orientationTest;

} // namespace mortar::test

#include "orientation_test.moc"
