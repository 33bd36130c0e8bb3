#include "libui/dungeon/survey/survey_panel.h"

#include "libcore/explain/survey_words.h"
#include "libcore/io/draw/charts.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libui/dungeon/survey/target_page.h"
#include "libui/dungeon/survey/what_if_page.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QProgressBar>
#include <QSettings>
#include <QTabWidget>

namespace mortar::ui {

SurveyPanel::SurveyPanel(Document& document, Inspection& inspection)
    : inspection_(inspection), survey_(inspection), headline_(named(headingLabel(), "acceptance")),
      details_(mutedLabel()), bars_(new Drawing([this](QPainter& painter, const QRectF& box) {
          drawReasonBars(painter, box, survey_.report().recipe, survey_.report().tally, userLanguage());
      })),
      attempts_(described(new QComboBox, "surveyAttempts", tr("How many attempts are counted."))),
      progress_(new QProgressBar), run_(new QPushButton) {
    auto* pages = named(new QTabWidget, "surveyPages");
    pages->addTab(makeSuggestionList(survey_, document), tr("Suggestions"));
    pages->addTab(new WhatIfPage(survey_, document), tr("What If"));
    pages->addTab(new TargetPage(survey_, document), tr("Target"));
    pages->setDocumentMode(true);
    setPanelLayout(this, column({makeSummary(), Grow{pages}}));

    const char* const attemptsKey = "survey/attempts";
    connect(&inspection, &Inspection::searched, this, [this, attemptsKey] {
        // A count that takes minutes is not one to start with, or to repeat after every edit.
        const int quick = attemptsAtAGlance(inspection_.recipe());
        const int stored = attempts_->findData(std::min(QSettings().value(attemptsKey).toInt(), quick));
        attempts_->setCurrentIndex(stored >= 0 ? stored : attempts_->findData(quick));
        start();
    });
    connect(attempts_, &QComboBox::activated, this, [this, attemptsKey] {
        QSettings().setValue(attemptsKey, attempts_->currentData());
        start();
    });
    // Until the survey has caught up with the recipe, what the pages offer would put an old one
    // back.
    const auto enablePages = [this, pages, &document] {
        for (int page = 0; page < pages->count(); ++page)
            pages->widget(page)->setEnabled(survey_.report().recipe == document.recipe());
    };
    connect(&document, &Document::recipeChanged, pages, enablePages);
    connect(&survey_, &LiveSurvey::started, pages, enablePages);
    connect(run_, &QPushButton::clicked, this, [this] { survey_.isRunning() ? survey_.cancel() : start(); });
    connect(&survey_, &LiveSurvey::counted, this, &SurveyPanel::showCounts);
    connect(&survey_, &LiveSurvey::runningChanged, this, &SurveyPanel::showCounts);
    connect(bars_, &Drawing::clicked, this, &SurveyPanel::chooseBarAt);
}

SurveyPanel::~SurveyPanel() {
    // The pages refer to the survey, which would otherwise go first.
    delete findChild<QTabWidget*>();
}

QLayout* SurveyPanel::makeSummary() {
    for (const int attempts :
         {10, 100, 1'000, 10'000, defaultSurveyAttempts, 1'000'000, 10'000'000, 100'000'000})
        attempts_->addItem(toText(withSeparators(attempts)), attempts);
    run_->setText(tr("Run"));
    describe(run_, "runSurvey", tr("Count again, or stop and keep what has been counted."));
    described(bars_, "reasonBars", tr("Click a bar to list those attempts."))
        ->setCursor(Qt::PointingHandCursor);

    QSizePolicy keepsItsPlace = progress_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsItsPlace);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(spacing::normal);
    barArea_ = scrolling(bars_);
    return column({headline_, details_, barArea_, row({attempts_, progress_, run_})});
}

void SurveyPanel::start() {
    survey_.start(attempts_->currentData().toInt());
}

void SurveyPanel::showCounts() {
    const Tally& tally = survey_.report().tally;
    const bool running = survey_.isRunning();
    headline_->setText(tally.attempts > 0 ? toText(acceptanceHeadline(tally))
                       : running          ? tr("Counting...")
                                          : tr("Press Run to count"));
    details_->setText(!survey_.failure().empty() ? toText(survey_.failure())
                      : tally.attempts > 0       ? toText(acceptanceDetails(tally))
                                                 : QString("\n"));
    const auto bars = sizeOf(tally.listed(survey_.report().recipe));
    constexpr int mostInSight = 8;
    const int barHeight = fontMetrics().height() + spacing::small;
    bars_->setFixedHeight(bars * barHeight);
    barArea_->setFixedHeight(std::min(bars, mostInSight) * barHeight);
    bars_->update();
    progress_->setMaximum(running && survey_.hasCounted() ? 0 : survey_.wanted());
    progress_->setValue(static_cast<int>(tally.attempts));
    progress_->setVisible(running || !survey_.hasCounted());
    run_->setText(running ? tr("Cancel") : tr("Run"));
}

void SurveyPanel::chooseBarAt(QPointF place) {
    const SurveyReport& report = survey_.report();
    const std::vector<Outcome> outcomes = report.tally.listed(report.recipe);
    const auto bars = sizeOf(outcomes);
    const Outcome outcome =
        outcomes[std::clamp(static_cast<int>(place.y() * bars / bars_->height()), 0, bars - 1)];
    if (const int example = report.tally.examples[outcome.number()]; example != none)
        inspection_.showAttempt(example);
    emit outcomeChosen(outcome);
}

void SurveyPanel::saveReport() {
    const QString path = askSavePath(this, tr("Save Survey Report"),
                                     fileStem(phrase(tr("%1-survey"), survey_.report().recipe.name)),
                                     {tr("Report with charts (*.html)"), tr("Table (*.csv)")});
    if (!path.isEmpty() && reportingErrors(this, [&] {
            SurveyReport report = survey_.report();
            const Art& art = inspection_.art();
            report.look = chooseLook(report.recipe, report.seed,
                                     knownPartOf(inspection_.document().project().look, art), art);
            writeFiles({{path, reportWriterFor(path)(report)}}, inspection_.document().sources());
        }))
        emit said(phrase(tr("Saved %1"), path));
}

} // namespace mortar::ui
