#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/widgets/walk_stepper.h"

#include <QLabel>

class QListWidget;

namespace mortar::ui {

/// Why the shown attempt ended as it did, and every rule with its measured value. Choosing a rule marks it on
/// the map.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(Inspection& inspection);

private:
    void listRules();
    void explainMarkedRule();

    Inspection& inspection_;
    QLabel* title_;
    QLabel* words_;
    WalkStepper* stepper_;
    QListWidget* rules_;
    /// For each row.
    std::vector<Outcome> outcomes_;
};

} // namespace mortar::ui
