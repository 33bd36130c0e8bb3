#pragma once

#include "libcore/words/text_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

#include <functional>
#include <variant>

namespace mortar::ui {

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
/// The same, larger and bold.
QLabel* headingLabel();
/// For what explains, and for the heading of a part of a panel.
QLabel* mutedLabel(const QString& text = {});
QLabel* sectionLabel(const QString& text);

/// A tool tip is markup whenever it looks like it, so users' text goes through this.
QString plainToolTip(const QString& text);

/// For users' text on a button or in a menu.
QString withoutMnemonic(QString text);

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

QLabel* labelFor(QWidget* field, const QString& text);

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

struct Stretch {};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;
QBoxLayout* row(std::initializer_list<LayoutPart> parts);
QBoxLayout* column(std::initializer_list<LayoutPart> parts);
/// Sets the layout with the margins that all panels share.
void setPanelLayout(QWidget* panel, QLayout* layout);
QWidget* panelOf(QLayout* layout);
/// With no margins and no gaps.
QWidget* packed(QLayout* layout);

QScrollArea* scrolling(QWidget* content);

/// A flat list with columns.
QTreeWidget* tableList();
void showTable(QTreeWidget* list, const QStringList& headings, const std::vector<QStringList>& rows);
void showTable(QTreeWidget* list, const TextTable& table);

/// Shown in the list while it has no rows. It says what to do next.
void setEmptyNote(QAbstractItemView* list, const QString& note);

/// For a click on a row, or Enter.
void onChoice(QAbstractItemView* list, const std::function<void(const QModelIndex&)>& choose);

/// A widget that is drawn by a function.
class Drawing : public QWidget {
    Q_OBJECT

public:
    explicit Drawing(std::function<void(QPainter&, const QRectF&)> draw) : draw_(std::move(draw)) {}

signals:
    void clicked(QPointF place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::function<void(QPainter&, const QRectF&)> draw_;
};

} // namespace mortar::ui
