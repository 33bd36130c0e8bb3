#pragma once

#include "libui/project/document.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mortar::ui {

/// Says when changed files may be read. Programs save in several steps, so they must have been left alone for
/// a moment; and no dialog or drag may be working on what they would replace.
class SettledWatcher : public QFileSystemWatcher {
    Q_OBJECT

public:
    SettledWatcher();

    /// Whether a dialog, a drag or a wait is under way, during which the project must not change.
    static bool isUserBusy();

    /// Sends `settled` once more, after a while.
    void lookAgain() { settling_.start(); }

signals:
    /// Of a file or a folder, at once. Many programs save by replacing a file, which only its folder shows.
    void changed(const QString& path);
    void settled();

private:
    QTimer settling_;
};

/// Follows the files of the recipe's sources, and reads a source again in the background when one changes.
/// Mortar never edits them, so there is nothing to ask.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    explicit SourceWatch(Document& document);

signals:
    void said(const QString& message);

private:
    void watch();
    void noteChange(const QString& path);
    void readChanged();
    void take(const std::string& path, const std::shared_ptr<const RoomKit>& kit);

    Document& document_;
    SettledWatcher watcher_;
    /// By each file or folder that is watched: the paths of the sources that it may change.
    std::map<QString, std::set<std::string>> sourcesOf_;
    std::set<std::string> changed_;
    Job job_{[this](const Message& failure) { emit said(phrase(tr("Not reloaded: %1"), failure)); }};
};

} // namespace mortar::ui
