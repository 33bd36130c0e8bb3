#pragma once

#include "libui/shell/commands.h"

namespace mortar::ui {

/// The keys of the window's commands. Those that the user has changed are kept in the settings.
class Shortcuts {
public:
    struct Entry : MenuCommand {
        QString settingsKey;
        QList<QKeySequence> defaults;
    };

    /// Takes the present keys of all named commands as their defaults, and then applies the user's.
    explicit Shortcuts(const QMainWindow& window);

    const std::vector<Entry>& entries() const { return entries_; }
    /// Whether views need this key for themselves, as they do the arrows.
    static bool isReserved(const QKeySequence& keys);

    /// Empty keys leave the command without any. Returns the commands that had the same keys, and lose them.
    QStringList assign(const Entry& entry, const QKeySequence& keys);
    QStringList reset(const Entry& entry);
    void resetAll();

private:
    QStringList change(const Entry& entry, const QList<QKeySequence>& keys);

    std::vector<Entry> entries_;
};

void editShortcuts(QWidget* parent, Shortcuts& shortcuts);

} // namespace mortar::ui
