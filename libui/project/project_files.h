#pragma once

#include "libui/project/document.h"
#include "libui/project/file_watch.h"
#include "libui/project/source_watch.h"

class QMenu;

namespace mortar::ui {

/// New, Open, Save and the recent files, with the questions that keep work from being lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget* window, QMenu* fileMenu);

    /// A project replaces the one that is open, a recipe replaces its recipe, and a dungeon is pinned to it.
    void openJson(const QString& path);
    /// With one from the file at `path`, if any. A project that has a file may be left for a new one instead.
    /// Returns false if the user cancels.
    bool takeRecipe(Recipe recipe, const QString& path, const QString& description);
    /// Whether the project may be closed. Offers to save it if it has changed.
    bool confirmClose();
    // These ask first if work would be lost.
    void startEmptyRecipe();
    /// One of `builtInRecipeNames`.
    /// Returns false if the user would rather keep the present project.
    bool openExample(const QString& name);
    void askAndOpen();

    FileWatch& watch() { return watch_; }

    static void remember(const QString& path);
    /// The latest first.
    static QStringList recentFiles();
    /// The one that was open or saved last; empty if there never was one.
    static QString lastProject();

signals:
    /// The user has chosen a file, of any kind.
    void openRequested(const QString& path);
    void dungeonOpened(const mortar::Project& file);
    void exampleOpened();
    /// The recipe is empty, or has faults.
    void recipeNeedsWork();
    void said(const QString& message);

private:
    bool save(QString path);
    void listRecentFiles(QMenu* menu);

    Document& document_;
    QWidget* window_;
    FileWatch watch_;
    SourceWatch sourceWatch_;
};

} // namespace mortar::ui
