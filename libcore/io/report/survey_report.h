#pragma once

#include "libcore/art/looks.h"
#include "libcore/survey/figures.h"
#include "libcore/survey/levels.h"
#include "libcore/survey/prefab_use.h"
#include "libcore/survey/suggestions.h"

#include <QString>

namespace mortar {

/// Everything that was found out about one recipe.
struct SurveyReport {
    Recipe recipe;
    Seed seed = 0;
    Tally tally;
    std::vector<LayoutFigures> sample;
    std::vector<PrefabUse> uses;
    Encounters encounters;
    /// Missing if they were not asked for.
    std::optional<std::vector<Suggestion>> suggestions;
    std::optional<WayToTarget> way;
    /// Of the example pictures. Without it, the seed picks one.
    std::optional<Look> look;
    /// The parameter that `levels` go across; empty if there are none.
    std::string across;
    std::vector<LevelSurvey> levels;
};

/// The `mortar-survey` result.
QByteArray surveyJson(const SurveyReport& report, double elapsedMs);
QByteArray surveyCsv(const SurveyReport& report);
/// One file, with its charts and an example picture of each reason inside it. Needs a QGuiApplication.
QByteArray surveyHtml(const SurveyReport& report);

using ReportWriter = QByteArray (*)(const SurveyReport& report);

/// By the path's extension. Throws InputError if that is neither .html nor .csv.
ReportWriter reportWriterFor(const QString& path);

} // namespace mortar
