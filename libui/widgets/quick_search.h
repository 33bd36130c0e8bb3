#pragma once

#include <QDialog>

#include <optional>

class QLineEdit;
class QTreeWidget;

namespace mortar::ui {

/// A list that narrows as the user types, at the top of the window. Enter takes the best match.
class QuickSearch : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        /// Shown beside it, and searched too.
        QString place;
        /// Only searched.
        QString explanation;
        QString keys;
        bool isEnabled = true;
    };

    QuickSearch(QWidget* parent, const QString& prompt, std::vector<Entry> entries);

    /// The place of the chosen entry; nothing if cancelled.
    std::optional<int> ask();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();

    std::vector<Entry> entries_;
    QLineEdit* words_;
    QTreeWidget* list_;
};

} // namespace mortar::ui
