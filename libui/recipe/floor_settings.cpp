#include "libcore/art/looks.h"
#include "libcore/model/model_words.h"
#include "libui/recipe/forms.h"
#include "libui/widgets/labels.h"

#include <QLabel>
#include <QLineEdit>

namespace mortar::ui {
namespace {

/// The floor whose settings are shown. It is a number, since the graph may change under it.
class ChosenFloor {
public:
    explicit ChosenFloor(const RecipeEditor& editor) : editor_(editor) {}

    /// From the highest down. Parts may lead one floor beyond those that the graph shows.
    std::vector<int> offered() const {
        const Recipe& recipe = editor_.document().recipe();
        std::vector<int> floors = floorsOf(recipe);
        for (const auto& entry : recipe.floors)
            floors.push_back(entry.first);
        const auto [lowest, highest] = std::ranges::minmax(floors);
        const int beyond = recipe.grows() ? 1 : 0;
        floors.clear();
        for (int floor = highest + beyond; floor >= lowest - beyond; --floor)
            floors.push_back(floor);
        return floors;
    }
    int number() const { return includes(offered(), wanted_) ? wanted_ : 0; }
    void choose(int index) { wanted_ = offered()[index]; }

    FloorSpec spec() const { return editor_.recipe().floorSpec(number()); }
    FloorSpec& specIn(Recipe& recipe) const { return recipe.floors[number()]; }

private:
    const RecipeEditor& editor_;
    int wanted_ = 0;
};

} // namespace

void addFloorSettings(RecipeForm& form, RecipeEditor& editor) {
    const auto chosen = std::make_shared<ChosenFloor>(editor);
    const auto hasFloors = [&editor] {
        return editor.document().recipe().mayHaveStairs() || !editor.recipe().floors.empty();
    };
    form.showWhen(hasFloors);
    form.addWide(sectionLabel(Text::tr("Floors")));
    const auto titles = [&editor, chosen] {
        QStringList all;
        for (const int floor : chosen->offered())
            all << toText(floorName(editor.recipe().floors, floor));
        return all;
    };
    form.addChoice(
        {"floorOfRecipe", Text::tr("Floor", "of a building"),
         Text::tr("The settings below apply to this floor. The start is on floor 0.")},
        titles, [chosen] { return positionOf(chosen->offered(), chosen->number()); },
        [chosen](Recipe& /*recipe*/, int index) { chosen->choose(index); });
    form.addText(
        {"floorName", Text::tr("Name"), Text::tr("The floor's name, in the window and in exports.")},
        [chosen] { return chosen->spec().name; },
        [chosen](Recipe& recipe, const QString& name) {
            chosen->specIn(recipe).name = name.trimmed().isEmpty() ? "" : checkedName(name);
        });
    addBoxRow(
        form,
        {"floorBox", Text::tr("Bounding box"),
         Text::tr(
             "The width and the height that this floor must fit in. It replaces the recipe's bounding box.")},
        [chosen] { return chosen->spec().box; },
        [chosen](Recipe& recipe) -> std::optional<Size>& { return chosen->specIn(recipe).box; });

    const QString inherited = Text::tr("same as the recipe");
    const auto addLooks = [&](const RecipeForm::Field& field, Names FloorSpec::*list,
                              Names (*namesOf)(const Art&)) {
        form.addNames(
            field, inherited, [&editor, namesOf] { return namesOf(editor.art()); },
            [chosen, list] { return chosen->spec().*list; },
            [chosen, list](Recipe& recipe) -> Names& { return chosen->specIn(recipe).*list; });
    };
    form.showWhen([&editor, hasFloors] { return hasFloors() && editor.recipe().traits().isOnGrid; });
    addLooks({"floorPalettes", Text::tr("Its palettes"), Text::tr("Each seed picks one of these.")},
             &FloorSpec::palettes, paletteNames);
    addLooks({"floorTileSets", Text::tr("Its tile sets"), Text::tr("Each seed picks one of these.")},
             &FloorSpec::tileSets, tileSetNames);
    form.showWhen([&editor, hasFloors] { return hasFloors() && !editor.recipe().traits().isOnGrid; });
    form.addPool(
        {"floorFillers", Text::tr("Its fillers"),
         Text::tr("The prefabs that this floor's corridors are made of.")},
        inherited, [chosen] { return chosen->spec().fillerPool; },
        [chosen](Recipe& recipe) -> Names& { return chosen->specIn(recipe).fillerPool; });
}

} // namespace mortar::ui
