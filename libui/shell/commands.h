#pragma once

#include <QAction>
#include <QPointer>

#include <functional>

class QMainWindow;

namespace mortar::ui {

class Workspace;

/// An entry of the window's menus.
struct MenuCommand {
    QPointer<QAction> action;
    /// Null for a command of the whole window.
    Workspace* workspace = nullptr;
    /// The titles of the menus that lead to it.
    QStringList menus;

    /// Those titles, after that of its workspace.
    QString place() const;
};

/// Those of all workspaces, in the order of the menus.
std::vector<MenuCommand> listCommands(const QMainWindow& window);

/// Its tool tip is made of its text, its keys and its `whatsThis`.
void setCommandKeys(QAction* action, const QList<QKeySequence>& keys);

/// Lets the user find any command by its words, and runs it. `activate` is called first if it belongs to a
/// workspace that is not shown.
void searchCommands(QMainWindow& window, const std::function<void(Workspace*)>& activate);

} // namespace mortar::ui
