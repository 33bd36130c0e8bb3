#include "libcore/base/text/phrases.h"
#include "libcore/rooms/prefabs/side_view.h"
#include "libui/recipe/recipe_form.h"
#include "libui/rooms/jump_view.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

void changeView(Recipe& recipe, Viewpoint view) {
    recipe.movement.view = view;
    recipe.movement.gait = Movement::usualFor(view).gait;
    for (Source& source : recipe.sources)
        if (view == Viewpoint::Side)
            source = withGuessedTerrains(source);
}

void addAbilityRows(RecipeForm& form, RoomsEditor& editor) {
    form.addTicks(
        {"abilities", Text::tr("Abilities"),
         Text::tr("Keys that change how the player moves, such as boots for a higher jump.")},
        Text::tr("none"), [&editor] { return keyNames(editor.recipe()); },
        [&editor] { return namesIn(editor.recipe().movement.abilities); },
        [](Recipe& recipe, const std::string& name) {
            std::map<std::string, Ability>& abilities = recipe.movement.abilities;
            if (abilities.erase(name) > 0)
                return;
            if (abilities.size() == limits::abilities)
                throw InputError(Message::tr("a recipe can have %1 abilities.").with(limits::abilities));
            abilities[checkedName(toText(name))] = {};
        },
        Text::tr("New Ability"));
    form.showWhen([&editor] { return !editor.recipe().movement.abilities.empty(); });
    form.addChoice(
        {"gait", Text::tr("Player with"),
         Text::tr("The ability whose moves are shown, here and on each prefab.")},
        [&editor] {
            return QStringList{Text::tr("no ability")} + toTexts(namesIn(editor.recipe().movement.abilities));
        },
        [&editor] { return editor.gait(); },
        [&editor](Recipe& /*recipe*/, int gait) { editor.chooseGait(gait); });
    form.showWhen([] { return true; });
}

template <typename Value>
RecipeForm::Set<Value> setterOf(RoomsEditor& editor, Value Gait::*setting) {
    return [&editor, setting](Recipe& recipe, Value value) {
        Gait gait = editor.chosenGait();
        gait.*setting = value;
        editor.setGait(recipe, gait);
    };
}

void addGaitRows(RecipeForm& form, RoomsEditor& editor) {
    const auto isSideOn = [&editor] { return editor.recipe().movement.view == Viewpoint::Side; };
    form.showWhen(isSideOn);
    form.addNumber(
        {"jumpHeight", Text::tr("Jump height"), Text::tr("The highest ledge that a jump clears, in tiles.")},
        0, limits::jumpHeight, [&editor] { return editor.chosenGait().jumpHeight; },
        setterOf(editor, &Gait::jumpHeight));
    form.showWhen([] { return true; });
    form.addNumber(
        {"jumpLength", Text::tr("Jump length"), Text::tr("The widest gap that a jump clears, in tiles.")}, 0,
        limits::jumpLength, [&editor] { return editor.chosenGait().jumpLength; },
        setterOf(editor, &Gait::jumpLength));
    form.addPair(
        {"playerSize", Text::tr("Size"), Text::tr("The player's width and height, in tiles.")}, "x", oneTile,
        limits::largestPlayer, [&editor] { return editor.chosenGait().size; }, setterOf(editor, &Gait::size));
    form.addFlag(
        {"swims", Text::tr("Water"), Text::tr("To a player who cannot swim, water is a hazard.")},
        Text::tr("Can swim"), [&editor] { return editor.chosenGait().swims; },
        setterOf(editor, &Gait::swims));
}

void addPrefabRow(RecipeForm& form, RoomsEditor& editor) {
    const auto names = [&editor] {
        QStringList all;
        for (const PrefabId id : editor.recipe().prefabs())
            all << toText(editor.recipe()[id].name);
        return all;
    };
    form.addChoice(
        {"shownPrefab", Text::tr("Prefab"), Text::tr("The room on which the moves are shown.")}, names,
        [&editor] { return positionOf(editor.recipe().prefabs(), editor.prefabId()); },
        [&editor](Recipe& /*recipe*/, int index) { editor.choosePrefab(editor.recipe().prefabs()[index]); });
}

/// What the movement does to the dungeons. A few attempts answer at once, until the survey has counted more.
class MovementVerdict : public QObject {
public:
    MovementVerdict(const RoomsEditor& editor, const LiveSurvey& survey, QLabel* label)
        : QObject(label), editor_(editor), survey_(survey), label_(label),
          job_([label](const Message& failure) { label->setText(toText(failure)); }) {
        connect(&editor, &RoomsEditor::changed, this, &MovementVerdict::refresh);
        connect(&editor, &RoomsEditor::usesChanged, this, &MovementVerdict::refresh);
    }

private:
    void refresh() {
        const Recipe& recipe = editor_.recipe();
        const std::vector<PrefabUse>& uses = survey_.report().uses;
        const bool isKnown = std::exchange(glancedAt_, std::nullopt) == recipe;
        if (!editor_.hasSource() || !recipe.isWalkable)
            label_->setText(Text::tr("The recipe does not check whether tiles can be walked. Switch that on "
                                     "under Recipe > Settings."));
        else if (hasFault(editor_.findings()))
            label_->setText(phrase(Text::tr("No dungeon can be made: %1"), editor_.findings()[0].message));
        else if (!uses.empty() && survey_.report().recipe == recipe)
            label_->setText(
                phrase(Text::tr("%1 of attempts are accepted. They use %2 of the %3 prefabs."),
                       percent(survey_.report().tally.acceptance().value),
                       std::ranges::count_if(uses, [](const PrefabUse& use) { return use.rooms > 0; }),
                       uses.size()));
        else
            glance(isKnown);
    }

    void glance(bool isKnown) {
        constexpr int attempts = 10;
        glancedAt_ = editor_.recipe();
        if (isKnown)
            return;
        label_->setText(Text::tr("Counting..."));
        job_.start(
            [this, recipe = editor_.recipe(), seed = survey_.report().seed](const Job::Channel& channel) {
                channel.send(
                    [this, recipe, accepted = survey(recipe, seed, attempts, {channel.stop()}).accepted()] {
                        if (glancedAt_ == recipe)
                            label_->setText(phrase(Text::tr("Accepted: %1 of the first %2 attempts."),
                                                   accepted, int{attempts}));
                    });
            });
    }

    const RoomsEditor& editor_;
    const LiveSurvey& survey_;
    QLabel* label_;
    /// The recipe whose first attempts the label waits for, or shows.
    std::optional<Recipe> glancedAt_;
    Job job_;
};

} // namespace

QWidget* makeMovementForm(RoomsEditor& editor, const LiveSurvey& survey) {
    auto* form = new RecipeForm(editor);
    form->addChoice(
        {"view", Text::tr("Seen"),
         Text::tr(
             "From above, a player walks in four directions. From the side, a player also jumps and falls.")},
        [] {
            return QStringList{Text::tr("from above"), Text::tr("from the side")};
        },
        [&editor] { return static_cast<int>(editor.recipe().movement.view); },
        [](Recipe& recipe, int view) { changeView(recipe, static_cast<Viewpoint>(view)); });
    addAbilityRows(*form, editor);
    form->addWide(new JumpView(editor));
    addGaitRows(*form, editor);
    addPrefabRow(*form, editor);
    QLabel* verdict = named(plainLabel(), "movementVerdict");
    new MovementVerdict(editor, survey, verdict);
    return panelOf(column({form, verdict, Stretch{}}));
}

} // namespace mortar::ui
