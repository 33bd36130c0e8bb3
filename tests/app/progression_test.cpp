#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QImage>

namespace mortar::test {

class ProgressionTest : public QObject {
    Q_OBJECT

private slots:
    void aSoftLockIsProvedDrawnAndCured() {
        const Folder folder;
        Recipe recipe = builtInRecipe("shrine");
        recipe.rooms[3].gives.clear();
        folder.write("r.json", toBytes(printRecipe(recipe)));
        QCOMPARE(runMortar(folder, "check r.json").status, 2);
        const Json proof = resultOf(folder, "prove r.json -o proof.png");
        QCOMPARE(proof["verdict"], "soft-lock");
        QVERIFY(proof["walk"].dump().find("armoury") != std::string::npos);
        QVERIFY(!QImage(folder / "proof.png").isNull());
        folder.write("cured.json", toBytes(proof["cures"].at(0)["recipe"].dump()));
        QCOMPARE(resultOf(folder, "prove cured.json")["verdict"], "safe");
    }

    void aRoomWithoutLinksIsNotBlamedOnOneWayDoors() {
        const Folder folder;
        folder.write("r.json", toBytes(printRecipe(graphRecipe(3, {{0, 1}}))));
        const Run run = runMortar(folder, "prove r.json");
        VERIFY_CONTAINS(run.errors, "no links lead from the start, r0, to r2");
        QVERIFY(!run.errors.contains("one-way"));
    }

    void everyCommandWarnsOfAMisspeltKey() {
        const Folder folder;
        Recipe recipe = builtInRecipe("shrine");
        recipe.keys["small_key"].spent = true;
        folder.write("r.json", toBytes(printRecipe(recipe)));
        for (const char* command : {"prove r.json", "generate --recipe r.json", "pack r.json -o r.pack"})
            VERIFY_CONTAINS(runMortar(folder, command).errors, R"(Did you mean "small key"?)");
    }

    void waysLabelsLocksAndPropertiesReachEveryExport() {
        const Folder folder;
        const Run run = runMortar(
            folder, phrase(R"(export "%1" -o d.tmx -o d.tmj -o d.ldtk -o d.dot -o d.svg -o d.json -o d.png)",
                           fixture("dungeon-version-2-keys.json")));
        QVERIFY2(run.status == 0 && run.errors.isEmpty(), qUtf8Printable(run.errors));
        for (const char* name : {"d.tmx", "d.tmj", "d.ldtk", "d.dot", "d.svg", "d.json"})
            for (const char* word : {"shortcut", "secret", "small key"})
                QVERIFY2(folder.read(name).toLower().contains(word), qPrintable(name + QString(word)));
        VERIFY_CONTAINS(folder.read("d.tmx"), R"(name="music" type="string" value="boss")");
        VERIFY_CONTAINS(folder.read("d.tmx"), "lava");
        const Json project = jsonOf(folder.read("d.ldtk"), "d.ldtk");
        QCOMPARE(project["defs"]["enums"].at(0)["values"].size(), 3U);

        const Run check = runProgram(folder, "/usr/bin/python3",
                                     {"-m", "jsonschema", "-i", "d.json",
                                      QString(MORTAR_SOURCE) + "/docs/schemas/dungeon.schema.json"});
        QVERIFY2(check.status == 0, qUtf8Printable(check.errors));
        const Run drawn =
            runProgram(folder, "tmxrasterizer", {"d.tmx", "tiled.png"}, {"QT_QPA_PLATFORM=offscreen"});
        QCOMPARE(drawn.status, 0);
        QVERIFY(visibleIn(folder / "tiled.png") == visibleIn(folder / "d.png"));
    }

    void aPrefabsMarkersDrawFromATable() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        folder.write(
            "room.tmx",
            tmxOf(
                "##.##/#...#/...../#...#/##.##",
                R"(<objectgroup id="2" name="things"><object id="1" type="Foe" x="8" y="8" width="8" height="8"/></objectgroup>)"));
        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 2, "sources": [{"path": "room.tmx", "sockets": "gaps", "solid": {"layer": "walls"}}],
  "spawn_tables": {"foes": {"marker": "Foe", "entries": [{"type": "Orc", "properties": {"health": 3}}]}},
  "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b", "way": "forward"}]})");
        QCOMPARE(runMortar(folder, "generate --recipe r.json --seed 1 -o d.json").status, 0);
        QCOMPARE(runMortar(folder, "export d.json -o d.tmx -o d.ldtk").status, 0);
        QCOMPARE(folder.read("d.tmx").count(R"(type="Orc")"), 2);
        QCOMPARE(folder.read("d.tmx").count(R"(name="health")"), 2);
        QVERIFY(!folder.read("d.tmx").contains("Foe") && folder.read("d.ldtk").contains("Orc"));
    }
};

const SuiteEntry<ProgressionTest> progressionTest;

} // namespace mortar::test

#include "progression_test.moc"
