#include "tests/ui/driver.h"

#include "libui/dungeon/dungeon_workspace.h"
#include "libui/pixel/tiles_workspace.h"
#include "libui/recipe/graph_view.h"
#include "libui/shell/job.h"
#include "libui/theme/theme.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

/// The actions to click, from a menu down to the wanted one.
QList<QAction*> wayTo(QWidget* menu, const QString& name) {
    for (QAction* action : menu->actions()) {
        if (!action->isVisible())
            continue;
        if (action->menu() == nullptr &&
            (action->objectName() == name || action->iconText().section(u'\t', 0, 0) == name))
            return {action};
        if (action->menu() == nullptr)
            continue;
        emit action->menu()->aboutToShow();
        if (const QList<QAction*> rest = wayTo(action->menu(), name); !rest.isEmpty())
            return QList{action} + rest;
    }
    return {};
}

void pickIn(QMenu* menu, const QString& entry, QPoint place) {
    menu->popup(place);
    QAction* action = wayTo(menu, entry).at(0);
    menu->setActiveAction(action);
    if (action->menu() != nullptr)
        pickIn(action->menu(), entry, place);
    else
        QTest::keyClick(menu, Qt::Key_Return);
}

void moveMouse(QWidget* widget, QPoint to, Qt::MouseButtons buttons) {
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, buttons, {});
    QApplication::sendEvent(widget, &move);
}

} // namespace

void resetSettings() {
    QSettings().clear();
    QSettings().setValue("survey/attempts", 10'000);
    applyTheme(Theme::Dark);
}

Driver::Driver(QSize size) {
    window_.resize(size);
    window_.show();
    if (!QTest::qWaitForWindowActive(&window_))
        throw std::runtime_error("the window did not open");
    auto* watch = new QTimer(&window_);
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch] {
        // A timer does not fire while its own slot runs, and an answer may open the next dialog.
        QTimer::singleShot(0, watch, [this] { answerNextDialog(); });
    });
    watch->start(10);
    settle();
}

Inspection& Driver::inspection() {
    return window_.findChild<DungeonWorkspace*>()->inspection();
}

Studio& Driver::studio() {
    return window_.findChild<TilesWorkspace*>()->studio();
}

QString Driver::status() {
    return window_.statusBar()->currentMessage();
}

QWidget* Driver::top() {
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window_;
}

void Driver::bringIntoSight(QWidget* widget) {
    QWidget* parent = widget->parentWidget();
    if (widget->isVisible() || parent == nullptr)
        return;
    bringIntoSight(parent);
    if (const auto* tabs = qobject_cast<QTabWidget*>(parent->parentWidget());
        tabs != nullptr && tabs->isVisible() && tabs->indexOf(widget) >= 0)
        QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                          tabs->tabBar()->tabRect(tabs->indexOf(widget)).center());
    for (QToolButton* more : parent->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
        if (more->property("folds").toBool() && more->isVisible() && !more->isChecked())
            QTest::mouseClick(more, Qt::LeftButton);
    QApplication::processEvents();
}

QWidget* Driver::findVisible(const QString& name, int index) {
    QApplication::processEvents();
    const QList<QWidget*> named = top()->findChildren<QWidget*>(name);
    for (QWidget* widget : named)
        if (std::none_of(named.begin(), named.end(), std::mem_fn(&QWidget::isVisible)))
            bringIntoSight(widget);
    for (QWidget* widget : named)
        if (widget->isVisible() && index-- == 0)
            return widget;
    throw std::runtime_error("nothing to be seen is called " + name.toStdString());
}

void Driver::click(const QString& name, int index) {
    QWidget* widget = find(name, index);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void Driver::clickRow(const QString& view, int row, int column) {
    auto* list = find<QAbstractItemView>(view);
    const QModelIndex index = list->model()->index(row, column);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    waitForTheMap();
}

void Driver::clickTab(const QString& title) {
    for (QTabBar* bar : top()->findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).section(" (", 0, 0) != title)
                continue;
            bringIntoSight(bar);
            if (bar->isVisible()) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return;
            }
        }
    }
    throw std::runtime_error("there is no tab " + title.toStdString());
}

void Driver::choose(const QString& name, const QString& entry, int index) {
    auto* box = find<QComboBox>(name, index);
    if (box->findText(entry) < 0)
        throw std::runtime_error("there is no entry " + entry.toStdString());
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(entry), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    QApplication::processEvents();
}

void Driver::type(const QString& name, const QString& text, int index) {
    activate();
    QWidget* field = find(name, index);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, letter, {});
    field->clearFocus();
}

void Driver::activate() {
    // With no window manager, nothing gives the keys back when a menu or a dialog closes.
    top()->activateWindow();
    QApplication::processEvents();
}

void Driver::press(const QKeySequence& keys, int times) {
    activate();
    for (int time = 0; time < times; ++time)
        QTest::keySequence(top()->focusWidget() != nullptr ? top()->focusWidget() : top(), keys);
    waitForTheMap();
}

void Driver::command(const QString& name) {
    const QList<QAction*> way = wayTo(window_.menuBar(), name);
    if (way.isEmpty())
        throw std::runtime_error("no menu has " + name.toStdString());
    pickIn(way[way.size() - 2]->menu(), name, window_.pos());
}

void Driver::pointAt(const QString& view, QPointF place) {
    auto* scene = find<QGraphicsView>(view);
    moveMouse(scene->viewport(), scene->mapFromScene(place), {});
}

void Driver::drag(const QString& view, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    dragThrough(view, {from, (from + to) / 2, to}, modifiers, Qt::LeftButton);
}

void Driver::dragThrough(const QString& view, const QList<QPointF>& places, Qt::KeyboardModifiers modifiers,
                         Qt::MouseButton button) {
    auto* scene = find<QGraphicsView>(view);
    // The view may move under the pointer.
    const QPolygon steps = scene->mapFromScene(QPolygonF(places));
    scene->setFocus();
    QTest::mousePress(scene->viewport(), button, modifiers, steps.front());
    for (const QPoint step : steps.mid(1))
        moveMouse(scene->viewport(), step, button);
    QTest::mouseRelease(scene->viewport(), button, modifiers, steps.back());
}

void Driver::onDialog(const std::function<void()>& answer) {
    answers_.push_back(answer);
}

void Driver::answerNextDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || answering_.contains(dialog))
        return;
    if (answers_.isEmpty())
        qFatal("No answer for the dialog \"%s\" %s", qPrintable(dialog->windowTitle()),
               qPrintable(dialog->property("text").toString()));
    answering_.push_back(dialog);
    answers_.takeFirst()();
    answering_.pop_back();
}

void Driver::pickFile(const QString& path) {
    onDialog([this, path] {
        find<QLineEdit>("fileNameEdit")->setText(path);
        QTest::keyClick(find("fileNameEdit"), Qt::Key_Return);
    });
}

void Driver::answerMessage(const QString& button) {
    onDialog([this, button] {
        auto& box = dynamic_cast<QMessageBox&>(*top());
        lastMessage_ = box.text();
        for (QAbstractButton* choice : box.buttons())
            if (choice->text().remove(u'&') == button)
                QTest::mouseClick(choice, Qt::LeftButton);
    });
}

void Driver::waitForTheMap() {
    while (inspection().isFurnishing() || inspection().isReplaying())
        QTest::qWait(1);
}

void Driver::settle() {
    // Work that ends often starts other work, a moment later.
    for (int quietRounds = 0; quietRounds < 3; QTest::qWait(5))
        quietRounds = Job::runningCount() == 0 ? quietRounds + 1 : 0;
}

QPointF Driver::placeOfRoom(const QString& name) {
    const int room = positionOf(roomNames(recipe()), name.toStdString());
    if (room == none)
        throw std::runtime_error("the recipe has no room " + name.toStdString());
    return find<GraphView>("graph")->picture().placeOf(room);
}

void Driver::write(const QString& text) {
    activate();
    QTest::keyClicks(top()->focusWidget(), text);
    QTest::keyClick(top()->focusWidget(), Qt::Key_Return);
}

void Driver::pickFrom(const QString& button, const QString& entry) {
    QWidget* owner = find(button);
    QMenu* menu = owner->inherits("QToolButton") ? find<QToolButton>(button)->menu()
                                                 : find<QPushButton>(button)->menu();
    pickIn(menu, entry, window_.pos());
    QApplication::processEvents();
}

void Driver::giveNewKey(const QString& name) {
    onDialog([this, name] { write(name); });
    pickFrom("roomGives", "New Key");
}

} // namespace mortar::test
