#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/shell/language.h"

#include <QLabel>
#include <QPushButton>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QScrollArea;
class QSpinBox;

namespace mortar::ui {

/// Tries changes on a copy of the recipe, on the survey's own attempts, and shows the new acceptance beside
/// the old.
class WhatIfPage : public QWidget {
    Q_OBJECT

public:
    WhatIfPage(const LiveSurvey& survey, Document& document);

private:
    void reset();
    // Controls that change the trial, and measure it.
    template <typename Enum, typename Part>
    QComboBox* choice(Enum Part::*setting, const QStringList& names);
    QCheckBox* flag(const char* name, const QString& text, bool isOn, const std::function<void(bool)>& set);
    QSpinBox* number(int least, int most, int value, const std::function<void(int)>& set);

    void addPlanningControls(QGridLayout* grid);
    void addChunkControls(QGridLayout* grid);
    void addPrefabControls(QGridLayout* grid);
    void addRuleControls(QGridLayout* grid, int rule);
    void measure();
    void showResult(const Tally& before, const Tally& after);

    const LiveSurvey& survey_;
    Recipe trial_;
    QScrollArea* controls_;
    QLabel* result_;
    QLabel* gain_;
    QPushButton* apply_;
    QPushButton* reset_;
    Job job_{[this](const Message& failure) {
        result_->setText(tr("Nothing counted"));
        apply_->setEnabled(false);
        gain_->setText(toText(failure));
    }};
};

} // namespace mortar::ui
