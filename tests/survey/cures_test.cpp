#include "libcore/explain/survey_words.h"
#include "libcore/verify/recipe/recipe_check.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// The example's rooms are about 12 tiles high and wide, so a step of a tile or two changes next to nothing.
Recipe treeOfCellars(int rooms) {
    const Recipe cellars =
        loadProject(MORTAR_SOURCE "/resources/examples/cellars/cellars.json").project.recipe;
    Recipe recipe = ofPrefabs(randomTree(rooms, 1), cellars.sources[0], 1, 2);
    recipe.fillerPool = cellars.fillerPool;
    return recipe;
}

} // namespace

class CuresTest : public QObject {
    Q_OBJECT

private slots:
    void aLimitMovesFarEnoughToMatter() {
        Recipe recipe = treeOfCellars(12);
        recipe.rules =
            recipeOf(
                R"("rooms": [{"name": "a"}], "links": [], "rules": [{"id": "low", "type": "height", "max": 30}])")
                .rules;
        recipe.box = {60, 200};
        const Tally tally = survey(recipe, 1, 100);
        QVERIFY(tally.accepted() < 3);
        std::map<Tweak::Knob, std::int64_t> best;
        for (const Tweak& tweak : proposeLooserLimits(recipe, tally)) {
            Recipe changed = recipe;
            tweak.apply(changed);
            QVERIFY(changed.box->width == 60 || changed.box->width >= 68);
            best[tweak.knob] = std::max(best[tweak.knob], survey(changed, 1, 100).accepted());
        }
        QVERIFY(best.contains(Tweak::Knob::Box) && best[Tweak::Knob::Limit] >= 25);
    }

    void aQuotaIsBlamedAndNotANeighbour() {
        Recipe recipe = treeOfCellars(12);
        recipe.quotas = {{recipe.fillerPool, {std::nullopt, 11}}};
        const Tally tally = survey(recipe, 1, 20);
        VERIFY_CONTAINS(blockageTable(recipe, tally).rows.at(0).at(2), "the quota of corridor");
    }

    void aBudgetThatNoRoomCanSpendIsAWarning() {
        Recipe shrine = builtInRecipe("shrine");
        shrine.spawnTables["enemies"].budget = 12;
        QVERIFY(checkRecipe(shrine).empty());
        shrine.spawnTables["enemies"].budget = 13;
        VERIFY_CONTAINS(checkRecipe(shrine).at(0).message, "no room can spend more than 12 on its 4 spots");
    }
};

const SuiteEntry<CuresTest> curesTest;

} // namespace mortar::test

#include "cures_test.moc"
