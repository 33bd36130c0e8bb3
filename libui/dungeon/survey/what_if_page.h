#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

class QGridLayout;
class QScrollArea;

namespace mortar::ui {

/// Tries changes on a copy of the recipe, on the survey's own attempts, and shows the new acceptance beside
/// the old.
class WhatIfPage : public QWidget {
    Q_OBJECT

public:
    WhatIfPage(const LiveSurvey& survey, Document& document);

private:
    void reset();
    void addFeatureChance(QGridLayout* grid);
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
        gain_->setText(toText(failure));
    }};
};

} // namespace mortar::ui
