#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/pixel/studio.h"
#include "libui/shell/language.h"
#include "libui/shell/main_window.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QTest>

#include <functional>

namespace mortar::test {

using namespace ui;

/// Forgets all settings, but for a short survey.
void resetSettings();

/// The real window, worked as a user would: by clicks and keys.
class Driver {
public:
    /// Waits for the first dungeon. The stored settings are left as they are.
    explicit Driver(QSize size = {1280, 720});

    MainWindow& window() { return window_; }
    Document& document() { return window_.document(); }
    Inspection& inspection();
    Studio& studio();
    const Recipe& recipe() { return document().recipe(); }
    /// The middle of a room in the recipe's graph.
    QPointF placeOfRoom(const QString& name);

    /// The widget of this name that can be seen, in the dialog if one is open, or else under a tab or a More
    /// button that is clicked for it. Throws if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& name, int index = 0) {
        return &dynamic_cast<Widget&>(*findVisible(name, index));
    }
    QString textOf(const QString& name) { return find(name)->property("text").toString(); }
    QString status();

    void click(const QString& name, int index = 0);
    void clickRow(const QString& view, int row, int column = 0);
    void clickTab(const QString& title);
    /// Picks an entry of a combo box.
    void choose(const QString& name, const QString& entry, int index = 0);
    /// Replaces the text of a field, and leaves it.
    void type(const QString& name, const QString& text, int index = 0);
    /// Types into whatever has the focus.
    void write(const QString& text);
    /// Picks an entry of a button's menu.
    void pickFrom(const QString& button, const QString& entry);
    /// To the room that is chosen in the graph.
    void giveNewKey(const QString& name);
    void press(const QKeySequence& keys, int times = 1);
    /// Opens the menus that lead to an action, and picks it. The action is known by its name or its text.
    void command(const QString& name);

    // Places are in the scene of a graphics view.
    void pointAt(const QString& view, QPointF place);
    void drag(const QString& view, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void dragThrough(const QString& view, const QList<QPointF>& places, Qt::KeyboardModifiers modifiers,
                     Qt::MouseButton button);
    void clickAt(const QString& view, QPointF place) { drag(view, place, place); }

    /// `answer` runs in the next dialog that opens, and must close it. Answers are used in the order given.
    void onDialog(const std::function<void()>& answer);
    void acceptDialog() {
        onDialog([this] { press(Qt::Key_Return); });
    }
    void pickFile(const QString& path);
    /// Clicks the message box's button of this text, and keeps the message.
    void answerMessage(const QString& button);
    const QString& lastMessage() const { return lastMessage_; }

    /// Until no job of the window is running.
    void settle();

private:
    QWidget* top();
    void activate();
    /// A click or a key may ask for an attempt, or for a moment of one.
    void waitForTheMap();
    /// Clicks the tabs that lead to it.
    static void bringIntoSight(QWidget* widget);
    QWidget* findVisible(const QString& name, int index);
    void answerNextDialog();

    MainWindow window_;
    QList<std::function<void()>> answers_;
    QList<QWidget*> answering_;
    QString lastMessage_;
};

} // namespace mortar::test
