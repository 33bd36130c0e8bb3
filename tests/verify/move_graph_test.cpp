#include "libcore/base/random.h"
#include "libcore/model/moves/move_walker.h"
#include "tests/support/slow_mover.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Grid<Terrain> randomTerrain(Random& random) {
    const int width = random.between(6, 14);
    Grid<Terrain> tiles({width, random.between(6, 12)}, Terrain::Safe);
    constexpr std::array kinds{Terrain::Solid,  Terrain::Solid,    Terrain::Solid,
                               Terrain::Hazard, Terrain::Platform, Terrain::Ladder,
                               Terrain::Water,  Terrain::Slope,    Terrain::Outside};
    const double clutter = 0.1 * random.between(1, 3);
    for (Terrain& tile : tiles.cells())
        tile = random.chance(clutter) ? random.pick(kinds) : tile;
    return tiles;
}

Movement randomMovement(Random& random) {
    return {random.chance(0.75) ? Viewpoint::Side : Viewpoint::Top,
            {{random.chance(0.25) ? 2 : 1, random.between(1, 2)},
             random.below(5),
             random.below(8),
             random.coin()}};
}

Places slowReach(const SlowMover& mover, Point start) {
    std::vector<std::pair<int, int>> queue{{start.x, start.y}};
    Places seen{queue[0]};
    for (std::size_t head = 0; head < queue.size(); ++head)
        for (const auto& end : mover.endsFrom(queue[head].first, queue[head].second))
            if (seen.insert(end).second)
                queue.push_back(end);
    return seen;
}

Places fastReach(const MoveGraph& graph, int from, const MoveGraph::EdgeFilter& isUsable) {
    const std::vector<bool> isReached = graph.digraphOf(isUsable).reachableFrom({from});
    Places places;
    for (int ledge = 0; ledge < graph.size(); ++ledge)
        for (const int cell : isReached[ledge] ? graph.cellsOf(ledge) : std::span<const int>())
            places.emplace(graph.map()[cell].at.x, graph.map()[cell].at.y);
    return places;
}

/// In two rooms, one above the other, with a locked door anywhere.
MoveGraph graphOfTiles(const Grid<Terrain>& tiles, const Movement& movement, const Rect& door) {
    const int half = tiles.height() / 2;
    std::vector<MoveMap::PlacedGround> rooms;
    for (const Rect& part :
         {Rect{0, 0, tiles.width(), half}, Rect{0, half, tiles.width(), tiles.height() - half}})
        rooms.push_back({part.origin(), std::make_shared<const RoomGround>(RoomGround{tiles.copy(part)})});
    return {std::make_shared<const MoveMap>(rooms, std::vector<MoveMap::Passage>{{0, 1, door, true}}),
            movement};
}

} // namespace

class MoveGraphTest : public QObject {
    Q_OBJECT

private slots:
    void ledgesReachWhatASearchFromEachPlaceDoesWithADoorOpenOrClosed() {
        int compared = 0;
        for (Seed seed = 0; seed < 120; ++seed) {
            Random random(seed, Stream::Layout);
            Grid<Terrain> open = randomTerrain(random);
            const Movement movement = randomMovement(random);
            const Rect door{random.below(open.width() - 1), random.below(open.height() - 1), 2, 2};
            open.fill(door, Terrain::Safe);
            Grid<Terrain> closed = open;
            closed.fill(door, Terrain::Solid);
            const MoveGraph graph = graphOfTiles(open, movement, door);
            for (int ledge = 0; ledge < graph.size(); ledge += 3, ++compared) {
                const Point start = graph.placeOf(ledge);
                QVERIFY2(
                    fastReach(graph, ledge, [](const MoveGraph::Edge& edge) { return edge.doors == 0; }) ==
                        slowReach({closed, movement.view, movement.gait}, start),
                    qPrintable(QString("closed, seed %1").arg(seed)));
                if (graph[ledge].hatch != none)
                    continue;
                // The graph has no ledge in a doorway.
                Places expected = slowReach({open, movement.view, movement.gait}, start);
                std::erase_if(expected, [&](const auto& place) {
                    return movement.gait.bodyAt({place.first, place.second}).overlaps(door);
                });
                QVERIFY2(fastReach(graph, ledge,
                                   [&](const MoveGraph::Edge& edge) { return !graph.touchesHatch(edge); }) ==
                             expected,
                         qPrintable(QString("open, seed %1").arg(seed)));
            }
        }
        QVERIFY(compared > 300);
    }

    void eachEdgeIsAWalkThroughFreePlacesThatLieSideBySide() {
        int walked = 0;
        for (Seed seed = 0; seed < 60; ++seed) {
            Random random(seed, Stream::Layout);
            const Grid<Terrain> tiles = randomTerrain(random);
            const Movement movement = randomMovement(random);
            const SlowMover slow(tiles, movement.view, movement.gait);
            const MoveGraph graph = graphOfTiles(tiles, movement, {});
            for (const MoveGraph::Edge& edge : graph.edges()) {
                MoveWalker walker(graph, edge.from, graph.placeOf(edge.from));
                walker.take(edge);
                const std::vector<Point>& places = walker.places();
                QCOMPARE(graph.ledgeAt(places.back(), plainGait), edge.to);
                for (std::size_t index = 1; index < places.size(); ++index, ++walked) {
                    QVERIFY(includes(stepOfSide, places[index] - places[index - 1]));
                    QVERIFY(movement.view == Viewpoint::Top || slow.fits(places[index].x, places[index].y));
                }
            }
        }
        QVERIFY(walked > 1000);
    }
};

const SuiteEntry<MoveGraphTest> moveGraphTest;

} // namespace mortar::test

#include "move_graph_test.moc"
