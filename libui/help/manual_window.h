#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace mortar::ui {

class ManualView;

/// The README and the pages that it links to, which are built into the program, with a list and a search.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// A file in docs, which may be followed by # and a heading; empty for the README.
    void showPage(const QString& page);

private:
    void listPages();
    void showMatches();

    ManualView* view_;
    QLineEdit* search_;
    QListWidget* pages_;
};

} // namespace mortar::ui
