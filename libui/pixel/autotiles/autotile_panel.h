#pragma once

#include "libcore/art/sheet_pieces.h"
#include "libui/pixel/studio.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTimer>

namespace mortar::ui {

class AutotileGrid;

/// Makes a role's 47 tiles from the artist's own pieces, and shows them as those are painted.
class AutotilePanel : public QWidget {
    Q_OBJECT

public:
    explicit AutotilePanel(Studio& studio);

signals:
    /// The studio's `placing` waits for the user to point.
    void placingStarted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Pieces newPieces() const;
    /// Empty if the role has none.
    Autotiles chosenVariant() const;
    void listRoles();
    void refresh();
    void showChosenTile();
    void startPlacing();
    void setWeight(double weight);
    void removeVariant();
    void redraw();
    void cutAgain();

    Studio& studio_;
    std::vector<Autotiles> variants_;
    QComboBox* roles_;
    QComboBox* layouts_;
    QComboBox* variantChoice_;
    QDoubleSpinBox* weight_;
    QWidget* variantRow_;
    AutotileGrid* grid_;
    QLabel* label_;
    QWidget* redraw_;
    QWidget* cutAgain_;
    /// A stroke changes the sheet more often than the screen is drawn.
    QTimer refreshing_;
};

} // namespace mortar::ui
