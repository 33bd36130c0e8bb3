#include "libcore/generate/generation.h"
#include "libcore/io/export_job.h"
#include "libcore/io/json/project_loading.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

OpenedPack with(const OpenedPack& pack, const char* parameter, const std::string& value,
                char** error = nullptr) {
    return owned(mortar_with(pack.get(), parameter, value.c_str(), error));
}

Json exportedJson(const Recipe& recipe, Seed seed) {
    return Json::parse(
        exportFiles({std::make_shared<const Dungeon>(generateDungeon(recipe, seed))}, {}, {{"a.json"}})[0]
            .bytes.toStdString());
}

QString recipeOfTwoZones(const Folder& folder, int deepest) {
    for (const QString zone : {"hot", "cold"}) {
        QDir(folder.path()).mkdir(zone);
        folder.write(phrase("%1/tiles.png", zone), testSheet());
        folder.write(phrase("%1/%1 small.tmx", zone), tmxOf("#.#/.../#.#"));
        folder.write(phrase("%1/large.tmx", zone), tmxOf("##.##/#...#/...../#...#/##.##"));
    }
    return folder.write("r.json", phrase(R"({"format": "mortar-recipe", "version": 3,
        "parameters": {"depth": {"default": 2, "min": 1, "max": %1}, "zone": {"default": "hot", "choices": ["hot", "cold"]}},
        "rooms": [{"name": "a"}, {"name": "z"}], "links": [{"from": "a", "to": "z", "fillers": [6, 6]}],
        "sources": [{"path": {"by": "zone", "at": {"hot": "hot", "cold": "cold"}}, "sockets": "gaps", "solid": {"layer": "walls"},
                     "corrections": [{"prefab": "large", "weight": {"by": "depth", "at": {"1": 0, "%1": 6}}}]}]})",
                                         deepest)
                                      .toUtf8());
}

} // namespace

class PackValuesTest : public QObject {
    Q_OBJECT

private slots:

    void eachValueGivesWhatTheCommandLineDoes() {
        const Recipe delve = builtInRecipe("delve");
        const OpenedPack pack = openPack(packOf({delve}));
        const mortar_parameter& depth = *mortar_parameter_at(pack.get(), 0);
        QCOMPARE(phrase("%1 %2 %3 %4", QString(depth.name), QString(depth.value), depth.min, depth.max),
                 "depth 3 1 10");
        QVERIFY(depth.choices[0] == nullptr && mortar_parameter_at(pack.get(), 1) == nullptr);
        for (const int value : {1, 4, 6, 10}) {
            const Json found = jsonInGame(generateIn(with(pack, "depth", std::to_string(value)), 5));
            const Json wanted = exportedJson(recipeAt(delve, {{"depth", value}}), 5);
            QCOMPARE(firstDifferentKey(wanted, found), "");
            QVERIFY(found["sheet"] == wanted["sheet"] && found["layers"] == wanted["layers"]);
        }
    }

    void soDoSourcesAndWeightsThatAreCurves() {
        const Folder folder;
        const Project project = loadProject(recipeOfTwoZones(folder, 5)).project;
        const QByteArray bytes = packOf(project);
        QVERIFY(!bytes.contains(folder.path().toUtf8()));
        // The prefabs of each zone are stored once.
        QCOMPARE(bytes.count("\"hot small\""), 2);
        const OpenedPack pack = openPack(bytes);
        for (int zone = 0; zone < 2; ++zone) {
            const OpenedPack inZone = with(pack, "Zone", mortar_parameter_at(pack.get(), 1)->choices[zone]);
            for (int depth = 1; depth <= 5; ++depth)
                QCOMPARE(firstDifferentKey(
                             exportedJson(recipeAt(project.recipe, {{"depth", depth}, {"zone", zone}}), 1),
                             jsonInGame(generateIn(with(inZone, "depth", std::to_string(depth)), 1))),
                         "");
        }
        const Project endless = loadProject(recipeOfTwoZones(folder, 5000)).project;
        VERIFY_CONTAINS(errorOf<InputError>([&] { packOf(endless); }),
                        "2,000 combinations of depth and zone");
    }

    void anObjectThatGrowsHasItsSpriteAtEachValue() {
        const Recipe recipe = recipeOf(R"("parameters": {"depth": {"default": 1, "min": 1, "max": 3}},
     "object_types": {"ooze": {"size": [{"by": "depth", "at": {"1": 1, "3": 3}}, 1]}},
     "rooms": [{"name": "a"}, {"name": "z"}], "links": [{"from": "a", "to": "z"}])",
                                       3);
        QCOMPARE(packFiles({recipe}, {"a.pack"}).size(), 4U);
    }

    void aWrongParameterValueOrLookIsNamed() {
        const OpenedPack pack = openPack(packOf({builtInRecipe("delve")}));
        char* error = nullptr;
        QVERIFY(!with(pack, "depth", "11", &error));
        QCOMPARE(mortar_status_of(error), MORTAR_BAD_ARGUMENT);
        QCOMPARE(takeError(error), "depth=11: expected a whole number from 1 to 10.");
        QVERIFY(!with(pack, "dept", "1", &error));
        VERIFY_CONTAINS(takeError(error), "Did you mean \"depth\"?");
        QVERIFY(!mortar_with_look(pack.get(), "keep", "dune", &error));
        VERIFY_CONTAINS(takeError(error), "It has keep in moss.");
        QVERIFY(!mortar_with(pack.get(), nullptr, nullptr, nullptr) &&
                !mortar_with(nullptr, "depth", "1", nullptr));
    }

    void aPackHasOnlyTheSheetsThatItIsAskedFor() {
        const Project temple{builtInRecipe("temple")};
        PackSettings settings{"a.pack"};
        QCOMPARE(packFiles(temple, settings).size(), 2U);
        settings.looks.palettes = {"moss", "ember"};
        settings.looks.hasAllLooks = true;
        const std::vector<OutputFile> files = packFiles(temple, settings);
        QCOMPARE(files.size(), 5U);
        const OpenedPack pack = openPack(files[0].bytes);
        for (int index = 0; index < 4; ++index) {
            const mortar_look& look = *mortar_look_at(pack.get(), index);
            const OpenedPack ofSet = owned(mortar_with_look(pack.get(), look.tileset, nullptr, nullptr));
            const GameDungeon dungeon =
                generateIn(owned(mortar_with_look(ofSet.get(), nullptr, look.palette, nullptr)), 1);
            QVERIFY(QString(mortar_sheet_name(pack.get(), look.sheet))
                        .startsWith(QString(look.tileset) + u'-' + look.palette));
            QCOMPARE(mortar_layer_at(dungeon.get(), 0)->tiles[0].sheet, look.sheet);
        }
    }

    void theFingerprintChangesWithWhatChangesADungeon() {
        const QByteArray bytes = packOf({builtInRecipe("delve")});
        const OpenedPack pack = openPack(bytes);
        const auto of = [](const OpenedPack& some) { return mortar_fingerprint(some.get()); };
        QCOMPARE(of(pack), of(with(with(openPack(bytes), "depth", "4"), "depth", "3")));
        QCOMPARE((std::set{of(pack), of(with(pack, "depth", "4")), of(openPack(packOf({builtInRecipe()}))),
                           of(owned(nullptr))})
                     .size(),
                 4U);
        QCOMPARE(mortar_seed_from("Grüße/1"), seedFromText("Grüße/1"));
    }
};

const SuiteEntry<PackValuesTest> packValuesTest;

} // namespace mortar::test

#include "pack_values_test.moc"
