#include "libui/dungeon/survey/what_if_page.h"

#include "libcore/base/limits.h"
#include "libcore/system/threads.h"
#include "libui/shell/language.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QScrollArea>

namespace mortar::ui {

WhatIfPage::WhatIfPage(const LiveSurvey& survey, Document& document)
    : survey_(survey), controls_(scrolling(new QWidget)), result_(headingLabel()), gain_(plainLabel()),
      apply_(described(new QPushButton(tr("Apply")), "applyWhatIf",
                       tr("Change the recipe. Undo takes it back."))),
      reset_(described(new QPushButton(tr("Reset")), "resetWhatIf", tr("Go back to the recipe as it is."))) {
    result_->setObjectName("whatIfResult");
    auto* outcome = new QWidget;
    outcome->setFixedWidth(220);
    setPanelLayout(outcome, column({result_, gain_, Stretch{}, row({reset_, apply_})}));
    setPanelLayout(this, row({controls_, outcome}));

    connect(&survey, &LiveSurvey::started, this, &WhatIfPage::reset);
    connect(reset_, &QPushButton::clicked, this, &WhatIfPage::reset);
    connect(apply_, &QPushButton::clicked, this,
            [this, &document] { document.changeRecipe(trial_, tr("Apply what-if")); });
}

void WhatIfPage::reset() {
    trial_ = survey_.report().recipe;
    auto* grid = new QGridLayout;
    const auto addSetting = [grid](const QString& name, QWidget* control) {
        auto* label = new QLabel(name);
        label->setBuddy(control);
        const int line = grid->rowCount();
        grid->addWidget(label, line, 0);
        grid->addWidget(control, line, 1);
    };

    auto* chance = described(percentBox(trial_.featureChance), "featureChance",
                             tr("The chance that a filler's chunk holds water or coins."));
    connect(chance, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        trial_.featureChance = shareOfPercent(value);
        measure();
    });
    addSetting(tr("Feature chance"), chance);
    auto* tries = described(spinBox(1, limits::exitTries, trial_.exitTries), "exitTries",
                            tr("How many probes a room gets before the attempt is cornered."));
    connect(tries, &QSpinBox::valueChanged, this, [this](int value) {
        trial_.exitTries = value;
        measure();
    });
    addSetting(tr("Exit tries"), tries);
    for (int rule = 0; rule < std::ssize(trial_.rules); ++rule)
        addRuleControls(grid, rule);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(grid->rowCount(), 1);

    auto* controls = new QWidget;
    setPanelLayout(controls, grid);
    controls_->setWidget(controls);
    measure();
}

void WhatIfPage::addRuleControls(QGridLayout* grid, int rule) {
    const int line = grid->rowCount();
    auto* enabled = described(new QCheckBox(toText(trial_.rules[rule].id).replace(u'&', "&&")), "ruleEnabled",
                              tr("Whether this rule rejects attempts."));
    enabled->setChecked(trial_.rules[rule].enabled);
    connect(enabled, &QCheckBox::toggled, this, [this, rule](bool on) {
        trial_.rules[rule].enabled = on;
        measure();
    });
    grid->addWidget(enabled, line, 0);

    const std::optional<Limits> range = trial_.rules[rule].limits;
    int cell = 1;
    for (const auto limit : {&Limits::min, &Limits::max}) {
        if (!range || !(*range.*limit))
            continue;
        auto* box =
            described(spinBox(0, limits::countLimit, *(*range.*limit)), "ruleLimit", tr("The rule's limit."));
        box->setPrefix(limit == &Limits::min ? tr("at least ") : tr("at most "));
        connect(box, &QSpinBox::valueChanged, this, [this, rule, limit, box](int value) {
            Limits& moved = *trial_.rules[rule].limits;
            // One limit cannot pass the other.
            moved.*limit = limit == &Limits::min ? std::min(value, moved.max.value_or(value))
                                                 : std::max(value, moved.min.value_or(value));
            box->setValue(*(moved.*limit));
            measure();
        });
        grid->addWidget(box, line, cell++);
    }
}

void WhatIfPage::measure() {
    const SurveyReport& report = survey_.report();
    const bool changed = trial_ != report.recipe;
    apply_->setEnabled(changed);
    reset_->setEnabled(changed);
    result_->setText(changed ? tr("Counting...") : tr("What if?"));
    gain_->setText(
        changed ? QString()
                : tr("Switch a rule off or move a number, and see the new acceptance on the same attempts."));
    if (!changed) {
        job_.cancel();
        return;
    }
    const int attempts = std::min(survey_.wanted(), attemptsAtAGlance(report.recipe));
    job_.start([this, recipe = report.recipe, trial = trial_, seed = report.seed, known = report.tally,
                attempts](const Job::Channel& channel) {
        const Effort effort = onThreads(oneThreadACore, channel.stop());
        channel.send([this,
                      before = known.attempts == attempts ? known : survey(recipe, seed, attempts, effort),
                      after = survey(trial, seed, attempts, effort)] { showResult(before, after); });
    });
}

void WhatIfPage::showResult(const Tally& before, const Tally& after) {
    result_->setText(
        phrase(tr("%1 → %2"), percent(before.acceptance().value), percent(after.acceptance().value)));
    gain_->setText(phrase(tr("%1 on the same %2 attempts."),
                          describeGain(gainOf(before.acceptance(), after.acceptance())),
                          withSeparators(after.attempts)));
}

} // namespace mortar::ui
