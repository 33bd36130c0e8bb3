#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace mortar::ui {

/// Says when changed files may be read. Programs save in several steps, so they must have been left alone for
/// a moment; and no dialog or drag may be working on what they would replace.
class SettledWatcher : public QFileSystemWatcher {
    Q_OBJECT

public:
    SettledWatcher();

    /// Sends `settled` once more, after a while.
    void lookAgain() { settling_.start(); }

signals:
    /// Of a file or a folder, at once. Many programs save by replacing a file, which only its folder shows.
    void changed(const QString& path);
    void settled();

private:
    QTimer settling_;
};

} // namespace mortar::ui
