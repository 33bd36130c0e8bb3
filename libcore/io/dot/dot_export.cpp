#include "libcore/io/export_formats.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/model/model_words.h"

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

QStringList floorClusters(const Recipe& recipe, const Layout& layout) {
    QStringList lines;
    for (int floor = layout.floors.highest; floor >= layout.floors.lowest; --floor) {
        lines << phrase("  subgraph \"cluster_%1\" {", floor)
              << phrase("    label=%1;", dotText(toText(floorName(recipe.floors, floor), english)));
        for (int id = 0; id < std::ssize(layout.rooms); ++id)
            if (layout.rooms[id].floor == floor)
                lines << phrase("    room%1;", id);
        lines << "  }";
    }
    return lines;
}

} // namespace

std::vector<OutputFile> exportDot(const ExportRequest& request, const MapSource& source) {
    const Recipe& recipe = source.dungeon.recipe;
    const Layout& layout = source.dungeon.layout();
    std::set<const Door*> critical;
    for (const Step step : source.dungeon.criticalPath())
        critical.insert(&layout.doors[step.door]);

    QStringList lines{"digraph dungeon {",
                      phrase("  graph [label=%1, rankdir=LR];",
                             dotText(phrase("%1, seed %2", recipe.name, source.dungeon.attempt.seed))),
                      "  node [shape=box, style=filled, fillcolor=white];"};
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        QString label =
            room.spec == none ? phrase("%1 %2", room.kind(), id) : toText(recipe.rooms[room.spec].name);
        if (room.drawingKind() == DrawingKind::Prefab)
            label += phrase("\n%1", drawingOf(layout, room, DrawingKind::Prefab));
        if (const Names keys = keysIn(layout, id); !keys.empty())
            label += phrase("\n(%1)", toText(keysName(keys), english));
        lines << phrase("  room%1 [label=%2, %3];", id, dotText(label),
                        QString(room.isFiller || room.isCap ? "shape=ellipse" : "fillcolor=lavender"));
    }
    if (layout.floors.areSeveral())
        lines << floorClusters(recipe, layout);
    for (const Door& door : layout.doors) {
        const Gate& gate = gateOf(layout, door);
        QStringList words{toText(gate.label),
                          door.isStairs() ? toText(stairsName(door.rise), english) : QString(),
                          gate.way == Way::Both ? QString() : toText(keywordOf(gate.way)),
                          gate.keys().empty() ? QString() : toText(keysName(gate.keys()), english)};
        words.removeAll(QString());
        QString more =
            std::array{", dir=none", "", ", dir=both, arrowtail=empty"}[static_cast<std::size_t>(gate.way)];
        if (!gate.lock.empty())
            more += ", style=dashed";
        if (!words.isEmpty())
            more += ", label=" + dotText(words.join(u'\n'));
        lines << phrase("  room%1 -> room%2 [penwidth=%3%4];", door.from, door.to,
                        critical.contains(&door) ? 3 : 1, more);
    }
    return {{request.path, lines.join(u'\n').toUtf8() + "\n}\n"}};
}

} // namespace mortar
