#include "libui/dungeon/survey/target_page.h"

#include "libcore/explain/survey_words.h"
#include "libcore/io/threads.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>

namespace mortar::ui {

TargetPage::TargetPage(const LiveSurvey& survey, Document& document)
    : survey_(survey), share_(described(spinBox(1, 100, 80), "targetShare",
                                        tr("The percentage of attempts that you want to be accepted."))),
      loosen_(described(new QCheckBox(tr("My rules may be loosened")), "targetLoosens",
                        tr("Allow changes to the limits of rules, to quotas, to entrances and to the "
                           "bounding box. No rule is switched off."))),
      find_(described(new QPushButton(tr("Find")), "findTarget",
                      tr("Look for the fewest changes that reach the target."))),
      apply_(described(new QPushButton(tr("Apply")), "applyTarget",
                       tr("Make this change to the recipe. You can undo it."))),
      result_(named(plainLabel(), "targetResult")),
      changes_(described(tableList(), "targetChanges", tr("The changes that were found."))) {
    share_->setSuffix(tr("% accepted"));
    changes_->setSelectionMode(QAbstractItemView::NoSelection);
    changes_->setHeaderHidden(true);
    changes_->setWordWrap(true);
    changes_->setUniformRowHeights(false);
    setPanelLayout(this, column({row({share_, find_, apply_}), loosen_, result_, changes_}), belowTabs);
    connect(&survey, &LiveSurvey::started, this, &TargetPage::reset);
    connect(share_, &QSpinBox::valueChanged, this, &TargetPage::reset);
    connect(loosen_, &QCheckBox::toggled, this, &TargetPage::reset);
    connect(find_, &QPushButton::clicked, this, [this] { job_.isRunning() ? reset() : find(); });
    connect(&job_, &Job::runningChanged, this,
            [this] { find_->setText(job_.isRunning() ? tr("Cancel") : tr("Find")); });
    connect(apply_, &QPushButton::clicked, this,
            [this, &document] { document.changeRecipe(way_.value().best.recipe, tr("Reach the target")); });
    refresh();
}

void TargetPage::reset() {
    job_.cancel();
    way_.reset();
    refresh();
}

void TargetPage::find() {
    reset();
    result_->setText(tr("Trying changes to the recipe..."));
    job_.start([this, recipe = survey_.report().recipe, seed = survey_.report().seed,
                target = Target{share_->value() / 100.0, loosen_->isChecked()}](const Job::Channel& channel) {
        channel.send(
            [this, way = findWayTo(target, recipe, seed, onThreads(oneThreadACore, channel.stop()))] {
                way_ = way;
                refresh();
            });
    });
}

void TargetPage::refresh() {
    result_->setText(
        way_ ? toText(describeWay(*way_))
             : tr("Enter a target and press Find. Mortar looks for the fewest changes that reach it."));
    showTable(changes_, way_ ? wayTable(*way_) : TextTable{{Message()}});
    apply_->setEnabled(way_ && !way_->best.changes.empty());
}

} // namespace mortar::ui
