#pragma once

#include "libcore/serialize/recipe/number_curves.h"
#include "libui/recipe/recipe_editor.h"

#include <QToolButton>

namespace mortar::ui {

/// One number of a form.
struct NumberField {
    enum class Kind : std::uint8_t { Whole, Weight, Share };

    Kind kind = Kind::Whole;
    int least = 0;
    int most = 0;
    std::function<double()> get;
    std::function<void(Recipe&, double)> set;
};

/// Opens the curves of a row's one or two numbers. It shows while the recipe has a parameter, and is pressed
/// in while a number follows one.
class CurveButton : public QToolButton {
    Q_OBJECT

public:
    /// The numbers are read only while the row `applies`.
    CurveButton(RecipeEditor& editor, QString label, std::vector<NumberField> numbers,
                std::function<bool()> applies);

protected:
    void showEvent(QShowEvent* /*event*/) override { showState(); }

private:
    /// Where a number is in the recipe's file, and a recipe whose file has it.
    struct Located {
        std::string place;
        Recipe example;
    };

    std::optional<Located> locate(std::size_t number) const;
    void showState();
    void editCurves();
    /// Throws InputError if the recipe could not be read at some value of a parameter.
    Recipe withCurves(const std::vector<std::optional<NumberCurve>>& curves) const;

    RecipeEditor& editor_;
    QString label_;
    std::vector<NumberField> numbers_;
    std::function<bool()> applies_;
};

} // namespace mortar::ui
