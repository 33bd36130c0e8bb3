#pragma once

#include "libcore/survey/levels.h"
#include "libui/dungeon/inspection.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/shell/language.h"

#include <QWidget>

namespace mortar::ui {

/// One seed's levels side by side, one for each value of a parameter, over charts of their surveys. They are
/// made only while it is shown.
class RunView : public QWidget {
    Q_OBJECT

public:
    struct Level {
        int value = 0;
        std::string name;
        QImage picture;
        /// In tiles, so that all are drawn at one scale.
        QSizeF extent;
        /// Why it has no dungeon; empty if it has one, or has yet to be made.
        Message failure;
        std::optional<LevelSurvey> survey;
    };

    RunView(RecipeEditor& editor, Inspection& inspection);

    /// Empty if the recipe has none.
    std::string parameter() const;
    void chooseParameter(const std::string& name);
    const std::vector<Level>& levels() const { return levels_; }
    QRectF cardOf(int level) const;

signals:
    /// The recipe now has that level's value, and the inspection its seed.
    void levelOpened();

protected:
    void showEvent(QShowEvent* /*event*/) override { start(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// What the levels were made from.
    struct Request {
        Recipe recipe;
        std::string parameter;
        Seed seed = 0;

        bool operator==(const Request&) const = default;
    };

    void start();
    QRectF chartArea() const;
    void drawCards(QPainter& painter) const;
    void drawCharts(QPainter& painter) const;

    RecipeEditor& editor_;
    Inspection& inspection_;
    std::string wanted_;
    /// The run's, and that of the level that was opened last. Opening a level does not start another run.
    Seed seed_ = 0;
    std::optional<Seed> openedSeed_;
    std::optional<Request> request_;
    std::vector<Level> levels_;
    Job job_{[this](const Message& failure) { emit editor_.said(toText(failure)); }};
};

/// Adds, changes and removes parameters. The chosen one is that of the run.
QWidget* makeParameterForm(RecipeEditor& editor, RunView& run);

} // namespace mortar::ui
