#include "libui/recipe/recipe_workspace.h"

#include "libcore/files/files.h"
#include "libcore/formats/rooms/source_loading.h"
#include "libcore/project/recipe/recipe_writer.h"
#include "libcore/system/seeds.h"
#include "libui/recipe/feedback.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/graph_view.h"
#include "libui/recipe/progression/key_forms.h"
#include "libui/recipe/progression/proof_panels.h"
#include "libui/recipe/progression/spawn_page.h"
#include "libui/recipe/templates/template_view.h"
#include "libui/shell/dialogs.h"
#include "libui/shell/form_dialog.h"
#include "libui/shell/language.h"
#include "libui/shell/tile_tools.h"
#include "libui/shell/widgets.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>

namespace mortar::ui {

RecipeWorkspace::RecipeWorkspace(Document& document, Inspection& inspection, const LiveSurvey& survey,
                                 const Shell& shell)
    : Workspace("recipe", tr("&Recipe"), shell), editor_(document), proof_(document),
      graph_(new GraphView(editor_, survey, proof_)), pages_(new QTabWidget) {
    pages_->setDocumentMode(true);
    auto* graphPage = new QWidget;
    graphPage->setLayout(
        column({makeProofBanner(proof_, [this, &inspection, &survey] { showSoftLock(inspection, survey); }),
                graph_}));
    graphPage->layout()->setContentsMargins({});
    graphPage->layout()->setSpacing(0);
    graphPage->setFocusProxy(graph_);
    pages_->addTab(graphPage, tr("Graph"));
    QToolBar* tools = toolStrip();
    pages_->addTab(makeTemplatePanel(editor_, inspection, tools), tr("Templates"));
    pages_->addTab(makeSpawnPage(editor_, survey), tr("Spawns"));
    setCentralWidget(pages_);
    setFocusProxy(graph_);
    addGraphCommands();
    addTemplateTools(tools);
    addPanels(document, inspection, survey);

    addToolBarGap();
    addLabelledButton(addCommand(menu(), {"otherSample", tr("&New Seed"), Qt::Key_N, "dice"},
                                 [&inspection] { inspection.setSeed(drawShortSeed()); }));
    addLabelledButton(addCommand(
        menu(),
        {"inspect", tr("&Inspect"), Qt::Key_D, "walk", tr("Open the sample in the Dungeon workspace.")},
        [this] { emit dungeonRequested(); }));
    addCommand(shell.file, {"saveRecipe", tr("Save Re&cipe Alone..."), Qt::CTRL | Qt::Key_E},
               [this] { saveRecipe(); });

    connect(&editor_, &RecipeEditor::changed, pages_,
            [this] { pages_->setTabVisible(1, !editor_.recipe().usesPrefabs()); });
    connect(&editor_, &RecipeEditor::said, this, &Workspace::said);
    connect(&editor_, &RecipeEditor::partChosen, this, [this] { pages_->setCurrentIndex(0); });
    connect(&editor_, &RecipeEditor::drawingChosen, this, [this] { pages_->setCurrentIndex(1); });
    connect(graph_, &GraphView::namingRequested, this, &RecipeWorkspace::nameRoom);
    // Queued, so that the graph has the new recipe by then.
    connect(&document, &Document::replaced, graph_, &GraphView::fitAll, Qt::QueuedConnection);
}

RecipeWorkspace::~RecipeWorkspace() {
    deletePanels();
}

void RecipeWorkspace::addGraphCommands() {
    QList<QAction*> commands;
    const auto add = [&](const Command& command, const std::function<void()>& run) {
        return commands.emplace_back(addCommand(menu(), command, run));
    };
    addLabelledButton(
        add({"addRoom", tr("&Add Room"), Qt::Key_A, "new", tr("It is linked from the chosen room.")},
            [this] { graph_->addRoom(); }));
    addLabelledButton(
        add({"addLink", tr("&Link..."), Qt::Key_L, "line", tr("Or drag from a room's dot to another room.")},
            [this] { askForLink(); }));
    add({"nameRoom", tr("&Rename Room"), Qt::Key_F2}, [this] { nameRoom(); });
    add({"nextLink", tr("Choose the Room's Next Lin&k"), Qt::Key_K}, [this] { graph_->chooseNextLink(); });
    add({"makeStart", tr("Make It the &Start")}, [this] { graph_->makeChosenRoom(true); });
    add({"makeExit", tr("Make It the E&xit")}, [this] { graph_->makeChosenRoom(false); });
    addLabelledButton(add(
        {"removePart", tr("&Delete"), QKeySequence::Delete, "eraser", tr("Remove the chosen room or link.")},
        [this] { graph_->removeChosen(); }));
    addLabelledButton(add(
        {"arrange", tr("Arran&ge"), Qt::Key_G, "tiles", tr("Lay the graph out afresh, from the start down.")},
        [this] { graph_->arrange(); }));
    menu()->addSeparator();
    graph_->setContextMenuPolicy(Qt::ActionsContextMenu);
    graph_->addActions(commands);
    connect(pages_, &QTabWidget::currentChanged, this, [commands](int page) {
        for (QAction* command : commands)
            command->setEnabled(page == 0);
    });
    shell().toolBar->addAction(addZoomCommands(graph_, [this] {
        graph_->fitAll();
        findChild<TemplateView*>()->fitAll();
    }));
}

void RecipeWorkspace::addTemplateTools(QToolBar* strip) {
    // A template has no rooms or doors to select.
    std::vector<Command> commands = tileToolCommands();
    commands.erase(commands.begin());
    const QList<QAction*> tools =
        addChoices(menu()->addMenu(tr("&Tools")), commands, 0, [view = findChild<TemplateView*>()](int tool) {
            view->setTool(static_cast<TileTool>(tool + 1));
        });
    strip->addActions(tools);
    const auto follow = [tools](int page) {
        for (QAction* tool : tools)
            tool->setEnabled(page == 1);
    };
    connect(pages_, &QTabWidget::currentChanged, this, follow);
    follow(pages_->currentIndex());
}

void RecipeWorkspace::addPanels(Document& document, Inspection& inspection, const LiveSurvey& survey) {
    const auto sample = [this, &inspection]() -> const Plan* {
        const auto& shown = inspection.shown();
        return shown && shown->connectivity && shown->recipe == editor_.recipe() ? &shown->plan() : nullptr;
    };
    QDockWidget* part =
        addDock("partDock", tr("Room or Link"), scrolling(makePartForm(editor_)), Qt::LeftDockWidgetArea);
    QDockWidget* rules =
        addDock("rulesDock", tr("Rules"), scrolling(makeRulePanel(editor_, sample)), Qt::LeftDockWidgetArea);
    QDockWidget* keys =
        addDock("keysDock", tr("Keys"), scrolling(makeKeyPanel(editor_)), Qt::LeftDockWidgetArea);
    QDockWidget* settings =
        addDock("settingsDock", tr("Settings"), scrolling(makeSettingsForm(editor_)), Qt::LeftDockWidgetArea);
    QDockWidget* dungeon = addDock("sampleDock", tr("Sample"), makeSamplePanel(inspection, survey, proof_),
                                   Qt::RightDockWidgetArea);
    auto* findings = new QWidget;
    QBoxLayout* layout = column({makeCureList(proof_, document), makeFindingList(editor_)});
    layout->setContentsMargins({});
    layout->setStretch(0, 3);
    layout->setStretch(1, 1);
    findings->setLayout(layout);
    QDockWidget* check = addDock("checkDock", tr("Check"), findings, Qt::RightDockWidgetArea);
    for (QDockWidget* dock : {part, dungeon})
        dock->widget()->setMinimumWidth(std::max(275, 40 * fontMetrics().averageCharWidth()));
    tabifyDockWidget(rules, keys);
    tabifyDockWidget(keys, settings);
    rules->raise();

    resizeDocks({part, rules, dungeon, check}, {370, 260, 330, 300}, Qt::Vertical);
    connect(&editor_, &RecipeEditor::ruleChosen, rules, &QWidget::raise);
    // After a name has been typed, the graph's keys work again.
    connect(findChild<QLineEdit*>("roomName"), &QLineEdit::returnPressed, graph_,
            qOverload<>(&QWidget::setFocus));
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
    findChild<QDockWidget*>("partDock")->show();
    auto* name = findChild<QLineEdit*>("roomName");
    name->setFocus();
    name->selectAll();
}

void RecipeWorkspace::askForLink() {
    FormDialog dialog(this, tr("Add Link"));
    const auto addEnd = [&](const char* name, const QString& label, int room) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->addItems(toTexts(roomNames(editor_.recipe())));
        box->setCurrentIndex(room);
        dialog.addRow(label, box);
        return box;
    };
    const QComboBox* from = addEnd("newLinkFrom", tr("From"), std::max(0, editor_.part().room));
    const QComboBox* to = addEnd("newLinkTo", tr("To"), editor_.recipe().exitSpec());
    if (dialog.ask())
        graph_->addLink(from->currentIndex(), to->currentIndex());
}

void RecipeWorkspace::saveRecipe() {
    const QString path = askSavePath(this, tr("Save Recipe"), fileStem(toText(editor_.recipe().name)),
                                     {tr("Recipe (*.json)")});
    if (path.isEmpty())
        return;
    writeFiles({{path, toBytes(printRecipe(editor_.recipe(), realFolderOf(path)))}},
               sourceFilesOf(editor_.recipe()) << editor_.projectPath());
    emit said(phrase(tr("Saved %1"), path));
}

} // namespace mortar::ui
