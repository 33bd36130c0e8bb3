#include "libui/dungeon/floor_switch.h"

#include "libcore/model/model_words.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/panels.h"

#include <QComboBox>
#include <QToolButton>

namespace mortar::ui {

QWidget* makeFloorSwitch(Inspection& inspection, const QList<QAction*>& commands) {
    QComboBox* list =
        narrowChoice("floor", Text::tr("The floor that is shown. The one below it shows faintly."));
    list->setMinimumContentsLength(20);
    // The arrow keys stay with the map.
    list->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* layout = row({list});
    layout->setSpacing(spacing::tight);
    for (QAction* command : commands)
        layout->addWidget(buttonOf(command));
    QWidget* panel = named(panelOf(layout, QMargins() + spacing::tight), "floorSwitch");
    panel->setAutoFillBackground(true);

    const auto refresh = [&inspection, panel, list, commands] {
        const FloorBands floors = inspection.shown() ? inspection.drawnLayout().floors : FloorBands();
        panel->setVisible(floors.areSeveral());
        for (QAction* command : commands)
            command->setEnabled(floors.areSeveral());
        list->clear();
        for (int floor = floors.highest; floor >= floors.lowest && floors.areSeveral(); --floor)
            list->addItem(toText(floorName(inspection.shown()->recipe.floors, floor)), floor);
        list->setCurrentIndex(inspection.isStacked() ? none : list->findData(inspection.floor()));
    };
    list->setPlaceholderText(Text::tr("All floors"));
    for (const auto signal : {&Inspection::floorChanged, &Inspection::shownChanged, &Inspection::searched})
        QObject::connect(&inspection, signal, panel, refresh);
    // Queued, because the change refills the list.
    QObject::connect(
        list, &QComboBox::activated, panel,
        [&inspection, list](int index) { inspection.showFloor(list->itemData(index).toInt()); },
        Qt::QueuedConnection);
    refresh();
    return panel;
}

} // namespace mortar::ui
