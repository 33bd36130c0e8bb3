#include "libui/dungeon/survey/what_if_page.h"

#include "libcore/explain/survey_words.h"
#include "libcore/io/threads.h"
#include "libcore/model/model_words.h"
#include "libui/recipe/typed_box.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QGridLayout>

namespace mortar::ui {

namespace {

void addSetting(QGridLayout* grid, const QString& name, QWidget* control, int columns = 2) {
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int line = grid->rowCount();
    grid->addWidget(labelFor(control, name), line, 0);
    grid->addWidget(control, line, 1, 1, columns);
}

} // namespace

WhatIfPage::WhatIfPage(const LiveSurvey& survey, Document& document)
    : survey_(survey), controls_(scrolling(new QWidget)), result_(named(headingLabel(), "whatIfResult")),
      gain_(mutedLabel()), apply_(described(new QPushButton(tr("Apply")), "applyWhatIf",
                                            tr("Make this change to the recipe. You can undo it."))),
      reset_(described(new QPushButton(tr("Reset")), "resetWhatIf", tr("Go back to the recipe as it is."))) {
    setPanelLayout(this, column({Grow{controls_}, row({Grow{result_}, reset_, apply_}), gain_}), {});

    connect(&survey, &LiveSurvey::started, this, &WhatIfPage::reset);
    connect(reset_, &QPushButton::clicked, this, &WhatIfPage::reset);
    connect(apply_, &QPushButton::clicked, this,
            [this, &document] { document.changeRecipe(trial_, tr("Apply what-if")); });
}

void WhatIfPage::reset() {
    trial_ = survey_.report().recipe;
    auto* grid = new QGridLayout;
    for (int rule = 0; rule < std::ssize(trial_.rules); ++rule)
        addRuleControls(grid, rule);
    if (!trial_.traits().isOnGrid)
        addPrefabControls(grid);
    else
        addChunkControls(grid);
    addPlanningControls(grid);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(grid->rowCount(), 1);

    auto* controls = new QWidget;
    setPanelLayout(controls, grid);
    grid->setContentsMargins(0, spacing::small, spacing::small, 0);
    controls_->setWidget(controls);
    measure();
}

template <typename Enum, typename Part>
QComboBox* WhatIfPage::choice(Enum Part::*setting, const QStringList& names) {
    auto* box = new QComboBox;
    box->addItems(names);
    box->setCurrentIndex(static_cast<int>(trial_.*setting));
    connect(box, &QComboBox::currentIndexChanged, this, [this, setting](int index) {
        trial_.*setting = static_cast<Enum>(index);
        measure();
    });
    return box;
}

QCheckBox* WhatIfPage::flag(const char* name, const QString& text, bool isOn,
                            const std::function<void(bool)>& set) {
    auto* box = described(new QCheckBox(text), name, text);
    box->setChecked(isOn);
    connect(box, &QCheckBox::toggled, this, [this, set](bool on) {
        set(on);
        measure();
    });
    return box;
}

QSpinBox* WhatIfPage::number(int least, int most, int value, const std::function<void(int)>& set) {
    QSpinBox* box = spinBox(least, most, value);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int changed) {
        set(changed);
        measure();
    });
    return box;
}

void WhatIfPage::addPlanningControls(QGridLayout* grid) {
    addSetting(grid, tr("Exit tries"),
               described(number(1, limits::exitTries, trial_.exitTries,
                                [this](int tries) { trial_.exitTries = tries; }),
                         "exitTries",
                         tr("How many places are tried for a room before the attempt is cornered.")));
    const auto addFillers = [this](int more) {
        for (int link = 0; link < writtenLinkCount(trial_); ++link) {
            const Link& usual = writtenLink(survey_.report().recipe, link);
            writtenLink(trial_, link).mostFillers =
                std::clamp(usual.mostFillers + more, usual.leastFillers, limits::fillersOnLink);
        }
    };
    addSetting(grid, tr("More fillers"),
               described(number(-limits::fillersOnLink, limits::fillersOnLink, 0, addFillers),
                         "whatIfFillers", tr("How many more fillers each link may have.")));
    addSetting(
        grid, tr("Planner"),
        described(choice(&Recipe::planner, toTexts(Keywords<PlannerKind>::all)), "whatIfPlanner",
                  tr("restart gives up when a room does not fit. backtrack removes rooms and tries again.")));
    addSetting(grid, tr("Spread"),
               described(choice(&Recipe::spread, toTexts(spreadNames())), "whatIfSpread",
                         tr("Whether the rooms are packed closely together or reach far out.")));
    const int line = grid->rowCount();
    const auto side = [this](int Size::*length, const char* name) {
        const auto set = [this, length](int value) {
            Size typed = boxAsTyped(trial_.box);
            typed.*length = value;
            trial_.box = boxOfTyped(typed);
        };
        QSpinBox* box = number(0, limits::boxSide - 1, boxAsTyped(trial_.box).*length, set);
        box->setSpecialValueText(tr("any"));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return described(box, name, tr("The width and the height that the layout must fit in."));
    };
    addSetting(grid, tr("Bounding box"), side(&Size::width, "whatIfWidth"), 1);
    grid->addWidget(side(&Size::height, "whatIfHeight"), line, 2);
}

void WhatIfPage::addChunkControls(QGridLayout* grid) {
    auto* chance = described(percentBox(trial_.featureChance), "featureChance",
                             tr("The chance that a chunk of a filler gets water or coin blocks."));
    connect(chance, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        trial_.featureChance = shareOfPercent(value);
        measure();
    });
    addSetting(grid, tr("Feature chance"), chance);
    QWidget* sizes = packed(row({}));
    for (const Size size : allFillerSizes) {
        const bool isUsed = includes(trial_.fillerSizes, size);
        sizes->layout()->addWidget(flag("whatIfSize", toText(size), isUsed, [this, size](bool /*on*/) {
            trial_.fillerSizes = withSizeFlipped(trial_.fillerSizes, size);
        }));
    }
    addSetting(grid, tr("Filler sizes"), sizes);
}

void WhatIfPage::addPrefabControls(QGridLayout* grid) {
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
                    grid->rowCount(), 0, 1, 3);

    addSetting(grid, tr("Unused sockets"),
               described(choice(&Recipe::unusedSockets, toTexts(unusedSocketsNames())), "whatIfUnused",
                         tr("What happens to a socket that gets no door.")));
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
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(box, line, cell++, 1, range->min && range->max ? 1 : 2);
    }
}

void WhatIfPage::measure() {
    const SurveyReport& report = survey_.report();
    const bool changed = trial_ != report.recipe;
    apply_->setEnabled(changed);
    reset_->setEnabled(changed);
    result_->setText(changed ? tr("Counting...") : tr("What if?"));
    gain_->setText(changed ? QString()
                           : tr("Switch a rule off or change a number, and see how many of the same attempts "
                                "are then accepted."));
    if (!changed) {
        job_.cancel();
        return;
    }
    const int attempts =
        std::min({survey_.wanted(), attemptsAtAGlance(report.recipe), attemptsAtAGlance(trial_)});
    job_.start([this, recipe = report.recipe, trial = trial_, seed = report.seed, known = report.tally,
                attempts](const Job::Channel& channel) {
        if (trial.fillerSizes.empty())
            throw InputError(Message::tr("Fillers need at least one size."));
        // A rule that cannot be met stops no planner, and so is counted.
        for (const Finding& fault : checkRecipe(trial))
            if (!fault.isWarning() && fault.rules.empty())
                throw InputError(fault.message);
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
