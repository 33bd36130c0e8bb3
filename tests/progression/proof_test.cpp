#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"
#include "libcore/plan/door_tiles.h"
#include "libcore/progression/cures.h"
#include "libcore/project/recipe/recipe_review.h"
#include "libcore/survey/survey.h"
#include "libcore/words/proof_words.h"
#include "tests/support/on_foot.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"

namespace mortar::test {

namespace {

RecipeProof proofOf(const Recipe& recipe, std::int64_t steps = Budget::usualSteps) {
    Budget budget(steps);
    return proveRecipe(recipe, budget);
}

/// One key, which can be wasted on the closet r2.
Recipe closet() {
    Recipe recipe = graphRecipe(4, {{0, 1}, {0, 2, 0, 0, {{"small"}}}, {0, 3, 0, 0, {{"small"}}}});
    recipe.rooms[1].gives = {"small"};
    recipe.keys["small"].spent = true;
    return recipe;
}

Point doorstepIn(const Dungeon& dungeon, int spec) {
    const int room = dungeon.plan().roomOfSpec(spec);
    const Door& door =
        *std::find_if(dungeon.plan().doors.begin(), dungeon.plan().doors.end(),
                      [room](const Door& other) { return other.to == room || other.from == room; });
    return doorTiles(door, dungeon.recipe.chunk)
        .intersected(dungeon.plan().rooms[room].box.scaled(dungeon.recipe.chunk))
        .origin();
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictIsThatOfEveryState() {
        std::map<Safety, int> seen;
        for (Seed seed = 0; seed < 6000; ++seed) {
            const Recipe recipe = randomPuzzle(seed, seed % 10 == 0 ? 14 : 9);
            const SlowPlayer slow(recipe);
            const Proof proof = proofOf(recipe).proof;
            QVERIFY2(proof.verdict == slow.verdict(), qPrintable(toText(seed)));
            QVERIFY(proof.verdict != Safety::SoftLock || slow.after(proof.walk) == SlowPlayer::Ending::Stuck);
            ++seen[proof.verdict];
        }
        for (const Safety verdict : {Safety::Safe, Safety::SoftLock, Safety::Unwinnable})
            QVERIFY(seen[verdict] > 300);
    }

    void eachCureIsSafe() {
        int softLocks = 0;
        int cured = 0;
        for (Seed seed = 0; seed < 800; ++seed) {
            const Recipe recipe = randomPuzzle(seed);
            const RecipeProof whole = proofOf(recipe);
            if (whole.proof.verdict != Safety::SoftLock)
                continue;
            const std::vector<Cure> cures = findCures(recipe, whole);
            ++softLocks;
            cured += cures.empty() ? 0 : 1;
            QVERIFY(cures.size() <= 5);
            for (const Cure& cure : cures)
                QVERIFY2(SlowPlayer(cure.recipe).verdict() == Safety::Safe, qPrintable(textOf(cure.message)));
        }
        QVERIFY(softLocks > 40 && cured > softLocks * 9 / 10);
    }

    void fortyWingsAreDecidedAndASpentBudgetIsNeverSafe() {
        Recipe recipe = wingsOf(40);
        QCOMPARE(proofOf(recipe).proof.verdict, Safety::Safe);
        QCOMPARE(proofOf(recipe, 100).proof.verdict, Safety::Undecided);
        recipe.rooms[6 * 30 + 1].gives.clear();
        QCOMPARE(proofOf(recipe).proof.verdict, Safety::SoftLock);
    }

    void aRecipeThatIsNeverSafeIsRefusedUnlessItAllowsIt() {
        Recipe recipe = closet();
        VERIFY_CONTAINS(errorOf([&recipe] { requireSound({recipe}, "r"); }),
                        "spends small on the door from r0 to r2");
        recipe.softLocks = SoftLocks::Allow;
        QString latest;
        requireSound({recipe}, "r", [&latest](const Message& warning) { latest = textOf(warning); });
        VERIFY_CONTAINS(latest, "Soft lock");
        QVERIFY(generateDungeon(recipe, 1).attempt.verdict.proof.verdict == Safety::SoftLock);
    }

    void whereChanceDecidesTheUnsafeAttemptsAreRejected() {
        Recipe recipe = closet();
        recipe.rooms[2].chance = 0.25;
        const Tally tally = survey(recipe, 1, 4000);
        QVERIFY(std::abs(tally.share(tally.countOf(Outcome::softLock())) - 0.25) < 0.03);
        QCOMPARE(tally.variants.size(), 2U);
        for (const auto& [facets, count] : tally.variants)
            QCOMPARE(count.accepted == 0, facets.at(0).isThere);
    }

    void walkingObeysTheSameRules() {
        Recipe recipe = closet();
        recipe.softLocks = SoftLocks::Allow;
        recipe.links[1].gate.way = Way::Forward;
        const Dungeon dungeon = generateDungeon(recipe, 1);
        Walk walk(dungeon);
        QCOMPARE(walkTo(walk, doorstepIn(dungeon, 2)), Walk::Event::Locked);
        walkTo(walk, doorstepIn(dungeon, 1));
        QCOMPARE(walk.keys(), Names{"small"});
        QVERIFY(!walk.isStuck());
        walkTo(walk, doorstepIn(dungeon, 2));
        QVERIFY(walk.keys().empty() && walk.isStuck());
        QCOMPARE(walkTo(walk, placeOf(dungeon, playerType)), Walk::Event::WrongWay);
    }
};

const SuiteEntry<ProofTest> proofTest;

} // namespace mortar::test

#include "proof_test.moc"
