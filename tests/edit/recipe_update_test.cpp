#include "libcore/edit/recipe_update.h"
#include "libcore/edit/reroll.h"
#include "libcore/generate/generation.h"
#include "tests/support/editing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Dungeon updatedFrom(const Dungeon& dungeon, const Recipe& recipe) {
    return reopened(edited(dungeon, [&recipe](Draft& draft) { takeSettings(draft, recipe); }));
}

Names patternsOfFillers(const Dungeon& dungeon) {
    Names patterns;
    for (const Room& room : dungeon.layout().rooms)
        if (room.drawingKind() == DrawingKind::Pattern && room.pattern != none)
            patterns.push_back((room.isSmall() ? dungeon.recipe.smallPatterns : dungeon.recipe.largePatterns)
                                   .at(room.pattern));
    return patterns;
}

} // namespace

class RecipeUpdateTest : public QObject {
    Q_OBJECT

private slots:
    void aNewRuleIsJudgedAndNoTileChanges() {
        for (Recipe recipe :
             {builtInRecipe(), builtInRecipe("shrine"), builtInRecipe("undercroft"), builtInRecipe("delve"),
              ofPrefabs(randomTree(9, 1), sourceOf(usualRooms()), 0, 3)}) {
            const Dungeon before = reopened(generateDungeon(recipe, 1));
            QCOMPARE(faultsOf(updatedFrom(before, recipe)), "");
            recipe.rules.push_back({.id = "narrow", .type = "width", .limits = Limits{.max = 2}});
            const Dungeon after = updatedFrom(before, recipe);
            QCOMPARE(violationsOf(after), "narrow");
            QVERIFY(after.contents.tiles == before.contents.tiles &&
                    after.contents.objects == before.contents.objects);
        }
    }

    void aRerollUsesTheNewSettings() {
        const Recipe recipe = builtInRecipe("temple");
        Recipe first = recipe;
        first.largePatterns = {recipe.largePatterns.back()};
        first.smallPatterns = {recipe.smallPatterns.back()};
        first.rules.clear();
        const Dungeon before = generateDungeon(first, 2);
        const Dungeon after = updatedFrom(before, recipe);
        QVERIFY(!patternsOfFillers(before).empty());
        QCOMPARE(patternsOfFillers(after), patternsOfFillers(before));
        const Names rerolled = patternsOfFillers(reroll(Draft(after), {}, 1).dungeon.value());
        QVERIFY(std::set(rerolled.begin(), rerolled.end()).size() > 2);
    }

    void attemptsThatADroppedRuleRejectedAreForgotten() {
        Recipe recipe = builtInRecipe();
        const Dungeon before = generateDungeon(recipe, 2270);
        std::ranges::reverse(recipe.rules);
        QCOMPARE(updatedFrom(before, recipe).rejectedBefore.size(), before.rejectedBefore.size());
        recipe.rules.clear();
        QVERIFY(updatedFrom(before, recipe).rejectedBefore.size() < before.rejectedBefore.size());
    }

    void aRuleAboutARoomThatTheDungeonLacksIsSwitchedOff() {
        const Dungeon before = generateDungeon(builtInRecipe("tutorial"), 1);
        const Dungeon after = updatedFrom(before, builtInRecipe());
        QCOMPARE(roomNames(after.recipe), roomNames(before.recipe));
        for (const Rule& rule : after.recipe.rules)
            QCOMPARE(rule.enabled, rule.id != "loop-entrance");
        QCOMPARE(after.recipe.rules.size(), builtInRecipe().rules.size());
    }
};

const SuiteEntry<RecipeUpdateTest> recipeUpdateTest;

} // namespace mortar::test

#include "recipe_update_test.moc"
