#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

/// A list of the survey's charts, with the chosen one as its picture. `showAttempt` is for a layout that is
/// clicked in one.
Page makeChartPage(const LiveSurvey& survey, const std::function<void(int)>& showAttempt);

/// What the player meets along the critical path.
QWidget* makeEncounterChart(const LiveSurvey& survey);

/// Changes by their measured gain, each with a button that applies it.
QWidget* makeSuggestionList(const LiveSurvey& survey, Document& document);

} // namespace mortar::ui
