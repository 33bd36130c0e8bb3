#include "libui/dungeon/prefab_list.h"

#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"

namespace mortar::ui {

QWidget* makePrefabList(Inspection& inspection) {
    QTreeWidget* list =
        described(tableList(), "prefabsShown",
                  Text::tr("The prefab of each named room. Click one for the exit path from there."));
    QObject::connect(&inspection, &Inspection::shownChanged, list, [&inspection, list] {
        const Dungeon& shown = *inspection.shown();
        std::vector<QStringList> rows;
        std::vector<int> ids;
        for (int id = 0; id < std::ssize(shown.layout().rooms); ++id) {
            const Room& room = shown.layout().rooms[id];
            if (room.drawingKind() != DrawingKind::Prefab || room.spec == none)
                continue;
            QStringList words{toText(drawingOf(shown.layout(), room, DrawingKind::Prefab))};
            if (room.orientation.mirrored)
                words << Text::tr("mirrored");
            if (room.orientation.turns > 0)
                words << phrase(Text::tr("turned %1°"), 90 * room.orientation.turns);
            rows.push_back({toText(nameOf(shown.layout(), room)), words.join(", ")});
            ids.push_back(id);
        }
        showTable(list, {Text::tr("Room"), Text::tr("Prefab")}, rows);
        for (int row = 0; row < std::ssize(ids); ++row)
            list->topLevelItem(row)->setData(0, Qt::UserRole, ids[row]);
    });
    QObject::connect(
        list, &QTreeWidget::itemClicked, &inspection, [&inspection](const QTreeWidgetItem* item) {
            if (inspection.shown() && inspection.shown()->connectivity)
                inspection.showPaths(
                    PathOverlay::ExitPath,
                    inspection.shown()->layout().rooms[item->data(0, Qt::UserRole).toInt()].box.centre());
        });
    return list;
}

} // namespace mortar::ui
