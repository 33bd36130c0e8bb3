#pragma once

#include "libcore/recipe/recipe.h"
#include "libui/pixel/studio.h"

#include <QDoubleSpinBox>
#include <QTreeWidget>

namespace mortar::ui {

class TilePicker;

/// Mortar's own, and then those of the recipe's objects and tiles.
std::vector<std::string> rolesFor(const Recipe& recipe);

/// The sheet's tiles, and the roles that they play in a dungeon.
class RolePanel : public QWidget {
    Q_OBJECT

public:
    explicit RolePanel(Studio& studio);

private:
    void listRoles();
    void refresh();
    std::string chosenRole() const;
    void assign(bool keepOld);
    void clearRole();
    void setWeight(double weight);

    Studio& studio_;
    std::vector<std::string> roleNames_;

    TilePicker* picker_;
    QTreeWidget* roles_;
    QDoubleSpinBox* weight_;
};

} // namespace mortar::ui
