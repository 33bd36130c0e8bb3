#include "libui/rooms/rooms_workspace.h"

#include "libcore/explain/survey_words.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/io/files/file_transaction.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/rooms/sources/guessing.h"
#include "libui/rooms/socket_view.h"
#include "libui/theme/flat_style.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QAction>
#include <QDirIterator>
#include <QStackedWidget>

namespace mortar::ui {
namespace {

QString summarise(const Recipe& recipe) {
    const std::vector<PrefabId> all = recipe.prefabs();
    const auto usable =
        std::ranges::count_if(all, [&recipe](PrefabId id) { return recipe[id].fault.empty(); });
    std::size_t leftOut = 0;
    for (const Source& source : recipe.sources)
        leftOut += source.leftOut().size();
    return phrase(Text::tr("Prefabs: %1. Left out: %2. The Rooms workspace shows what was guessed."), usable,
                  leftOut);
}

} // namespace

RoomsWorkspace::RoomsWorkspace(Document& document, ProjectFiles& files, const LiveSurvey& survey,
                               const Shell& shell)
    : Workspace("rooms", tr("R&ooms"), shell), files_(files), editor_(document, survey) {
    auto* pages = new QStackedWidget;
    pages->addWidget(makeInvitation());
    pages->addWidget(makePrefabGrid(editor_, pictures_));
    pages->setFocusProxy(pages->widget(1));
    addCommands();
    addPage({"prefabPage", tr("Prefab"), {}, "doors", tr("The selected prefab's sockets, tags and weight.")},
            {scrolling(makePrefabForm(editor_, pictures_)), pages}, "own-rooms.md");
    addPage({"sourcePage",
             tr("Source"),
             {},
             "folder",
             tr("How Mortar finds the doors and the walls in your files.")},
            {scrolling(makeSourceForm(editor_)), pages}, "own-rooms.md#check-what-was-guessed");
    addPage({"artPage",
             tr("Art"),
             {},
             "look",
             tr("The art of doors, and pictures for keys, the exit, stairs and spawns.")},
            makeArtPage(editor_), "drawing.md#doors-keys-and-stairs");
    addPage({"movementPage", tr("Movement"), {}, "walk", tr("The player's size, jump and abilities.")},
            {scrolling(makeMovementForm(editor_, survey)),
             named(new SocketView(editor_, pictures_), "largePrefab")},
            "side-on.md");
    const auto follow = [this, pages] {
        pages->setCurrentIndex(editor_.hasSource() ? 1 : 0);
        offerPage("artPage", editor_.hasSource());
        offerPage("movementPage", editor_.hasSource());
        offerPanel(editor_.hasSource());
    };
    connect(&editor_, &RoomsEditor::changed, this, follow);
    follow();
    connect(&editor_, &RoomsEditor::said, this, &Workspace::said);
    connect(&pictures_, &PrefabPictures::said, this, &Workspace::said);
}

RoomsWorkspace::~RoomsWorkspace() {
    deletePages();
}

void RoomsWorkspace::addCommands() {
    addLabelledButton(addCommand(
        menu(),
        {"addSourceFile", tr("Add &File..."), {}, "new", tr("An LDtk project, or a Tiled map or world.")},
        [this] { askForFile(); }));
    addLabelledButton(addCommand(
        menu(), {"addSourceFolder", tr("Add F&older..."), {}, "folder", tr("A folder of Tiled maps.")},
        [this] { askForFolder(); }));
    addCommand(menu(), {"removeSource", tr("&Remove Source")}, [this] { removeSource(); });
    addCommand(menu(), {"copyExample", tr("Copy the &Example...")}, [this] { copyExample(); });
    addLabelledButton(addSwitch(
        shell().view,
        {"showSolid", tr("&Solid Tiles"), Qt::Key_S, "tiles", tr("Tint the tiles that cannot be walked on.")},
        true, [this](bool on) { pictures_.showSolid(on); }));
    own(shell().view->addSeparator());
    addToolBarGap();
    addPrimaryButton(addCommand(menu(),
                                {"showRoomsDungeon", tr("&Inspect"), Qt::Key_D, nullptr,
                                 tr("Open the sample dungeon in the Dungeon workspace.")},
                                [this] { emit dungeonRequested(); }),
                     "forward");
}

QWidget* RoomsWorkspace::makeInvitation() {
    QLabel* heading = headingLabel(tr("Use your own rooms"));
    QLabel* words =
        plainLabel(tr("Drop an LDtk project or a folder of Tiled maps on this window. Mortar finds their "
                      "doors and walls, and makes a dungeon of them. It never changes your files."));
    const auto choice = [this](const char* name, const QString& text, const QString& explanation,
                               void (RoomsWorkspace::*run)()) {
        auto* button = described(new QPushButton(text), name, explanation);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    auto* middle = new QWidget;
    middle->setLayout(
        column({Stretch{}, heading, words,
                choice("chooseSourceFile", tr("Choose a File..."),
                       tr("An LDtk project, or a Tiled map or world."), &RoomsWorkspace::askForFile),
                choice("chooseSourceFolder", tr("Choose a Folder..."), tr("A folder of Tiled maps."),
                       &RoomsWorkspace::askForFolder),
                choice("tryExample", tr("Try the Example..."),
                       tr("Copy a small set of Tiled rooms into a folder, and open it."),
                       &RoomsWorkspace::copyExample),
                Stretch{}}));
    markAsPrimary(middle->findChild<QPushButton*>());
    middle->setFixedWidth(60 * fontMetrics().averageCharWidth());
    auto* page = new QWidget;
    page->setLayout(row({Stretch{}, middle, Stretch{}}));
    return page;
}

void RoomsWorkspace::askForFile() {
    if (const QString path = askForSourceFile(this, tr("Add Rooms")); !path.isEmpty())
        useRooms({path});
}

void RoomsWorkspace::askForFolder() {
    if (const QString path = askFolder(this, tr("Add Rooms")); !path.isEmpty())
        useRooms({path});
}

void RoomsWorkspace::useRooms(const QStringList& paths) {
    reportingErrors(this, [&] {
        const std::vector<Source> sources = waitFor([&paths] { return guessSources(paths); });
        const int answer =
            editor_.hasSource()
                ? ask(this, tr("Add these rooms to the recipe, or start a new recipe of them alone?"),
                      {tr("&Add"), tr("&New Recipe"), tr("Cancel")})
                : 1;
        if (answer == 0) {
            const auto first = sizeOf(editor_.recipe().sources);
            if (editor_.edit(tr("Add rooms"), [&sources](Recipe& recipe) {
                    recipe.sources.insert(recipe.sources.end(), sources.begin(), sources.end());
                }))
                editor_.chooseSource(first);
            showPage("sourcePage");
            emit roomsNeedWork();
        } else if (answer == 1) {
            const Starter starter = waitFor([&sources] { return starterRecipe(sources); });
            if (!files_.takeRecipe(starter.recipe, {}, tr("Use rooms")))
                return;
            showPage(starter.failure.empty() ? "prefabPage" : "sourcePage");
            starter.failure.empty() ? emit dungeonRequested() : emit roomsNeedWork();
            emit said(starter.isHeldBackByTiles ? tr("Few of these rooms can be crossed in a top-down game. "
                                                     "Check Solid under Source, and Seen under Movement.")
                      : starter.failure.empty() && starter.recipe.links.size() > 1 && !isDoubtful(sources[0])
                          ? summarise(starter.recipe)
                          : toText(adviceOnSource(sources[0])));
        }
    });
}

void RoomsWorkspace::removeSource() {
    if (editor_.recipe().sources.size() < 2)
        throw InputError(
            Message::tr("A recipe of prefabs must keep one source. File > New starts a recipe without any."));
    editor_.edit(tr("Remove source"), [this](Recipe& recipe) {
        recipe.sources.erase(recipe.sources.begin() + editor_.sourceIndex());
    });
}

void RoomsWorkspace::copyExample() {
    copyExampleCalled("cellars");
}

void RoomsWorkspace::copyExampleCalled(const QString& name) {
    const QString parent = askFolder(this, tr("Copy the Example Into"));
    if (parent.isEmpty())
        return;
    reportingErrors(this, [&] {
        const QDir example(":/examples/" + name);
        const QDir folder(QDir(parent).filePath(name));
        // A copy that is there already may have been drawn in.
        std::vector<OutputFile> files;
        for (QDirIterator found(example.path(), QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString path = found.next();
            files.push_back({folder.filePath(example.relativeFilePath(path)), readFile(path, 1),
                             [](const QByteArray& /*present*/) { return false; }});
        }
        FileTransaction transaction({}, FileTransaction::Folders::Create);
        transaction.add(files);
        transaction.commit();
        const QString recipe = folder.filePath(name + ".json");
        if (!files_.takeRecipe(waitFor([&recipe] { return loadProject(recipe).project.recipe; }), recipe,
                               tr("Open recipe")))
            return;
        if (!isVisible())
            emit dungeonRequested();
        emit said(phrase(
            tr("The example is in %1. When you save one of its rooms in Tiled, the dungeon is updated."),
            folder.path()));
    });
}

} // namespace mortar::ui
