#pragma once

#include "libui/pixel/studio.h"

#include <QTreeWidget>

namespace mortar::ui {

/// Mortar's own, and then those of the recipe's objects and tiles.
std::vector<std::string> rolesFor(const Recipe& recipe);

/// Each role with its picture, what it is drawn with, and a line on what it is for.
class RoleList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RoleList(const Studio& studio);

    std::string chosenRole() const { return roleAt(std::max(0, currentIndex().row())); }
    const std::string& roleAt(int row) const { return roles_[row]; }
    /// Hides the roles whose names lack these letters, and chooses the first of the others.
    void showOnly(const QString& part);

private:
    void refresh();

    const Studio& studio_;
    std::vector<std::string> roles_;
};

} // namespace mortar::ui
