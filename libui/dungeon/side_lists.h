#pragma once

#include "libui/dungeon/inspection.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace mortar::ui {

/// The project's pinned dungeons. Choosing one shows it.
class PinList : public QWidget {
    Q_OBJECT

public:
    /// The command `update` gets a button.
    PinList(Document& document, Inspection& inspection, QAction* update);

private:
    void listPins();
    void selectShown();

    Document& document_;
    Inspection& inspection_;
    QListWidget* list_;
    QPushButton* unpin_;
};

/// Which prefab each of the recipe's rooms is in the shown attempt. A click draws the exit path from there.
QWidget* makePrefabList(Inspection& inspection);

} // namespace mortar::ui
