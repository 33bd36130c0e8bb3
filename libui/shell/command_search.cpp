
#include "libui/shell/language.h"
#include "libui/shell/main_window.h"
#include "libui/widgets/quick_search.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>

namespace mortar::ui {
namespace {

struct Found {
    QPointer<QAction> action;
    /// Null for a command of the whole window.
    Workspace* workspace = nullptr;
    QStringList menus;
};

void collect(const QWidget& menu, const Found& above, const QList<Workspace*>& workspaces,
             std::vector<Found>& found) {
    for (QAction* action : menu.actions()) {
        Found here{action, above.workspace, above.menus};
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

void searchCommands(QMainWindow& window, const std::function<void(Workspace*)>& activate) {
    std::vector<Found> found;
    collect(*window.menuBar(), {}, window.findChildren<Workspace*>(), found);
    const auto isAtHand = [](const Found& command) {
        return command.workspace == nullptr || command.workspace->isVisible();
    };
    std::ranges::stable_partition(found, isAtHand);
    std::vector<QuickSearch::Entry> entries;
    for (Found& command : found) {
        if (!isAtHand(command))
            command.menus.prepend(command.workspace->menu()->menuAction()->iconText());
        command.menus.removeDuplicates();
        entries.push_back({command.action->iconText(), command.menus.join(" > "), command.action->toolTip(),
                           command.action->shortcut().toString(QKeySequence::NativeText),
                           !isAtHand(command) || command.action->isEnabled()});
    }
    const std::optional<int> chosen =
        QuickSearch(&window, Text::tr("Type a few words of a command"), entries).ask();
    if (!chosen)
        return;
    const Found& command = found[*chosen];
    if (!isAtHand(command))
        activate(command.workspace);
    if (!command.action.isNull() && command.action->isEnabled())
        command.action->trigger();
}

} // namespace mortar::ui
