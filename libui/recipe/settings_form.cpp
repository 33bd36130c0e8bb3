#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/model/model_words.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/recipe_form.h"
#include "libui/recipe/typed_box.h"
#include "libui/shell/language.h"
#include "libui/widgets/panels.h"

#include <QSpinBox>

namespace mortar::ui {
namespace {

/// An empty list in the recipe stands for the built-in ones that a seed picks among.
void addLookList(RecipeForm& form, RecipeEditor& editor, const RecipeForm::Field& field,
                 std::vector<std::string> Recipe::*list, Names (*namesOf)(const Art&)) {
    const auto chosen = [&editor, list, namesOf] {
        const QStringList builtIn =
            toTexts(namesOf({})).mid(0, list == &Recipe::tileSets ? masonryStyles : -1);
        return (editor.recipe().*list).empty() ? builtIn : toTexts(editor.recipe().*list);
    };
    const auto entries = [&editor, namesOf, chosen] {
        QStringList names = toTexts(namesOf(editor.art()));
        for (const QString& name : chosen())
            if (!names.contains(name, Qt::CaseInsensitive))
                names.push_back(name);
        return names;
    };
    const auto isChosen = [entries, chosen](int index) {
        return chosen().contains(entries()[index], Qt::CaseInsensitive);
    };
    form.addFlags(field, entries, isChosen, [=](Recipe& recipe, int flipped) {
        (recipe.*list).clear();
        for (int index = 0; index < entries().size(); ++index)
            if (isChosen(index) != (index == flipped))
                (recipe.*list).push_back(entries()[index].toStdString());
        RecipeForm::requireOneLeft(std::ssize(recipe.*list));
    });
}

void addFillerSizes(RecipeForm& form, const RecipeEditor& editor) {
    const auto isAllowed = [&editor](int index) {
        const std::vector<Size>& sizes = editor.recipe().fillerSizes;
        return includes(sizes, allFillerSizes[index]);
    };
    form.addFlags(
        {"fillerSize", Text::tr("Filler sizes"),
         Text::tr("The sizes that a filler may have, in chunks. In a 2x2 filler one chunk is solid bricks, "
                  "so it is L-shaped.")},
        [] {
            QStringList names;
            for (const Size size : allFillerSizes)
                names.push_back(toText(size));
            return names;
        },
        isAllowed,
        [](Recipe& recipe, int flipped) {
            recipe.fillerSizes = withSizeFlipped(recipe.fillerSizes, allFillerSizes[flipped]);
            RecipeForm::requireOneLeft(std::ssize(recipe.fillerSizes));
        });
}

void addExtent(RecipeForm& form, const RecipeEditor& editor) {
    form.addChoice(
        {"spread", Text::tr("Spread"),
         Text::tr("Whether the rooms are packed closely together or reach far out.")},
        [] { return toTexts(spreadNames()); }, [&editor] { return static_cast<int>(editor.recipe().spread); },
        [](Recipe& recipe, int index) { recipe.spread = static_cast<Spread>(index); });
    addBoxRow(
        form,
        {"box", Text::tr("Bounding box"),
         Text::tr(
             "The width and the height that the layout must fit in: in chunks or, with prefabs, in tiles.")},
        [&editor] { return editor.recipe().box; }, &Recipe::box);
}

} // namespace

void addBoxRow(RecipeForm& form, const RecipeForm::Field& field,
               const RecipeForm::Get<std::optional<Size>>& get,
               const std::function<std::optional<Size>&(Recipe&)>& set) {
    const QWidget* pair = form.addPair(
        field, "x", {}, {anyBox.width - 1, anyBox.height - 1}, [get] { return boxAsTyped(get()); },
        [set](Recipe& recipe, Size typed) { set(recipe) = boxOfTyped(typed); });
    for (QSpinBox* side : pair->findChildren<QSpinBox*>())
        side->setSpecialValueText(Text::tr("any"));
}

QWidget* makeSettingsForm(RecipeEditor& editor) {
    auto* form = new RecipeForm(editor, panelMargins);
    form->addText(
        {"recipeName", Text::tr("Name"), Text::tr("The recipe's name, in titles and file names.")},
        [&editor] { return editor.recipe().name; },
        [](Recipe& recipe, const QString& name) { recipe.name = checkedName(name); });
    form->addChoice(
        {"planner", Text::tr("Planner"),
         Text::tr("restart gives up at the first room that finds no place. backtrack removes rooms and tries "
                  "again, and can also lay out cycles.")},
        [] { return toTexts(Keywords<PlannerKind>::all); },
        [&editor] { return static_cast<int>(editor.recipe().planner); },
        [](Recipe& recipe, int index) { recipe.planner = static_cast<PlannerKind>(index); });
    form->addNumber(
        {"recipeExitTries", Text::tr("Exit tries"),
         Text::tr("With restart: how many places are tried for a room. With backtrack: the higher it is, the "
                  "longer the planner works on an attempt.")},
        1, limits::exitTries, [&editor] { return editor.recipe().exitTries; },
        [](Recipe& recipe, int tries) { recipe.exitTries = tries; });
    addExtent(*form, editor);
    form->addFlag(
        {"walkable", Text::tr("Tiles"),
         Text::tr("Mortar checks that a player can walk from tile to tile to every door, key and the exit. "
                  "Turn this off only if your game has moves that Rooms > Movement cannot describe.")},
        Text::tr("Check that they can be walked"), [&editor] { return editor.recipe().isWalkable; },
        [](Recipe& recipe, bool on) { recipe.isWalkable = on; });

    addPrefabSettings(*form, editor);
    form->showWhen([&editor] { return editor.recipe().traits().isOnGrid; });
    form->addPair(
        {"chunk", Text::tr("Chunk"), Text::tr("The width and the height of one chunk, in tiles.")}, "x",
        limits::smallestChunk, limits::largestChunk, [&editor] { return editor.recipe().chunk; },
        [](Recipe& recipe, Size chunk) { recipe.chunk = chunk; });
    form->addPercent(
        {"recipeFeatureChance", Text::tr("Features"),
         Text::tr("The chance that a chunk of a filler gets water or coin blocks.")},
        [&editor] { return editor.recipe().featureChance; },
        [](Recipe& recipe, double chance) { recipe.featureChance = chance; });
    form->addFlag(
        {"centredDoors", Text::tr("Doors"),
         Text::tr(
             "Each door lies in the middle of its chunk's edge, as in games that scroll screen by screen.")},
        Text::tr("Centred"), [&editor] { return editor.recipe().centredDoors; },
        [](Recipe& recipe, bool on) { recipe.centredDoors = on; });
    addFillerSizes(*form, editor);
    addShapesRow(
        *form,
        {"recipeShapes", Text::tr("Shapes"),
         Text::tr(
             "Mortar generates the fillers, and the rooms that have no template, in one of these shapes.")},
        [&editor] { return editor.recipe().shapes; }, &Recipe::shapes);
    addLookList(*form, editor,
                {"drawnPalette", Text::tr("Palettes"), Text::tr("Each seed picks one of these.")},
                &Recipe::palettes, paletteNames);
    addLookList(*form, editor,
                {"drawnTileSet", Text::tr("Tile sets"), Text::tr("Each seed picks one of these.")},
                &Recipe::tileSets, tileSetNames);
    addFloorSettings(*form, editor);
    const auto differs = [&editor](auto setting) {
        return [&editor, setting] { return editor.recipe().*setting != defaultSettings().*setting; };
    };
    form->showWhen([] { return true; });
    form->addFold("moreSettings", {{"recipeExitTries", differs(&Recipe::exitTries)},
                                   {"box", differs(&Recipe::box)},
                                   {"walkable", differs(&Recipe::isWalkable)},
                                   {"noRepeats", differs(&Recipe::noRepeats)},
                                   {"chunk", differs(&Recipe::chunk)},
                                   {"recipeFeatureChance", differs(&Recipe::featureChance)},
                                   {"centredDoors", differs(&Recipe::centredDoors)},
                                   {"fillerSize", differs(&Recipe::fillerSizes)},
                                   {"drawnPalette", differs(&Recipe::palettes)},
                                   {"drawnTileSet", differs(&Recipe::tileSets)}});
    return form;
}

} // namespace mortar::ui
