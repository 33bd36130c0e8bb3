#include "tests/app/mortar.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

namespace mortar::test {

class MissionCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anExpandedRecipeGivesItsAttemptsDungeon() {
        const Folder folder;
        const Json dungeon = resultOf(folder, "generate --recipe delve --seed 5 --with depth=6");
        QCOMPARE(dungeon["parameters"]["depth"].get<int>(), 6);
        QCOMPARE(runMortar(folder, "expand delve --seed 5 --with depth=6 -o plain.json").status, 0);
        const Json again = resultOf(folder, "generate --recipe plain.json --seed 5");
        QVERIFY(again["map"] == dungeon["map"] && again["objects"] == dungeon["objects"] &&
                again["rooms"] == dungeon["rooms"]);
        QVERIFY(dungeon["rooms"][1].contains("part") && !folder.read("plain.json").contains("\"via\""));
        folder.write("own.json", readFile(MORTAR_SOURCE "/resources/recipes/delve.json", 1));
        VERIFY_CONTAINS(runMortar(folder, "expand own.json --seed 5 -o own.json").errors, "would overwrite");
    }

    void aSeedFromTextNeverChanges() {
        const Folder folder;
        QCOMPARE(resultOf(folder, "generate --seed-from \"2027-01-01/level 3\"")["seed"].get<Seed>(),
                 2869447629U);
        QCOMPARE(
            jsonOf(runMortar(folder, "generate --seed-from Grüße --json", {"LC_ALL=C"}).output, "")["seed"]
                .get<Seed>(),
            233516690U);
        QCOMPARE(runMortar(folder, "generate --seed 1 --seed-from a").status, 2);
    }

    void aBadValueIsRefusedWithWhatWouldDo() {
        const Folder folder;
        for (const auto& [line, words] : std::vector<std::pair<QString, QString>>{
                 {"generate --recipe delve --with depth=11",
                  "--with depth=11: expected a whole number from 1 to 10"},
                 {"survey --recipe delve --across dept", "Did you mean \"depth\""},
                 {"prove delve --with depth", "NAME=VALUE"},
                 {"check delve --with depth=1 --with depth=2", "already given"},
                 {"generate mine.json", "given with --recipe"},
                 {"check --recipe delve", "Give the file's name alone"},
                 {"generate --across depth", "belongs to mortar survey"},
                 {"generate --seed-from=", "the text is empty"},
                 {"generate --seed 42/1", "--seed-from makes"},
                 {"generate --with depth=1", "has no parameters"}}) {
            const Run run = runMortar(folder, line);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, words);
        }
    }

    void checkAndPackTryOtherValues() {
        const Folder folder;
        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 3, "parameters": {"depth": {"default": 1, "min": 1, "max": 9}},
            "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b", "lock": {"by": "depth", "at": {"1": null, "4": "bow", "5": null}}}]})");
        QCOMPARE(runMortar(folder, "generate --recipe r.json").status, 0);
        for (const char* line :
             {"check r.json", "pack r.json -o r.pack", "survey --recipe r.json --across depth"})
            VERIFY_CONTAINS(runMortar(folder, line).errors, "no room gives that key. (with depth=4)");
    }

    void aParameterMayChooseTheSource() {
        const Folder folder;
        Json recipe = jsonOf(readFile(copyExample(folder), 1), "");
        recipe["parameters"]["zone"] = {{"default", "cellar"}, {"choices", {"cellar", "lost"}}};
        recipe["sources"][0]["path"] = {{"by", "zone"}, {"at", {{"cellar", "rooms"}, {"lost", "nowhere"}}}};
        folder.write("cellars/zones.json", toBytes(recipe.dump()));
        QCOMPARE(runMortar(folder, "generate --recipe cellars/zones.json").status, 0);
        VERIFY_CONTAINS(runMortar(folder, "check cellars/zones.json").errors, "nowhere");
    }

    void aPackGrowsTheSameDungeons() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "pack delve --with depth=7 -o delve.pack").status, 0);
        const OpenedPack pack = openPack(folder.read("delve.pack"));
        const Json inGame = jsonOf(mortar_json(generateIn(pack, 9).get()), "");
        const Json dungeon = resultOf(folder, "generate --recipe delve --seed 9 --with depth=7");
        for (const char* key : {"map", "rooms", "objects", "parameters", "palette"})
            QVERIFY2(inGame[key] == dungeon[key], key);
    }

    void theSurveySpeaksOfPartsAndLevels() {
        const Folder folder;
        const Json survey = resultOf(
            folder, "survey --recipe delve --seed 1 --attempts 20 --across depth -o r.html -o r.csv");
        QVERIFY(survey["across"].size() == 10 && survey["across"][9]["value"] == 10 &&
                survey["parts"].size() == 12);
        QVERIFY(survey["across"][9]["figures"]["rooms"]["accepted"] >
                2 * survey["across"][0]["figures"]["rooms"]["accepted"].get<double>());
        QVERIFY(folder.read("r.html").contains("key loop") && folder.read("r.csv").contains("part,key loop"));
    }
};

const SuiteEntry<MissionCommandsTest> missionCommandsTest;

} // namespace mortar::test

#include "mission_commands_test.moc"
