#include "libui/dungeon/verdict_panel.h"

#include "libcore/draw/colours.h"
#include "libcore/words/verdict_words.h"
#include "libui/shell/language.h"

namespace mortar::ui {

VerdictPanel::VerdictPanel(Inspection& inspection)
    : inspection_(inspection), title_(headingLabel()), words_(plainLabel()),
      rules_(described(tableList(), "rules", tr("Click a rule to mark what it saw on the map."))) {
    title_->setObjectName("verdictTitle");
    words_->setObjectName("verdictWords");
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    words_->setAlignment(Qt::AlignTop);
    rules_->setHeaderHidden(true);
    rules_->setMinimumHeight(9 * fontMetrics().height());
    rules_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QBoxLayout* layout = column({title_, words_, rules_});
    layout->setStretch(2, 1);
    setPanelLayout(this, layout);

    connect(&inspection, &Inspection::shownChanged, this, &VerdictPanel::listRules);
    connect(&inspection, &Inspection::overlaysChanged, this, &VerdictPanel::explainMarkedRule);
    connect(rules_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QList<QTreeWidgetItem*> chosen = rules_->selectedItems(); !chosen.isEmpty())
            inspection_.markRule(
                Outcome::numbered(Outcome::cornered().number() + rules_->indexOfTopLevelItem(chosen[0])));
    });
}

void VerdictPanel::listRules() {
    const Dungeon& shown = *inspection_.shown();
    title_->setText(!inspection_.showsAttempt()
                        ? phrase(tr("Pinned: seed %1"), shown.attempt.seed)
                        : phrase(tr("Attempt %1: %2"), shown.attempt.number,
                                 outcomeTitle(shown.recipe, shown.attempt.outcome())));
    const QSignalBlocker quiet(rules_);
    rules_->clear();
    rules_->setColumnCount(2);
    for (const RuleReport& report : reportRules(shown.recipe, shown.attempt)) {
        auto* item = new QTreeWidgetItem(
            rules_, {toText(stateName(report.state)),
                     toText(outcomeTitle(shown.recipe, report.outcome)) + u'\n' + toText(report.measured)});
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
    rules_->setCurrentItem(rules_->topLevelItem(marked.number() - Outcome::cornered().number()));
}

} // namespace mortar::ui
