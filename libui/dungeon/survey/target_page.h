#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/project/document.h"

#include <QLabel>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace mortar::ui {

/// Finds the fewest changes with which a share of the attempts is accepted.
class TargetPage : public QWidget {
    Q_OBJECT

public:
    TargetPage(const LiveSurvey& survey, Document& document);

private:
    void reset();
    void find();
    void refresh();

    const LiveSurvey& survey_;
    std::optional<WayToTarget> way_;
    QSpinBox* share_;
    QCheckBox* loosen_;
    QPushButton* find_;
    QPushButton* apply_;
    QLabel* result_;
    QTreeWidget* changes_;
    Job job_{[this](const Message& failure) { result_->setText(toText(failure)); }};
};

} // namespace mortar::ui
