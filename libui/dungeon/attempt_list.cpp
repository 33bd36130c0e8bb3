#include "libui/dungeon/attempt_list.h"

#include "libcore/explain/verdict_words.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace mortar::ui {

AttemptList::AttemptList(Inspection& inspection)
    : inspection_(inspection), model_(inspection),
      filter_(narrowChoice("attemptFilter", tr("Which attempts of this seed are listed."))),
      view_(new QTableView), count_(named(mutedLabel(), "attemptCount")) {
    describe(view_, "attempts", tr("Click an attempt to see why it was rejected."));
    view_->setAccessibleName(tr("Attempts"));
    view_->setModel(&model_);
    view_->setIconSize(AttemptModel::thumbnailSize);
    view_->setShowGrid(false);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setTabKeyNavigation(false);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->horizontalHeader()->hide();
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(
        std::max(AttemptModel::thumbnailSize.height(), 2 * fontMetrics().height()) + 4);
    setEmptyNote(view_, tr("No attempt has ended that way. Choose another kind above."));
    setPanelLayout(this, column({filter_, Grow{view_}, count_}), belowTabs);

    connect(&inspection, &Inspection::searched, this, &AttemptList::listFilters);
    connect(&inspection, &Inspection::shownChanged, this, &AttemptList::selectShown);
    connect(filter_, &QComboBox::currentIndexChanged, this, &AttemptList::applyFilter);
    connect(&model_, &AttemptModel::failed, count_, &QLabel::setText);
    connect(&model_, &AttemptModel::rowsInserted, this, &AttemptList::showCount);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && !isFollowing_)
                    inspection_.showAttempt(model_.attemptAt(selected[0].top()));
            });
}

void AttemptList::listOutcome(Outcome outcome) {
    filter_->setCurrentIndex(filter_->findData(outcome.number()));
}

void AttemptList::listFilters() {
    const QSignalBlocker quiet(filter_);
    const QString chosen = filter_->currentText();
    filter_->clear();
    filter_->addItems({tr("Up to the first accepted one"), tr("All attempts")});
    for (const Outcome outcome : possibleOutcomes(inspection_.recipe()))
        filter_->addItem(toText(outcomeTitle(inspection_.recipe(), outcome)), outcome.number());
    filter_->setCurrentText(chosen);
    applyFilter();
}

void AttemptList::applyFilter() {
    const QVariant outcome = filter_->currentData();
    model_.setFilter({filter_->currentIndex() == 0,
                      outcome.isValid() ? std::optional(Outcome::numbered(outcome.toInt())) : std::nullopt});
    showCount();
    selectShown();
}

void AttemptList::selectShown() {
    const QScopedValueRollback following(isFollowing_, true);
    const int row = inspection_.showsAttempt() ? model_.rowOf(inspection_.shown()->attempt.number) : none;
    if (row == none)
        view_->clearSelection();
    else
        view_->selectRow(row);
}

void AttemptList::showCount() {
    if (filter_->currentIndex() == 0 && inspection_.search().acceptedNumber() == 0)
        count_->setText(tr("The first attempt was accepted. Try New Seed."));
    else if (filter_->currentIndex() == 0)
        count_->setText(toText(Message::tr("%n rejected. Click one to see why.", nullptr,
                                           inspection_.search().acceptedNumber())));
    else
        count_->setText(phrase(tr("%1 of the first %2"), withSeparators(model_.rowCount()),
                               withSeparators(model_.listedAttempts())));
}

} // namespace mortar::ui
