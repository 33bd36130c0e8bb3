
#include "libcore/explain/survey_words.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

QString whyNoSuggestions(const LiveSurvey& survey) {
    if (survey.report().suggestions)
        return Text::tr("No small change to this recipe gave a clear gain. Try larger ones under What If.");
    return survey.isRunning() ? Text::tr("Trying small changes to the recipe...")
                              : Text::tr("Suggestions appear when the survey has finished.");
}

/// `cells` are its row of `suggestionTable`.
QWidget* cardOf(const Suggestion& suggestion, const QStringList& cells, const std::function<void()>& apply) {
    QLabel* change = plainLabel(cells[0]);

    QLabel* gain =
        named(mutedLabel(phrase(Text::tr("%1 accepted, %2"), cells[1], cells[2])), "suggestionGain");
    gain->setToolTip(plainToolTip(Text::tr(
        "By how many percentage points more attempts are accepted, with the 95% confidence interval.")));
    QBoxLayout* layout = row({Grow{change}});
    // Only the designer can draw a room.
    if (!suggestion.needsDrawing())
        layout->addWidget(button("applySuggestion", Text::tr("Apply"),
                                 Text::tr("Make this change to the recipe. You can undo it."), apply));
    QWidget* card = panelOf(column({layout, gain}));
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    return card;
}

} // namespace

QWidget* makeSuggestionList(const LiveSurvey& survey, Document& document) {
    QScrollArea* area = named(scrolling(new QWidget), "suggestions");
    const auto refresh = [&survey, &document, area] {
        const std::vector<Suggestion> suggestions =
            survey.report().suggestions.value_or(std::vector<Suggestion>());
        const TextTable table = suggestionTable(suggestions);
        QBoxLayout* cards = column({});
        for (std::size_t index = 0; index < suggestions.size(); ++index) {
            const QStringList cells = toTexts(table.rows[index]);
            cards->addWidget(
                cardOf(suggestions[index], cells, [&document, area, recipe = suggestions[index].recipe] {
                    // The others were measured on the recipe as it was.
                    area->widget()->setEnabled(false);
                    document.changeRecipe(recipe, Text::tr("Apply suggestion"));
                }));
        }
        if (suggestions.empty())
            cards->addWidget(mutedLabel(whyNoSuggestions(survey)));
        cards->addStretch();
        area->setWidget(panelOf(cards));
        cards->setContentsMargins(0, spacing::small, 0, 0);
    };
    QObject::connect(&survey, &LiveSurvey::suggested, area, refresh, Qt::QueuedConnection);
    QObject::connect(&survey, &LiveSurvey::runningChanged, area, refresh, Qt::QueuedConnection);
    return area;
}

} // namespace mortar::ui
