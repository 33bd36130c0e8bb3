#include "libui/dungeon/verdict_panel.h"

#include "libcore/draw/colours.h"
#include "libcore/words/verdict_words.h"
#include "libui/shell/language.h"

namespace mortar::ui {

VerdictPanel::VerdictPanel(Inspection& inspection)
    : inspection_(inspection), title_(headingLabel()), words_(plainLabel()), stepper_(new WalkStepper),
      rules_(described(tableList(), "rules", tr("Click a rule to mark what it saw on the map."))) {
    title_->setObjectName("verdictTitle");
    words_->setObjectName("verdictWords");
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    words_->setAlignment(Qt::AlignTop);
    rules_->setHeaderHidden(true);
    rules_->setMinimumHeight(9 * fontMetrics().height());
    rules_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QBoxLayout* layout = column({title_, words_, stepper_, rules_});
    layout->setStretch(3, 1);
    setPanelLayout(this, layout);

    connect(&inspection, &Inspection::shownChanged, this, &VerdictPanel::listRules);
    connect(&inspection, &Inspection::overlaysChanged, this, &VerdictPanel::explainMarkedRule);
    connect(rules_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QList<QTreeWidgetItem*> chosen = rules_->selectedItems(); !chosen.isEmpty())
            inspection_.markRule(outcomes_[rules_->indexOfTopLevelItem(chosen[0])]);
    });
    connect(stepper_, &WalkStepper::stepped, &inspection, &Inspection::showStuckSteps);
    connect(&inspection, &Inspection::ruleMarked, this, [this] {
        const Dungeon& shown = *inspection_.shown();
        const Proof& proof = shown.attempt.verdict.proof;
        stepper_->setStory(inspection_.overlays().rule == Outcome::softLock() &&
                                   proof.verdict == Safety::SoftLock
                               ? std::make_shared<const Story>(Story::of(shown.recipe, shown.plan(), proof))
                               : nullptr);
    });
}

void VerdictPanel::listRules() {
    const Dungeon& shown = *inspection_.shown();
    title_->setText(shown.byHand.isEdited || !shown.attempt.verdict.flaws.empty()
                        ? phrase(tr("Edited: %1"), verdictTitle(shown.recipe, shown.attempt))
                    : !inspection_.showsAttempt()
                        ? phrase(tr("Pinned: seed %1"), shown.attempt.seed)
                        : phrase(tr("Attempt %1: %2"), shown.attempt.number,
                                 outcomeTitle(shown.recipe, shown.attempt.outcome())));
    const QSignalBlocker quiet(rules_);
    rules_->clear();
    rules_->setColumnCount(2);
    outcomes_.clear();
    for (const RuleReport& report : reportRules(shown.recipe, shown.attempt)) {
        auto* item = new QTreeWidgetItem(
            rules_, {toText(stateName(report.state)),
                     toText(outcomeTitle(shown.recipe, report.outcome)) + u'\n' + toText(report.measured)});
        outcomes_.push_back(report.outcome);
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        if (report.state == RuleReport::State::Pass || report.state == RuleReport::State::Fail)
            item->setForeground(0,
                                colours::of(report.state == RuleReport::State::Pass ? Outcome::accepted()
                                                                                    : Outcome::cornered()));
        item->setSizeHint(1, {0, 2 * fontMetrics().height() + 3});
    }
}

void VerdictPanel::explainMarkedRule() {
    if (!inspection_.shown())
        return;
    const Dungeon& shown = *inspection_.shown();
    const Outcome marked = inspection_.overlays().rule;
    words_->setText(toText(explainOutcome(shown.recipe, shown.attempt,
                                          marked == Outcome::accepted() ? shown.attempt.outcome() : marked)));
    const QSignalBlocker quiet(rules_);
    rules_->setCurrentItem(rules_->topLevelItem(
        static_cast<int>(std::find(outcomes_.begin(), outcomes_.end(), marked) - outcomes_.begin())));
}

} // namespace mortar::ui
