#include "libcore/generate/attempt.h"
#include "libcore/io/threads.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/survey/tally.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace mortar::test {

class PlayableCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheDesignerSwitchesTheTilesOffAndEveryVerdictSaysSo() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        folder.write("shaft.tmx", tmxOf("###.###/#######/#.....#/.#...#./#.....#/#######/###.###"));
        const Run refused = runMortar(folder, "rooms shaft.tmx -o r.json");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "--not-walkable");
        QVERIFY(!folder.names().contains("r.json"));

        QCOMPARE(runMortar(folder, "rooms shaft.tmx -o r.json --not-walkable").status, 0);
        for (const char* line :
             {"generate --recipe r.json --seed 1 -o d.json", "check r.json", "prove r.json", "judge d.json",
              "explain --recipe r.json --seed 1 --attempt 0",
              "survey --recipe r.json --seed 1 --attempts 10"}) {
            VERIFY_CONTAINS(QString(runMortar(folder, line).output).section(u'\n', 0, 0),
                            "tiles not checked");
            QCOMPARE(resultOf(folder, line)["tiles_judged"], false);
        }
    }

    void aWallAcrossACorridorIsWarnedOfAndNeverHandedOut() {
        const Folder folder;
        copyExample(folder);
        const QString file = "cellars/rooms/across.tmx";
        folder.write(file, folder.read(file).replace("\n0,0,0,\n0,0,0,\n", "\n0,90,0,\n0,90,0,\n"));
        VERIFY_CONTAINS(runMortar(folder, "check cellars/cellars.json").errors,
                        "walls separate all sockets of across");
        for (int seed = 1; seed <= 5; ++seed) {
            QCOMPARE(
                runMortar(folder, phrase("generate --recipe cellars/cellars.json --seed %1 -o d.json", seed))
                    .status,
                0);
            QCOMPARE(resultOf(folder, "judge d.json")["sound"], true);
        }
    }

    void theJsonOfABrokenExportSaysSo() {
        const Folder folder;
        Json dungeon = resultOf(folder, "generate --seed 1");
        QCOMPARE(dungeon["sound"], true);
        for (const Json& tile : dungeon["doors"][2]["tiles"])
            dungeon["map"][tile[1].get<int>()].get_ref<std::string&>()[tile[0].get<int>()] = '#';
        folder.write("d.json", toBytes(dungeon.dump()));
        const Json listed = resultOf(folder, "export d.json -o e.json")["dungeons"][0];
        for (const Json& said : {listed, jsonOf(folder.read("e.json"), "e.json")}) {
            QCOMPARE(said["sound"], false);
            QCOMPARE(said["violations"][0]["rule"], "unreachable");
            QVERIFY(said["violations"][0]["walk"].size() > 10);
        }
    }

    void aWalkPastAKeyIsMarkedAndItsCureIsSaved() {
        const Folder folder;
        Recipe recipe = chainOf(4);
        recipe.rooms[1].gives = recipe.links[2].gate.lock = {"bow"};
        recipe.links[1].gate.way = Way::Forward;
        folder.write("r.json", toBytes(printRecipe(recipe)));
        const Json proof = resultOf(folder, "prove r.json");
        QCOMPARE(proof["walk"].dump(),
                 R"([{"link":0,"to":"r1"},{"link":1,"to":"r2","leaves":true,"takes":[]}])");
        const Json cured = proof["cures"][0]["recipe"];

        QCOMPARE(cured["keys"]["bow"]["taken"], "on-entering");
        folder.write("cured.json", toBytes(cured.dump()));
        QCOMPARE(resultOf(folder, "generate --recipe cured.json --seed 1 -o d.json")["version"], 3);
        QCOMPARE(resultOf(folder, "judge d.json")["sound"], true);
    }

    void anUndecidedProofIsCalledThatAndEndsASurvey() {
        const Folder folder;
        Recipe recipe = tradingClosets(40);
        for (int closet = 2; closet < recipe.exitSpec(); closet += 3)
            recipe.rooms[closet].chance = 0.95;
        const Run checked = runMortar(
            folder, "check " + QFileInfo(folder.write("r.json", toBytes(printRecipe(recipe)))).fileName());
        QCOMPARE(checked.status, 2);
        VERIFY_CONTAINS(checked.errors, "Undecided");
        QCOMPARE(replay(recipe, 1, 0).outcome().id(recipe), "undecided");

        recipe.softLocks = SoftLocks::Allow;
        const Tally tally = survey(recipe, 1, defaultSurveyAttempts, onThreads(2));
        QVERIFY(tally.hasEndedEarly && tally.attempts >= 4 && tally.attempts < 10);
    }

    void theSeedsThatAPackTriesDoNotDependOnTheClock() {
        const Folder folder;
        folder.write("r.json", toBytes(printRecipe(chainOf(200))));
        const Json first = resultOf(folder, "pack r.json -o r.pack --threads 1");
        QVERIFY(first["seeds_timed"] > 1 && first["seeds_timed"] < 500);
        QCOMPARE(resultOf(folder, "pack r.json -o r.pack --threads 2")["seeds_timed"], first["seeds_timed"]);
    }

    void theKeysThatRoomsGiveCountAgainstTheLimit() {
        Recipe recipe = chainOf(32);
        for (RoomSpec& room : recipe.rooms)
            for (int key = 0; key < limits::keysInOnePlace; ++key)
                room.gives.push_back(room.name + '-' + std::to_string(key));
        const Folder folder;
        folder.write("r.json", toBytes(printRecipe(recipe)));
        VERIFY_CONTAINS(runMortar(folder, "check r.json").errors,
                        "r.json: rooms: the recipe has 1,024 different keys");
    }

    void noBuiltInRecipeHasAWarning() {
        const Folder folder;
        for (const std::string& name : builtInRecipeNames())
            QCOMPARE(resultOf(folder, "check " + toText(name)).at("warnings").dump(), "[]");
    }
};

const SuiteEntry<PlayableCommandsTest> playableCommandsTest;

} // namespace mortar::test

#include "playable_commands_test.moc"
