#pragma once

#include "libcore/base/random.h"
#include "libui/shell/job.h"

#include <QWidget>

class QListWidget;

namespace mortar::ui {

class CardList;

/// Where a first run starts: the four jobs that people come for, the examples, and recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

signals:
    void newRecipeChosen();
    void ownRoomsChosen();
    void tileSetChosen();
    /// One of `builtInRecipeNames`.
    /// With the seed of the dungeon on its card.
    void exampleChosen(const QString& name, Seed seed);
    void ownRoomsExampleChosen(const QString& name);
    void fileChosen(const QString& path);
    void openChosen();
    void manualChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSideColumn();
    void addJobs();
    void drawCards();

    CardList* jobs_;
    CardList* examples_;
    QListWidget* recent_;
    bool hasPictures_ = false;
    Job drawing_;
};

} // namespace mortar::ui
