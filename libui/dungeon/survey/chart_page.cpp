#include "libcore/explain/survey_words.h"
#include "libcore/io/draw/charts.h"
#include "libcore/io/draw/graph/heat_graph.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QStackedLayout>
#include <QStackedWidget>

namespace mortar::ui {
namespace {

QComboBox* figureChoice(const char* name, const QString& explanation, Figure first) {
    auto* choice = described(new QComboBox, name, explanation);
    for (const Figure figure : allFigures)
        choice->addItem(toText(figureName(figure)));
    choice->setCurrentIndex(static_cast<int>(first));
    return choice;
}

QWidget* makeCorneredPage(const LiveSurvey& survey) {
    constexpr int byBlocker = 1;
    constexpr int asTable = 2;
    auto* mode =
        described(new QComboBox, "corneredView",
                  Text::tr("Each percentage is of all attempts. A dot stands for the fillers of a link."));
    mode->addItems({Text::tr("Rooms that find no place"), Text::tr("Rooms that are in the way"),
                    Text::tr("Both, as a table")});
    auto* graph = new Drawing([&survey, mode](QPainter& painter, const QRectF& box) {
        drawHeatGraph(painter, box, survey.report().recipe, survey.report().tally,
                      mode->currentIndex() == byBlocker, userLanguage());
    });
    QTreeWidget* table = tableList();
    describe(table, "jams", Text::tr("Where attempts are cornered"));
    setEmptyNote(table, Text::tr("No attempt was cornered."));
    auto* views = new QStackedLayout;
    views->addWidget(scrolling(graph));
    views->addWidget(table);

    const auto refresh = [&survey, mode, graph, table, views] {
        // Most rooms of a recipe that grows are not in its own graph.
        mode->setHidden(survey.report().recipe.grows());
        views->setCurrentIndex(mode->currentIndex() == asTable || mode->isHidden() ? 1 : 0);
        graph->setMinimumSize(heatGraphSize(survey.report().recipe));
        graph->update();
        showTable(table, blockageTable(survey.report().recipe, survey.report().tally));
    };
    QObject::connect(&survey, &LiveSurvey::counted, graph, refresh);
    QObject::connect(mode, &QComboBox::currentIndexChanged, graph, refresh);
    return panelOf(column({row({mode, Stretch{}}), views}));
}

QWidget* makeLimitsPage(const LiveSurvey& survey) {
    auto* charts = new Drawing([&survey](QPainter& painter, const QRectF& box) {
        const SurveyReport& report = survey.report();
        const std::vector<std::vector<int>> groups = histogramGroups(report.recipe);
        if (groups.empty())
            painter.drawText(box, Qt::AlignCenter,
                             Text::tr("No rule of this recipe has limits. Add one under Recipe > Rules."));
        QRectF cell(box.topLeft(),
                    QSizeF(box.width(), box.height() / std::max(2.0, static_cast<double>(groups.size()))));
        for (const std::vector<int>& rules : groups) {
            drawHistogram(painter, cell.marginsRemoved(QMarginsF() + spacing::normal), report.recipe,
                          report.tally, rules, userLanguage());
            cell.translate(0, cell.height());
        }
    });
    QObject::connect(&survey, &LiveSurvey::counted, charts, [&survey, charts] {
        charts->setMinimumHeight(200 * sizeOf(histogramGroups(survey.report().recipe)));
        charts->update();
    });
    return scrolling(charts);
}

QWidget* makeSurvivorsPage(const LiveSurvey& survey, const std::function<void(int)>& showAttempt) {
    QComboBox* across =
        figureChoice("figureAcross", Text::tr("What the horizontal axis shows."), Figure::Footprint);
    QComboBox* up = figureChoice("figureUp", Text::tr("What the vertical axis shows."), Figure::CriticalPath);
    const auto plotIn = [&survey, across, up](const QRectF& box) {
        return ScatterPlot(box, survey.report().sample, allFigures[across->currentIndex()],
                           allFigures[up->currentIndex()]);
    };
    auto* plot = described(new Drawing([plotIn](QPainter& painter, const QRectF& box) {
                               plotIn(box).draw(painter, userLanguage());
                           }),
                           "scatter", Text::tr("Each mark is a finished layout. Click one to open it."));
    plot->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plot->setCursor(Qt::PointingHandCursor);
    QTreeWidget* means =
        described(tableList(), "means", Text::tr("How accepted layouts differ from all finished ones"));
    means->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    means->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    const auto refresh = [&survey, plot, means] {
        showTable(means, figureTable(survey.report().sample));
        plot->update();
    };
    QObject::connect(&survey, &LiveSurvey::sampled, plot, refresh);
    for (const QComboBox* choice : {across, up})
        QObject::connect(choice, &QComboBox::currentIndexChanged, plot, refresh);
    QObject::connect(plot, &Drawing::clicked, plot, [showAttempt, plot, plotIn](QPointF place) {
        if (const LayoutFigures* layout = plotIn(plot->rect()).layoutAt(place))
            showAttempt(layout->attempt);
    });
    return panelOf(column({row({up, across, Stretch{}}), plot, means}));
}

QWidget* makeBlamePage(const LiveSurvey& survey) {
    QTreeWidget* list =
        described(tableList(), "blamedPrefabs",
                  Text::tr("The prefabs in which a player gets stuck, or cannot reach something."));
    QObject::connect(&survey, &LiveSurvey::sampled, list, [&survey, list] {
        showTable(list, blameTable(survey.report().recipe, survey.report().uses));
        setEmptyNote(list, survey.report().uses.empty() ? Text::tr("Counting...")
                                                        : Text::tr("No attempt failed on its tiles."));
    });
    return panelOf(column({list}));
}

QWidget* makeUnusedPage(const LiveSurvey& survey) {
    QTreeWidget* list = described(tableList(), "unusedPrefabs",
                                  Text::tr("The prefabs that are in no accepted attempt, and why."));
    QObject::connect(&survey, &LiveSurvey::sampled, list, [&survey, list] {
        showTable(list, disuseTable(survey.report().recipe, survey.report().uses));
        setEmptyNote(list, survey.report().uses.empty() ? Text::tr("Counting...")
                           : survey.report().tally.accepted() == 0
                               ? Text::tr("No attempt was accepted. The Survey tab says what would help.")
                               : Text::tr("Every prefab is used."));
    });
    return panelOf(column({list}));
}

QWidget* makeVariantsPage(const LiveSurvey& survey) {
    QTreeWidget* list = described(tableList(), "variants",
                                  Text::tr("How often each variant occurs, and how often it is accepted."));
    QObject::connect(&survey, &LiveSurvey::counted, list, [&survey, list] {
        showTable(list, variantTable(survey.report().recipe, survey.report().tally));
    });
    return panelOf(column({list}));
}

QWidget* makePartsPage(const LiveSurvey& survey) {
    QTreeWidget* list =
        described(tableList(), "partCounts",
                  Text::tr("How often each part is used, and how often attempts with it are accepted."));
    QObject::connect(&survey, &LiveSurvey::counted, list, [&survey, list] {
        showTable(list, partTable(survey.report().recipe, survey.report().tally));
    });
    return panelOf(column({list}));
}

struct Chart {
    QString title;
    QString question;
    QWidget* widget = nullptr;
    /// Null if it is of any recipe.
    std::function<bool(const Recipe&)> applies;
};

} // namespace

Page makeChartPage(const LiveSurvey& survey, const std::function<void(int)>& showAttempt) {
    const std::vector<Chart> charts{
        {Text::tr("Cornered"), Text::tr("Which room finds no place, and which is in its way?"),
         makeCorneredPage(survey)},
        {Text::tr("Limits"), Text::tr("How far are the layouts from each rule's limit?"),
         makeLimitsPage(survey)},
        {Text::tr("Survivors"), Text::tr("How do the accepted layouts differ from the rest?"),
         makeSurvivorsPage(survey, showAttempt)},
        {Text::tr("Encounters"), Text::tr("What does a player meet on the way to the exit?"),
         makeEncounterChart(survey)},
        {Text::tr("Variants"), Text::tr("How often does each variant occur, and get accepted?"),
         makeVariantsPage(survey), [](const Recipe& recipe) { return recipe.varies() && !recipe.grows(); }},
        {Text::tr("Parts"), Text::tr("How often is each part used, and which makes attempts fail?"),
         makePartsPage(survey), &Recipe::grows},
        {Text::tr("Traps"), Text::tr("In which prefabs do players get stuck?"), makeBlamePage(survey),
         &Recipe::searchesMoves},
        {Text::tr("Never Used"), Text::tr("Which prefabs are in no dungeon, and why?"),
         makeUnusedPage(survey), [](const Recipe& recipe) { return !recipe.sources.empty(); }},
    };
    auto* list = described(new QListWidget, "charts", Text::tr("The survey's charts."));
    list->setWordWrap(true);
    list->setSpacing(spacing::tight);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* pictures = new QStackedWidget;
    for (const Chart& chart : charts) {
        list->addItem(chart.title + u'\n' + chart.question);
        QLabel* heading = headingLabel(chart.question);
        QBoxLayout* layout = column({heading, Grow{chart.widget}});
        pictures->addWidget(panelOf(layout));
        layout->setContentsMargins(QMargins() + spacing::wide);
    }
    QObject::connect(list, &QListWidget::currentRowChanged, pictures, &QStackedWidget::setCurrentIndex);
    QObject::connect(&survey, &LiveSurvey::started, list, [&survey, list, charts] {
        for (int line = 0; line < list->count(); ++line)
            list->setRowHidden(line, charts[line].applies != nullptr &&
                                         !charts[line].applies(survey.report().recipe));
        if (list->currentRow() < 0 || list->isRowHidden(list->currentRow()))
            list->setCurrentRow(0);
    });
    pictures->setFocusProxy(list);
    return {panelOf(column({list})), pictures};
}

QWidget* makeEncounterChart(const LiveSurvey& survey) {
    auto* chart = new Drawing([&survey](QPainter& painter, const QRectF& box) {
        drawEncounters(painter, box.adjusted(6, 4, -6, -4), survey.report().encounters, userLanguage());
    });
    chart->setMinimumHeight(120);
    repaintOn(chart, survey, &LiveSurvey::sampled);
    return described(chart, "encounters",
                     Text::tr("The average number of objects in each tenth of the critical path."));
}

} // namespace mortar::ui
