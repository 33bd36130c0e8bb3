#include "libcore/draw/path_overlays.h"

#include "libcore/draw/colours.h"
#include "libcore/draw/plan_drawing.h"
#include "libcore/words/verdict_words.h"

namespace mortar {
namespace {

void drawExitPath(Sketch& sketch, const Dungeon& dungeon, const ExitPath& path) {
    const Message from = roomName(dungeon.recipe, dungeon.plan(), path.from);
    if (!path.walk) {
        sketch.explain(colours::fault, Message::tr("No way leads from %1 to the exit").with(from));
        return;
    }
    if (!path.walk->empty())
        drawWalk(sketch, dungeon.recipe, dungeon.plan(), *path.walk, colours::path);
    sketch.explain(colours::path, Message::tr("Exit path from %1: %n {door|doors}", nullptr,
                                              static_cast<int>(path.walk->size()))
                                      .with(from));
}

void drawCriticalPath(Sketch& sketch, const Dungeon& dungeon) {
    if (!dungeon.connectivity->criticalPath) {
        drawExitPath(sketch, dungeon, {});
        return;
    }
    const Steps& walk = *dungeon.connectivity->criticalPath;
    const SplitWalk split = splitOffDetours(walk);
    for (const Steps& detour : split.detours)
        drawWalk(sketch, dungeon.recipe, dungeon.plan(), detour, colours::detour);
    drawWalk(sketch, dungeon.recipe, dungeon.plan(), split.onward, colours::path);
    sketch.explain(colours::path,
                   Message::tr("Critical path: %n {door|doors}", nullptr, static_cast<int>(walk.size())));
    if (!split.detours.empty())
        sketch.explain(colours::detour, Message::tr("Detour for a key, there and back"));
}

void drawDepth(Sketch& sketch, const Dungeon& dungeon) {
    const std::vector<int>& depth = dungeon.connectivity->depth;
    const int deepest = std::max(1, *std::max_element(depth.begin(), depth.end()));
    const auto colourOf = [deepest](int doors) {
        return QColor::fromHsv(170 + 160 * doors / deepest, 150, 255);
    };
    for (std::size_t id = 0; id < depth.size(); ++id) {
        const Room& room = dungeon.plan().rooms[id];
        sketch.frame(sketch.ofChunks(room.box), colourOf(depth[id]), 1, Qt::SolidLine,
                     colours::faded(colourOf(depth[id]), 90));
        sketch.label(middleOf(sketch, room) + QPointF(0, 6), Message(depth[id]), colourOf(depth[id]),
                     Sketch::Weight::Quiet);
    }
    sketch.explain(colourOf(0), Message::tr("The start"));
    sketch.explain(colourOf(deepest), Message::tr("%n {door|doors} from the start", nullptr, deepest));
}

void markRooms(Sketch& sketch, const Plan& plan, const std::vector<int>& rooms, const Message& meaning) {
    for (const int room : rooms)
        sketch.frame(sketch.ofChunks(plan.rooms[room].box), colours::blocker, 2, Qt::SolidLine,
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
        drawExitPath(sketch, dungeon,
                     exitPath != nullptr ? *exitPath : ExitPath{0, dungeon.connectivity->criticalPath});
        break;
    case PathOverlay::CriticalPath: drawCriticalPath(sketch, dungeon); break;
    case PathOverlay::Depth: drawDepth(sketch, dungeon); break;
    case PathOverlay::DeadEnds:
        markRooms(sketch, dungeon.plan(), deadEnds,
                  Message::tr("%n dead {end|ends}, with one door only", nullptr,
                              static_cast<int>(deadEnds.size())));
        break;
    case PathOverlay::ChokePoints:
        markRooms(sketch, dungeon.plan(), chokePoints,
                  Message::tr("%n choke {point|points}, with no way round", nullptr,
                              static_cast<int>(chokePoints.size())));
        break;
    }
}

} // namespace mortar
