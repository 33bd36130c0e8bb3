#include "libui/dungeon/survey/what_if_page.h"

#include "libcore/base/limits.h"
#include "libcore/check/fault_words.h"
#include "libcore/system/threads.h"
#include "libcore/words/prefab_words.h"
#include "libui/shell/language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

namespace mortar::ui {

namespace {

void addSetting(QGridLayout* grid, const QString& name, QWidget* control) {
    auto* label = new QLabel(name);
    label->setBuddy(control);
    const int line = grid->rowCount();
    grid->addWidget(label, line, 0);
    grid->addWidget(control, line, 1);
}

} // namespace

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
    if (trial_.usesPrefabs())
        addPrefabControls(grid);
    else
        addFeatureChance(grid);

    auto* tries = described(spinBox(1, limits::exitTries, trial_.exitTries), "exitTries",
                            tr("How many probes a room gets before the attempt is cornered."));
    connect(tries, &QSpinBox::valueChanged, this, [this](int value) {
        trial_.exitTries = value;
        measure();
    });
    addSetting(grid, tr("Exit tries"), tries);
    for (int rule = 0; rule < std::ssize(trial_.rules); ++rule)
        addRuleControls(grid, rule);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(grid->rowCount(), 1);

    auto* controls = new QWidget;
    setPanelLayout(controls, grid);
    controls_->setWidget(controls);
    measure();
}

void WhatIfPage::addFeatureChance(QGridLayout* grid) {
    auto* chance = described(percentBox(trial_.featureChance), "featureChance",
                             tr("The chance that a filler's chunk holds water or coins."));
    connect(chance, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        trial_.featureChance = shareOfPercent(value);
        measure();
    });
    addSetting(grid, tr("Feature chance"), chance);
}

void WhatIfPage::addPrefabControls(QGridLayout* grid) {
    const auto flag = [this](const char* name, const QString& text, bool isOn,
                             const std::function<void(bool)>& set) {
        auto* box = described(new QCheckBox(text), name, text);
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, [this, set](bool on) {
            set(on);
            measure();
        });
        return box;
    };
    const auto freedom = [&](const char* name, const QString& text, bool SourceSettings::*setting) {
        return flag(name, text, trial_.sources[0].settings.*setting, [this, setting](bool on) {
            for (Source& source : trial_.sources)
                source.settings.*setting = on;
        });
    };
    grid->addLayout(row({freedom("whatIfMirror", tr("Mirror"), &SourceSettings::mirror),
                         freedom("whatIfRotate", tr("Turn"), &SourceSettings::rotate),
                         flag("whatIfRepeats", tr("Never twice in a row"), trial_.noRepeats,
                              [this](bool on) { trial_.noRepeats = on; }),
                         Stretch{}}),
                    grid->rowCount(), 0, 1, 4);

    auto* unused =
        described(new QComboBox, "whatIfUnused", tr("What becomes of a socket that gets no door."));
    unused->addItems(toTexts(unusedSocketsNames()));
    unused->setCurrentIndex(static_cast<int>(trial_.unusedSockets));
    connect(unused, &QComboBox::currentIndexChanged, this, [this](int index) {
        trial_.unusedSockets = static_cast<UnusedSockets>(index);
        measure();
    });
    addSetting(grid, tr("Unused sockets"), unused);

    auto* more = described(spinBox(0, limits::fillersOnLink, 0), "whatIfFillers",
                           tr("How many more fillers each link may have."));
    connect(more, &QSpinBox::valueChanged, this, [this](int value) {
        for (std::size_t link = 0; link < trial_.links.size(); ++link)
            trial_.links[link].mostFillers =
                std::min(survey_.report().recipe.links[link].mostFillers + value, limits::fillersOnLink);
        measure();
    });
    addSetting(grid, tr("More fillers"), more);
}

void WhatIfPage::addRuleControls(QGridLayout* grid, int rule) {
    const int line = grid->rowCount();
    auto* enabled = described(new QCheckBox(withoutMnemonic(toText(trial_.rules[rule].id))), "ruleEnabled",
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
        for (const RecipeFault& fault : trial.usesPrefabs() ? checkRecipe(trial) : std::vector<RecipeFault>())
            if (fault.kind == RecipeFault::Kind::NoPrefab || fault.kind == RecipeFault::Kind::TooManyRooms)
                throw InputError(describeFault(trial, fault));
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
