#include "libui/shell/commands.h"

#include "libui/shell/language.h"
#include "libui/shell/workspace.h"
#include "libui/widgets/quick_search.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>

namespace mortar::ui {
namespace {

void collect(const QWidget& menu, const MenuCommand& above, const QList<Workspace*>& workspaces,
             std::vector<MenuCommand>& found) {
    for (QAction* action : menu.actions()) {
        MenuCommand here{action, above.workspace, above.menus};
        for (Workspace* workspace : workspaces)
            here.workspace = workspace->owns(action) ? workspace : here.workspace;
        if (QMenu* submenu = action->menu()) {
            // Some list their entries only as they open.
            emit submenu->aboutToShow();
            here.menus << action->iconText();
            collect(*submenu, here, workspaces, found);
        } else if (!action->isSeparator()) {
            found.push_back(here);
        }
    }
}

} // namespace

QString MenuCommand::place() const {
    QStringList titles = menus;
    if (workspace != nullptr)
        titles.prepend(workspace->menu()->menuAction()->iconText());
    titles.removeDuplicates();
    return titles.join(" > ");
}

std::vector<MenuCommand> listCommands(const QMainWindow& window) {
    std::vector<MenuCommand> found;
    collect(*window.menuBar(), {}, window.findChildren<Workspace*>(), found);
    return found;
}

void setCommandKeys(QAction* action, const QList<QKeySequence>& keys) {
    action->setShortcuts(keys);
    QString tip = action->iconText();
    if (!action->shortcut().isEmpty())
        tip += " (" + action->shortcut().toString(QKeySequence::NativeText) + u')';
    action->setToolTip(action->whatsThis().isEmpty() ? tip : tip + u'\n' + action->whatsThis());
}

void searchCommands(QMainWindow& window, const std::function<void(Workspace*)>& activate) {
    std::vector<MenuCommand> found = listCommands(window);
    const auto isAtHand = [](const MenuCommand& command) {
        return command.workspace == nullptr || command.workspace->isVisible();
    };
    std::ranges::stable_partition(found, isAtHand);
    std::vector<QuickSearch::Entry> entries;
    for (const MenuCommand& command : found) {
        entries.push_back(
            {command.action->iconText(), isAtHand(command) ? command.menus.join(" > ") : command.place(),
             command.action->toolTip(), command.action->shortcut().toString(QKeySequence::NativeText),
             !isAtHand(command) || command.action->isEnabled()});
    }
    const std::optional<int> chosen =
        QuickSearch(&window, Text::tr("Type a few words of a command"), entries).ask();
    if (!chosen)
        return;
    const MenuCommand& command = found[*chosen];
    if (!isAtHand(command))
        activate(command.workspace);
    if (!command.action.isNull() && command.action->isEnabled())
        command.action->trigger();
}

} // namespace mortar::ui
