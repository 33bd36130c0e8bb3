
#include "libcore/explain/survey_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/colours.h"
#include "libui/recipe/forms.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

void goTo(RecipeEditor& editor, const Finding& fault) {
    editor.openPart(fault.part);
    if (!fault.drawing.name.empty())
        editor.chooseDrawing(fault.drawing);
    else if (!fault.rules.empty())
        editor.chooseRule(fault.rules.back());
    else if (fault.link != none)
        editor.choose({none, fault.link});
    else if (!fault.rooms.empty())
        editor.choose({fault.rooms[0]});
}

QString commonestReasons(const SurveyReport& report) {
    if (report.tally.attempts == 0)
        return {};
    constexpr qsizetype mostShown = 3;
    std::vector<Outcome> outcomes = report.tally.listed(report.recipe);
    std::ranges::stable_sort(outcomes, std::greater(),
                             [&tally = report.tally](Outcome item) { return tally.countOf(item); });
    QStringList lines;
    for (const Outcome outcome : outcomes)
        if (outcome != Outcome::accepted() && report.tally.countOf(outcome) > 0 && lines.size() < mostShown)
            lines << phrase("%1 %2", percent(report.tally.share(report.tally.countOf(outcome))),
                            outcomeTitle(report.recipe, outcome));
    return lines.join(u'\n');
}

/// In step with the graph, if the sample is of the variant that the proof is about.
void drawStuckPlayer(QPainter& painter, const QRectF& box, const Inspection& inspection,
                     const LiveProof& proof) {
    const Dungeon& dungeon = *inspection.shown();
    MapOverlays overlays{.names = false, .doors = false, .rule = Outcome::softLock()};
    if (proof.result() && proof.result()->context && proof.isOf(dungeon) &&
        proof.result()->variant == dungeon.layout().variant) {
        const Steps& links = proof.result()->context->proof.walk;
        overlays.stuckSteps =
            sizeOf(walkOnLayout(dungeon.layout(), {links.begin(), links.begin() + proof.steps()}));
    }
    const QRectF area = toRectF(dungeon.contents.tiles.bounds());
    fitInto(painter, area, box.adjusted(4, 4, -4, -4));
    TilePainter tiles(inspection.shown(), inspection.look());
    Sketch sketch(painter, dungeon.recipe.chunk, area.adjusted(-99, -99, 99, 99), userLanguage());
    drawDungeon(sketch, tiles, overlays);
}

} // namespace

QWidget* makeFindingList(RecipeEditor& editor) {
    auto* list = described(noteList(), "findings",
                           Text::tr("Errors and warnings about the recipe. Click one to go to the room, link "
                                    "or rule that it is about."));

    list->setFixedHeight(7 * list->fontMetrics().height());
    const auto refresh = [&editor, list] {
        QStringList lines;
        for (const Finding& finding : editor.findings())
            lines << phrase(finding.isWarning() ? Text::tr("Warning: %1") : Text::tr("Error: %1"),
                            finding.message);
        // The list stays as it is while a click on it is followed.
        if (list->property("lines") == QVariant(lines))
            return;
        list->setProperty("lines", lines);
        list->clear();
        list->addItems(lines);
        list->setHidden(lines.isEmpty());
        for (int row = 0; row < list->count(); ++row)
            list->item(row)->setData(Qt::DecorationRole,
                                     editor.findings()[row].isWarning() ? colours::blocker : colours::fault);
    };
    QObject::connect(&editor, &RecipeEditor::changed, list, refresh);
    refresh();
    onChoice(list, [&editor](const QModelIndex& index) {
        if (index.row() < std::ssize(editor.findings()))
            goTo(editor, editor.findings()[index.row()]);
    });
    return list;
}

QWidget* makeSamplePanel(const Inspection& inspection, const LiveSurvey& survey, const LiveProof& proof) {
    // Drawn again only for another dungeon, look or size.
    const auto thumbnail = std::make_shared<std::pair<QSize, QImage>>();
    const auto thumbnailFor = [&inspection, thumbnail](QSize size) {
        if (std::exchange(thumbnail->first, size) != size)
            thumbnail->second = mapThumbnail(inspection.shown(), inspection.look(), size, false);
        return thumbnail->second;
    };
    auto* map = new Drawing([&inspection, &proof, thumbnailFor](QPainter& painter, const QRectF& box) {
        painter.fillRect(box, colours::ground);
        painter.setOpacity(inspection.isOutOfDate() ? 0.3 : 1);
        painter.setPen(colours::text);
        if (!inspection.shown())
            painter.drawText(box.adjusted(6, 6, -6, -6), Qt::TextWordWrap, toText(inspection.failure()));
        else if (inspection.shown()->attempt.verdict.proof.verdict == Safety::SoftLock)
            drawStuckPlayer(painter, box, inspection, proof);
        else
            drawFittedImage(painter, box,
                            thumbnailFor((box.size() * painter.device()->devicePixelRatioF()).toSize()));
    });

    QLabel* headline = named(headingLabel(), "sampleAcceptance");
    QLabel* reason = mutedLabel();
    reason->setWordWrap(false);
    for (QLabel* label : {headline, reason})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout = row({Grow{map}, Grow{column({headline, reason, Stretch{}})}});
    QWidget* panel = packed(layout);
    layout->setSpacing(spacing::normal);
    panel->setFixedHeight(7 * panel->fontMetrics().height());

    const auto refresh = [&inspection, &survey, headline, reason] {
        const Tally& tally = survey.report().tally;
        headline->setText(inspection.isOutOfDate()    ? Text::tr("Fix the errors to go on")
                          : !survey.failure().empty() ? toText(survey.failure())
                          : tally.attempts == 0       ? Text::tr("Counting...")
                                                      : toText(acceptanceHeadline(tally)));
        reason->setText(inspection.isOutOfDate() ? QString() : commonestReasons(survey.report()));
    };
    QObject::connect(&survey, &LiveSurvey::counted, panel, refresh);
    QObject::connect(&inspection, &Inspection::soundnessChanged, panel, refresh);
    for (const auto signal : {&Inspection::lookChanged, &Inspection::soundnessChanged, &Inspection::searched,
                              &Inspection::shownChanged})
        QObject::connect(&inspection, signal, map, [map, thumbnail] {
            *thumbnail = {};
            map->update();
        });
    repaintOn(map, proof, &LiveProof::stepped);
    return panel;
}

QWidget* makeUnderpassButton(RecipeEditor& editor) {
    QWidget* add = button(
        "addUnderpass", Text::tr("Add an Underpass"),
        Text::tr(
            "Lead the link that would cross others down one floor, through two new rooms, and up again."),
        [&editor] {
            editor.editWhole(Text::tr("Add underpass"), [](Recipe& recipe) { addUnderpasses(recipe); });
        });
    const auto refresh = [&editor, add] {
        add->setVisible(std::ranges::any_of(editor.findings(), &Finding::needsUnderpass));
    };
    QObject::connect(&editor, &RecipeEditor::changed, add, refresh);
    add->hide();
    return add;
}

} // namespace mortar::ui
