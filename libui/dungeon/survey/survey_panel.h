#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/widgets/drawing.h"

#include <QLabel>
#include <QPushButton>

class QComboBox;
class QProgressBar;

namespace mortar::ui {

/// The acceptance rate and a bar for each reason, over what would help. It runs again whenever the
/// recipe or the seed changes.
class SurveyPanel : public QWidget {
    Q_OBJECT

public:
    SurveyPanel(Document& document, Inspection& inspection);
    ~SurveyPanel() override;

    const LiveSurvey& survey() const { return survey_; }
    void saveReport();

signals:
    void outcomeChosen(mortar::Outcome outcome);
    void said(const QString& message);

private:
    QLayout* makeSummary();
    void start();
    void showCounts();
    void chooseBarAt(QPointF place);

    Inspection& inspection_;
    LiveSurvey survey_;
    QLabel* headline_;
    QLabel* details_;
    Drawing* bars_;
    QWidget* barArea_ = nullptr;
    QComboBox* attempts_;
    QProgressBar* progress_;
    QPushButton* run_;
};

} // namespace mortar::ui
