#include "libcore/explain/survey_words.h"
#include "libcore/generate/attempt.h"
#include "libcore/io/threads.h"
#include "libcore/survey/suggestions.h"
#include "libcore/survey/tally.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <set>

namespace mortar::test {

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void countsWhatSingleReplaysFindOnAnyThreads() {
        const Recipe castle = builtInRecipe();
        constexpr int attempts = 9000;
        std::vector<std::int64_t> outcomes(Outcome::countFor(castle));
        for (int number = 0; number < attempts; ++number)
            ++outcomes[replay(castle, 7, number).outcome().number()];
        const Tally tally = survey(castle, 7, attempts);
        QCOMPARE(tally.outcomes, outcomes);
        QVERIFY(tally == survey(castle, 7, attempts, onThreads(5)));
    }

    void knowsExactlyWhatARuleCosts() {
        const Recipe castle = builtInRecipe();
        const Tally tally = survey(castle, 7, 5000);
        for (int rule = 0; rule < std::ssize(castle.rules); ++rule) {
            Recipe without = castle;
            without.rules[rule].enabled = false;
            QCOMPARE(tally.acceptedWithout(rule), survey(without, 7, 5000).accepted());
        }
    }

    void theIntervalHoldsTheTruthNineteenTimesInTwenty() {
        const Recipe castle = builtInRecipe();
        const double truth = survey(castle, 1000, 200'000).acceptance().value;
        int held = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            const Estimate estimate = survey(castle, seed, 300).acceptance();
            held += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
        }
        QVERIFY2(held >= 366 && held <= 393, QByteArray::number(held));
    }

    void eachSuggestionKeepsItsPromiseOnFreshSeeds() {
        const Recipe castle = builtInRecipe();
        constexpr int attempts = 30'000;
        const Estimate before = survey(castle, 500, attempts).acceptance();
        std::set<Tweak::Knob> kinds;
        for (const Suggestion& suggestion : suggest(castle, 1, survey(castle, 1, attempts))) {
            kinds.insert(suggestion.changes.back().knob);
            const Estimate fresh = gainOf(before, survey(suggestion.recipe, 500, attempts).acceptance());
            QVERIFY(fresh.value > 0 && fresh.low <= suggestion.gain.high &&
                    suggestion.gain.low <= fresh.high);
        }
        QVERIFY(kinds.size() >= 5);
    }

    void smallerFillersAndPairsAreSuggested() {
        Recipe recipe = builtInRecipe();
        recipe.rules = {recipe.rules[0]};
        recipe.rules[0].values[0] = Choices(EnumSet{Content::Bricks});
        recipe.rules[0].limits = {.max = 0};
        const std::vector<Suggestion> found = suggest(recipe, 1, survey(recipe, 1, 4000));
        QCOMPARE(found.at(0).changes.size(), 2U);
        VERIFY_CONTAINS(describeSuggestion(found[0]), "Use only fillers of");
        QVERIFY(found[0].recipe.fillerSizes.back() != (Size{2, 2}));
        VERIFY_CONTAINS(describeSuggestion(found[0]), "backtrack");
        QVERIFY(found[0].acceptance.value > 0.95);
    }

    void aTargetIsReachedByFewChangesThatKeepTheRules() {
        const Recipe castle = builtInRecipe();
        const WayToTarget way = findWayTo({0.8}, castle, 1, onThreads(2));
        QVERIFY2(way.isReached() && way.best.changes.size() <= 4,
                 qPrintable(textOf(describeSuggestion(way.best))));
        QVERIFY(way.best.recipe.rules == castle.rules && way.freshSeed != 1);
        QVERIFY(survey(way.best.recipe, 99, 5000).acceptance().high >= 0.8);
        QVERIFY(findWayTo({0.1}, castle, 1).best.changes.empty());
    }

    void aTargetThatTakesLooserRulesIsMissedWithoutThem() {
        const Recipe narrow = recipeOf(
            R"("rooms": [{"name": "a"}], "links": [], "filler_sizes": [[1, 1]], "feature_chance": 1, "rules": [ {"id": "poor", "type": "count", "of": ["coins"], "max": 0}])");
        const WayToTarget strict = findWayTo({0.999}, narrow, 1);
        QVERIFY(!strict.isReached() && strict.best.recipe.rules == narrow.rules);
        VERIFY_CONTAINS(describeWay(strict), "with the rules as they are");
        QVERIFY(findWayTo({0.999, true}, narrow, 1).best.recipe.rules != narrow.rules);
    }

    void twoSuggestionsTripleTheCastlesAcceptance() {
        Recipe recipe = builtInRecipe();
        const double before = survey(recipe, 500, 20'000).acceptance().value;
        for (int round = 0; round < 2; ++round)
            recipe = suggest(recipe, 42, survey(recipe, 42, 10'000)).at(0).recipe;
        QVERIFY(survey(recipe, 500, 20'000).acceptance().value >= 3 * before);
        QVERIFY(std::all_of(recipe.rules.begin(), recipe.rules.end(),
                            [](const Rule& rule) { return rule.enabled; }));
    }
};

const SuiteEntry<SurveyTest> surveyTest;

} // namespace mortar::test

#include "survey_test.moc"
