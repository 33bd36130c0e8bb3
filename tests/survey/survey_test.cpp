#include "libcore/generate/attempt.h"
#include "libcore/survey/suggestions.h"
#include "libcore/survey/survey.h"
#include "libcore/system/threads.h"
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
        std::set<Suggestion::Kind> kinds;
        for (const Suggestion& suggestion : suggest(castle, 1, survey(castle, 1, attempts))) {
            kinds.insert(suggestion.kind);
            const Estimate fresh = gainOf(before, survey(suggestion.recipe, 500, attempts).acceptance());
            QVERIFY(fresh.value > 0 && fresh.low <= suggestion.gain.high &&
                    suggestion.gain.low <= fresh.high);
        }
        QVERIFY(kinds.size() >= 5);
    }

    void threeSuggestionsTripleTheCastlesAcceptance() {
        Recipe recipe = builtInRecipe();
        const double before = survey(recipe, 500, 20'000).acceptance().value;
        for (int round = 0; round < 3; ++round)
            recipe = suggest(recipe, 42, survey(recipe, 42, 10'000)).at(0).recipe;
        QVERIFY(survey(recipe, 500, 20'000).acceptance().value >= 3 * before);
        QVERIFY(std::all_of(recipe.rules.begin(), recipe.rules.end(),
                            [](const Rule& rule) { return rule.enabled; }));
    }
};

const SuiteEntry<SurveyTest> surveyTest;

} // namespace mortar::test

#include "survey_test.moc"
