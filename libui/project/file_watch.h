#pragma once

#include "libcore/io/art_reloading.h"
#include "libui/project/document.h"
#include "libui/project/source_watch.h"

namespace mortar::ui {

/// Follows the files that the project came from: its own, and those of its recipe, sheets and palettes. One
/// that another program changes is read again; if its content was edited here too, the user chooses.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch(Document& document, QWidget* window);

    enum class State : std::uint8_t { Same, Changed, Gone };
    /// How the project's file compares with what was last read from it, written to it, or turned down.
    State projectFile() const;
    /// Gives that content, which is empty if there is none. It may wait, and any thread may call it.
    std::function<QByteArray()> knownProject() const;
    /// The project did not come from the file as it is now, which therefore counts as changed.
    void forgetProject();

    /// Takes in what has happened to the sources of sheets and palettes while the project was closed.
    void reloadArt();

signals:
    void said(const QString& message);

private:
    enum class Kind : std::uint8_t { Project, Recipe, Sheet, Palette };
    struct Source {
        Kind kind = Kind::Project;
        /// As the project names it.
        QString name;

        bool operator<(const Source& other) const {
            return std::tie(kind, name) < std::tie(other.kind, other.name);
        }
    };
    /// The bytes of a source's file and, for a tileset, those of its image. Empty while one is missing.
    using Content = QByteArrayList;
    struct Reading {
        QStringList paths;
        Content content;
    };
    /// Files are read in the background, so these may not be there yet.
    struct Seen {
        /// The latest content, and the latest that could be decoded.
        std::shared_future<Reading> latest;
        std::shared_future<Reading> readable;
        /// Another one each time that the file is listed anew.
        int number = 0;
    };

    static Reading read(const QString& path);
    void listSources();
    void look();
    void takeChange(const Source& source, const std::shared_future<Reading>& now);
    void reload(const Source& source, const Content& before, const Content& content);
    void reloadRecipe(const QString& path, const QByteArray& before, const QByteArray& now);
    void reloadSheet(int index);
    void reloadPalette(int index);
    /// Calls `replace` and returns true, unless the user would rather keep their own edits.
    bool offer(const QString& path, SourceChange change, const std::function<void()>& replace);
    /// Runs `reload`, and says why if it fails.
    void attempt(const std::function<void()>& reload);

    Document& document_;
    QWidget* window_;

    std::map<Source, Seen> seen_;
    int readings_ = 0;
    SettledWatcher watcher_;
    Job reading_;
};

} // namespace mortar::ui
