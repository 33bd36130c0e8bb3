#pragma once

#include "libui/dungeon/attempt_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace mortar::ui {

/// The attempts with their reasons, under a filter. Choosing one shows it.
class AttemptList : public QWidget {
    Q_OBJECT

public:
    explicit AttemptList(Inspection& inspection);

    /// Lists the attempts that ended this way.
    void listOutcome(Outcome outcome);

private:
    void listFilters();
    void applyFilter();
    void selectShown();
    void showCount();

    Inspection& inspection_;
    AttemptModel model_;
    QComboBox* filter_;
    /// A table, because a list view would lay out every row.
    QTableView* view_;
    QLabel* count_;
    bool isFollowing_ = false;
};

} // namespace mortar::ui
