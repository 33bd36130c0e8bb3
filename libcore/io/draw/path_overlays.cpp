
#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/io/draw/marks.h"

namespace mortar {
namespace {

void drawExitPath(Sketch& sketch, const Dungeon& dungeon, const ExitPath& exitPath) {
    if (exitPath.stretches.empty()) {
        sketch.explain(colours::fault, Message::tr("No way leads to the exit"));
        return;
    }
    sketch.explain(
        colours::path,
        exitPath.isOnFoot ? Message::tr("Exit path: %1 steps, %n {door|doors}", nullptr, exitPath.doors)
                                .with(exitPath.tiles().size() - 1)
        : dungeon.recipe.isWalkable
            ? Message::tr("No safe way on foot; from door to door, the exit path has %n {door|doors}",
                          nullptr, exitPath.doors)
            : Message::tr("Exit path: %n {door|doors}", nullptr, exitPath.doors));
    for (const bool isDetour : {true, false})
        for (const ExitPath::Stretch& stretch : exitPath.stretches)
            if (stretch.isDetour == isDetour && stretch.tiles.size() > 1)
                sketch.arrow(sketch.ofTiles(lineOf(stretch.tiles, dungeon)),
                             isDetour ? colours::detour : colours::path, 2);
    if (std::ranges::any_of(exitPath.stretches, std::mem_fn(&ExitPath::Stretch::isDetour)))
        sketch.explain(colours::detour, Message::tr("Detour for a key, there and back"));
    sketch.painter().setBrush(colours::path);
    sketch.painter().drawEllipse(sketch.ofTiles(cellAt(exitPath.stretches[0].tiles[0])).center(), 3, 3);
}

void drawCriticalPath(Sketch& sketch, const Dungeon& dungeon) {
    const Layout& layout = dungeon.layout();
    const std::vector<int> rooms = roomsOf(dungeon.criticalPath(), startRoomOf(layout));
    for (const int room : std::set(rooms.begin(), rooms.end()))
        sketch.frame(sketch.ofChunks(layout.rooms[room].box), colours::good, 1, Qt::SolidLine,
                     colours::faded(colours::good, 60));
    sketch.explain(colours::good, Message::tr("Rooms on the critical path"));
    drawExitPath(sketch, dungeon, dungeon.exitPath);
}

void drawDepth(Sketch& sketch, const Dungeon& dungeon) {
    const std::vector<int>& depth = dungeon.connectivity->depth;
    const int deepest = std::max(1, *std::ranges::max_element(depth));
    const auto colourOf = [deepest](int doors) {
        return QColor::fromHsv(170 + 160 * doors / deepest, 150, 255);
    };
    for (std::size_t id = 0; id < depth.size(); ++id) {
        if (depth[id] == none)
            continue;
        const Room& room = dungeon.layout().rooms[id];
        sketch.frame(sketch.ofChunks(room.box), colourOf(depth[id]), 1, Qt::SolidLine,
                     colours::faded(colourOf(depth[id]), 90));
        sketch.label(middleOf(sketch, room) + QPointF(0, 6), Message(depth[id]), colourOf(depth[id]),
                     Sketch::Weight::Quiet);
    }
    sketch.explain(colourOf(0), Message::tr("The start"));
    sketch.explain(colourOf(deepest), Message::tr("%n {door|doors} from the start", nullptr, deepest));
}

void markRooms(Sketch& sketch, const Layout& layout, const std::vector<int>& rooms, const Message& meaning) {
    for (const int room : rooms)
        sketch.frame(sketch.ofChunks(layout.rooms[room].box), colours::blocker, 2, Qt::SolidLine,
                     QBrush(colours::faded(colours::blocker, 170), Qt::BDiagPattern));
    sketch.explain(colours::blocker, meaning);
}

} // namespace

Message overlayName(PathOverlay overlay) {
    const Messages names{Message::tr("No paths"), Message::tr("Exit path"), Message::tr("Critical path"),
                         Message::tr("Depth"),    Message::tr("Dead ends"), Message::tr("Choke points")};
    return names[static_cast<int>(overlay)];
}

void drawPathOverlay(Sketch& sketch, const Dungeon& dungeon, PathOverlay overlay, const ExitPath* exitPath) {
    if (!dungeon.connectivity)
        return;
    const std::vector<int>& deadEnds = dungeon.connectivity->deadEnds;
    const std::vector<int>& chokePoints = dungeon.connectivity->chokePoints;
    switch (overlay) {
    case PathOverlay::None: break;
    case PathOverlay::ExitPath:
        drawExitPath(sketch, dungeon, exitPath != nullptr ? *exitPath : dungeon.exitPath);
        break;
    case PathOverlay::CriticalPath: drawCriticalPath(sketch, dungeon); break;
    case PathOverlay::Depth: drawDepth(sketch, dungeon); break;
    case PathOverlay::DeadEnds:
        markRooms(sketch, dungeon.layout(), deadEnds,
                  Message::tr("%n dead {end|ends}, with one door only", nullptr, sizeOf(deadEnds)));
        break;
    case PathOverlay::ChokePoints:
        markRooms(sketch, dungeon.layout(), chokePoints,
                  Message::tr("%n choke {point|points}, with no way round", nullptr, sizeOf(chokePoints)));
        break;
    }
}

} // namespace mortar
