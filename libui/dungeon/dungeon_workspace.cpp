#include "libui/dungeon/dungeon_workspace.h"

#include "libcore/system/seeds.h"
#include "libui/dungeon/attempt_list.h"
#include "libui/dungeon/editing/edit_commands.h"
#include "libui/dungeon/editing/edit_panel.h"
#include "libui/dungeon/exporting.h"
#include "libui/dungeon/look_grid.h"
#include "libui/dungeon/map_view.h"
#include "libui/dungeon/pack_dialog.h"
#include "libui/dungeon/pin_list.h"
#include "libui/dungeon/prefab_list.h"
#include "libui/dungeon/survey/survey_panel.h"
#include "libui/dungeon/timeline.h"
#include "libui/dungeon/verdict_panel.h"
#include "libui/shell/icons.h"
#include "libui/shell/language.h"
#include "libui/shell/tile_tools.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace mortar::ui {

DungeonWorkspace::DungeonWorkspace(Document& document, const Shell& shell)
    : Workspace("dungeon", tr("&Dungeon"), shell), document_(document), inspection_(document),
      editor_(document, inspection_), map_(new MapView(editor_)) {
    addSeedControls();
    auto* centre = new QWidget;
    QToolBar* tools = toolStrip();
    centre->setLayout(column({row({tools, map_}), makeTimeline()}));
    centre->layout()->setContentsMargins({});
    centre->layout()->setSpacing(0);
    setCentralWidget(centre);
    setFocusProxy(map_);
    addViewControls();
    addPanels();
    addEditing(tools);
    addFileCommands();
    connect(map_, &MapView::placeChanged, this, &Workspace::placeChanged);
}

DungeonWorkspace::~DungeonWorkspace() {
    deletePanels();
}

void DungeonWorkspace::addSeedControls() {
    const char* const key = "dungeon/seed";
    QDoubleSpinBox* seed =
        described(seedBox(), "seed", tr("The same recipe and seed always give the same dungeon."));
    // Its first attempts fail in three different ways, which makes a good first screen.
    constexpr Seed firstSeed = 2270;
    bool isStored = false;
    const Seed stored = QSettings().value(key).toUInt(&isStored);
    seed->setValue(isStored ? stored : firstSeed);
    const auto generate = [this, seed, key] {
        inspection_.setSeed(static_cast<Seed>(seed->value()));
        QSettings().setValue(key, static_cast<Seed>(seed->value()));
    };
    connect(seed, &QDoubleSpinBox::valueChanged, this, generate);
    connect(&inspection_, &Inspection::searched, seed, [this, seed] { seed->setValue(inspection_.seed()); });
    generate();

    auto* label = new QLabel(tr(" Seed "));
    label->setBuddy(seed);
    addToToolBar(label);
    addToToolBar(seed);

    addLabelledButton(addCommand(menu(), {"dice", tr("&New Seed"), Qt::Key_N, "dice"},
                                 [seed] { seed->setValue(drawShortSeed()); }));
    addCommand(menu(), {"showDungeon", tr("Show This Seed's &Dungeon"), Qt::Key_D},
               [this] { inspection_.showDungeon(); });
    menu()->addSeparator();
    own(shell().toolBar->addSeparator());
}

QWidget* DungeonWorkspace::makeTimeline() {
    auto* timeline = new Timeline(inspection_);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    const auto add = [&](const Command& command, const std::function<void()>& run) {
        QAction* action = addCommand(menu(), command, run);
        bar->addAction(action);
        return action;
    };
    add({"firstProbe", tr("Back to the &First Room"), Qt::Key_Less, "first"},
        [timeline] { timeline->setValue(0); });
    add({"previousRoom", tr("Previous Room"), Qt::Key_BracketLeft, "previous-room"},
        [timeline] { timeline->stepRooms(-1); });
    add({"previousProbe", tr("Previous Probe"), Qt::Key_Comma, "previous"},
        [timeline] { timeline->stepProbes(-1); });
    QAction* play = add({"play", tr("&Play or Pause the Replay"), Qt::Key_P, "play"},
                        [timeline] { timeline->togglePlaying(); });
    add({"nextProbe", tr("Next Probe"), Qt::Key_Period, "next"}, [timeline] { timeline->stepProbes(1); });
    add({"nextRoom", tr("Next Room"), Qt::Key_BracketRight, "next-room"},
        [timeline] { timeline->stepRooms(1); });
    add({"verdict", tr("Skip to the &Verdict"), Qt::Key_Greater, "last"},
        [timeline] { timeline->setValue(timeline->maximum()); });
    menu()->addSeparator();
    bar->addWidget(timeline);
    connect(timeline, &Timeline::playingChanged, play,
            [play](bool playing) { play->setIcon(themedIcon(playing ? "pause" : "play")); });
    connect(&inspection_, &Inspection::replayStarted, map_, [this] {
        map_->setWalking(false);
        map_->fitAll();
    });
    return bar;
}

void DungeonWorkspace::addViewControls() {
    QToolBar* bar = shell().toolBar;
    bar->addAction(addZoomCommands(map_, [this] { map_->fitAll(); }));
    const auto addLayer = [&](const Command& command, bool MapOverlays::*layer) {
        bar->addAction(addSwitch(shell().view, command, true,
                                 [this, layer](bool on) { inspection_.setOverlay(layer, on); }));
    };
    addLayer({"realTiles", tr("Real &Tiles"), Qt::Key_T, "tiles", tr("Off, rooms are plain blocks.")},
             &MapOverlays::realTiles);
    addLayer({"names", tr("Room &Names"), Qt::Key_R, "names"}, &MapOverlays::names);
    addLayer({"doors", tr("Doors, Locks and &Keys"), Qt::Key_K, "doors"}, &MapOverlays::doors);

    auto* paths =
        described(new QComboBox, "paths",
                  tr("What is drawn over a finished plan. Click a tile for the exit path from there."));
    QMenu* pathMenu = shell().view->addMenu(tr("&Paths"));
    own(pathMenu->menuAction());
    own(shell().view->addSeparator());
    for (int index = 0; index <= static_cast<int>(PathOverlay::ChokePoints); ++index) {
        const auto overlay = static_cast<PathOverlay>(index);
        paths->addItem(toText(overlayName(overlay)));
        addCommand(pathMenu, {"overlay", toText(overlayName(overlay)), Qt::Key_0 + index},
                   [this, overlay] { inspection_.showPaths(overlay); });
    }
    connect(paths, &QComboBox::activated, this,
            [this](int index) { inspection_.showPaths(static_cast<PathOverlay>(index)); });
    connect(&inspection_, &Inspection::overlaysChanged, paths,
            [this, paths] { paths->setCurrentIndex(static_cast<int>(inspection_.overlays().paths)); });
    addToToolBar(paths);

    QAction* walk = addSwitch(
        menu(), {"walk", tr("&Walk"), Qt::Key_W, "walk", tr("Move the player with the arrow keys.")}, false,
        [this](bool on) { map_->setWalking(on); });
    connect(map_, &MapView::walkEnded, walk, [walk] { walk->setChecked(false); });
    addLabelledButton(walk);
}

void DungeonWorkspace::addPanels() {
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* list = new AttemptList(inspection_);
    auto* survey = new SurveyPanel(document_, inspection_);
    QDockWidget* attempts = addDock("attemptsDock", tr("Attempts"), list, Qt::LeftDockWidgetArea);
    QDockWidget* verdict = addDock("verdictDock", tr("Verdict"), scrolling(new VerdictPanel(inspection_)),
                                   Qt::RightDockWidgetArea);
    auto* art = new QStackedWidget;
    art->addWidget(new LookGrid(document_, inspection_));
    art->addWidget(makePrefabList(inspection_));
    QDockWidget* looks = addDock("looksDock", tr("Palettes and Tile Sets"), art, Qt::RightDockWidgetArea);
    // Prefabs keep their own art.
    connect(&inspection_, &Inspection::shownChanged, art, [this, art, looks] {
        const bool isOfPrefabs = inspection_.shown()->recipe.usesPrefabs();
        art->setCurrentIndex(isOfPrefabs ? 1 : 0);
        looks->setWindowTitle(isOfPrefabs ? tr("Prefabs") : tr("Palettes and Tile Sets"));
    });
    QDockWidget* surveyDock = addDock("surveyDock", tr("Survey"), survey, Qt::BottomDockWidgetArea);
    QDockWidget* pins =
        addDock("pinsDock", tr("Pinned"), new PinList(document_, inspection_), Qt::LeftDockWidgetArea);
    tabifyDockWidget(attempts, pins);
    attempts->raise();
    resizeDocks({attempts, verdict}, {215, 290}, Qt::Horizontal);
    resizeDocks({verdict, looks, surveyDock}, {320, 310, 235}, Qt::Vertical);
    connect(survey, &SurveyPanel::outcomeChosen, list, [list, attempts](Outcome outcome) {
        attempts->show();
        attempts->raise();
        list->listOutcome(outcome);
    });
    connect(survey, &SurveyPanel::said, this, &Workspace::said);
    addCommand(menu(), {"saveReport", tr("Save Survey &Report...")}, [survey] { survey->saveReport(); });
}

void DungeonWorkspace::addEditing(QToolBar* tools) {
    QMenu* toolMenu = shell().edit->addMenu(tr("&Tools"));
    own(toolMenu->menuAction());
    tools->addActions(addChoices(toolMenu, tileToolCommands(), 0,
                                 [this](int tool) { editor_.setTool(static_cast<TileTool>(tool)); }));
    QList<QAction*> buttons;
    for (const EditCommand& edit : editCommands(editor_, this)) {
        QAction* action = addCommand(shell().edit, edit.command, edit.run);
        if (edit.hasButton)
            buttons.push_back(action);
        connect(&editor_, &MapEditor::changed, action, [this, action, applies = edit.applies] {
            action->setEnabled(editor_.dungeon() != nullptr &&
                               applies(*editor_.dungeon(), editor_.selection()));
        });
    }
    connect(&editor_, &MapEditor::changed, this, [this, lock = findChild<QAction*>("lockRooms")] {
        lock->setText(editor_.isSelectionLocked() ? tr("Un&lock") : tr("&Lock"));
    });
    QDockWidget* dock =
        addDock("editDock", tr("Edit"), makeEditPanel(editor_, buttons), Qt::RightDockWidgetArea);
    auto* looks = findChild<QDockWidget*>("looksDock");
    tabifyDockWidget(looks, dock);
    looks->raise();
    connect(&editor_, &MapEditor::toolChanged, dock, &QWidget::raise);
    connect(&editor_, &MapEditor::changed, dock, [this, dock] {
        if (editor_.selection().size() > 0)
            dock->raise();
    });
    connect(&editor_, &MapEditor::said, this, &Workspace::said);
    editor_.select({});
}

void DungeonWorkspace::addFileCommands() {
    auto* exporting = new Exporting(document_, this);
    connect(exporting, &Exporting::said, this, &Workspace::said);
    addToolBarGap();
    addLabelledButton(addCommand(menu(),
                                 {"pin", tr("P&in"), Qt::CTRL | Qt::Key_D, "pin",
                                  tr("Keep this dungeon in the project, just as it is.")},
                                 [this] { pinDungeon(); }));
    addLabelledButton(addCommand(shell().file, {"export", tr("&Export..."), Qt::CTRL | Qt::Key_E, "export"},
                                 [this, exporting] { exporting->askAndExport(acceptedPin()); }));
    addCommand(shell().file,
               {"exportAgain", tr("Export A&gain"), Qt::Key_F5, nullptr,
                tr("With the last export's choices. It asks only before replacing someone's edits.")},
               [this, exporting] { exporting->exportAgain(acceptedPin()); });
    addCommand(shell().file,
               {"exportPack",
                tr("Export for a Ga&me..."),
                {},
                nullptr,
                tr("The recipe as a pack, from which a game generates dungeons as it runs.")},
               [this] {
                   if (PackDialog dialog(this, document_); dialog.exec() == QDialog::Accepted)
                       emit said(phrase(tr("Exported %1"), dialog.path()));
               });
}

const LiveSurvey& DungeonWorkspace::survey() const {
    return findChild<SurveyPanel*>()->survey();
}

void DungeonWorkspace::openDungeon(const Project& file) {
    inspection_.showPin(document_.adoptDungeon(file.pins[0], file.art));
    findChild<QDockWidget*>("pinsDock")->raise();
}

Pin DungeonWorkspace::acceptedPin() {
    if (inspection_.isFurnishing() ||
        (inspection_.isSearching() && (inspection_.showsAttempt() || !inspection_.shown())))
        throw JobError(Message::tr("The dungeon is still being generated. Try again in a moment."));
    if (!inspection_.failure().empty())
        throw JobError(inspection_.failure());
    if (inspection_.isOutOfDate() && inspection_.showsAttempt())
        throw JobError(Message::tr("The recipe has faults. Mend them in the Recipe workspace first."));
    // A pinned dungeon is the designer's to keep and export, whatever rule it breaks.
    const auto isRejected = [this] {
        return !inspection_.shown() ||
               (inspection_.showsAttempt() && !inspection_.shown()->attempt.isAccepted());
    };
    if (isRejected())
        inspection_.showDungeon();
    if (isRejected())
        throw JobError(Message::tr("There is no dungeon: no attempt of this seed was accepted."));
    return inspection_.shownAsPin();
}

void DungeonWorkspace::pinDungeon() {
    const Pin wanted = acceptedPin();
    const std::vector<Pin>& pins = document_.project().pins;
    if (std::none_of(pins.begin(), pins.end(), [&wanted](const Pin& pin) {
            return pin.dungeon == wanted.dungeon && pin.look == wanted.look;
        }))
        document_.addPin(wanted);
    emit said(phrase(tr("Seed %1 is pinned. It is saved with the project."), wanted.dungeon->attempt.seed));
}

} // namespace mortar::ui
