#include "libcore/recipe/part_edits.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/parts/part_forms.h"
#include "libui/recipe/parts/part_palette.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <nlohmann/json.hpp>

namespace mortar::ui {

namespace {

/// `trial` is the editor's recipe with the new part.
void requireNothingLost(const RecipeEditor& editor, const Recipe& trial, const std::string& name) {
    const Part& part = trial.parts.at(name);
    for (const std::string& key : editor.part().empty() ? Names() : keyNames(part))
        if (!part.keys.contains(key) && trial.keys.contains(key))
            throw InputError(
                Message::tr("the key \"%1\" belongs to the open part, and another part could not share it.")
                    .with(key));
    const Recipe whole = editor.wholeOf(trial);
    if (whole.curves.written &&
        rereadFrom(recipeJson(whole), whole).curves.byPlace.size() < whole.curves.byPlace.size())
        throw InputError(
            Message::tr("a link to them would lose its curve. Select the room at its other end too."));
}

} // namespace

void makeChosenRoomsAPart(QWidget* parent, RecipeEditor& editor) {
    const std::set<int> rooms = editor.rooms();
    const Names taken = offeredParts(editor.recipe());
    const std::string usual =
        uniqueName(rooms.empty() ? "" : editor.recipe().rooms[*rooms.begin()].name, taken);
    // What cannot be done is said before a name is asked for.
    Recipe trial = editor.recipe();
    try {
        makePart(trial, rooms, usual);
        requireNothingLost(editor, trial, usual);
    } catch (const InputError& error) {
        throw InputError(Message::tr("These rooms cannot become a part: %1").with(error.message()));
    }
    const QString name = askName(parent, Text::tr("Make a Part"), toText(usual));
    int link = none;
    if (!name.isEmpty() && editor.edit(Text::tr("Make a part"), [&](Recipe& recipe) {
            GraphPicture(recipe, english).storePlaces(recipe);
            link = makePart(recipe, rooms, checkedName(name, taken));
        }))
        editor.choose({none, link});
    if (link != none && editor.recipe().links[link].count.least == 0)
        emit editor.said(Text::tr("The part appears in half of the dungeons, because its count is 0 to 1."));
}

void makeChosenLinkARow(QWidget* parent, RecipeEditor& editor) {
    const int index = editor.item().link;
    if (index == none)
        throw InputError(Message::tr(
            "Select a link first. It becomes a row of parts, which are picked anew for each dungeon."));
    const Link& link = editor.recipe().links[index];
    FormDialog dialog(parent, Text::tr("Make a Row of Parts"));
    auto* palette = named(new PartPalette, "rowParts");
    palette->setSelectionMode(QAbstractItemView::MultiSelection);
    palette->showPartsOf(editor.wholeOf(editor.recipe()));
    palette->chooseParts(link.via);
    palette->setMinimumSize(4 * palette->gridSize().width() + spacing::page,
                            3 * palette->gridSize().height() + spacing::normal);
    dialog.addRow(column({plainLabel(Text::tr("Click the parts that the row may have.")), Grow{palette}}));
    const QSpinBox* least =
        dialog.addNumber("rowLeast", Text::tr("At least"), 0, limits::grownRooms, link.count.least);
    const QSpinBox* most =
        dialog.addNumber("rowMost", Text::tr("At most"), 1, limits::grownRooms, link.count.most);
    if (dialog.ask())
        editor.edit(Text::tr("Make a row of parts"), [&](Recipe& recipe) {
            Link& row = recipe.links[index];
            row.via = palette->chosenParts();
            row.count = row.via.empty() ? Link().count
                                        : Range{least->value(), std::max(least->value(), most->value())};
        });
}

void addRowSettings(RecipeForm& form, const RecipeEditor& editor, const QByteArray& name,
                    const RecipeForm::Get<const Link&>& get, const std::function<Link&(Recipe&)>& set,
                    const RecipeForm::Get<bool>& applies) {
    form.showWhen([&editor, applies, get] {
        return applies() && !editor.recipe().sources.empty() && get().gate.ability.empty();
    });
    form.addChoice(
        {name + "Corridor", Text::tr("Corridor"),
         Text::tr("Whether Mortar finds a way for the corridor and draws it, or puts it together from your "
                  "corridor pieces.")},
        [] {
            return QStringList{Text::tr("As in Settings"), Text::tr("Routed"), Text::tr("Of pieces")};
        },
        [get] { return get().refusesCorridor ? 2
                       : get().corridor      ? 1
                                             : 0; },
        [set](Recipe& recipe, int index) {
            set(recipe).refusesCorridor = index == 2;
            set(recipe).corridor =
                index == 1 ? std::optional(recipe.corridors.value_or(CorridorSpec())) : std::nullopt;
        });
    form.showWhen([applies, get] { return applies() && get().corridor; });
    addCorridorRows(
        form, name + "Corridor", [get] { return *get().corridor; },
        [set](Recipe& recipe) -> CorridorSpec& { return *set(recipe).corridor; });
    form.showWhen(
        [&editor, applies, get] { return applies() && editor.recipe().corridorOf(get()) == nullptr; });
    form.addLeastAndMost(
        {name + "Fillers", Text::tr("Fillers"),
         Text::tr("The lowest and the highest number of extra rooms that Mortar puts between the two.")},
        {0, limits::fillersOnLink},
        [get] {
            return Range{get().leastFillers, get().mostFillers};
        },
        [set](Recipe& recipe, Range fillers) {
            set(recipe).leastFillers = fillers.least;
            set(recipe).mostFillers = fillers.most;
        });
    form.showWhen(applies);
    static constexpr std::array rises{0, 1, -1};
    form.addChoice(
        {name + "Stairs", Text::tr("Last door"),
         Text::tr("The door into the room that the link leads to. Stairs put that room one floor higher or "
                  "lower, and the fillers stay on this floor.")},
        [] {
            return QStringList{Text::tr("In a wall"), Text::tr("Stairs up"), Text::tr("Stairs down")};
        },
        [get] { return positionOf(rises, get().rise); },
        [set](Recipe& recipe, int index) { set(recipe).rise = rises[index]; });
    form.addTicks(
        {name + "Via", Text::tr("Parts"),
         Text::tr("The link becomes a row of parts. Each dungeon picks them from these, by their weights.")},
        Text::tr("no parts"), [&editor] { return offeredParts(editor.recipe()); },
        [get] { return get().via; },
        [set](Recipe& recipe, const std::string& part) {
            Link& link = set(recipe);
            if (std::erase(link.via, part) == 0)
                link.via.push_back(part);
            link.count = link.via.empty() ? Link().count : link.count;
        },
        {});
    form.showWhen([applies, get] { return applies() && !get().via.empty(); });
    form.addLeastAndMost(
        {name + "Count", Text::tr("Count"), Text::tr("The lowest and the highest number of parts.")},
        {0, limits::grownRooms}, [get] { return get().count; },
        [set](Recipe& recipe, Range count) { set(recipe).count = count; });
    form.showWhen(applies);
    form.addPercent(
        {name + "Chance", Text::tr("Chance"),
         Text::tr("The chance that a dungeon has this. If it is left out, so are the rooms that only it "
                  "leads to.")},
        [get] { return get().chance; },
        [set](Recipe& recipe, double chance) { set(recipe).chance = chance; });
}

} // namespace mortar::ui
