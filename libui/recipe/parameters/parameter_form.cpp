#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/recipe/parameters/run_page.h"
#include "libui/recipe/recipe_form.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <nlohmann/json.hpp>

namespace mortar::ui {
namespace {

class ParameterForm : public RecipeForm {
public:
    ParameterForm(RecipeEditor& editor, RunView& run)
        : RecipeForm(editor, panelMargins), editor_(editor), run_(run) {
        forbidCurves();
        addButtons(
            button("addNumberParameter", Text::tr("Add Number"),
                   Text::tr("Add a parameter that is a whole number, such as the depth of a level."),
                   [this] {
                       add(Text::tr("depth"), {{1, 10}, {}, 1});
                   }),
            button(
                "addChoiceParameter", Text::tr("Add Choice"),
                Text::tr("Add a parameter that is one of several names, such as a zone."), [this] {
                    add(Text::tr("zone"), {{0, 1}, toNames(QStringList{Text::tr("cold"), Text::tr("hot")})});
                }));
        showWhen([this] { return hasAny(); });
        addNameRows();
        addNumberRows();
        addChoiceRows();
        showWhen([this] { return hasAny(); });
        addWide(button("removeParameter", Text::tr("Remove Parameter"),
                       Text::tr("Each number that changes with this parameter keeps its present value."),
                       [this] {
                           editor_.editWhole(Text::tr("Remove parameter"), [this](Recipe& recipe) {
                               recipe = withParameterRenamed(recipe, name(), toBeRemoved);
                           });
                       }));
        addWide(mutedLabel(Text::tr("Each number of the recipe now has a curve button beside it. Click that "
                                    "to make the number change with a parameter.")));
    }

private:
    std::string name() const { return run_.parameter(); }
    bool hasAny() const { return !name().empty(); }
    Names names() const { return namesIn(editor_.recipe().parameters); }
    const Parameter& parameter() const { return editor_.recipe().parameters.at(name()); }

    void choose(const std::string& chosen) {
        run_.chooseParameter(chosen);
        emit editor_.changed();
    }

    void add(const QString& usual, const Parameter& added) {
        const std::string free = uniqueName(usual.toStdString(), names());
        editor_.editWhole(Text::tr("Add parameter"),
                          [&](Recipe& recipe) { recipe.parameters[free] = added; });
        choose(free);
    }

    /// Through the file, since the recipe's other values follow.
    void redefine(Recipe& recipe, const Parameter& changed) const {
        Json json = recipeJson(recipe);
        addParameters(json, {{name(), changed}});
        recipe.parameters.at(name()).savedValue.reset();
        recipe = rereadFrom(json, recipe);
    }

    void addNameRows() {
        addChoice(
            {"parameter", Text::tr("Parameter"),
             Text::tr(
                 "The settings below apply to this parameter. One level is shown for each of its values.")},
            [this] { return toTexts(names()); }, [this] { return positionOf(names(), name()); },
            [this](Recipe& /*recipe*/, int index) { run_.chooseParameter(names()[index]); });
        addText(
            {"parameterName", Text::tr("Name"),
             Text::tr("The parameter's name. If you change it, the curves that use it are updated.")},
            [this] { return name(); },
            [this](Recipe& recipe, const QString& text) {
                if (text.trimmed() == toText(name()))
                    return;
                const std::string renamed = checkedName(text, names());
                recipe = withParameterRenamed(recipe, name(), renamed);
                run_.chooseParameter(renamed);
            });
    }

    static Field valueField(const char* control) {
        return {control, Text::tr("Shown"), Text::tr("The value that the window uses now. It is not saved.")};
    }

    static Field defaultField(const char* control) {
        return {control, Text::tr("Default"),
                Text::tr("The value that is used unless your game or --with gives another.")};
    }

    void setDefault(Recipe& recipe, int value) const {
        recipe = recipeAt(recipe, {{name(), value}});
        recipe.parameters.at(name()).savedValue.reset();
    }

    int withinRange(int value) const {
        return std::clamp(value, parameter().range.least, parameter().range.most);
    }

    void addNumberRows() {
        showWhen([this] { return hasAny() && parameter().choices.empty(); });
        addLeastAndMost(
            {"parameterRange", Text::tr("Range"), Text::tr("Its lowest and its highest value.")},
            {-limits::parameterReach, limits::parameterReach}, [this] { return parameter().range; },
            [this](Recipe& recipe, Range range) {
                redefine(recipe,
                         {range, {}, std::clamp(parameter().defaultValue(), range.least, range.most)});
            });
        addNumber(
            defaultField("parameterDefault"), -limits::parameterReach, limits::parameterReach,
            [this] { return parameter().defaultValue(); },
            [this](Recipe& recipe, int value) { setDefault(recipe, withinRange(value)); });
        addNumber(
            valueField("parameterValue"), -limits::parameterReach, limits::parameterReach,
            [this] { return parameter().value; },
            [this](Recipe& recipe, int value) { showValue(recipe, name(), withinRange(value)); });
    }

    void addChoiceRows() {
        showWhen([this] { return hasAny() && !parameter().choices.empty(); });
        addTicks(
            {"parameterChoices", Text::tr("Choices"),
             Text::tr("The names that this parameter can have as its value.")},
            {}, [] { return Names(); }, [this] { return parameter().choices; },
            [this](Recipe& recipe, const std::string& choice) {
                Parameter changed = parameter();
                if (std::erase(changed.choices, choice) == 0)
                    changed.choices.push_back(choice);
                requireOneLeft(std::ssize(changed.choices));
                changed.value =
                    std::max(0, positionOf(changed.choices, parameter().textOf(parameter().defaultValue())));
                redefine(recipe, changed);
            },
            Text::tr("New Choice"));
        addChoice(
            defaultField("parameterDefaultChoice"), [this] { return toTexts(parameter().choices); },
            [this] { return parameter().defaultValue(); },
            [this](Recipe& recipe, int value) { setDefault(recipe, value); });
        addChoice(
            valueField("parameterChoice"), [this] { return toTexts(parameter().choices); },
            [this] { return parameter().value; },
            [this](Recipe& recipe, int value) { showValue(recipe, name(), value); });
    }

    RecipeEditor& editor_;
    RunView& run_;
};

} // namespace

QWidget* makeParameterForm(RecipeEditor& editor, RunView& run) {
    return new ParameterForm(editor, run);
}

} // namespace mortar::ui
