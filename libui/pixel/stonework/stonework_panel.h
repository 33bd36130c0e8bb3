#pragma once

#include "libui/pixel/stonework/stonework_editor.h"

#include <QSpinBox>

class QStackedWidget;
class QTabBar;

namespace mortar::ui {

/// The settings of the sheet's floor and walls, which follow them at once, and those of the fill tools.
class StoneworkPanel : public QWidget {
    Q_OBJECT

public:
    /// `commands` get a button each.
    StoneworkPanel(StoneworkEditor& editor, const QList<QAction*>& commands);

private:
    struct Number {
        QSpinBox* box = nullptr;
        int& (*of)(Stonework&) = nullptr;
    };

    QLayout* makeSetButtons();
    QLayout* makeNumber(const char* name, const QString& label, const QString& explanation, int least,
                        int& (*of)(Stonework&));
    void refresh();

    StoneworkEditor& editor_;
    QTabBar* parts_;
    /// What only one part has, in the order of `StonePart`.
    QStackedWidget* extras_;
    std::vector<Number> numbers_;
};

} // namespace mortar::ui
