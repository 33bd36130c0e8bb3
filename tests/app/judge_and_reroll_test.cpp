#include "libcore/base/json/json_printer.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Json judged(const Folder& folder, const Json& dungeon) {
    folder.write("edited.json", toBytes(dungeon.dump()));
    return resultOf(folder, "judge edited.json");
}

QString rulesBrokenIn(const Json& verdict) {
    QStringList ids;
    for (const Json& violation : verdict["violations"])
        ids << toText(violation["rule"].get<std::string>());
    return ids.join(u' ');
}

} // namespace

class JudgeAndRerollTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatWasEditedIsJudgedAndNotRefused() {
        const Folder folder;
        const Json castle = resultOf(folder, "generate --seed 42");
        const Json sound = judged(folder, castle);
        QVERIFY(sound["sound"] == true && sound["walk"].size() > 100);
        for (
            const auto& [patch, rule] : std::vector<std::pair<const char*, const char*>>{
                {R"([{"op": "remove", "path": "/doors/3"}])", "links leak"},
                {R"([{"op": "copy", "from": "/doors/3", "path": "/doors/-"}])", "links"},
                {R"([{"op": "replace", "path": "/doors/3/tiles", "value": [[0, 0]]}])", "links leak"},
                {R"([{"op": "copy", "from": "/rooms/0/x", "path": "/rooms/1/x"}, {"op": "copy", "from": "/rooms/0/y", "path": "/rooms/1/y"}])",
                 "overlap"},
                {R"([{"op": "replace", "path": "/rooms/2/x", "value": 90}])", "links"},
                {R"([{"op": "remove", "path": "/objects/0"}])", "unreachable"}}) {
            const Json verdict = judged(folder, castle.patch(Json::parse(patch)));
            VERIFY_CONTAINS(rulesBrokenIn(verdict), rule);
            QVERIFY(verdict["sound"] == false && !verdict.contains("walk"));
            const Run strict = runMortar(folder, "export edited.json --strict -o strict.tmx");
            QVERIFY(strict.status == 2 && !QFile::exists(folder / "strict.tmx"));
            const Run lenient =
                runMortar(folder, "export edited.json -o d.tmx -o d.ldtk -o d.svg -o d.dot -o d.json");
            QVERIFY2(lenient.status == 0 && lenient.errors.contains("warning"),
                     qUtf8Printable(lenient.errors));
            QCOMPARE(rulesBrokenIn(resultOf(folder, "judge d.json -o d.png")), rulesBrokenIn(verdict));
        }
    }

    void aPrefabsOwnObjectsKeepTheirEditsThroughAReroll() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        folder.write(
            "room.tmx",
            tmxOf(
                "##.##/#...#/...../#...#/##.##",
                R"(<objectgroup id="2" name="things"><object id="1" type="Lamp" x="8" y="8" width="8" height="8"/><object id="2" type="Rug" x="24" y="8" width="8" height="8"/><object id="3" x="24" y="24" width="8" height="8"/></objectgroup>)"));
        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 2, "sources": [{"path": "room.tmx", "sockets": "gaps", "solid": {"layer": "walls"}}],
  "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b"}]})");
        Json dungeon = resultOf(folder, "generate --recipe r.json --seed 1");
        Json& objects = dungeon["objects"];
        const auto lamp = std::find_if(objects.begin(), objects.end(),
                                       [](const Json& object) { return object["type"] == "Lamp"; });
        lamp->update({{"name", "mine"}, {"y", (*lamp)["y"].get<int>() + 2}});
        Json typeless = lamp[2];
        objects.erase(lamp + 1);
        objects.push_back(std::move(typeless));
        folder.write("d.json", toBytes(dungeon.dump()));
        QVERIFY(QFile::remove(folder / "room.tmx"));

        const Run run = runMortar(folder, "reroll d.json --keep a --seed 3 -o again.json -o again.tmx");
        VERIFY_CONTAINS(run.errors, "only the prefabs that the dungeon already has");
        QCOMPARE(folder.read("again.tmx").count(R"(type="Rug")"), 1);
        QCOMPARE(folder.read("again.tmx").count(R"(name="mine")"), 1);
        const Json again = jsonOf(folder.read("again.json"), "again.json");
        QCOMPARE(again["rooms"][0]["changed_objects"][0]["by"].dump(), "[0,2]");
        QCOMPARE(runMortar(folder, "judge again.json").status, 0);
        const Run check = runProgram(folder, "/usr/bin/python3",
                                     {"-m", "jsonschema", "-i", "again.json",
                                      QString(MORTAR_SOURCE) + "/docs/schemas/dungeon.schema.json"});
        QVERIFY2(check.status == 0, qUtf8Printable(check.errors));
    }

    void aCopyOfAPrefabsObjectIsInEveryExport() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        folder.write(
            "room.tmx",
            tmxOf(
                "##.##/#...#/...../#...#/##.##",
                R"(<objectgroup id="2" name="things"><object id="1" type="Lamp" x="8" y="8" width="8" height="8"><properties><property name="lumen" type="int" value="7"/></properties><ellipse/></object></objectgroup>)"));
        folder.write(
            "r.json",
            R"({"format": "mortar-recipe", "version": 2, "sources": [{"path": "room.tmx", "sockets": "gaps", "solid": {"layer": "walls"}}],
  "rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b"}]})");
        Json dungeon = resultOf(folder, "generate --recipe r.json --seed 1");
        Json& objects = dungeon["objects"];
        Json copy = *std::find_if(objects.begin(), objects.end(),
                                  [](const Json& object) { return object["type"] == "Lamp"; });
        copy["x"] = copy["x"].get<int>() + 2;
        objects.push_back(copy);
        folder.write("d.json", toBytes(dungeon.dump()));

        QCOMPARE(runMortar(folder, "reroll d.json --keep a -o a.json -o a.tmx -o a.ldtk").status, 0);
        QCOMPARE(runMortar(folder, "export a.json -o b.tmx -o b.json").status, 0);
        for (const QString map : {"a.tmx", "b.tmx"})
            QVERIFY(folder.read(map).count("<ellipse") == 3 &&
                    folder.read(map).count(R"(name="lumen")") == 3);
        const Json ldtk = jsonOf(folder.read("a.ldtk"), "a.ldtk").flatten();
        QSet<QString> lamps;
        for (const auto& item : ldtk.items())
            if (item.key().ends_with("/__identifier") && item.value() == "Lamp")
                lamps << toText(
                    ldtk[item.key().substr(0, item.key().rfind('/')) + "/iid"].get<std::string>());
        QCOMPARE(lamps.size(), 3);
        QCOMPARE(jsonOf(folder.read("b.json"), "b.json")["objects"].size(), objects.size());
    }

    void wrongFlagsAreNamed() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "generate --seed 42 -o d.json").status, 0);
        VERIFY_CONTAINS(runMortar(folder, "reroll d.json --keep shoop -o e.json").errors,
                        "Did you mean \"shop\"?");
        VERIFY_CONTAINS(runMortar(folder, "reroll d.json --only 99 -o e.json").errors, "ids run from 0 to");
        VERIFY_CONTAINS(runMortar(folder, "reroll d.json -o e.json").errors, "either --keep or --only");
        VERIFY_CONTAINS(runMortar(folder, "reroll d.json --keep 0 --only 1 -o e.json").errors,
                        "either --keep or --only");
        QVERIFY(resultOf(folder, "reroll d.json --only 1 --seed 5") ==
                resultOf(folder, "reroll d.json --only 1 --seed 5"));
    }

    void anEditedProjectOpensWholeAndKeepsItsLockedRooms() {
        const Folder folder;
        const QString project = u'"' + fixture("project-version-2-edited.mortar") + u'"';
        QVERIFY(resultOf(folder, "judge " + project)["sound"] == true);
        const Json rooms = resultOf(folder, "reroll --seed 1 " + project)["rooms"];
        QCOMPARE(std::count_if(rooms.begin(), rooms.end(),
                               [](const Json& room) { return room.contains("locked"); }),
                 3);
    }
};

const SuiteEntry<JudgeAndRerollTest> judgeAndRerollTest;

} // namespace mortar::test

#include "judge_and_reroll_test.moc"
