#pragma once

#include "libui/project/document.h"
#include "libui/project/settled_watcher.h"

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
    struct Seen {
        /// The latest content, and the latest that could be read.
        Content bytes;
        Content readable;
    };

    void listSources();
    void look();
    void noteSavedSheet(const QString& source, const QByteArray& image);
    Content readAndWatch(const QString& path);
    void reload(const Source& source, const Content& before, const Content& content);
    void reloadSheet(int index, const Content& before, const Content& now);
    /// Whether `onDisk` is to replace `here`, which was `before` when it was read.
    template <typename Value>
    bool shouldTake(const QString& path, const Value& before, const Value& here, const Value& onDisk);
    bool mayReplace(const QString& path, bool isEdited);

    Document& document_;
    QWidget* window_;

    std::map<Source, Seen> seen_;
    SettledWatcher watcher_;
};

} // namespace mortar::ui
