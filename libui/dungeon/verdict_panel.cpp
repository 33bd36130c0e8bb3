#include "libui/dungeon/verdict_panel.h"

#include "libcore/explain/verdict_words.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QListWidget>

namespace mortar::ui {
namespace {

/// As high as its first rows are, with their words wrapped.
class RuleList : public QListWidget {
public:
    RuleList() {
        setFrameShape(QFrame::NoFrame);
        viewport()->setBackgroundRole(QPalette::Window);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setIconSize({14, 14});
        setWordWrap(true);
        setResizeMode(Adjust);
    }

protected:
    void updateGeometries() override {
        constexpr int mostInSight = 7;
        int height = 0;
        for (int row = 0; row < std::min(count(), mostInSight); ++row)
            height += visualItemRect(item(row)).height();
        setFixedHeight(height);
        setVerticalScrollBarPolicy(count() > mostInSight ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        QListWidget::updateGeometries();
    }
};

} // namespace

VerdictPanel::VerdictPanel(Inspection& inspection)
    : inspection_(inspection), title_(named(headingLabel(), "verdictTitle")),
      words_(named(plainLabel(), "verdictWords")), stepper_(new WalkStepper),
      rules_(described(new RuleList, "rules", tr("Click a rule to mark on the map what it measured."))) {
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    words_->setAlignment(Qt::AlignTop);
    setPanelLayout(this, column({title_, words_, stepper_, rules_}), {});

    connect(&inspection, &Inspection::shownChanged, this, &VerdictPanel::listRules);
    // A dungeon that cannot be furnished is never shown, so no other verdict would take this one's place.
    connect(
        &inspection, &Inspection::searched, this,
        [this] {
            if (inspection_.shown())
                return;
            title_->clear();
            words_->clear();
            rules_->clear();
            stepper_->setContext(nullptr);
        },
        Qt::QueuedConnection);
    connect(&inspection, &Inspection::overlaysChanged, this, &VerdictPanel::explainMarkedRule);
    connect(rules_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem*> chosen = rules_->selectedItems(); !chosen.isEmpty())
            inspection_.markRule(outcomes_[rules_->row(chosen[0])]);
    });
    connect(stepper_, &WalkStepper::stepped, &inspection, &Inspection::showStuckSteps);
    connect(&inspection, &Inspection::ruleMarked, this, [this] {
        const Dungeon& shown = *inspection_.shown();
        const Proof& proof = shown.attempt.verdict.proof;
        stepper_->setContext(
            inspection_.overlays().rule == Outcome::softLock() && proof.verdict == Safety::SoftLock
                ? std::make_shared<const ProofContext>(ProofContext::of(shown.recipe, shown.layout(), proof))
                : nullptr);
    });
}

void VerdictPanel::listRules() {
    const Dungeon& shown = *inspection_.shown();
    title_->setText(
        shown.edits.isEdited || (shown.attempt.verdict.isOfMap && !shown.attempt.verdict.flaws.empty())
            ? phrase(tr("Edited: %1"), verdictTitle(shown.recipe, shown.attempt))
        : !inspection_.showsAttempt()
            ? phrase(tr("Pinned: seed %1"), shown.attempt.seed)
            : phrase(tr("Attempt %1: %2"), shown.attempt.number, verdictTitle(shown.recipe, shown.attempt)));
    const QSignalBlocker quiet(rules_);
    rules_->clear();
    outcomes_.clear();
    for (const RuleReport& report : reportRules(shown.recipe, shown.attempt)) {
        const bool passes = report.state == RuleReport::State::Pass;
        const bool fails = report.state == RuleReport::State::Fail;
        const QString finding = toText(capitalised(toText(report.finding()).toStdString()));
        auto* item = new QListWidgetItem(themedIcon(passes  ? "pass"
                                                    : fails ? "fail"
                                                            : "untested"),
                                         finding, rules_);
        item->setData(Qt::AccessibleDescriptionRole, toText(stateName(report.state)));
        item->setToolTip(
            plainToolTip(phrase(tr("%1\nIn reports and on the command line, this check is called \"%2\"."),
                                finding, report.outcome.id(shown.recipe))));
        outcomes_.push_back(report.outcome);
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
    rules_->setCurrentRow(positionOf(outcomes_, marked));
}

} // namespace mortar::ui
