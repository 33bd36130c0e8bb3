#pragma once

#include "libui/shell/job.h"

#include <QWidget>

class QListWidget;

namespace mortar::ui {

/// Where a first run starts: the examples with their pictures, the ways to start one's own, and recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// `commands` get a button each, and the first stands out.
    explicit StartPage(const QList<QAction*>& commands);

signals:
    /// One of `builtInRecipeNames`.
    void exampleChosen(const QString& name);
    void ownRoomsExampleChosen(const QString& name);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeWaysIn(const QList<QAction*>& commands);
    void drawExamples();

    QListWidget* examples_;
    QListWidget* recent_;
    bool hasPictures_ = false;
    Job drawing_;
};

} // namespace mortar::ui
