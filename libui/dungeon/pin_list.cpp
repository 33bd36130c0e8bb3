#include "libui/dungeon/pin_list.h"

#include "libcore/io/draw/attempt_picture.h"
#include "libui/dungeon/attempt_model.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

PinList::PinList(Document& document, Inspection& inspection)
    : document_(document), inspection_(inspection), list_(new QListWidget),
      unpin_(described(new QPushButton(tr("Unpin")), "unpin", tr("Take this dungeon out of the project."))) {
    describe(list_, "pins", tr("Click a dungeon to show it."));
    list_->setAccessibleName(tr("Pinned dungeons"));
    list_->setIconSize(AttemptModel::thumbnailSize);
    setPanelLayout(this, column({list_, unpin_}), belowTabs);
    setEmptyNote(list_,
                 tr("Press Pin to keep a dungeon. It is saved whole, and changes only when you edit it."));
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

} // namespace mortar::ui
