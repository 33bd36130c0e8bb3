#pragma once

#include "libui/dungeon/inspection.h"

#include <QWidget>

class QPushButton;
class QTableWidget;

namespace mortar::ui {

/// A preview of every palette on every tile set. A click applies one; the layout stays as it is.
class LookGrid : public QWidget {
    Q_OBJECT

public:
    LookGrid(Document& document, Inspection& inspection);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listLooks();
    void selectCurrent();

    Inspection& inspection_;
    QTableWidget* table_;
    QPushButton* reset_;
    bool stale_ = true;
};

} // namespace mortar::ui
