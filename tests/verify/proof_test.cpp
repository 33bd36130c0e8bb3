#include "libcore/explain/proof_words.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/generation.h"
#include "libcore/model/doors.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libcore/survey/tally.h"
#include "libcore/verify/locks/cures.h"
#include "tests/support/on_foot.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"

namespace mortar::test {

namespace {

RecipeProof proofOf(const Recipe& recipe, std::int64_t steps = Budget::defaultLimit) {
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
    const int room = dungeon.layout().roomOfSpec(spec);
    const Door& door =
        *std::find_if(dungeon.layout().doors.begin(), dungeon.layout().doors.end(),
                      [room](const Door& other) { return other.to == room || other.from == room; });
    return doorTiles(door, dungeon.recipe.chunk).intersected(dungeon.layout().tilesOf(room)).origin();
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictIsThatOfEveryState() {
        std::map<Safety, int> seen;
        int onlyIfCareless = 0;
        for (Seed seed = 0; seed < 6000; ++seed) {
            const Recipe recipe = randomPuzzle(seed, seed % 20 == 0 ? 12 : 8);
            const SlowPlayer slow(recipe);
            const Proof proof = proofOf(recipe).proof;
            QVERIFY2(proof.verdict == slow.verdict(), qPrintable(toText(seed)));
            ++seen[proof.verdict];
            if (proof.verdict != Safety::SoftLock)
                continue;
            QVERIFY2(slow.after(proof.walk, proof.pickups) == SlowPlayer::Ending::Stuck,
                     qPrintable(toText(seed)));
            onlyIfCareless += SlowPlayer(recipe, SlowPlayer::Care::Careful).verdict() == Safety::Safe ? 1 : 0;
        }
        for (const Safety verdict : {Safety::Safe, Safety::SoftLock, Safety::Unwinnable})
            QVERIFY(seen[verdict] > 300);
        QVERIFY(onlyIfCareless > 30);
    }

    void aDoorIsImpassableJustIfNoPlayerPassesIt() {
        int impassable = 0;
        for (Seed seed = 0; seed < 2000; ++seed) {
            const Recipe recipe = randomPuzzle(seed);
            const std::set<int> passed = SlowPlayer(recipe, SlowPlayer::Care::Careful).passedLinks();
            const Steps found = findImpassableDoors(LockGraph::of(recipe));
            QVERIFY2(found.empty() == (passed.size() == recipe.links.size()), qPrintable(toText(seed)));
            for (const Step step : found)
                QVERIFY(!passed.contains(step.door));
            impassable += found.empty() ? 0 : 1;
        }
        QVERIFY(impassable > 200);
    }

    void aKeyBeforeADropMustBeHandedOverOrLockTheDrop() {
        Recipe recipe = chainOf(4);
        recipe.rooms[1].gives = recipe.links[2].gate.lock = {"bow"};
        recipe.links[1].gate.way = Way::Forward;
        const RecipeProof whole = proofOf(recipe);
        VERIFY_CONTAINS(explainProof(recipe, whole),
                        "leaves the bow in r1 and takes the one-way door from r1 to r2");
        VERIFY_CONTAINS(describeWalkUpTo(ProofContext::of(recipe, whole), 1), "Walks past bow.");
        const std::vector<Cure> cures = findCures(recipe, whole);
        QCOMPARE(cures.at(0).recipe.keys.at("bow").taken, Taken::OnEntering);
        QCOMPARE(cures.at(1).recipe.links[1].gate.lock, Names{"bow"});
    }

    void oneOfTwoKeysInARoomMayBeLeft() {
        Recipe recipe = chainOf(3);
        recipe.rooms[0].gives = {"hook", "bow"};
        recipe.links[0].gate = {{"hook"}, Way::Forward};
        recipe.links[1].gate.lock = {"bow"};
        QCOMPARE(proofOf(recipe).proof.pickups, (std::vector<Names>{{"hook"}, {}}));
    }

    void aKeyCanBeWastedOnAShortcutThatLoopsBack() {
        Recipe recipe = graphRecipe(2, {{0, 1, 0, 0, {{"coin"}}}, {0, 0, 3, 3, {{"coin"}, Way::Shortcut}}});
        recipe.rooms[0].gives = {"coin"};
        recipe.keys["coin"].spent = true;
        QCOMPARE(proofOf(recipe).proof.verdict, Safety::SoftLock);
    }

    void aTrapBehindTheExitIsASoftLock() {
        const Recipe recipe = graphRecipe(3, {{0, 2}, {2, 1, 0, 0, {{}, Way::Forward}}});
        VERIFY_CONTAINS(explainProof(recipe, proofOf(recipe)),
                        "walks past the exit and takes the one-way door");
    }

    void manyKeysBeforeAOneWayDoorAreDecided() {
        Recipe wings = wingsOf(40);
        wings.rooms.push_back({.name = "end"});
        wings.links.back().gate.way = Way::Forward;
        wings.links.push_back({wings.exitSpec() - 1, wings.exitSpec(), 0, 0, {{"small"}}});
        QCOMPARE(proofOf(wings).proof.verdict, Safety::SoftLock);
        wings.rooms[wings.exitSpec() - 1].gives = {"small"};
        QCOMPARE(proofOf(wings).proof.verdict, Safety::Safe);

        // Each of 100 kept keys opens only a closet behind the drop.
        Recipe kept =
            graphRecipe(104, {{0, 1, 0, 0, {{}, Way::Forward}}, {1, 102}, {102, 103, 0, 0, {{"boss"}}}});
        kept.rooms[102].gives = {"boss"};
        for (int closet = 2; closet < 102; ++closet)
            kept.links.push_back(
                {1, closet, 0, 0, {{kept.rooms[0].gives.emplace_back(std::to_string(closet))}}});
        QCOMPARE(proofOf(kept).proof.verdict, Safety::Safe);
    }

    void aDoorThatNeverOpensIsRefusedOrRejectsItsVariant() {
        Recipe recipe = graphRecipe(4, {{0, 1}, {0, 2, 0, 0, {{"bow"}}}, {0, 3}});
        recipe.rooms[1].gives = {"bow"};
        recipe.rooms[1].chance = recipe.rooms[2].chance = 0.5;
        const Tally tally = survey(recipe, 1, 2000);
        QVERIFY(std::abs(tally.share(tally.countOf(Outcome::unreachable())) - 0.25) < 0.04);

        const Recipe shut = graphRecipe(3, {{1, 0, 0, 0, {{}, Way::Forward}}, {0, 2}});
        VERIFY_CONTAINS(errorOf([&shut] { requireSound({shut}, "r"); }),
                        "No player can ever pass the door from r1 to r0");
    }

    void aStoppedProofGivesNoVerdict() {
        const std::stop_source stop;
        stop.request_stop();
        const Recipe recipe = closet();
        VariantProofs proofs(recipe);
        QVERIFY(!errorOf<Stopped>([&] { proofs.of({}, stop.get_token()); }).isEmpty());
        QCOMPARE(proofs.of({}, {}).second.proof.verdict, Safety::SoftLock);
        QVERIFY(!errorOf<Stopped>([&] { buildDungeon(chainOf(5), 1, 0, stop.get_token()); }).isEmpty());
        QVERIFY(findAccepted(recipe, 1, 10, stop.get_token()).rejected.empty());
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
        QVERIFY(walk.keys().empty());
        QCOMPARE(walkTo(walk, placeOf(dungeon, keyType)), Walk::Event::TookKey);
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
