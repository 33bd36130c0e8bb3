#pragma once

#include <QAction>
#include <QMainWindow>

class QMenu;
class QToolBar;

namespace mortar::ui {

class ZoomView;

/// The parts of the main window that workspaces put their commands in.
struct Shell {
    QMenu* file = nullptr;
    QMenu* edit = nullptr;
    QMenu* view = nullptr;
    QToolBar* toolBar = nullptr;
};

/// One job's central view and docks. Its commands show, and their keys work, only while it is the active one.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    struct Command {
        const char* name = nullptr;
        QString text;
        QKeySequence keys;
        /// A name under resources/icons.
        const char* icon = nullptr;
        QString explanation;
    };

    void setActive(bool active);
    /// The menu that holds the commands of this job alone.
    QMenu* menu() const { return menu_; }

    void saveLayout() const;
    void restoreLayout();

signals:
    void said(const QString& message);
    /// For the status bar: where the pointer is, and the zoom.
    void placeChanged(const QString& place);

protected:
    Workspace(const char* name, const QString& title, const Shell& shell);

    /// An Error that `run` throws is shown to the user.
    QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run);
    QAction* addSwitch(QMenu* menu, const Command& command, bool on, const std::function<void(bool)>& set);
    /// Switches of which one is on, at first the one at `first`.
    QList<QAction*> addChoices(QMenu* menu, const std::vector<Command>& commands, int first,
                               const std::function<void(int)>& choose);
    /// Returns the command that fits the view.
    QAction* addZoomCommands(ZoomView* view, const std::function<void()>& fit);
    /// A button with the action's icon and text.
    void addLabelledButton(QAction* action) const;
    void addToToolBar(QWidget* widget);
    /// Pushes what follows to the right of the tool bar.
    void addToolBarGap();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    /// Makes an action show only while this workspace is active.
    QAction* own(QAction* action);
    /// For a destructor: panels refer to members of the subclass, which would otherwise go first.
    void deletePanels();
    const Shell& shell() const { return shell_; }

private:
    Shell shell_;
    QMenu* menu_;
    QList<QAction*> owned_;
};

} // namespace mortar::ui
