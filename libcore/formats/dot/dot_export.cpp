#include "libcore/files/text.h"
#include "libcore/formats/export_formats.h"

#include <set>

namespace mortar {
namespace {

/// Graphviz reads backslash escapes and HTML entities even in a plain label.
QString dotText(QString text) {
    return u'"' +
           text.replace(u'\\', R"(\\)")
               .replace(u'"', R"(\")")
               .replace(u'&', "&amp;")
               .replace(u'\n', R"(\n)") +
           u'"';
}

} // namespace

std::vector<OutputFile> exportDot(const ExportRequest& request, const MapSource& source) {
    const Recipe& recipe = source.dungeon.recipe;
    const Plan& plan = source.dungeon.plan();
    const std::vector<int>& walk = source.dungeon.connectivity.value().criticalPath;
    std::set<const Door*> critical;
    for (std::size_t step = 1; step < walk.size(); ++step)
        critical.insert(&plan.doorBetween(walk[step - 1], walk[step]));

    QStringList lines{"digraph dungeon {",
                      phrase("  graph [label=%1, rankdir=LR];",
                             dotText(phrase("%1, seed %2", recipe.name, source.dungeon.attempt.seed))),
                      "  node [shape=box, style=filled, fillcolor=white];"};
    for (int id = 0; id < std::ssize(plan.rooms); ++id) {
        const Room& room = plan.rooms[id];
        QString label =
            room.spec == none ? phrase("%1 %2", room.kind(), id) : toText(recipe.rooms[room.spec].name);
        if (room.isPrefab())
            label += phrase("\n%1", prefabOf(recipe, room));
        if (!giftIn(recipe, room).empty())
            label += phrase("\n(%1)", giftIn(recipe, room));
        lines << phrase("  room%1 [label=%2, %3];", id, dotText(label),
                        QString(room.isFiller || room.isCap ? "shape=ellipse" : "fillcolor=lavender"));
    }
    for (const Door& door : plan.doors) {
        const QString lock = door.locked
                                 ? phrase(", style=dashed, label=%1", dotText(toText(lockOn(recipe, door))))
                                 : QString();
        lines << phrase("  room%1 -> room%2 [penwidth=%3%4];", door.from, door.to,
                        critical.contains(&door) ? 3 : 1, lock);
    }
    return {{request.path, lines.join(u'\n').toUtf8() + "\n}\n"}};
}

} // namespace mortar
