#pragma once

#include "libui/dungeon/survey/live_survey.h"

class QWidget;

namespace mortar::ui {

/// Changes by their measured gain, each with a button that applies it.
QWidget* makeSuggestionList(const LiveSurvey& survey, Document& document);

} // namespace mortar::ui
