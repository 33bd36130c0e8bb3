#include "libcore/art/looks.h"
#include "libcore/base/resources.h"
#include "libcore/explain/survey_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/draw/charts.h"
#include "libcore/io/draw/graph/heat_graph.h"
#include "libcore/io/files/text.h"
#include "libcore/io/png/png.h"
#include "libcore/io/report/survey_report.h"

namespace mortar {
namespace {

/// Builds the page's body. All text goes in through `element`, which escapes it.
class Page {
public:
    void add(const char* tag, const Message& text) { html_ += element(tag, text) + u'\n'; }

    void addTable(const TextTable& table) {
        html_ += "<table>\n" + row("th", table.headings);
        for (const Messages& cells : table.rows)
            html_ += row("td", cells);
        html_ += "</table>\n";
    }

    void addImage(const QString& type, const QByteArray& bytes, const Message& description) {
        html_ += phrase("<img alt=\"%1\" src=\"data:image/%2;base64,%3\">\n",
                        toText(description, english).toHtmlEscaped(), type, QString(bytes.toBase64()));
    }

    template <typename Draw>
    void addChart(QSize size, const Message& description, Draw draw) {
        addImage("svg+xml",
                 paintSvg(size, toText(description, english),
                          [&](QPainter& painter) {
                              painter.setFont(fontOfPixels(13));
                              painter.setPen(QColor(0x22, 0x24, 0x2c));
                              draw(painter, QRectF(QPointF(), size));
                          }),
                 description);
    }

    QByteArray finish(const Message& title) const {
        const QString style = toText(resource("report/style.css"));
        return phrase(
                   "<!DOCTYPE html>\n<html>\n<head>\n<meta "
                   "charset=\"utf-8\">\n%1\n<style>\n%2</style>\n</head>\n<body>\n%3\n%4</body>\n</html>\n",
                   element("title", title), style, element("h1", title), html_)
            .toUtf8();
    }

private:
    static QString element(const QString& tag, const Message& text) {
        return phrase("<%1>%2</%1>", tag, toText(text, english).toHtmlEscaped());
    }

    static QString row(const char* tag, const Messages& cells) {
        QString html = "<tr>";
        for (const Message& cell : cells)
            html += element(tag, cell);
        return html + "</tr>\n";
    }

    QString html_;
};

constexpr int chartWidth = 900;

void addCornering(Page& page, const Recipe& recipe, const Tally& tally) {
    page.add("h2", Message::tr("Where attempts are cornered"));
    // Most rooms of a recipe that grows are not in its own graph.
    for (const bool byBlocker : recipe.grows() ? std::vector<bool>() : std::vector{false, true}) {
        const Message title =
            byBlocker ? Message::tr("By the room in the way") : Message::tr("By the room being placed");
        page.add("h3", title);
        page.addChart((heatGraphSize(recipe) * 1.4).expandedTo({chartWidth, 0}), title,
                      [&](QPainter& painter, const QRectF& box) {
                          drawHeatGraph(painter, box, recipe, tally, byBlocker, english);
                      });
    }
    page.addTable(blockageTable(recipe, tally));
}

void addSurvivors(Page& page, std::span<const LayoutFigures> sample) {
    const Message title = Message::tr("How accepted layouts differ from all finished ones");
    page.add("h2", title);
    page.add("p", Message::tr("From the {one finished layout|first %n finished layouts}.", nullptr,
                              sizeOf(sample)));
    page.addTable(figureTable(sample));
    page.addChart({chartWidth, 380}, title, [&](QPainter& painter, const QRectF& box) {
        ScatterPlot(box, sample, Figure::Footprint, Figure::CriticalPath).draw(painter, english);
    });
}

void addExamples(Page& page, const SurveyReport& report) {
    page.add("h2", Message::tr("An example of each outcome"));
    const Look look = report.look.value_or(chooseLook(report.recipe, report.seed, {}, {}));
    for (const int number : report.tally.examples) {
        // A map that is too large cannot be drawn.
        if (number == none || number == report.tally.examples[Outcome::tooLarge().number()])
            continue;
        const Dungeon dungeon = buildDungeon(report.recipe, report.seed, number);
        page.addImage("png", encodePng(attemptPicture(dungeon, look).image()),
                      explainOutcome(dungeon.recipe, dungeon.attempt, dungeon.attempt.outcome()));
    }
}

} // namespace

QByteArray surveyHtml(const SurveyReport& report) {
    const Recipe& recipe = report.recipe;
    const Tally& tally = report.tally;
    Page page;
    page.add("h2", acceptanceHeadline(tally));
    page.add("p", acceptanceDetails(tally));
    page.addChart(
        {chartWidth, 26 * sizeOf(tally.listed(recipe))}, acceptanceHeadline(tally),
        [&](QPainter& painter, const QRectF& box) { drawReasonBars(painter, box, recipe, tally, english); });
    page.addTable(reasonTable(recipe, tally));
    if (report.suggestions) {
        page.add("h2", Message::tr("Suggestions"));
        page.addTable(suggestionTable(*report.suggestions));
    }
    if (report.way) {
        page.add("h2", Message::tr("Target"));
        page.add("p", describeWay(*report.way));
        page.addTable(wayTable(*report.way));
    }
    if (!tally.parts.empty()) {
        page.add("h2", Message::tr("Parts"));
        page.addTable(partTable(recipe, tally));
    }
    if (!report.levels.empty()) {
        page.add("h2", Message::tr("Across %1").with(report.across));
        page.addTable(levelTable(report.across, report.levels));
    }
    if (!tally.variants.empty()) {
        page.add("h2", Message::tr("Variants"));
        page.addTable(variantTable(recipe, tally));
    }
    if (!tally.blockages.empty())
        addCornering(page, recipe, tally);
    if (const TextTable blamed = blameTable(recipe, report.uses); !blamed.rows.empty()) {
        page.add("h2", Message::tr("Prefabs in which players get stuck"));
        page.addTable(blamed);
    }
    if (const TextTable unused = disuseTable(recipe, report.uses); !unused.rows.empty()) {
        page.add("h2", Message::tr("Prefabs that are in no dungeon"));
        page.addTable(unused);
    }
    for (const std::vector<int>& rules : histogramGroups(recipe)) {
        const Message title = Message::tr("Limits on %1").with(measuredName(recipe, rules[0]));
        page.add("h2", title);
        page.addChart({chartWidth, 260}, title, [&](QPainter& painter, const QRectF& box) {
            drawHistogram(painter, box, recipe, tally, rules, english);
        });
    }
    if (!report.sample.empty())
        addSurvivors(page, report.sample);
    if (!report.encounters.types.empty()) {
        const Message title = Message::tr("What the player meets along the critical path");
        page.add("h2", title);
        page.addChart({chartWidth, 260}, title, [&](QPainter& painter, const QRectF& box) {
            drawEncounters(painter, box, report.encounters, english);
        });
    }
    addExamples(page, report);
    return page.finish(Message::tr("Survey of %1, seed %2").with(recipe.name, report.seed));
}

} // namespace mortar
