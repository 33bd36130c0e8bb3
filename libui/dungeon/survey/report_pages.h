#pragma once

#include "libui/dungeon/survey/live_survey.h"

class QWidget;

namespace mortar::ui {

// The pages that only show a part of the survey's report, and follow it as it fills in.

/// Changes by their measured gain, each with a button that applies it.
QWidget* makeSuggestionsPage(const LiveSurvey& survey, Document& document);
/// Heat on the room graph, or the same as a table.
QWidget* makeCorneredPage(const LiveSurvey& survey);
/// A histogram for each thing that rules limit.
QWidget* makeLimitsPage(const LiveSurvey& survey);
/// Accepted against all finished plans. A click on a plan in the scatter plot shows it.
QWidget* makeSurvivorsPage(const LiveSurvey& survey, Inspection& inspection);

/// The prefabs that no dungeon has.
QWidget* makeUnusedPage(const LiveSurvey& survey);

/// How often each variant comes, and how often it is accepted.
QWidget* makeVariantsPage(const LiveSurvey& survey);
/// What the player meets along the critical path.
QWidget* makeEncounterChart(const LiveSurvey& survey);

} // namespace mortar::ui
