#pragma once

#include "libui/pixel/palette/swatches.h"

#include <QLabel>

namespace mortar::ui {

/// The sheet's palette: chooses the pens' colours, and edits, adds and reorders entries.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Studio& studio);

private:
    void refresh();
    void editEntry();
    void addEntry();
    void moveEntry(int by);
    void buildRamp();

    Studio& studio_;
    Swatches* swatches_;
    InkButton* pen_;
    InkButton* secondPen_;
    QLabel* meaning_;
    QWidget* editing_;
};

} // namespace mortar::ui
