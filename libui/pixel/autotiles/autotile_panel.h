#pragma once

#include "libcore/art/sheet_edits.h"
#include "libui/pixel/studio.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QTimer>

class QCheckBox;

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
    QCheckBox* joinsOutside_;
    /// A stroke changes the sheet more often than the screen is drawn.
    QTimer refreshing_;
};

/// The 47 tiles in their order, each over a diagram of the neighbours that it joins.
class AutotileGrid : public QListWidget {
    Q_OBJECT

public:
    AutotileGrid();

    /// Without tiles it shows only the diagrams.
    void showTiles(const Autotiles& variant, const Palette& colours);
};

// Both ask what becomes of the tiles that the role has, and may throw Error.

/// Takes the tiles under the studio's `placing` as a role's pieces. The sheet grows if they reach over it.
void layPieces(QWidget* parent, Studio& studio);

/// Puts pieces in free rows to be painted over, which look like the role as it is drawn now.
void startPieces(QWidget* parent, Studio& studio, const Pieces& pieces);

} // namespace mortar::ui
