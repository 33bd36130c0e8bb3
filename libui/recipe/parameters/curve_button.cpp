#include "libui/recipe/parameters/curve_button.h"

#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/recipe/parameters/curve_editor.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <nlohmann/json.hpp>

namespace mortar::ui {

CurveButton::CurveButton(RecipeEditor& editor, QString label, std::vector<NumberField> numbers,
                         std::function<bool()> applies)
    : editor_(editor), label_(std::move(label)), numbers_(std::move(numbers)), applies_(std::move(applies)) {
    describe(this, "curve", tr("Make this number change with a parameter, such as the depth."));
    setIcon(themedIcon("curve"));
    setAutoRaise(true);
    setCheckable(true);
    const auto refresh = [this] {
        setHidden(editor_.recipe().parameters.empty());
        showState();
    };
    connect(&editor, &RecipeEditor::changed, this, refresh);
    connect(this, &QToolButton::clicked, this, &CurveButton::editCurves);
    if (editor.recipe().parameters.empty())
        hide();
}

std::optional<CurveButton::Located> CurveButton::locate(std::size_t number) const {
    // A form knows only how to set its number. So the number is set to two values, of which a file leaves out
    // neither,
    // and its place is where the two files differ.
    const NumberField& field = numbers_[number];
    const bool isShare = field.kind == NumberField::Kind::Share;
    const double high = isShare ? 0.5 : std::min(field.most, field.least + 3);
    std::array<Recipe, 2> probes{editor_.recipe(), editor_.recipe()};
    field.set(probes[0], isShare ? high / 2 : high - 1);
    field.set(probes[1], high);
    Recipe example = editor_.wholeOf(std::move(probes[1]));
    const Names places = placesOfDifferences(editor_.wholeOf(std::move(probes[0])), example);
    if (places.empty())
        return std::nullopt;
    // If two places differ, they are the least and the most of a range, and one has pushed the other. A least
    // pushes when it is raised, and a most when it is lowered.
    const bool isLast = numbers_.size() == 1 ? field.get() > high : number > 0;
    return Located{isLast ? places.back() : places.front(), std::move(example)};
}

void CurveButton::showState() {
    if (!isVisible() || !applies_())
        return;
    const Recipe& whole = editor_.document().recipe();
    const Json json = whole.curves.written ? recipeJson(whole) : Json();
    std::optional<NumberCurve> curve;
    for (std::size_t number = 0; number < numbers_.size() && whole.curves.written && !curve; ++number)
        if (const std::optional<Located> found = locate(number))
            curve = numberCurveAt(json, found->place);
    setChecked(curve.has_value());
    setToolTip(plainToolTip(
        curve ? phrase(
                    tr("This number changes with %1. A number that you type here sets a point of its curve."),
                    curve->by)
              : tr("Make this number change with a parameter, such as the depth.")));
}

Recipe CurveButton::withCurves(const std::vector<std::optional<NumberCurve>>& curves) const {
    const Recipe present = editor_.wholeOf(editor_.recipe());
    Json json = recipeJson(present);
    for (std::size_t number = 0; number < numbers_.size(); ++number)
        if (const std::optional<Located> found = locate(number))
            setNumberCurve(json, found->place, curves[number], present, found->example);
    Recipe changed = rereadFrom(json, present);
    requireReadableThroughout(changed);
    return changed;
}

void CurveButton::editCurves() {
    FormDialog dialog(this, label_);
    const Json json = recipeJson(editor_.wholeOf(editor_.recipe()));
    std::vector<CurveEditor*> editors;
    QBoxLayout* layout = row({});
    for (std::size_t number = 0; number < numbers_.size(); ++number) {
        const std::optional<Located> found = locate(number);
        const QString title = numbers_.size() == 1 ? label_
                              : number == 0        ? tr("The first number")
                                                   : tr("The second number");
        layout->addWidget(
            editors.emplace_back(new CurveEditor(title, editor_.recipe().parameters, numbers_[number],
                                                 found ? numberCurveAt(json, found->place) : std::nullopt)));
        editors.back()->setObjectName("curveEditor" + toText(number));
    }
    layout->setSpacing(spacing::wide);
    dialog.addRow(layout);
    QString note = tr("Click to add a point, and drag to move it. A right click removes it.");
    dialog.setNote([&note] { return note; });
    while (dialog.ask()) {
        std::vector<std::optional<NumberCurve>> curves;
        std::ranges::transform(editors, std::back_inserter(curves), &CurveEditor::curve);
        try {
            const Recipe changed = withCurves(curves);
            editor_.editWhole(phrase(tr("Change the curve of %1"), label_),
                              [&changed](Recipe& recipe) { recipe = changed; });
            break;
        } catch (const InputError& error) {
            note = phrase(tr("Not changed: %1"), error.message());
        }
    }
    showState();
}

} // namespace mortar::ui
