#include "libui/project/project_files.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/rooms/source_loading.h"
#include "libui/pixel/sheets/sheet_commands.h"
#include "libui/project/discard.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"

#include <QFileInfo>
#include <QSettings>

namespace mortar::ui {
namespace {

const char* const recentKey = "files/recent";
const char* const lastProjectKey = "files/lastProject";

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window, QMenu* fileMenu)
    : document_(document), window_(window), watch_(document, window), sourceWatch_(document) {
    connect(&sourceWatch_, &SourceWatch::said, this, &ProjectFiles::said);
    connect(&watch_, &FileWatch::said, this, &ProjectFiles::said);
    connect(&document, &Document::pathChanged, this, [&document] {
        if (!document.path().isEmpty())
            QSettings().setValue(lastProjectKey, QFileInfo(document.path()).absoluteFilePath());
    });
    QMenu* fresh = fileMenu->addMenu(tr("&New"));
    fresh->addAction(tr("&Empty Recipe"), QKeySequence::New, this, &ProjectFiles::startEmptyRecipe)
        ->setObjectName("emptyRecipe");
    fresh->addSeparator();
    for (const QString& name : toTexts(builtInRecipeNames()))
        fresh->addAction(u'&' + name.left(1).toUpper() + name.mid(1), this,
                         [this, name] { openExample(name); });
    fileMenu->addAction(tr("&Open..."), QKeySequence::Open, this, &ProjectFiles::askAndOpen)
        ->setObjectName("open");
    QMenu* recent = fileMenu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(recent); });
    fileMenu->addAction(tr("&Save Project"), QKeySequence::Save, this, [this] { save(document_.path()); })
        ->setObjectName("saveProject");
    fileMenu
        ->addAction(tr("Save Project &As..."), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { save({}); })
        ->setObjectName("saveProjectAs");
    fileMenu->addSeparator();
}

void ProjectFiles::startEmptyRecipe() {
    if (!confirmClose())
        return;
    Recipe recipe = defaultSettings();
    recipe.name = tr("My Dungeon").toStdString();
    recipe.rooms = {{tr("start").toStdString(), Size{1, 1}, "start"},
                    {tr("exit").toStdString(), Size{1, 1}, "boss"}};
    recipe.links = {{0, 1}};
    document_.reset({recipe}, {});
    emit recipeNeedsWork();
}

bool ProjectFiles::openExample(const QString& name) {
    if (!confirmClose())
        return false;
    document_.reset({builtInRecipe(name.toStdString())}, {});
    emit exampleOpened();
    return true;
}

void ProjectFiles::askAndOpen() {
    const QString filter = fileFilter(tr("Projects, recipes, dungeons, rooms, sheets and palettes"),
                                      QStringList{"mortar", "json"} + sourceExtensions() + sheetExtensions() +
                                          readPaletteExtensions());
    if (const QString path = askOpenPath(window_, tr("Open"), filter); !path.isEmpty())
        emit openRequested(path);
}

void ProjectFiles::openJson(const QString& path) {
    reportingErrors(window_, [&] {
        const auto load = [&path] { return waitFor([&path] { return loadProject(path); }); };
        OpenedFile file = load();
        if (file.kind == FileKind::Recipe) {
            takeRecipe(std::move(file.project.recipe), path, tr("Open recipe"));
        } else if (file.kind == FileKind::Dungeon) {
            const Messages warnings = waitFor([&] { return reloadArt(file, path); });
            emit dungeonOpened(file.project);
            document_.noteDungeonFile(path);
            if (!warnings.empty())
                emit said(toText(warnings[0]));
        } else if (confirmClose()) {
            // Saving just now may have changed this very file.
            if (QFileInfo(path) == QFileInfo(document_.path()))
                discard(std::exchange(file, load()));
            document_.reset(std::move(file.project), path);
            watch_.reloadArt();
        }
        remember(path);
        if (document_.hasFaults())
            emit recipeNeedsWork();
    });
}

bool ProjectFiles::takeRecipe(Recipe recipe, const QString& path, const QString& description) {
    if (!document_.path().isEmpty()) {
        const int answer = ask(window_,
                               phrase(tr("Start a new project, or replace the recipe of %1?"),
                                      QFileInfo(document_.path()).fileName()),
                               {tr("&New Project"), tr("&Replace"), tr("Cancel")});
        if (answer == 2 || (answer == 0 && !confirmClose()))
            return false;
        if (answer == 0)
            document_.reset({builtInRecipe()}, {});
    }
    document_.replaceRecipe(std::move(recipe), path, description);
    return true;
}

bool ProjectFiles::confirmClose() {
    finishTyping();
    const auto saveIt = [this] { return save(document_.path()); };
    if (!document_.history().isClean())
        return offerToSave(window_, tr("Save the changes to this project?"), saveIt);
    return document_.path().isEmpty() || watch_.projectFile() == FileWatch::State::Same ||
           offerToSave(
               window_,
               phrase(tr("%1 is gone, or no longer holds this project. Save it again?"), document_.path()),
               saveIt);
}

bool ProjectFiles::save(QString path) {
    finishTyping();
    if (!path.isEmpty() && watch_.projectFile() == FileWatch::State::Changed) {
        const int answer = askWarily(
            window_, phrase(tr("Another program has changed %1. Saving replaces those changes."), path),
            {tr("&Replace"), tr("Save &As..."), tr("Cancel")});
        if (answer == 2)
            return false;
        if (answer == 1)
            path.clear();
    }
    if (path.isEmpty())
        path = askSavePath(window_, tr("Save Project"), fileStem(toText(document_.recipe().name)),
                           {tr("Mortar project (*.mortar)")});
    return !path.isEmpty() && reportingErrors(window_, [&] {
        document_.save(path);
        remember(path);
        emit said(phrase(tr("Saved %1"), path));
    });
}

void ProjectFiles::remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

QStringList ProjectFiles::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

QString ProjectFiles::lastProject() {
    return QSettings().value(lastProjectKey).toString();
}

void ProjectFiles::listRecentFiles(QMenu* menu) {
    menu->clear();
    for (const QString& path : recentFiles())
        menu->addAction(withoutMnemonic(path), this, [this, path] { emit openRequested(path); });
    if (menu->isEmpty())
        menu->addAction(tr("No files yet"))->setEnabled(false);
}

} // namespace mortar::ui
