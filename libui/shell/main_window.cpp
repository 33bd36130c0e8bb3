#include "libui/shell/main_window.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/rooms/source_loading.h"
#include "libui/dungeon/dungeon_workspace.h"
#include "libui/help/glossary.h"
#include "libui/help/manual_window.h"
#include "libui/pixel/sheets/sheet_commands.h"
#include "libui/pixel/tiles_workspace.h"
#include "libui/recipe/recipe_workspace.h"
#include "libui/rooms/rooms_workspace.h"
#include "libui/shell/application.h"
#include "libui/shell/shortcuts.h"
#include "libui/start/start_page.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace mortar::ui {
namespace {

const char* const geometryKey = "layout/window";

} // namespace

MainWindow::MainWindow()
    : shell_{menuBar()->addMenu(tr("&File")), menuBar()->addMenu(tr("&Edit")),
             menuBar()->addMenu(tr("&View")), new CommandBar(tr("Commands"))},
      files_(document_, this, shell_.file), recovery_(document_, files_.watch()), stack_(new QStackedWidget),
      switches_(new QActionGroup(this)) {
    setAcceptDrops(true);
    setWindowIcon(themedIcon("mortar"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(stack_);
    addToolBar(shell_.toolBar);

    QAction* afterSwitches = shell_.toolBar->addSeparator();
    shell_.view->addSeparator();
    addHistoryCommands();
    addWorkspace(dungeon_ = new DungeonWorkspace(document_, shell_), afterSwitches);
    addWorkspace(tiles_ = new TilesWorkspace(document_, shell_), afterSwitches);
    addWorkspace(recipe_ = new RecipeWorkspace(document_, dungeon_->inspection(), dungeon_->survey(), shell_),
                 afterSwitches);
    addWorkspace(rooms_ = new RoomsWorkspace(document_, files_, dungeon_->survey(), shell_), afterSwitches);
    addStartPage();
    shell_.view->insertActions(shell_.view->actions()[0], switches_->actions());
    shell_.view->addSeparator();
    addPreferenceMenus(shell_.view, this);
    shell_.file->addSeparator();
    shell_.file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setObjectName("quit");
    addHelp();
    shell_.view->addAction(tr("Keyboard &Shortcuts..."), this, [this] { editShortcuts(this, *shortcuts_); })
        ->setObjectName("shortcuts");
    shortcuts_ = std::make_unique<Shortcuts>(*this);
    explainTermsOnHover(this);

    connect(&files_, &ProjectFiles::openRequested, this, &MainWindow::open);
    connect(&files_, &ProjectFiles::said, this, &MainWindow::say);
    connect(&recovery_, &Recovery::said, this, &MainWindow::say);
    connect(&files_, &ProjectFiles::dungeonOpened, dungeon_, &DungeonWorkspace::openDungeon);
    connect(&document_, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(recipe_, &RecipeWorkspace::dungeonRequested, this, [this] { activate(dungeon_); });
    connect(rooms_, &RoomsWorkspace::dungeonRequested, this, [this] { activate(dungeon_); });
    connect(rooms_, &RoomsWorkspace::roomsNeedWork, this, [this] { activate(rooms_); });
    connect(&files_, &ProjectFiles::exampleOpened, this, [this] {
        if (start_->isVisible())
            activate(dungeon_);
    });
    connect(&files_, &ProjectFiles::recipeNeedsWork, this,
            [this] { rooms_->hasLostSource() ? activate(rooms_) : activate(recipe_); });
    connect(tiles_, &TilesWorkspace::dungeonRequested, this, [this](const QString& sheetName) {
        activate(dungeon_);
        document_.changeLook({std::string(ownPalette), sheetName.toStdString()});
        dungeon_->inspection().setLookChoice(document_.project().look);
    });

    showTitle();
    // Most of a large screen, and all of a small one.
    const QSize room = screen()->availableSize();
    resize((room * 0.85).expandedTo({1280, 720}).boundedTo(room - QSize(0, spacing::page)));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    activate(dungeon_);
}

MainWindow::~MainWindow() {
    // They refer to the document, and one to another, which would otherwise go first.
    delete rooms_;
    delete recipe_;
    delete takeCentralWidget();
    document_.history().disconnect(this);
}

void MainWindow::addHistoryCommands() {
    const auto add = [this](QAction* action, QKeySequence::StandardKey keys, const char* icon) {
        action->setObjectName(icon);
        action->setShortcuts(keys);
        action->setIcon(themedIcon(icon));
        shell_.edit->addAction(action);
        shell_.toolBar->addAction(action);
        return action;
    };
    History& history = document_.history();
    // A change is never undone out of sight.
    const auto show = [this, &history](int step, const QString& news) {
        if (step < 0 || step >= history.count())
            return;
        if (Workspace* workspace = workspaces_[history.workspaceOf(step)];
            workspace != stack_->currentWidget())
            activate(workspace);
        say(phrase(news, history.text(step)));
    };
    // What was said of the project, such as an error, may no longer hold once that has changed.
    connect(&history, &History::indexChanged, statusBar(), &QStatusBar::clearMessage);
    connect(add(history.createUndoAction(this), QKeySequence::Undo, "undo"), &QAction::triggered, this,
            [show, &history] { show(history.index(), tr("Undone: %1")); });
    connect(add(history.createRedoAction(this), QKeySequence::Redo, "redo"), &QAction::triggered, this,
            [show, &history] { show(history.index() - 1, tr("Redone: %1")); });
    shell_.edit->addSeparator();
    shell_.toolBar->addSeparator();
}

void MainWindow::addWorkspace(Workspace* workspace, QAction* switchesFollow) {
    workspaces_.push_back(workspace);
    stack_->addWidget(workspace);
    menuBar()->addMenu(workspace->menu());
    workspace->restoreLayout();

    QAction* action = switches_->addAction(workspace->menu()->title());
    action->setObjectName(workspace->objectName() + "Workspace");
    action->setCheckable(true);
    action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(stack_->count())));
    shell_.toolBar->insertAction(switchesFollow, action);
    QWidget* button = shell_.toolBar->widgetForAction(action);
    button->setMinimumWidth(button->sizeHint().width() + spacing::wide);
    QFont bold = action->font();
    bold.setBold(true);
    button->setFont(bold);
    connect(action, &QAction::triggered, this, [this, workspace] { activate(workspace); });

    QLabel* place = mutedLabel();
    place->setWordWrap(false);
    statusBar()->addPermanentWidget(place);
    connect(action, &QAction::toggled, place, &QWidget::setVisible);
    place->hide();
    connect(workspace, &Workspace::placeChanged, place, &QLabel::setText);
    connect(workspace, &Workspace::said, this, &MainWindow::say);
}

void MainWindow::addStartPage() {
    start_ = new StartPage;
    stack_->addWidget(start_);
    QAction* home = switches_->addAction(themedIcon("mortar"), tr("&Start Page"));
    home->setObjectName("startPage");
    home->setCheckable(true);
    home->setShortcut(Qt::ALT | Qt::Key_Home);
    home->setIconVisibleInMenu(false);
    shell_.toolBar->insertAction(shell_.toolBar->actions()[0], home);
    connect(home, &QAction::triggered, this, [this] { activate(nullptr); });
    connect(start_, &StartPage::fileChosen, this, &MainWindow::open);
    connect(start_, &StartPage::openChosen, &files_, &ProjectFiles::askAndOpen);
    connect(start_, &StartPage::manualChosen, this, [this] { showManual({}); });
    connect(start_, &StartPage::newRecipeChosen, &files_, &ProjectFiles::startEmptyRecipe);
    connect(start_, &StartPage::ownRoomsChosen, this, [this] { activate(rooms_); });
    connect(start_, &StartPage::tileSetChosen, this, [this] { activate(tiles_); });
    connect(start_, &StartPage::exampleChosen, this, [this](const QString& name, Seed seed) {
        if (files_.openExample(name))
            dungeon_->inspection().setSeed(seed);
    });
    connect(start_, &StartPage::ownRoomsExampleChosen, rooms_, &RoomsWorkspace::copyExampleCalled);
}

void MainWindow::addHelp() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), this, [this] { showManual({}); })->setObjectName("manual");
    help->addAction(tr("Help on This &Workspace"), Qt::Key_F1, this,
                    [this] {
                        const auto* workspace = qobject_cast<Workspace*>(stack_->currentWidget());
                        showManual(workspace != nullptr ? workspace->manualPage() : "window.md");
                    })
        ->setObjectName("workspaceHelp");
    help->addAction(tr("&Glossary"), this, [this] { showManual("glossary.md"); })->setObjectName("glossary");
    help->addSeparator();
    QAction* search = help->addAction(themedIcon("search"), tr("&Find a Command..."), this, [this] {
        searchCommands(*this, [this](Workspace* workspace) { activate(workspace); });
    });
    search->setObjectName("findCommand");
    search->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    QToolButton* corner = buttonOf(search);
    corner->setAutoRaise(true);
    corner->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto showKeys = [corner, search] {
        corner->setText(
            phrase("%1   %2", search->iconText(), search->shortcut().toString(QKeySequence::NativeText)));
    };
    // Queued, since the button first takes the action's own text.
    connect(search, &QAction::changed, corner, showKeys, Qt::QueuedConnection);
    showKeys();
    menuBar()->setCornerWidget(corner);
    help->addAction(tr("&About Mortar"), this, [this] {
        QMessageBox::about(this, tr("About Mortar"),
                           tr("Mortar %1\n\nGenerates dungeons that are proved playable, explains why a "
                              "layout was rejected, paints tile sets, and exports to Tiled and LDtk.")
                               .arg(MORTAR_VERSION));
    });
}

void MainWindow::showManual(const QString& page) {
    if (manual_ == nullptr)
        manual_ = new ManualWindow(this);
    manual_->showPage(page);
}

void MainWindow::begin(const QString& path) {
    offerRecovery();
    if (!path.isEmpty())
        open(path);
    else if (!document_.history().isClean())
        return;
    else if (const QString last = ProjectFiles::lastProject(); QFileInfo(last).isFile())
        open(last);
    else
        activate(nullptr);
}

void MainWindow::activate(Workspace* workspace) {
    for (Workspace* other : workspaces_)
        other->setActive(other == workspace);
    shell_.toolBar->fitLabels();
    statusBar()->clearMessage();
    stack_->setCurrentWidget(workspace != nullptr ? static_cast<QWidget*>(workspace) : start_);
    // What is changed from the start page shows in the first workspace.
    document_.history().setWorkspace(workspace != nullptr ? stack_->currentIndex() : 0);
    switches_->actions()[stack_->currentIndex()]->setChecked(true);
    stack_->currentWidget()->setFocus();
}

void MainWindow::say(const QString& message) {
    statusBar()->showMessage(message);
}

void MainWindow::showTitle() {
    const QString name = document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName();
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] - Mortar");
    setWindowModified(!document_.history().isClean());
}

void MainWindow::open(const QString& name) {
    // The project remembers where its parts came from, whatever folder it is opened in later.
    const QString path = QFileInfo(name).absoluteFilePath();
    const QString extension = extensionOf(path);
    if (isRoomSource(path)) {
        rooms_->useRooms({path});
    } else if (isSheetFile(path) || readPaletteExtensions().contains(extension)) {
        activate(tiles_);
        if (tiles_->open(path))
            ProjectFiles::remember(path);
    } else {
        activate(dungeon_);
        files_.openJson(path);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may ask questions, and the program that was dragged from should not wait for the answers.
    QMetaObject::invokeMethod(
        this,
        [this, urls = event->mimeData()->urls()] {
            // Maps that are dropped together are one set of rooms.
            QStringList rooms;
            for (const QUrl& url : urls) {
                if (isRoomSource(url.toLocalFile()))
                    rooms << url.toLocalFile();
                else
                    open(url.toLocalFile());
            }
            if (!rooms.isEmpty())
                rooms_->useRooms(rooms);
        },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.confirmClose());
    QSettings().setValue(geometryKey, saveGeometry());
    for (const Workspace* workspace : workspaces_)
        workspace->saveLayout();
}

} // namespace mortar::ui
