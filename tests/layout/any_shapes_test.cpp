#include "libcore/layout/planner.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// Rooms as a designer might draw them, in tiles. Each is known again by its size.
TemplateSet handMadeTemplates(const LevelGraph& graph, bool isOnGrid) {
    TemplateSet set(graph);
    const auto shape = [&set](Size size, const std::vector<Rect>& footprint,
                              const std::vector<Socket>& sockets) {
        return std::cref(set.add({{Rect::of(size)}, footprint, sockets}));
    };
    const std::string ladder = "ladder";
    set.pools.push_back({{shape({6, 6}, {{0, 0, 6, 6}},
                                {{Side::Top, {2, 0}, 2},
                                 {Side::Right, {5, 2}, 2},
                                 {Side::Bottom, {2, 5}, 2},
                                 {Side::Left, {0, 2}, 2}}),
                          shape({13, 11}, {{0, 0, 4, 11}, {4, 7, 9, 4}},
                                {{Side::Right, {3, 2}, 2},
                                 {Side::Left, {0, 4}, 2},
                                 {Side::Bottom, {6, 10}, 2},
                                 {Side::Top, {1, 0}, 2},
                                 {Side::Right, {12, 8}, 3}}),
                          shape({9, 5}, {{0, 0, 9, 5}},
                                {{Side::Left, {0, 1}, 3},
                                 {Side::Right, {8, 1}, 2},
                                 {Side::Top, {1, 0}, 2, ladder},
                                 {Side::Bottom, {5, 4}, 2, ladder},
                                 {Side::Top, {5, 0}, 2}})},
                         {0, 0, 0, 1, 2}});
    set.fillerPool = 1;
    set.findPassages();
    set.poolOfSpec.assign(graph.rooms.size(), 1);
    set.isOnGrid = isOnGrid;
    return set;
}

QString faultOf(const Layout& layout, const TemplatePool& pool) {
    const auto shapeOf = [&](int id) -> const RoomTemplate& {
        return *std::find_if(pool.begin(), pool.end(), [&](const RoomTemplate& shape) {
            return shape.size() == layout.rooms[id].box.size();
        });
    };
    std::vector<Rect> taken;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        for (const Rect& part : shapeOf(id).footprint) {
            const Rect box = part.moved(layout.rooms[id].box.origin());
            if (std::any_of(taken.begin(), taken.end(),
                            [&box](const Rect& other) { return other.overlaps(box); }))
                return "rooms overlap";
            taken.push_back(box);
        }
    }
    const auto kindAt = [&](const Door& door) -> std::string {
        for (const Socket& socket : shapeOf(door.from).on(door.side))
            if (layout.rooms[door.from].box.origin() + socket.cell == door.cell && socket.width == door.width)
                return socket.kind;
        return "no socket";
    };
    for (Door door : layout.doors) {
        const std::string kind = kindAt(door);
        door.reverse();
        if (kind == "no socket" || kind != kindAt(door))
            return "a door is not two sockets that mate";
    }
    return {};
}

} // namespace

class AnyShapesTest : public QObject {
    Q_OBJECT

private slots:
    void allPlannersJoinOnlyMatingSocketsAndLetOutlinesInterlock() {
        const TemplateSet shapes = handMadeTemplates({}, true);
        for (const auto& [kind, isOnGrid] :
             {std::pair(PlannerKind::Restart, true), std::pair(PlannerKind::Backtrack, true),
              std::pair(PlannerKind::Backtrack, false)}) {
            int finished = 0;
            int interlocking = 0;
            for (Seed seed = 0; seed < 300; ++seed) {
                Recipe recipe = randomTree(12, seed);
                recipe.planner = kind;
                recipe.links[0].mostFillers = 2;
                PlannerState state;
                makePlanner(recipe, handMadeTemplates(recipe, isOnGrid))
                    ->layOut(Random(seed, Stream::Layout), state, toTheEnd);
                QCOMPARE(faultOf(state.layout, shapes.pools[1]), "");
                finished += state.cornered ? 0 : 1;
                for (int id = 0; id < std::ssize(state.layout.rooms); ++id)
                    interlocking += state.layout.roomOver(state.layout.rooms[id].box) != id ? 1 : 0;
            }
            QVERIFY2(finished > (kind == PlannerKind::Restart ? 10 : 280) && interlocking > 10,
                     qPrintable(phrase("%1 %2", finished, interlocking)));
        }
    }

    void aCycleClosesSocketAgainstSocket() {
        const Recipe ring = graphRecipe(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
        const TemplateSet shapes = handMadeTemplates(ring, true);
        const auto planner = makePlanner(ring, handMadeTemplates(ring, true));
        int closed = 0;
        for (Seed seed = 0; seed < 100; ++seed) {
            PlannerState state;
            planner->layOut(Random(seed, Stream::Layout), state, toTheEnd);
            QCOMPARE(faultOf(state.layout, shapes.pools[1]), "");
            closed += state.layout.doors.size() == 4 ? 1 : 0;
        }
        QVERIFY2(closed > 20, qPrintable(toText(closed)));
    }
};

const SuiteEntry<AnyShapesTest> anyShapesTest;

} // namespace mortar::test

#include "any_shapes_test.moc"
