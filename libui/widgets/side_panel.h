#pragma once

#include <QTabWidget>

namespace mortar::ui {

/// Pages under a row of tabs, each with its icon over its title.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    SidePanel();
};

} // namespace mortar::ui
