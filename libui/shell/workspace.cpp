#include "libui/shell/workspace.h"

#include "libui/shell/commands.h"
#include "libui/theme/flat_style.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/panels.h"
#include "libui/widgets/zoom_view.h"

#include <QActionGroup>
#include <QSettings>
#include <QStackedWidget>

namespace mortar::ui {

Workspace::Workspace(const char* name, const QString& title, const Shell& shell)
    : shell_(shell), menu_(new QMenu(title, this)), pictures_(new QStackedWidget),
      side_(new QSplitter(Qt::Vertical)), tabs_(sidePanel()), pageMenu_(shell.view->addMenu(tr("Pa&nel"))),
      panelSwitch_(addSwitch(pageMenu_, {"sidePanel", tr("&Show the Panel"), Qt::Key_F9}, true,
                             [this](bool /*on*/) { offerPanel(offersPanel_); })) {
    setObjectName(name);
    own(menu_->menuAction());
    own(pageMenu_->menuAction());
    pageMenu_->addSeparator();
    side_->addWidget(tabs_);
    side_->setStretchFactor(0, 1);
    side_->setChildrenCollapsible(false);
    side_->setMinimumWidth(std::max(344, 48 * fontMetrics().averageCharWidth()));
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(pictures_);
    addWidget(side_);
    setStretchFactor(0, 1);
    setChildrenCollapsible(false);
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int page) {
        pictures_->setCurrentWidget(pictureOfPage_[page]);
        setFocusProxy(pictureOfPage_[page]);
        emit pageShown();
    });
}

void Workspace::setActive(bool active) {
    for (QAction* action : owned_)
        action->setVisible(active);
}

void Workspace::saveLayout() const {
    QSettings().setValue("panels/" + objectName(), side_->isHidden() ? 0 : side_->width());
}

void Workspace::restoreLayout() {
    setSizes({width(), std::max(side_->minimumWidth(), QSettings().value("panels/" + objectName()).toInt())});
}

QAction* Workspace::own(QAction* action) {
    owned_.push_back(action);
    return action;
}

QAction* Workspace::addCommand(QMenu* menu, const Command& command, const std::function<void()>& run) {
    auto* action = new QAction(command.text, this);
    action->setObjectName(command.name);
    action->setWhatsThis(command.explanation);
    setCommandKeys(action, command.keys.isEmpty() ? QList<QKeySequence>() : QList{command.keys});
    if (command.icon != nullptr)
        action->setIcon(themedIcon(command.icon));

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
    shell_.toolBar->addLabelled(action);
}

void Workspace::addPrimaryButton(QAction* action, const char* icon) const {
    action->setIcon(themedIcon(icon, QPalette::HighlightedText));
    action->setIconVisibleInMenu(false);
    markAsPrimary(shell_.toolBar->addLabelled(action, CommandBar::Label::Always));
}

void Workspace::addToToolBar(QWidget* widget) {
    own(shell_.toolBar->addWidget(widget));
}

void Workspace::addToolBarGap() {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addToToolBar(gap);
}

void Workspace::addPage(const Command& tab, const Page& page, const char* manualPage) {
    if (!pictureOfPage_.contains(page.picture))
        pictures_->addWidget(page.picture);
    pictureOfPage_ << page.picture;
    Command command = tab;
    command.keys = QKeySequence(QString("Alt+%1").arg(pictureOfPage_.size()));
    commandOfPage_ << addCommand(pageMenu_, command, [this, name = tab.name] {
        panelSwitch_->setChecked(true);
        showPage(name);
    });
    manualOfPage_ << manualPage;
    const auto showTip = [this, action = commandOfPage_.back(),
                          index = tabs_->addTab(page.panel, themedIcon(tab.icon), tab.text)] {
        tabs_->setTabToolTip(index, action->toolTip());
    };
    connect(commandOfPage_.back(), &QAction::changed, tabs_, showTip);
    showTip();
}

QString Workspace::manualPage() const {
    return manualOfPage_[tabs_->currentIndex()];
}

void Workspace::addFooter(QWidget* footer) {
    side_->addWidget(footer);
}

int Workspace::placeOfPage(const char* name) const {
    return static_cast<int>(commandOfPage_.indexOf(findChild<QAction*>(name)));
}

void Workspace::showPage(const char* name) {
    tabs_->setCurrentIndex(placeOfPage(name));
}

bool Workspace::showsPage(const char* name) const {
    return tabs_->currentIndex() == placeOfPage(name);
}

void Workspace::offerPage(const char* name, bool isOffered) {
    const int page = placeOfPage(name);
    if (tabs_->isTabVisible(page) != isOffered)
        tabs_->setTabVisible(page, isOffered);
    commandOfPage_[page]->setEnabled(isOffered);
}

bool Workspace::showsPicture(const QWidget* picture) const {
    return pictures_->currentWidget() == picture;
}

void Workspace::offerPanel(bool isOffered) {
    offersPanel_ = isOffered;
    side_->setVisible(isOffered && panelSwitch_->isChecked());
}

void Workspace::deletePages() {
    tabs_->disconnect(this);
    delete pictures_;
    delete side_;
}

} // namespace mortar::ui
