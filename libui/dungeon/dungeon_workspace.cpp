#include "libui/dungeon/dungeon_workspace.h"

#include "libcore/explain/survey_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/io/seeds.h"
#include "libui/dungeon/attempt_list.h"
#include "libui/dungeon/editing/edit_panel.h"
#include "libui/dungeon/exporting.h"
#include "libui/dungeon/gallery.h"
#include "libui/dungeon/look_grid.h"
#include "libui/dungeon/map_view.h"
#include "libui/dungeon/pack_dialog.h"
#include "libui/dungeon/side_lists.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/dungeon/survey/survey_panel.h"
#include "libui/dungeon/timeline.h"
#include "libui/dungeon/verdict_panel.h"
#include "libui/shell/language.h"
#include "libui/shell/tile_tools.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"
#include "libui/widgets/quick_search.h"

#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace mortar::ui {

namespace {

/// So that the designer sees at once what an edit has broken.
QWidget* withVerdict(QWidget* editPanel, Inspection& inspection) {
    QBoxLayout* layout = column(
        {Grow{editPanel},
         panelOf(column({sectionLabel(DungeonWorkspace::tr("Verdict")), new VerdictPanel(inspection)}))});
    editPanel->setMinimumHeight(15 * editPanel->fontMetrics().height());
    editPanel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    return scrolling(packed(layout));
}

} // namespace

DungeonWorkspace::DungeonWorkspace(Document& document, const Shell& shell)
    : Workspace("dungeon", tr("&Dungeon"), shell), document_(document), inspection_(document),
      editor_(document, inspection_), map_(new MapView(editor_)) {
    addSeedControls();
    QToolBar* strip = toolStrip();
    QWidget* editPanel = addEditing(strip);
    addViewControls(strip);
    addFloorControls();
    addPages(withTools(strip, map_), editPanel);
    addFileCommands();
    connect(&document, &Document::replaced, this, &DungeonWorkspace::showEditedPin, Qt::QueuedConnection);
    connect(map_, &MapView::placeChanged, this, &Workspace::placeChanged);
}

DungeonWorkspace::~DungeonWorkspace() {
    deletePages();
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
    const auto generate = [this, seed] { inspection_.setSeed(static_cast<Seed>(seed->value())); };
    connect(seed, &QDoubleSpinBox::valueChanged, this, generate);
    connect(&inspection_, &Inspection::searched, seed, [this, seed, key] {
        const QSignalBlocker quiet(seed);
        seed->setValue(inspection_.seed());
        QSettings().setValue(key, inspection_.seed());
    });
    generate();

    addToToolBar(labelFor(seed, tr(" Seed ")));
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

void DungeonWorkspace::addViewControls(QToolBar* strip) {
    strip->addSeparator();
    strip->addAction(addZoomCommands(map_, [this] { map_->fitAll(); }));
    strip->addAction(addCommand(shell().edit,
                                {"findRoomOnMap", tr("&Find a Room..."), QKeySequence::Find, "search"},
                                [this] { findRoom(); }));
    const auto addLayer = [&](const Command& command, bool MapOverlays::*layer) {
        strip->addAction(addSwitch(shell().view, command, true,
                                   [this, layer](bool on) { inspection_.setOverlay(layer, on); }));
    };
    addLayer({"realTiles", tr("Real &Tiles"), Qt::Key_T, "tiles",
              tr("When this is off, rooms are drawn as plain blocks.")},
             &MapOverlays::realTiles);
    addLayer({"names", tr("Room &Names"), Qt::Key_R, "names"}, &MapOverlays::names);
    addLayer({"doors", tr("Doors, Locks and &Keys"), Qt::Key_K, "doors"}, &MapOverlays::doors);

    auto* paths = described(
        new QComboBox, "paths",
        tr("Which paths are drawn over the map. Click a tile to see the way from there to the exit."));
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

    addSwitch(shell().view,
              {"animate",
               tr("Play Ani&mations"),
               {},
               nullptr,
               tr("Water, torches and other animated tiles move when the map is close enough.")},
              true, [this](bool on) { map_->setAnimated(on); });
    QAction* walk = addSwitch(
        menu(), {"walk", tr("&Walk"), Qt::Key_W, "walk", tr("Move the player with the arrow keys.")}, false,
        [this](bool on) {
            if (on && !map_->isVisible())
                showPage("verdictPage");
            map_->setWalking(on);
        });
    connect(map_, &MapView::walkEnded, walk, [walk] { walk->setChecked(false); });
    addLabelledButton(walk);
}

void DungeonWorkspace::addFloorControls() {
    QAction* up = addCommand(shell().view, {"floorUp", tr("A Floor &Up"), Qt::Key_PageUp, "up"},
                             [this] { inspection_.showFloor(inspection_.floor() + 1); });
    QAction* down = addCommand(shell().view, {"floorDown", tr("A Floor D&own"), Qt::Key_PageDown, "down"},
                               [this] { inspection_.showFloor(inspection_.floor() - 1); });
    QAction* all = addSwitch(
        shell().view,
        {"allFloors", tr("&All Floors"), Qt::Key_A, "layers",
         tr("Show the floors one above the other, with the way to the exit. Click one to go there.")},
        false, [this](bool on) {
            if (on != inspection_.isStacked())
                inspection_.setStacked(on);
        });
    for (const auto signal : {&Inspection::floorChanged, &Inspection::shownChanged})
        connect(&inspection_, signal, all, [this, all] { all->setChecked(inspection_.isStacked()); });
    own(shell().view->addSeparator());
    map_->addFloorSwitch({up, down, all});
}

QWidget* DungeonWorkspace::makeVerdictPanel() {
    lists_ = new QTabWidget;
    lists_->setDocumentMode(true);
    auto* attempts = new AttemptList(inspection_);
    lists_->addTab(attempts, tr("Attempts"));
    lists_->addTab(new PinList(document_, inspection_, findChild<QAction*>("takeSettings")), tr("Pinned"));
    connect(&document_, &Document::pinsChanged, lists_, [this] {
        const std::size_t pins = document_.project().pins.size();
        lists_->setTabText(1, pins == 0 ? tr("Pinned") : phrase("%1 (%2)", tr("Pinned"), pins));
    });
    lists_->setMinimumHeight(7 * fontMetrics().height());
    lists_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QWidget* improve =
        button("showSurvey", tr("Counting..."),
               tr("See why the other attempts are rejected, and which changes to the recipe would help."),
               [this] { showPage("surveyPage"); });
    connect(&survey(), &LiveSurvey::counted, improve, [this, improve] {
        const Tally& tally = survey().report().tally;
        improve->setProperty("text", tally.attempts == 0
                                         ? tr("Counting...")
                                         : phrase(tr("%1: see what would help"), acceptanceHeadline(tally)));
        improve->setHidden(inspection_.wasNeverSound() ||
                           (tally.attempts > 0 && tally.accepted() == tally.attempts));
    });
    connect(&inspection_, &Inspection::searched, lists_,
            [this] { lists_->setTabVisible(0, !inspection_.wasNeverSound()); });
    connect(survey_, &SurveyPanel::outcomeChosen, attempts, [this, attempts](Outcome outcome) {
        showPage("verdictPage");
        lists_->setCurrentWidget(attempts);
        attempts->listOutcome(outcome);
    });
    return scrolling(panelOf(column({new VerdictPanel(inspection_), makeTimeline(), Grow{lists_}, improve})));
}

void DungeonWorkspace::addPages(QWidget* mapPicture, QWidget* editPanel) {
    survey_ = new SurveyPanel(document_, inspection_);
    auto* gallery = new Gallery(inspection_);
    auto* art = new QStackedWidget;
    art->addWidget(new LookGrid(document_, inspection_));
    art->addWidget(panelOf(column({makePrefabList(inspection_)})));
    const auto showOnMap = [this](int attempt) {
        inspection_.showAttempt(attempt);
        showPage("verdictPage");
    };
    addPage({"verdictPage",
             tr("Verdict"),
             {},
             "verdict",
             tr("Why this attempt was accepted or rejected, and a list of the seed's other attempts.")},
            {makeVerdictPanel(), mapPicture}, "inspector.md");
    addPage({"surveyPage", tr("Survey"), {}, "survey", tr("How many attempts fail, and what would help.")},
            {survey_, mapPicture}, "inspector.md#measure-a-cure");
    addPage({"chartPage",
             tr("Charts"),
             {},
             "charts",
             tr("Charts of where attempts fail, and of what the accepted ones are like.")},
            makeChartPage(survey(), showOnMap), "inspector.md#read-the-charts");
    addPage({"galleryPage",
             tr("Gallery"),
             {},
             "gallery",
             tr("The dungeons of many seeds side by side, to choose from.")},
            {gallery, gallery->cards()}, "own-dungeon.md#pick-pin-and-export");
    addPage({"lookPage",
             tr("Look"),
             {},
             "look",
             tr("Choose a palette and a tile set. For your own rooms, see which prefabs are used.")},
            {art, mapPicture}, "tiles.md#looks");
    addPage({"editPage",
             tr("Edit", "short"),
             {},
             "pencil",
             tr("Change the selected room, door or object, or choose what to paint with.")},
            {withVerdict(editPanel, inspection_), mapPicture}, "editing.md");

    // Prefabs keep their own art.
    connect(&inspection_, &Inspection::shownChanged, art,
            [this, art] { art->setCurrentIndex(inspection_.shown()->recipe.traits().hasOwnArt ? 1 : 0); });
    connect(gallery, &Gallery::mapRequested, this, [this] { showPage("verdictPage"); });
    connect(&editor_, &MapEditor::toolChanged, this, [this] { showPage("editPage"); });
    connect(&editor_, &MapEditor::changed, this, [this, before = MapSelection()]() mutable {
        if (std::exchange(before, editor_.selection()) != editor_.selection() &&
            editor_.selection().size() > 0)
            showPage("editPage");
    });
    connect(survey_, &SurveyPanel::said, this, &Workspace::said);
    QAction* report =
        addCommand(menu(), {"saveReport", tr("Save Survey &Report...")}, [this] { survey_->saveReport(); });
    connect(&inspection_, &Inspection::searched, this, [this, report] {
        report->setEnabled(!inspection_.wasNeverSound());
        for (const char* page : {"surveyPage", "chartPage", "galleryPage"})
            offerPage(page, !inspection_.wasNeverSound());
    });
}

void DungeonWorkspace::findRoom() {
    const std::shared_ptr<const Dungeon> shown = inspection_.shown();
    if (!shown)
        return;
    std::vector<QuickSearch::Entry> entries;
    for (int room = 0; room < std::ssize(shown->layout().rooms); ++room)
        entries.push_back(
            {toText(roomName(shown->layout(), room)),
             toText(drawingOf(shown->layout(), shown->layout().rooms[room], DrawingKind::Prefab))});
    if (const std::optional<int> room = QuickSearch(this, tr("Type a room's name"), entries).ask();
        room && shown == inspection_.shown()) {
        if (!map_->isVisible())
            showPage("verdictPage");
        map_->showRoom(*room);
    }
}

QWidget* DungeonWorkspace::addEditing(QToolBar* strip) {
    QMenu* toolMenu = shell().edit->addMenu(tr("&Tools"));
    own(toolMenu->menuAction());
    strip->addActions(addChoices(toolMenu, tileToolCommands(), 0,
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
    connect(&editor_, &MapEditor::said, this, &Workspace::said);
    QWidget* panel = makeEditPanel(editor_, buttons);
    editor_.select({});
    return panel;
}

void DungeonWorkspace::addFileCommands() {
    auto* exporting = new Exporting(document_, this);
    connect(exporting, &Exporting::said, this, &Workspace::said);
    addToolBarGap();
    addLabelledButton(addCommand(menu(),
                                 {"pin", tr("P&in"), Qt::CTRL | Qt::Key_D, "pin",
                                  tr("Keep this dungeon in the project, just as it is.")},
                                 [this] { pinDungeon(); }));
    addPrimaryButton(addCommand(shell().file, {"export", tr("&Export..."), Qt::CTRL | Qt::Key_E},
                                [this, exporting] { exporting->askAndExport(acceptedPin()); }),
                     "export");
    addCommand(shell().file,
               {"exportAgain", tr("Export A&gain"), Qt::Key_F5, nullptr,
                tr("Export with the same choices as last time. Mortar asks only before it replaces a file "
                   "that has been edited since.")},
               [this, exporting] { exporting->exportAgain(acceptedPin()); });
    addCommand(shell().file,
               {"exportPack",
                tr("Export for a Ga&me..."),
                {},
                nullptr,
                tr("Write the recipe as a pack, from which a game generates dungeons as it runs.")},
               [this] {
                   if (PackDialog dialog(this, document_); dialog.exec() == QDialog::Accepted)
                       emit said(phrase(tr("Exported %1"), dialog.path()));
               });
}

const LiveSurvey& DungeonWorkspace::survey() const {
    return survey_->survey();
}

void DungeonWorkspace::openDungeon(const Project& file) {
    inspection_.showPin(document_.adoptDungeon(file.pins[0], file.art));
    showPage("verdictPage");
    lists_->setCurrentIndex(1);
}

void DungeonWorkspace::showEditedPin() {
    const std::vector<Pin>& pins = document_.project().pins;
    if (!pins.empty() && pins.back().dungeon->edits.isEdited) {
        inspection_.showPin(pins.back());
        lists_->setCurrentIndex(1);
    }
}

Pin DungeonWorkspace::acceptedPin() {
    if (inspection_.isFurnishing() ||
        (inspection_.isSearching() && (inspection_.showsAttempt() || !inspection_.shown())))
        throw JobError(Message::tr("The dungeon is still being generated. Try again in a moment."));
    if (!inspection_.failure().empty())
        throw JobError(inspection_.failure());
    if (inspection_.isOutOfDate() && inspection_.showsAttempt())
        throw JobError(Message::tr("The recipe has errors. Fix them in the Recipe workspace first."));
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
    if (std::ranges::none_of(pins, [&wanted](const Pin& pin) {
            return pin.dungeon == wanted.dungeon && pin.look == wanted.look;
        }))
        document_.addPin(wanted);
    emit said(phrase(tr("Seed %1 is pinned. It is saved with the project."), wanted.dungeon->attempt.seed));
}

} // namespace mortar::ui
