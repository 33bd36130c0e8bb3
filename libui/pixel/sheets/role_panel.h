#pragma once

#include "libui/pixel/studio.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace mortar::ui {

class RoleList;
class TilePicker;

/// The sheet's tiles, and the roles that they play in a dungeon.
class RolePanel : public QWidget {
    Q_OBJECT

public:
    explicit RolePanel(Studio& studio);

private:
    Rect chosenTiles() const;
    /// Sets the controls of blocks to what is usual for the chosen role.
    void followRole();
    void followTiles();
    Block chosenBlock() const;
    void assign(bool keepOld);
    void clearRole();
    void setWeight(double weight);

    Studio& studio_;
    TilePicker* picker_;
    RoleList* roles_;
    QDoubleSpinBox* weight_;
    QCheckBox* isBlock_;
    QSpinBox* footprintWidth_;
    QSpinBox* footprintHeight_;
    Size offeredFor_;
};

} // namespace mortar::ui
