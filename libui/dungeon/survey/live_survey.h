#pragma once

#include "libcore/io/report/survey_report.h"
#include "libui/dungeon/inspection.h"
#include "libui/shell/language.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

/// A survey of the inspected recipe and seed that fills in as it runs: first counts, then figures, then
/// suggestions.
class LiveSurvey : public QObject {
    Q_OBJECT

public:
    explicit LiveSurvey(const Inspection& inspection);

    const SurveyReport& report() const { return report_; }
    bool isRunning() const { return job_.isRunning(); }
    /// Whether it has counted all the attempts that it will.
    bool hasCounted() const { return report_.tally.attempts == wanted_ || report_.tally.hasEndedEarly; }
    /// Why it ended early; empty if it did not.
    const Message& failure() const { return failure_; }
    int wanted() const { return wanted_; }

    void start(int attempts);
    /// What has been counted so far stays.
    void cancel() { job_.cancel(); }

signals:
    /// The report has a new recipe or seed, and nothing else yet.
    void started();
    void counted();
    void sampled();
    void suggested();
    void runningChanged();

private:
    const Inspection& inspection_;
    SurveyReport report_;
    int wanted_ = 0;
    Message failure_;
    Job job_{[this](const Message& failure) {
        failure_ = failure;
        emit counted();
    }};
};

/// A list of the survey's charts, with the chosen one as its picture. `showAttempt` is for a layout that is
/// clicked in one.
Page makeChartPage(const LiveSurvey& survey, const std::function<void(int)>& showAttempt);

/// What the player meets along the critical path.
QWidget* makeEncounterChart(const LiveSurvey& survey);

/// Changes by their measured gain, each with a button that applies it.
QWidget* makeSuggestionList(const LiveSurvey& survey, Document& document);

} // namespace mortar::ui
