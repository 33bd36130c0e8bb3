#include "libcore/io/draw/colours.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"
#include "libui/widgets/walk_stepper.h"

#include <QGridLayout>

namespace mortar::ui {

QWidget* makeProofBanner(LiveProof& proof, const std::function<void()>& showOnMap) {
    QLabel* verdict = named(headingLabel(), "proofVerdict");
    verdict->setWordWrap(false);
    QLabel* words = named(plainLabel(), "proofWords");
    auto* stepper = new WalkStepper;
    QWidget* onMap = button("showSoftLock", Text::tr("Show on Map"),
                            Text::tr("Open a dungeon in which a player gets stuck."), showOnMap);

    auto* grid = new QGridLayout;
    grid->addWidget(verdict, 0, 0);
    grid->addWidget(words, 0, 1, 1, 2);
    grid->addWidget(stepper, 1, 0, 1, 2);
    grid->addWidget(onMap, 1, 2);
    grid->setColumnStretch(1, 1);
    auto* banner = new QWidget;
    setPanelLayout(banner, grid);
    grid->setHorizontalSpacing(spacing::normal);
    grid->setContentsMargins(spacing::normal, spacing::small, spacing::normal, spacing::small);
    grid->setVerticalSpacing(0);

    const auto refresh = [&proof, banner, verdict, words, stepper, onMap] {
        // The old verdict stays, greyed, so that the graph below does not jump at each edit.
        banner->setEnabled(proof.result().has_value());
        if (!proof.result())
            return;
        const LiveProof::Result& result = *proof.result();
        QPalette coloured = verdict->palette();
        for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive})
            coloured.setColor(
                group, QPalette::WindowText,
                colours::of(result.verdict == Safety::Safe ? Outcome::accepted() : Outcome::softLock()));
        verdict->setPalette(coloured);
        verdict->setText(toText(result.title));
        words->setText(toText(result.words));
        stepper->setContext(result.context);
        onMap->setVisible(result.verdict == Safety::SoftLock);
    };
    QObject::connect(&proof, &LiveProof::proved, banner, refresh);
    QObject::connect(stepper, &WalkStepper::stepped, &proof, &LiveProof::showSteps);
    onMap->hide();
    return banner;
}

QWidget* makeCureList(const LiveProof& proof, Document& document) {
    QScrollArea* area = scrolling(new QWidget);
    area->setMinimumHeight(8 * area->fontMetrics().height());
    area->hide();
    QObject::connect(&proof, &LiveProof::cured, area, [&proof, &document, area] {
        area->setEnabled(proof.result().has_value());
        if (!proof.result())
            return;
        area->setVisible(proof.result()->context != nullptr);
        const auto& cures = proof.result()->cures;
        auto* list = new QWidget;
        QBoxLayout* layout =
            column({plainLabel(!cures           ? Text::tr("Looking for cures...")
                               : cures->empty() ? Text::tr("No small change makes it safe.")
                                                : Text::tr("Each of these changes makes it safe:"))});
        for (const Cure& cure : cures.value_or(std::vector<Cure>())) {
            const QString text = toText(cure.message);
            layout->addLayout(
                row({Grow{plainLabel(text)},
                     button("applyCure", Text::tr("Apply"), text, [&document, recipe = cure.recipe] {
                         document.changeRecipe(recipe, Text::tr("Apply cure"));
                     })}));
        }
        layout->addStretch();
        setPanelLayout(list, layout);
        area->setWidget(list);
    });
    return area;
}

} // namespace mortar::ui
