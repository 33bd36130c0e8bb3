#include "libcore/base/text/phrases.h"
#include "libcore/recipe/part_edits.h"
#include "libcore/serialize/recipe/curves.h"
#include "libui/recipe/parts/part_forms.h"
#include "libui/recipe/parts/part_palette.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

class GrammarForm : public RecipeForm {
public:
    explicit GrammarForm(RecipeEditor& editor) : RecipeForm(editor), editor_(editor) {
        addPartRows();
        addSizeRows();
        addBranchRows();
    }

private:
    bool isPartOpen() const { return !editor_.part().empty(); }
    const Part& part() const { return editor_.recipe().parts.at(editor_.part()); }
    Part& part(Recipe& recipe) const { return recipe.parts.at(editor_.part()); }
    int place() const {
        return isPartOpen() ? none : std::min(wanted_, sizeOf(editor_.recipe().branches) - 1);
    }
    const Branch& branch() const { return editor_.recipe().branches[place()]; }
    Branch& branch(Recipe& recipe) const { return recipe.branches[place()]; }

    void addPartRows() {
        showWhen([this] { return isPartOpen(); });
        addText(
            {"partName", Text::tr("Part"),
             Text::tr("The part's name. If you change it, the links and branches that use it are updated.")},
            [this] { return editor_.part(); },
            [this](Recipe& /*recipe*/, const QString& name) {
                // Afterwards, since the open part cannot go while it is being edited.
                QMetaObject::invokeMethod(
                    this, [this, name] { rename(name); }, Qt::QueuedConnection);
            });
        addWeight(
            {"partWeight", Text::tr("Weight"),
             Text::tr("How likely this part is to be picked, relative to the other parts of a row.")},
            [this] { return part().weight; },
            [this](Recipe& recipe, double weight) { part(recipe).weight = weight; });
        addNumber(
            {"partMax", Text::tr("At most"), Text::tr("How many times one dungeon may have this part.")},
            none, limits::grownRooms, [this] { return part().max.value_or(none); },
            [this](Recipe& recipe, int most) {
                part(recipe).max = most == none ? std::nullopt : std::optional(most);
            })
            ->setSpecialValueText(Text::tr("no limit"));
        showWhen([this] { return isPartOpen() && !keyNames(editor_.recipe()).empty(); });
        addTicks(
            {"partKeys", Text::tr("Own keys"),
             Text::tr("These keys are new each time that the part is used, so that two copies never share "
                      "one. All other keys are shared by the whole dungeon.")},
            Text::tr("none"), [this] { return keyNames(editor_.recipe()); },
            [this] { return namesIn(editor_.recipe().keys); },
            [](Recipe& recipe, const std::string& key) {
                if (recipe.keys.erase(key) == 0)
                    recipe.keys[key] = {};
            },
            {});
        showWhen([this] { return editor_.document().recipe().parts.contains(editor_.part()); });
        addWide(button("removePart", Text::tr("Remove Part"),
                       Text::tr("Remove the part from the recipe, and from all rows and branches."), [this] {
                           const std::string name = editor_.part();
                           editor_.openPart({});
                           editor_.editWhole(Text::tr("Remove part"), [&name](Recipe& recipe) {
                               renamePart(recipe, name, toBeRemoved);
                               renameInCurves(recipe, {"via"}, name, toBeRemoved);
                           });
                       }));
    }

    void rename(const QString& typed) {
        const std::string old = editor_.part();
        std::string newName;
        if (!old.empty() && typed.trimmed() != toText(old) &&
            editor_.editWhole(Text::tr("Rename part"), [&](Recipe& recipe) {
                recipe = editor_.wholeOf(editor_.recipe());
                newName = checkedName(typed, offeredParts(recipe));
                renamePart(recipe, old, newName);
                renameInCurves(recipe, {"via"}, old, newName);
            }))
            editor_.openPart(newName);
    }

    void addSizeRows() {
        showWhen([this] { return !isPartOpen() && !editor_.recipe().grows(); });
        addWide(
            mutedLabel(Text::tr("Parts give each seed a different graph. Select a link and choose Recipe > "
                                "Make a Row of Parts, or select rooms and choose Recipe > Make a Part.")));
        showWhen([this] { return !isPartOpen() && editor_.recipe().grows(); });
        static constexpr Range anySize{0, limits::grownRooms};
        addLeastAndMost(
            {"graphSize", Text::tr("Size"),
             Text::tr("The lowest and the highest number of rooms in a grown graph, not counting fillers.")},
            anySize, [this] { return editor_.recipe().size.value_or(anySize); },
            [](Recipe& recipe, Range size) {
                recipe.size = size == anySize ? std::nullopt : std::optional(size);
            });
    }

    void addBranchRows() {
        showWhen([this] { return !isPartOpen(); });
        addButtons(
            button(
                "addBranch", Text::tr("Add Branch"),
                Text::tr("A branch attaches extra parts, such as dead ends, to the side of the grown graph."),
                [this] {
                    wanted_ = sizeOf(editor_.recipe().branches);
                    editor_.edit(Text::tr("Add branch"), [](Recipe& recipe) {
                        recipe.branches.emplace_back(Branch{usualLink(recipe, none, none)}).link.via = {
                            "dead end"};
                    });
                }),
            button("removeBranch", Text::tr("Remove"), Text::tr("Remove the selected branch."), [this] {
                if (place() != none)
                    editor_.edit(Text::tr("Remove branch"), [this](Recipe& recipe) {
                        removeFromCurves(recipe, {"branches"}, place());
                        recipe.branches.erase(recipe.branches.begin() + place());
                    });
            }));
        const auto hasBranch = [this] { return place() != none; };
        showWhen(hasBranch);
        addChoice(
            {"branch", Text::tr("Branch"), Text::tr("The settings below apply to this branch.")},
            [this] {
                QStringList names;
                for (const Branch& other : editor_.recipe().branches)
                    names << phrase("%1: %2", names.size() + 1, listChoices(messagesOf(other.link.via)));
                return names;
            },
            [this] { return place(); }, [this](Recipe& /*recipe*/, int index) { wanted_ = index; });
        addRowSettings(
            *this, editor_, "branch", [this]() -> const Link& { return branch().link; },
            [this](Recipe& recipe) -> Link& { return branch(recipe).link; }, hasBranch);
        addNames(
            {"branchOn", Text::tr("Attach to"),
             Text::tr("The branch attaches only to rooms that have any of these tags.")},
            Text::tr("any room"), [this] { return tagNames(editor_.recipe()); },
            [this] { return branch().on; }, [this](Recipe& recipe) -> Names& { return branch(recipe).on; });
        addPercent(
            {"branchFrom", Text::tr("Earliest"),
             Text::tr("How far along the dungeon the branch may attach. The start is at 0%, and the exit at "
                      "100%.")},
            [this] { return branch().leastDepth; },
            [this](Recipe& recipe, double depth) {
                branch(recipe).mostDepth = std::max(branch().mostDepth, branch(recipe).leastDepth = depth);
            });
        addPercent(
            {"branchTo", Text::tr("Latest"),
             Text::tr("How far along the dungeon the branch may attach. The start is at 0%, and the exit at "
                      "100%.")},
            [this] { return branch().mostDepth; },
            [this](Recipe& recipe, double depth) {
                branch(recipe).leastDepth = std::min(branch().leastDepth, branch(recipe).mostDepth = depth);
            });
        addPercent(
            {"branchRejoins", Text::tr("Rejoins"),
             Text::tr("The chance that the branch leads back to a nearby room, and so forms a loop.")},
            [this] { return branch().rejoins; },
            [this](Recipe& recipe, double chance) { branch(recipe).rejoins = chance; });
        addKeyRow(
            *this, editor_,
            {"branchLock", Text::tr("Lock"),
             Text::tr("The keys that a player needs for the door into each of its parts.")},
            Text::tr("no lock"), [this] { return branch().link.gate.lock; },
            [this](Recipe& recipe) -> Names& { return branch(recipe).link.gate.lock; });
        addName(
            {"branchLabel", Text::tr("Label"),
             Text::tr("A word for your game to know this door by. The labels secret and closed also change "
                      "how the door is drawn.")},
            Text::tr("no label"), Text::tr("New Label"), [] { return std::set<std::string>{"secret"}; },
            [this] { return branch().link.gate.label; },
            [this](Recipe& recipe, const std::string& label) { branch(recipe).link.gate.label = label; });
    }

    RecipeEditor& editor_;
    int wanted_ = 0;
};

} // namespace

QWidget* makePartPanel(RecipeEditor& editor) {
    auto* palette = new PartPalette;
    palette->setFixedHeight(2 * palette->gridSize().height() + spacing::page);
    const auto refresh = [&editor, palette] {
        palette->showPartsOf(editor.document().recipe());
        palette->chooseParts({editor.part()});
    };
    QObject::connect(&editor, &RecipeEditor::changed, palette, refresh);
    refresh();
    onChoice(palette, [&editor, palette](const QModelIndex& index) {
        editor.openPart(std::string(palette->partAt(index.row())));
    });
    return panelOf(column({palette, new GrammarForm(editor), Stretch{}}));
}

QWidget* makePartBar(RecipeEditor& editor) {
    QLabel* words = named(plainLabel(), "openPart");
    QWidget* back = button("closePart", Text::tr("Back to the Recipe"), Text::tr("Close the part."),
                           [&editor] { editor.openPart({}); });
    QWidget* bar =
        panelOf(row({Grow{words}, back}), {spacing::normal, spacing::small, spacing::normal, spacing::small});
    QObject::connect(&editor, &RecipeEditor::changed, bar, [&editor, bar, words] {
        bar->setVisible(!editor.part().empty());
        words->setText(phrase(
            editor.document().recipe().parts.contains(editor.part())
                ? Text::tr("This is the part %1. Its first room is the way in, and its last the way out.")
                : Text::tr("This is the built-in part %1. Using or changing it copies it into the recipe."),
            editor.part()));
    });
    bar->hide();
    return bar;
}

} // namespace mortar::ui
