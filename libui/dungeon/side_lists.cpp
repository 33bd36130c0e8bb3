#include "libui/dungeon/side_lists.h"

#include "libcore/io/draw/attempt_picture.h"
#include "libui/dungeon/attempt_model.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

PinList::PinList(Document& document, Inspection& inspection, QAction* update)
    : document_(document), inspection_(inspection), list_(new QListWidget),
      unpin_(described(new QPushButton(tr("Unpin")), "unpin", tr("Take this dungeon out of the project."))) {
    describe(list_, "pins", tr("Click a dungeon to show it."));
    list_->setAccessibleName(tr("Pinned dungeons"));
    list_->setIconSize(AttemptModel::thumbnailSize);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QToolButton* updateButton = named(buttonOf(update), "takeSettingsButton");
    updateButton->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setPanelLayout(this, column({Grow{list_}, row({Grow{updateButton}, Grow{unpin_}})}), belowTabs);
    setEmptyNote(
        list_,
        tr("Press Pin to keep a dungeon. It is saved with the project, and changes only when you edit it."));
    listPins();

    connect(&document, &Document::pinsChanged, this, &PinList::listPins);
    for (const auto signal : {&Inspection::shownChanged, &Inspection::searched})
        connect(&inspection, signal, this, &PinList::selectShown);
    connect(unpin_, &QPushButton::clicked, this, [this] { document_.removePin(list_->currentRow()); });
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!list_->selectedItems().isEmpty())
            inspection_.showPin(document_.project().pins[list_->row(list_->selectedItems()[0])]);
    });
}

void PinList::listPins() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Pin& pin : document_.project().pins) {
        const Dungeon& dungeon = *pin.dungeon;
        const QImage thumbnail =
            planThumbnail(dungeon.recipe, dungeon.attempt, AttemptModel::thumbnailSize, devicePixelRatioF());
        new QListWidgetItem(QPixmap::fromImage(thumbnail),
                            phrase(dungeon.edits.isEdited ? tr("%1\nSeed %2, edited") : tr("%1\nSeed %2"),
                                   dungeon.recipe.name, dungeon.attempt.seed),
                            list_);
    }
    selectShown();
}

void PinList::selectShown() {
    const int pin = findPin(document_.project().pins, {inspection_.shown(), inspection_.lookChoice()});
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(pin, QItemSelectionModel::ClearAndSelect);
    unpin_->setEnabled(pin != none);
}

QWidget* makePrefabList(Inspection& inspection) {
    QTreeWidget* list = described(
        tableList(), "prefabsShown",
        Text::tr("The prefab of each named room. Click one to see the way from there to the exit."));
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
            if (inspection.shown() && inspection.shown()->connectivity) {
                const Room& room = inspection.shown()->layout().rooms[item->data(0, Qt::UserRole).toInt()];
                inspection.showFloor(room.floor);
                inspection.showPaths(PathOverlay::ExitPath, room.box.centre());
            }
        });
    return list;
}

} // namespace mortar::ui
