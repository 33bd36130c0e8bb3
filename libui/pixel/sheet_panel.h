#pragma once

#include "libui/pixel/studio.h"
#include "libui/shell/widgets.h"

class QComboBox;

namespace mortar::ui {

class TilePicker;

/// The project's sheets, the current one's tiles, and the roles that they play in a dungeon.
class SheetPanel : public QWidget {
    Q_OBJECT

public:
    explicit SheetPanel(Studio& studio);

private:
    void listRoles();
    void refresh();
    std::string chosenRole() const;
    void assign(bool keepOld);
    void clearRole();

    Studio& studio_;
    std::vector<std::string> roleNames_;
    QComboBox* sheets_;
    TilePicker* picker_;
    QTreeWidget* roles_;
};

} // namespace mortar::ui
