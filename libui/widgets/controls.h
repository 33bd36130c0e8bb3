#pragma once

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

#include <functional>

namespace mortar::ui {

void describe(QWidget* widget, const char* name, const QString& explanation);

/// Gives a control the name by which it is found, and the sentence that explains it. A screen reader gets
/// that too, and takes it for the name of a control that shows no words.
template <typename Widget>
Widget* described(Widget* widget, const char* name, const QString& explanation) {
    describe(widget, name, explanation);
    return widget;
}

template <typename Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(name);
    return widget;
}

/// Redraws the widget whenever the sender gives one of these signals.
template <typename Sender, typename... Signals>
void repaintOn(QWidget* widget, const Sender& sender, Signals... any) {
    (QObject::connect(&sender, any, widget, qOverload<>(&QWidget::update)), ...);
}

/// A small button that shares a row evenly with its neighbours.
QWidget* button(const char* name, const QString& text, const QString& explanation,
                const std::function<void()>& run);

/// The same with one of resources/icons.
QToolButton* iconButton(const char* name, const char* icon, const QString& explanation,
                        const std::function<void()>& run);

/// It reports a typed number only when the typing is done.
QSpinBox* spinBox(int least, int most, int value);

/// From 0. It reports a value only when it is let go.
QSlider* slider(int most);

/// A seed does not fit the int of a QSpinBox.
QDoubleSpinBox* seedBox();

/// For how often a tile is drawn.
QDoubleSpinBox* weightBox();
/// Shows a share from 0 to 1 in per cent.
QDoubleSpinBox* percentBox(double share);
/// The share that a percent box stands for, as short in a file as it was typed.
double shareOfPercent(double percent);

/// Makes a field report what is being typed in it, as leaving it would.
void finishTyping();

/// A button that runs the action, and shows its text or icon.
QToolButton* buttonOf(QAction* action);
/// A button that opens the menu.
QToolButton* menuButton(const char* name, const QString& text, const QString& explanation, QMenu* menu);
/// One button for several checkable actions, which its menu offers. It shows the one that was checked last.
QToolButton* sharedButton(const char* name, const QString& explanation, const QList<QAction*>& actions);
/// Its width does not depend on its entries.
QComboBox* narrowChoice(const char* name, const QString& explanation);
/// A button that says "More" or, while it is checked, "Less". It stays as the user left it.
QToolButton* foldButton(const char* name);
/// Such a button over the controls that it shows and hides.
QWidget* underFold(const char* name, QLayout* content);

/// An entry with the user's own text, and a tick.
void addTicked(QMenu& menu, const QString& text, bool isTicked, const std::function<void()>& flip);

} // namespace mortar::ui
