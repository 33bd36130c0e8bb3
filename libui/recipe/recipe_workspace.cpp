#include "libui/recipe/recipe_workspace.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/json/json_rewrite.h"
#include "libcore/io/seeds.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/graph_view.h"
#include "libui/recipe/parameters/run_page.h"
#include "libui/recipe/parts/part_forms.h"
#include "libui/recipe/templates/template_view.h"
#include "libui/shell/tile_tools.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/panels.h"
#include "libui/widgets/quick_search.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>

namespace mortar::ui {

RecipeWorkspace::RecipeWorkspace(Document& document, Inspection& inspection, const LiveSurvey& survey,
                                 const Shell& shell)
    : Workspace("recipe", tr("&Recipe"), shell), editor_(document), proof_(document),
      graph_(new GraphView(editor_, survey, proof_)), graphTools_(toolStrip()),
      graphPicture_(packed(
          column({makeProofBanner(proof_, [this, &inspection, &survey] { showSoftLock(inspection, survey); }),
                  makePartBar(editor_),
                  Grow{row({graphTools_, Grow{graph_}, makeGrowthSheet(editor_, inspection)})}}))) {
    graphPicture_->setFocusProxy(graph_);
    addGraphCommands();
    addPages(inspection, survey);
    addFeedback(document, inspection, survey);

    addToolBarGap();
    addLabelledButton(addCommand(menu(), {"otherSample", tr("&New Seed"), Qt::Key_N, "dice"},
                                 [&inspection] { inspection.setSeed(drawShortSeed()); }));
    addPrimaryButton(addCommand(menu(),
                                {"inspect", tr("&Inspect"), Qt::Key_D, nullptr,
                                 tr("Open the sample dungeon in the Dungeon workspace.")},
                                [this] { emit dungeonRequested(); }),
                     "forward");
    addCommand(shell.file, {"saveRecipe", tr("Save Re&cipe Alone..."), Qt::CTRL | Qt::Key_E},
               [this] { saveRecipe(); });

    connect(&editor_, &RecipeEditor::changed, this,
            [this] { offerPage("templatePage", !editor_.recipe().traits().hasOwnArt); });
    connect(&editor_, &RecipeEditor::said, this, &Workspace::said);
    connect(&editor_, &RecipeEditor::itemChosen, this, [this] { showPage("graphPage"); });
    connect(&editor_, &RecipeEditor::ruleChosen, this, [this] { showPage("rulePage"); });
    connect(&editor_, &RecipeEditor::drawingChosen, this, [this] { showPage("templatePage"); });
    connect(&editor_, &RecipeEditor::partOpened, this, [this] {
        if (!editor_.part().empty())
            showPage("partPage");
    });
    // The other pages are about the whole recipe.
    connect(this, &Workspace::pageShown, this, [this] {
        if (!showsPage("graphPage") && !showsPage("partPage"))
            editor_.openPart({});
    });
    connect(graph_, &GraphView::namingRequested, this, &RecipeWorkspace::nameRoom);
    // Queued, so that the graph has the new recipe by then.
    connect(&document, &Document::recipeReplaced, graph_, &GraphView::fitAll, Qt::QueuedConnection);
}

RecipeWorkspace::~RecipeWorkspace() {
    deletePages();
}

void RecipeWorkspace::addGraphCommands() {
    QList<QAction*> commands;
    const auto add = [&](const Command& command, const std::function<void()>& run) {
        return commands.emplace_back(addCommand(menu(), command, run));
    };
    addLabelledButton(add({"addRoom", tr("&Add Room"), Qt::Key_A, "new",
                           tr("Add a room, with a link to it from the selected room.")},
                          [this] { graph_->addRoom(); }));
    addLabelledButton(add({"addLink", tr("&Link..."), Qt::Key_L, "line",
                           tr("Link two rooms. You can also drag from a room's dot to another room.")},
                          [this] { askForLink(); }));
    add({"nameRoom", tr("&Rename Room"), Qt::Key_F2}, [this] { nameRoom(); });
    add({"nextLink", tr("Select the Room's Next Lin&k"), Qt::Key_K}, [this] { graph_->chooseNextLink(); });
    add({"makeStart", tr("Make It the &Start")}, [this] { graph_->makeChosenRoom(true); });
    add({"makeExit", tr("Make It the E&xit")}, [this] { graph_->makeChosenRoom(false); });
    graphTools_->addAction(add({"removeChosen", tr("&Delete"), QKeySequence::Delete, "remove",
                                tr("Remove the selected rooms, or the link.")},
                               [this] { removeChosen(editor_); }));
    graphTools_->addAction(
        add({"arrange", tr("Arran&ge"), Qt::Key_G, "graph", tr("Tidy the graph, with the start at the top.")},
            [this] { graph_->arrange(); }));
    menu()->addSeparator();
    add({"makePart", tr("Make a &Part..."), Qt::Key_P, nullptr,
         tr("Turn the selected rooms into a part, which any link can then use.")},
        [this] { makeChosenRoomsAPart(this, editor_); });
    add({"makeRow", tr("Make a Ro&w of Parts..."), Qt::Key_V, nullptr,
         tr("Turn the selected link into a row of parts, which are picked anew for each dungeon.")},
        [this] { makeChosenLinkARow(this, editor_); });
    menu()->addSeparator();
    addRoomCommands(commands);
    graph_->setContextMenuPolicy(Qt::ActionsContextMenu);
    graph_->addActions(commands);
    tieTo(graphPicture_, commands);
    graphTools_->addAction(addZoomCommands(graph_, [this] {
        graph_->fitAll();
        findChild<TemplateView*>()->fitAll();
    }));
}

void RecipeWorkspace::addRoomCommands(QList<QAction*>& commands) {
    const auto add = [&](const Command& command, const std::function<void()>& run) {
        return commands.emplace_back(addCommand(shell().edit, command, run));
    };
    add({"cutRooms", tr("Cu&t"), QKeySequence::Cut}, [this] {
        copyRooms(editor_);
        if (!editor_.rooms().empty())
            removeChosen(editor_);
    });
    add({"copyRooms", tr("&Copy"), QKeySequence::Copy}, [this] { copyRooms(editor_); });
    add({"pasteRooms", tr("&Paste"), QKeySequence::Paste},
        [this] { pasteRooms(editor_, graph_->placeToPaste()); });
    add({"chooseAllRooms", tr("Select &All"), QKeySequence::SelectAll}, [this] {
        std::set<int> all;
        for (int room = 0; room <= editor_.recipe().exitSpec(); ++room)
            all.insert(room);
        editor_.chooseRooms(all);
    });
    add({"spaceRooms", tr("Space &Evenly")}, [this] { spaceRoomsEvenly(editor_); });
    graphTools_->addActions({
        add({"duplicateRooms", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, "copy",
             tr("Copy the selected rooms, with the links between them.")},
            [this] { duplicateRooms(editor_); }),
        add({"alignInRow", tr("Align in a &Row"), Qt::SHIFT | Qt::Key_H, "align-row"},
            [this] { alignRooms(editor_, Qt::Horizontal); }),
        add({"alignInColumn", tr("Align in a Co&lumn"), Qt::SHIFT | Qt::Key_V, "align-column"},
            [this] { alignRooms(editor_, Qt::Vertical); }),
        add({"findRoom", tr("&Find a Room..."), QKeySequence::Find, "search"}, [this] { findRoom(); }),
    });
}

void RecipeWorkspace::tieTo(const QWidget* picture, const QList<QAction*>& commands) {
    connect(this, &Workspace::pageShown, this, [this, picture, commands] {
        for (QAction* command : commands)
            command->setEnabled(showsPicture(picture));
    });
}

void RecipeWorkspace::addTemplateTools(QToolBar* strip, const QWidget* picture) {
    // A template has no rooms or doors to select.
    std::vector<Command> commands = tileToolCommands();
    commands.erase(commands.begin());
    strip->addActions(addChoices(menu()->addMenu(tr("&Tools")), commands, 0,
                                 [view = picture->findChild<TemplateView*>()](int tool) {
                                     view->setTool(static_cast<TileTool>(tool + 1));
                                 }));
    tieTo(picture, strip->actions());
}

void RecipeWorkspace::addPages(Inspection& inspection, const LiveSurvey& survey) {
    const auto sample = [this, &inspection]() -> const Layout* {
        const auto& shown = inspection.shown();
        return shown && shown->connectivity && shown->isOf(editor_.document().recipe()) ? &shown->layout()
                                                                                        : nullptr;
    };
    QToolBar* tools = toolStrip();
    const Page templates = makeTemplatePage(editor_, inspection, tools);
    addTemplateTools(tools, templates.picture);
    addPage({"graphPage", tr("Graph"), {}, "graph", tr("Change the selected room or link.")},
            {scrolling(makeItemForm(editor_)), graphPicture_}, "own-dungeon.md");
    addPage({"partPage",
             tr("Parts"),
             {},
             "parts",
             tr("Give each seed a different graph, built from small parts.")},
            {scrolling(makePartPanel(editor_)), graphPicture_}, "missions.md");
    addPage({"rulePage", tr("Rules"), {}, "rules", tr("Conditions that every layout must meet.")},
            {scrolling(makeRulePanel(editor_, sample)), graphPicture_}, "own-dungeon.md#rules");
    addPage({"keyPage", tr("Keys"), {}, "key", tr("Which keys are used up, and where they may lie.")},
            {scrolling(makeKeyPanel(editor_)), graphPicture_}, "progression.md");
    addPage({"templatePage",
             tr("Templates"),
             {},
             "pencil",
             tr("Paint the walls, furniture and objects of rooms.")},
            templates, "own-dungeon.md#paint-a-room");
    addPage({"spawnPage", tr("Spawns"), {}, "spawns", tr("Which enemies and items appear, and how often.")},
            makeSpawnPage(editor_, survey), "progression.md#enemies-and-items");
    auto* run = new RunView(editor_, inspection);
    connect(run, &RunView::levelOpened, this, &RecipeWorkspace::dungeonRequested);
    addPage({"runPage",
             tr("Levels"),
             {},
             "run",
             tr("Make a series of levels from one recipe, with parameters such as the depth.")},
            {scrolling(makeParameterForm(editor_, *run)), run}, "missions.md#let-it-grow-with-the-depth");
    addPage({"settingsPage", tr("Settings", "short"), {}, "settings", tr("Settings for the whole recipe.")},
            {scrolling(makeSettingsForm(editor_)), graphPicture_}, "own-dungeon.md#settings");
    // After a name has been typed, the graph's keys work again.
    connect(findChild<QLineEdit*>("roomName"), &QLineEdit::returnPressed, graph_,
            qOverload<>(&QWidget::setFocus));
}

void RecipeWorkspace::addFeedback(Document& document, const Inspection& inspection,
                                  const LiveSurvey& survey) {
    addFooter(panelOf(column({makeSamplePanel(inspection, survey, proof_), makeCureList(proof_, document),
                              makeUnderpassButton(editor_), makeFindingList(editor_)})));
}

void RecipeWorkspace::findRoom() {
    std::vector<QuickSearch::Entry> entries;
    for (const RoomSpec& room : editor_.recipe().rooms)
        entries.push_back({toText(room.name), (toTexts(room.tags) + toTexts(room.gives)).join(", ")});
    if (const std::optional<int> room =
            QuickSearch(this, tr("Type a room's name, tag or key"), entries).ask())
        graph_->showRoom(*room);
}

void RecipeWorkspace::showSoftLock(Inspection& inspection, const LiveSurvey& survey) {
    const int example = survey.report().tally.examples[Outcome::softLock().number()];
    if (inspection.shown() && inspection.shown()->attempt.verdict.proof.verdict != Safety::Safe)
        inspection.markRule(Outcome::softLock());
    else if (example != none)
        inspection.showAttempt(example);
    emit dungeonRequested();
}

void RecipeWorkspace::nameRoom() {
    showPage("graphPage");
    auto* name = findChild<QLineEdit*>("roomName");
    name->setFocus();
    name->selectAll();
}

void RecipeWorkspace::askForLink() {
    FormDialog dialog(this, tr("Add Link"));
    const auto addEnd = [&](const char* name, const QString& label, int room) {
        QComboBox* box = dialog.addChoice(name, label, toTexts(roomNames(editor_.recipe())));
        box->setCurrentIndex(room);
        return box;
    };
    const QComboBox* from = addEnd("newLinkFrom", tr("From"), std::max(0, editor_.item().room));
    const QComboBox* to = addEnd("newLinkTo", tr("To"), editor_.recipe().exitSpec());
    if (dialog.ask())
        graph_->addLink(from->currentIndex(), to->currentIndex());
}

void RecipeWorkspace::saveRecipe() {
    const QString path = askSavePath(this, tr("Save Recipe"), fileStem(toText(editor_.recipe().name)),
                                     {tr("Recipe (*.json)")});
    if (path.isEmpty())
        return;
    const QString& own = editor_.document().recipePath();
    writeFiles(
        {{path, withCommentsOfFile(own, toBytes(printRecipe(withDefaultValues(editor_.document().recipe()),
                                                            realFolderOf(path))))}},
        editor_.document().sources({own}));
    emit said(phrase(tr("Saved %1"), path));
}

} // namespace mortar::ui
