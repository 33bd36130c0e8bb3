#pragma once

#include "libui/widgets/command_bar.h"

#include <QKeySequence>
#include <QSplitter>

#include <functional>

class QMenu;
class QStackedWidget;
class QTabWidget;

namespace mortar::ui {

class ZoomView;

/// The parts of the main window that workspaces put their commands in.
struct Shell {
    QMenu* file = nullptr;
    QMenu* edit = nullptr;
    QMenu* view = nullptr;
    CommandBar* toolBar = nullptr;
};

/// A page of the side panel, and the picture that fills the rest of the window with it. Several pages may
/// share a picture.
struct Page {
    QWidget* panel = nullptr;
    QWidget* picture = nullptr;
};

/// One job's pictures, beside one panel of tabs. Its commands show, and their keys work, only while it is the
/// active one.
class Workspace : public QSplitter {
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
    bool owns(QAction* action) const { return owned_.contains(action); }
    /// The menu that holds the commands of this job alone.
    QMenu* menu() const { return menu_; }

    /// The page of the manual that explains the present tab.
    QString manualPage() const;

    void saveLayout() const;
    void restoreLayout();

signals:
    void said(const QString& message);
    /// For the status bar: where the pointer is, and the zoom.
    void placeChanged(const QString& place);
    void pageShown();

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
    /// The same in the accent colour, for what the workspace leads to.
    void addPrimaryButton(QAction* action, const char* icon) const;
    void addToToolBar(QWidget* widget);
    /// Pushes what follows to the right of the tool bar.
    void addToolBarGap();
    /// Makes an action show only while this workspace is active.
    QAction* own(QAction* action);

    /// Its tab gets a command too, with Alt and its number. `manualPage` is a file in docs, and may name a
    /// heading.
    void addPage(const Command& tab, const Page& page, const char* manualPage);
    /// Under the panel, whichever page that shows.
    void addFooter(QWidget* footer);
    void showPage(const char* name);
    bool showsPage(const char* name) const;
    void offerPage(const char* name, bool isOffered);
    bool showsPicture(const QWidget* picture) const;
    /// The user may hide it too.
    void offerPanel(bool isOffered);
    /// For a destructor: pages refer to members of the subclass, which would otherwise go first.
    void deletePages();

    const Shell& shell() const { return shell_; }

private:
    int placeOfPage(const char* name) const;

    Shell shell_;
    QMenu* menu_;
    QList<QAction*> owned_;
    QStackedWidget* pictures_;
    QSplitter* side_;
    QTabWidget* tabs_;
    QMenu* pageMenu_;
    QAction* panelSwitch_;
    bool offersPanel_ = true;
    /// For each tab.
    QList<QWidget*> pictureOfPage_;
    QList<QAction*> commandOfPage_;
    QStringList manualOfPage_;
};

} // namespace mortar::ui
