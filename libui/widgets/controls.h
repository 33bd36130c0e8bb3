#pragma once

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

} // namespace mortar::ui
