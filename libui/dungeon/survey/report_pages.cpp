#include "libui/dungeon/survey/report_pages.h"

#include "libcore/draw/charts.h"
#include "libcore/draw/graph/encounter_chart.h"
#include "libcore/draw/graph/heat_graph.h"
#include "libcore/words/prefab_words.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStackedLayout>
#include <QToolButton>

namespace mortar::ui {
namespace {

QWidget* pageOf(QLayout* layout) {
    auto* page = new QWidget;
    setPanelLayout(page, layout);
    return page;
}

QString whyNoSuggestions(const LiveSurvey& survey) {
    if (survey.report().suggestions)
        return Text::tr("No small change to this recipe gave a clear gain.");
    return survey.isRunning() ? Text::tr("Trying small changes to the recipe...")
                              : Text::tr("Run the survey to its end for suggestions.");
}

QComboBox* figureChoice(const char* name, const QString& explanation, Figure first) {
    auto* choice = described(new QComboBox, name, explanation);
    for (const Figure figure : allFigures)
        choice->addItem(toText(figureName(figure)));
    choice->setCurrentIndex(static_cast<int>(first));
    return choice;
}

} // namespace

QWidget* makeSuggestionsPage(const LiveSurvey& survey, Document& document) {
    QTreeWidget* list = tableList();
    describe(list, "suggestions", Text::tr("Small changes to the recipe, each with its measured gain."));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setUniformRowHeights(false);
    list->header()->setStretchLastSection(false);
    QLabel* empty = plainLabel();
    empty->setAlignment(Qt::AlignCenter);

    const auto refresh = [&survey, &document, list, empty] {
        const SurveyReport& report = survey.report();
        const std::vector<Suggestion> suggestions = report.suggestions.value_or(std::vector<Suggestion>());
        TextTable table = suggestionTable(suggestions);
        table.headings.emplace_back();
        showTable(list, table);
        list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        for (int index = 0; index < std::ssize(suggestions); ++index) {
            if (const std::vector<Tweak>& changes = suggestions[index].changes; changes.size() > 1)
                list->topLevelItem(index)->setText(0, phrase("%1\n+ %2", changes[0].words, changes[1].words));
            // Only the designer can draw a room.
            if (suggestions[index].needsDrawing())
                continue;
            auto* apply = described(new QToolButton, "applySuggestion",
                                    Text::tr("Change the recipe. Undo takes it back."));
            apply->setText(Text::tr("Apply"));
            QObject::connect(
                apply, &QToolButton::clicked, &document,
                [&document, list, recipe = suggestions[index].recipe, text = toText(table.rows[index][0])] {
                    // The others were measured on the recipe as it was.
                    list->setEnabled(false);
                    document.changeRecipe(recipe, text);
                });
            list->setItemWidget(list->topLevelItem(index), list->columnCount() - 1, apply);
        }
        list->setEnabled(true);
        list->setVisible(!suggestions.empty());
        empty->setVisible(suggestions.empty());
        empty->setText(whyNoSuggestions(survey));
    };
    QObject::connect(&survey, &LiveSurvey::suggested, list, refresh);
    QObject::connect(&survey, &LiveSurvey::runningChanged, empty,
                     [&survey, empty] { empty->setText(whyNoSuggestions(survey)); });
    return pageOf(column({list, empty}));
}

QWidget* makeCorneredPage(const LiveSurvey& survey) {
    constexpr int byBlocker = 1;
    constexpr int asTable = 2;
    auto* mode =
        described(new QComboBox, "corneredView",
                  Text::tr("Figures are shares of all attempts. A dot stands for a link's fillers."));
    mode->addItems({Text::tr("Heat: the room that found no place"), Text::tr("Heat: the room in its way"),
                    Text::tr("Both, as a table")});
    auto* graph = new Drawing([&survey, mode](QPainter& painter, const QRectF& box) {
        drawHeatGraph(painter, box, survey.report().recipe, survey.report().tally,
                      mode->currentIndex() == byBlocker, userLanguage());
    });
    QTreeWidget* table = tableList();
    describe(table, "jams", Text::tr("Where planning gets cornered"));
    auto* views = new QStackedLayout;
    views->addWidget(scrolling(graph));
    views->addWidget(table);

    const auto refresh = [&survey, mode, graph, table, views] {
        views->setCurrentIndex(mode->currentIndex() == asTable ? 1 : 0);
        graph->setMinimumSize(heatGraphSize(survey.report().recipe));
        graph->update();
        showTable(table, jamTable(survey.report().recipe, survey.report().tally));
    };
    QObject::connect(&survey, &LiveSurvey::counted, graph, refresh);
    QObject::connect(mode, &QComboBox::currentIndexChanged, graph, refresh);
    return pageOf(column({row({mode, Stretch{}}), views}));
}

QWidget* makeLimitsPage(const LiveSurvey& survey) {
    auto* charts = new Drawing([&survey](QPainter& painter, const QRectF& box) {
        const SurveyReport& report = survey.report();
        const std::vector<std::vector<int>> groups = histogramGroups(report.recipe);
        if (groups.empty())
            painter.drawText(box, Qt::AlignCenter, Text::tr("No rule of this recipe has limits."));
        QRectF cell(box.topLeft(), QSizeF(box.width() / static_cast<double>(groups.size()), box.height()));
        for (const std::vector<int>& rules : groups) {
            drawHistogram(painter, cell.adjusted(8, 2, -8, -2), report.recipe, report.tally, rules,
                          userLanguage());
            cell.translate(cell.width(), 0);
        }
    });
    QObject::connect(&survey, &LiveSurvey::counted, charts, [&survey, charts] {
        charts->setMinimumWidth(300 * static_cast<int>(histogramGroups(survey.report().recipe).size()));
        charts->update();
    });
    return scrolling(charts);
}

QWidget* makeSurvivorsPage(const LiveSurvey& survey, Inspection& inspection) {
    QComboBox* across =
        figureChoice("figureAcross", Text::tr("The figure along the bottom."), Figure::Footprint);
    QComboBox* up = figureChoice("figureUp", Text::tr("The figure up the side."), Figure::CriticalPath);
    const auto plotIn = [&survey, across, up](const QRectF& box) {
        return ScatterPlot(box, survey.report().sample, allFigures[across->currentIndex()],
                           allFigures[up->currentIndex()]);
    };
    auto* plot = described(new Drawing([plotIn](QPainter& painter, const QRectF& box) {
                               plotIn(box).draw(painter, userLanguage());
                           }),
                           "scatter", Text::tr("Each mark is a finished plan. Click one to open it."));
    plot->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plot->setCursor(Qt::PointingHandCursor);
    QTreeWidget* means =
        described(tableList(), "means", Text::tr("What rejection does to the dungeons that survive"));
    means->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    means->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    means->header()->setStretchLastSection(false);

    const auto refresh = [&survey, plot, means] {
        showTable(means, figureTable(survey.report().sample));
        plot->update();
    };
    QObject::connect(&survey, &LiveSurvey::sampled, plot, refresh);
    for (const QComboBox* choice : {across, up})
        QObject::connect(choice, &QComboBox::currentIndexChanged, plot, refresh);
    QObject::connect(plot, &Drawing::clicked, &inspection, [&inspection, plot, plotIn](QPointF place) {
        if (const PlanFigures* plan = plotIn(plot->rect()).planAt(place))
            inspection.showAttempt(plan->attempt);
    });
    QBoxLayout* layout = row({column({means, row({up, across})}), plot});
    layout->setStretch(1, 1);
    return pageOf(layout);
}

QWidget* makeUnusedPage(const LiveSurvey& survey) {
    QTreeWidget* list = described(tableList(), "unusedPrefabs",
                                  Text::tr("The prefabs that are in no accepted attempt, and why."));
    QLabel* empty = plainLabel();
    empty->setAlignment(Qt::AlignCenter);
    QObject::connect(&survey, &LiveSurvey::sampled, list, [&survey, list, empty] {
        const TextTable table = disuseTable(survey.report().recipe, survey.report().uses);
        showTable(list, table);
        list->setVisible(!table.rows.empty());
        empty->setVisible(table.rows.empty());
        empty->setText(survey.report().uses.empty()            ? Text::tr("Counting...")
                       : survey.report().tally.accepted() == 0 ? Text::tr("None was accepted.")
                                                               : Text::tr("Every prefab is used."));
    });
    return pageOf(column({list, empty}));
}

QWidget* makeVariantsPage(const LiveSurvey& survey) {
    QTreeWidget* list = described(tableList(), "variants",
                                  Text::tr("How often each variant comes, and how often it is accepted."));
    QObject::connect(&survey, &LiveSurvey::counted, list, [&survey, list] {
        showTable(list, variantTable(survey.report().recipe, survey.report().tally));
    });
    return pageOf(column({list}));
}

QWidget* makeEncounterChart(const LiveSurvey& survey) {
    auto* chart = new Drawing([&survey](QPainter& painter, const QRectF& box) {
        drawEncounters(painter, box.adjusted(6, 4, -6, -4), survey.report().encounters, userLanguage());
    });
    chart->setMinimumHeight(120);
    QObject::connect(&survey, &LiveSurvey::sampled, chart, qOverload<>(&QWidget::update));
    return described(chart, "encounters",
                     Text::tr("The objects in each tenth of the critical path, on average."));
}

} // namespace mortar::ui
