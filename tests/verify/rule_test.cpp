#include "libcore/art/looks.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/files/text.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/tally.h"
#include "libcore/survey/tweaks.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// What the rule at this place in `withEveryLimit` measures, worked out afresh.
int slowMeasure(int rule, const Dungeon& dungeon) {
    const Layout& layout = dungeon.layout();
    std::set<int> columns;
    std::set<int> rows;
    for (const Room& room : layout.rooms)
        forEachPoint(room.box, [&](Point p) {
            columns.insert(p.x);
            rows.insert(p.y);
        });
    const auto depthOf = [&](int spec) { return dungeon.connectivity->depth[layout.roomOfSpec(spec)]; };
    int twins = 0;
    for (const Door& door : layout.doors)
        if (layout.rooms[door.from].isFiller && layout.rooms[door.to].isFiller)
            twins += drawingOf(dungeon.layout(), layout.rooms[door.from], DrawingKind::Pattern) ==
                             drawingOf(dungeon.layout(), layout.rooms[door.to], DrawingKind::Pattern)
                         ? 1
                         : 0;
    // The castle is a tree, with one detour: from rest to the key and back.
    const int detour = depthOf(9) - depthOf(7);
    return std::array{depthOf(12) + 2 * detour, static_cast<int>(columns.size()),
                      static_cast<int>(rows.size()), detour + 1, twins}[rule];
}

Recipe withEveryLimit() {
    Recipe recipe = builtInRecipe();
    recipe.largePatterns = recipe.smallPatterns;
    recipe.rules = {{"short", true, "critical-path", {}, Limits{.max = 19}},
                    {"narrow", true, "width", {}, Limits{.max = 11}},
                    {"tall", true, "height", {}, Limits{.min = 8}},
                    {"near", true, "distance", {RoomReference{8}, RoomReference{9}}, Limits{.max = 3}},
                    {"varied", true, "no-repeat"}};
    return recipe;
}

} // namespace

class RuleTypeTest : public QObject {
    Q_OBJECT

private slots:
    void eachMeasuresWhatItSays() {
        const Recipe recipe = withEveryLimit();
        for (int number = 0; number < 150; ++number) {
            const Dungeon dungeon = buildDungeon(recipe, 1, number);
            for (int rule = 0; rule < std::ssize(dungeon.attempt.verdict.measured); ++rule)
                QCOMPARE(dungeon.attempt.verdict.measured[rule], slowMeasure(rule, dungeon));
        }
    }

    void aNewRuleOfEachTypeSurvivesItsFileAndMeasuresAlikeWithEvidence() {
        for (const RuleType* type : ruleTypes()) {
            Recipe recipe = builtInRecipe();
            Rule& rule = recipe.rules.emplace_back(type->newRule(recipe));
            if (type->about.hasLimits)
                rule.limits = {1, 999};
            QVERIFY(parseProject(printRecipe(recipe), "r.json").project.recipe == recipe);
            AttemptRunner runner(recipe, 1);
            for (int number = 0; number < 30; ++number) {
                runner.run(number);
                QCOMPARE(runner.verdict().measured, replay(recipe, 1, number).verdict.measured);
            }
        }
    }

    void eachHasWordsMarksAndAPlaceInTheSurvey() {
        const Recipe recipe = withEveryLimit();
        const Tally tally = survey(recipe, 1, 4000);
        const QStringList words{"Too many doors on the critical path", "Too many chunks from left to right",
                                "Too few chunks from top to bottom", "Too many doors between shop and key",
                                "have the same filler template"};
        for (int rule = 0; rule < words.size(); ++rule) {
            const int example = tally.examples[Outcome::brokenRule(rule).number()];
            QVERIFY(example != none);
            const Dungeon dungeon = buildDungeon(recipe, 1, example);
            VERIFY_CONTAINS(explainOutcome(recipe, dungeon.attempt, dungeon.attempt.outcome()), words[rule]);
            QVERIFY(attemptPicture(dungeon, modelLook()).svg().count("#ff5d5d") > 3);
        }
        std::set<int> loosened;
        bool separates = false;
        for (const Tweak& change : proposeTweaks(recipe, tally)) {
            if (change.knob == Tweak::Knob::Limit)
                loosened.insert(change.subject);
            separates = separates || textOf(change.words).contains("no link more than one filler");
        }
        QCOMPARE(loosened.size(), 4U);
        QVERIFY(separates);
    }
};

const SuiteEntry<RuleTypeTest> ruleTypeTest;

} // namespace mortar::test

#include "rule_test.moc"
