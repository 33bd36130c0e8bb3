#include "libui/dungeon/editing/edit_panel.h"

#include "libcore/explain/selection_words.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QAction>
#include <QGridLayout>
#include <QStackedWidget>

namespace mortar::ui {
namespace {

SelectionWords describeSelection(const MapEditor& editor) {
    const MapSelection& selection = editor.selection();
    const Dungeon* dungeon = editor.dungeon();
    if (dungeon == nullptr)
        return {Message::tr("Nothing to edit"),
                {Message::tr("Skip to the end of the replay to edit this attempt.")}};
    if (selection.size() == 0)
        return {
            Message::tr("Nothing selected"),
            {isUnfinished(dungeon->layout())
                 ? Message::tr("Drag the room that is in the way somewhere else, and press Finish Layout.")
                 : Message::tr("Click a room, a door or an object. Lock the rooms that you like, and reroll "
                               "the rest.")}};
    if (selection.size() > 1)
        return {selection.rooms.size() == selection.size()
                    ? Message::tr("%n {room|rooms}", nullptr, sizeOf(selection))
                    : Message::tr("%n {item|items}", nullptr, sizeOf(selection)),
                {Message::tr("Drag one to move them all, or use the arrow keys.")}};
    if (!selection.rooms.empty())
        return describeRoom(*dungeon, *selection.rooms.begin());
    if (!selection.doors.empty())
        return describeDoor(*dungeon, *selection.doors.begin());
    const std::vector<FoundObject> objects = findObjects(*dungeon, selection.objects);
    return objects.empty() ? SelectionWords() : describeObject(*dungeon, objects[0]);
}

/// Only those that apply are shown, three in a row.
QLayout* makeCommandButtons(const QList<QAction*>& commands) {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::tight);
    QList<QToolButton*> buttons;
    for (QAction* command : commands) {
        QToolButton* button = buttons.emplace_back(new QToolButton);
        button->setObjectName(command->objectName() + "Button");
        button->setDefaultAction(command);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button);
    }
    for (const QAction* command : commands)
        QObject::connect(command, &QAction::enabledChanged, grid, [grid, buttons] {
            int shown = 0;
            for (QToolButton* button : buttons) {
                grid->removeWidget(button);
                grid->addWidget(button, shown / 3, shown % 3);
                button->setVisible(button->defaultAction()->isEnabled());
                shown += button->defaultAction()->isEnabled() ? 1 : 0;
            }
        });
    return grid;
}

} // namespace

QWidget* makeEditPanel(MapEditor& editor, const QList<QAction*>& commands) {
    QLabel* title = named(headingLabel(), "editTitle");
    QLabel* facts = named(plainLabel(), "editFacts");

    QWidget* swaps = makeSwapList(editor);
    swaps->setMinimumHeight(72);
    swaps->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* selected = new QWidget;
    setPanelLayout(selected,
                   column({title, facts, makeCommandButtons(commands), Grow{swaps, 100}, Stretch{}}));
    QObject::connect(&editor, &MapEditor::changed, selected, [&editor, title, facts, swaps] {
        const SelectionWords words = describeSelection(editor);
        title->setText(toText(words.title));
        facts->setText(toText(joined(words.facts, "; ")));
        swaps->setVisible(editor.selection().size() == 1 && !editor.selection().rooms.empty());
    });

    auto* pages = new QStackedWidget;
    pages->addWidget(scrolling(selected));
    pages->addWidget(makeMapBrushes(editor));
    QObject::connect(&editor, &MapEditor::toolChanged, pages,
                     [&editor, pages] { pages->setCurrentIndex(editor.tool() == TileTool::Select ? 0 : 1); });
    return pages;
}

} // namespace mortar::ui
