#include "libui/shell/workspace.h"

#include "libui/shell/dialogs.h"
#include "libui/shell/icons.h"
#include "libui/shell/widgets.h"
#include "libui/shell/zoom_view.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace mortar::ui {

Workspace::Workspace(const char* name, const QString& title, const Shell& shell)
    : shell_(shell), menu_(new QMenu(title, this)) {
    setObjectName(name);
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    own(menu_->menuAction());
}

void Workspace::setActive(bool active) {
    for (QAction* action : owned_)
        action->setVisible(active);
}

void Workspace::saveLayout() const {
    QSettings().setValue("layout/" + objectName(), saveState());
}

void Workspace::restoreLayout() {
    restoreState(QSettings().value("layout/" + objectName()).toByteArray());
}

QAction* Workspace::own(QAction* action) {
    owned_.push_back(action);
    return action;
}

QAction* Workspace::addCommand(QMenu* menu, const Command& command, const std::function<void()>& run) {
    auto* action = new QAction(command.text, this);
    action->setObjectName(command.name);
    action->setShortcut(command.keys);
    if (command.icon != nullptr)
        action->setIcon(themedIcon(command.icon));
    QString tip = action->iconText();
    if (!command.keys.isEmpty())
        tip += " (" + command.keys.toString(QKeySequence::NativeText) + u')';
    action->setToolTip(command.explanation.isEmpty() ? tip : tip + u'\n' + command.explanation);
    connect(action, &QAction::triggered, this, [this, run] {
        finishTyping();
        reportingErrors(this, run);
    });
    menu->addAction(action);
    return own(action);
}

QAction* Workspace::addSwitch(QMenu* menu, const Command& command, bool on,
                              const std::function<void(bool)>& set) {
    QAction* action = addCommand(menu, command, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, set);
    return action;
}

QList<QAction*> Workspace::addChoices(QMenu* menu, const std::vector<Command>& commands, int first,
                                      const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(this);
    for (int index = 0; index < std::ssize(commands); ++index)
        group->addAction(addSwitch(menu, commands[index], false,
                                   [this, index, choose, hint = commands[index].explanation](bool on) {
                                       if (!on)
                                           return;
                                       choose(index);
                                       emit said(hint);
                                   }));
    group->actions()[first]->setChecked(true);
    return group->actions();
}

QAction* Workspace::addZoomCommands(ZoomView* view, const std::function<void()>& fit) {
    QAction* zoomIn =
        addCommand(shell_.view, {"zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn}, [view] { view->zoomIn(); });
    zoomIn->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    addCommand(shell_.view, {"zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut}, [view] { view->zoomOut(); });
    QAction* action = addCommand(shell_.view, {"fit", tr("&Fit in View"), Qt::CTRL | Qt::Key_0, "fit"}, fit);
    own(shell_.view->addSeparator());
    return action;
}

void Workspace::addLabelledButton(QAction* action) const {
    shell_.toolBar->addAction(action);
    qobject_cast<QToolButton*>(shell_.toolBar->widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Workspace::addToToolBar(QWidget* widget) {
    own(shell_.toolBar->addWidget(widget));
}

void Workspace::addToolBarGap() {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addToToolBar(gap);
}

QDockWidget* Workspace::addDock(const char* name, const QString& title, QWidget* panel,
                                Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    // A floating dock would stay on screen when its workspace is not.
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    shell_.view->addAction(own(dock->toggleViewAction()));
    return dock;
}

void Workspace::deletePanels() {
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

} // namespace mortar::ui
