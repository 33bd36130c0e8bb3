
#include "libcore/explain/survey_words.h"
#include "libcore/model/model_words.h"
#include "libcore/serialize/recipe/curves.h"
#include "libui/recipe/forms.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"

#include <QBoxLayout>

namespace mortar::ui {
namespace {

void addQuotas(RecipeForm& form, RecipeEditor& editor) {
    const auto wanted = std::make_shared<int>(0);
    const auto chosen = [&editor, wanted] { return std::min(*wanted, sizeOf(editor.recipe().quotas) - 1); };
    form.addButtons(
        button("addQuota", Text::tr("Add Quota"),
               Text::tr("Limit how many rooms of a dungeon come from one pool."),
               [&editor, wanted] {
                   *wanted = sizeOf(editor.recipe().quotas);
                   editor.edit(Text::tr("Add quota"), [](Recipe& recipe) {
                       if (!recipe.prefabs().empty())
                           recipe.quotas.push_back({{recipe[recipe.prefabs()[0]].name}, {.max = 1}});
                   });
               }),
        button("removeQuota", Text::tr("Remove"), Text::tr("Remove the selected quota."), [&editor, chosen] {
            if (chosen() != none)
                editor.edit(Text::tr("Remove quota"), [chosen](Recipe& recipe) {
                    removeFromCurves(recipe, {"quotas"}, chosen());
                    recipe.quotas.erase(recipe.quotas.begin() + chosen());
                });
        }));

    form.showWhen([chosen] { return chosen() != none; });
    const auto titles = [&editor] {
        QStringList all;
        for (const Quota& quota : editor.recipe().quotas)
            all << phrase("%1: %2", poolName(quota.pool), describeLimits(quota.limits));
        return all;
    };
    form.addChoice({"quota", Text::tr("Quota"), Text::tr("The settings below apply to this quota.")}, titles,
                   chosen, [wanted](Recipe& /*recipe*/, int index) { *wanted = index; });
    form.addPool(
        {"quotaPool", Text::tr("Of"), Text::tr("The prefabs that this quota counts.")}, {},
        [&editor, chosen] { return editor.recipe().quotas[chosen()].pool; },
        [chosen](Recipe& recipe) -> Names& { return recipe.quotas[chosen()].pool; });
    form.addLimits(
        "quota", [&editor, chosen] { return editor.recipe().quotas[chosen()].limits; },
        [chosen](Recipe& recipe) -> Limits& { return recipe.quotas[chosen()].limits; });
}

} // namespace

void addPrefabSettings(RecipeForm& form, RecipeEditor& editor) {
    const auto hasSources = [&editor] { return !editor.recipe().sources.empty(); };
    form.showWhen(hasSources);
    form.addFlag(
        {"routedCorridors", Text::tr("Corridors"),
         Text::tr("Mortar makes each link one corridor, finds a way for it, and draws it in the style of "
                  "your rooms.")},
        Text::tr("Routed"), [&editor] { return editor.recipe().corridors.has_value(); },
        [](Recipe& recipe, bool on) {
            recipe.corridors = on ? std::optional(CorridorSpec()) : std::nullopt;
        });
    form.showWhen([&editor] { return editor.recipe().corridors.has_value(); });
    addCorridorRows(
        form, "corridors", [&editor] { return *editor.recipe().corridors; },
        [](Recipe& recipe) -> CorridorSpec& { return *recipe.corridors; });
    form.showWhen([&editor, hasSources] {
        return hasSources() && (!editor.recipe().corridors || editor.recipe().allowsFillers());
    });
    form.addPool(
        {"fillerPool", Text::tr("Fillers"), Text::tr("The prefabs that a link's corridor is made of.")},
        Text::tr("any prefab"), [&editor] { return editor.recipe().fillerPool; }, &Recipe::fillerPool);
    form.showWhen(hasSources);
    form.addChoice(
        {"unusedSockets", Text::tr("Unused sockets"),
         Text::tr("What happens to a socket that gets no door.")},
        [] { return toTexts(unusedSocketsNames()); },
        [&editor] { return static_cast<int>(editor.recipe().unusedSockets); },
        [](Recipe& recipe, int index) { recipe.unusedSockets = static_cast<UnusedSockets>(index); });
    form.showWhen([&editor, hasSources] {
        return hasSources() && editor.recipe().unusedSockets == UnusedSockets::Cap;
    });
    form.addPool(
        {"capPool", Text::tr("Caps"),
         Text::tr(
             "Unused sockets are closed with these prefabs. Only those with exactly one socket are used.")},
        Text::tr("any prefab"), [&editor] { return editor.recipe().capPool; }, &Recipe::capPool);
    form.showWhen(hasSources);
    form.addFlag(
        {"noRepeats", Text::tr("Repeats"),
         Text::tr("Two rooms that share a door are never the same prefab.")},
        Text::tr("Never twice in a row"), [&editor] { return editor.recipe().noRepeats; },
        [](Recipe& recipe, bool on) { recipe.noRepeats = on; });
    addQuotas(form, editor);
}

} // namespace mortar::ui
