#include "libcore/io/json/project_loading.h"
#include "libcore/runtime/save/compression.h"
#include "libcore/runtime/seal.h"
#include "tests/fuzz/targets.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <zlib.h>

namespace mortar::test {
namespace {

const char* const hallRows = "##.##/#...#/...../#...#/##.##";
const char* const chest =
    R"(<object id="1" name="gold" type="chest" gid="3" x="8" y="16" width="8" height="8"/>
    <object id="2" type="lever" x="24" y="8" width="8" height="8"><properties><property name="opens" type="object" value="1"/></properties></object>)";

/// A game whose rooms are all the prefab "hall", until a patch changes it.
struct Game {
    Game() {
        folder.write("tiles.png", testSheet());
        draw("hall", hallRows, chest);
    }

    void draw(const QString& name, const QString& rows, const QString& objects,
              const QString& layer = "things") const {
        folder.write(name + ".tmx", tmxOf(rows, phrase(R"(<objectgroup id="2" name="%1">%2</objectgroup>)",
                                                       layer, objects)));
    }
    void remove(const QString& name) const { QFile::remove(folder / (name + ".tmx")); }

    OpenedPack pack(const QString& corrections = {}) const {
        const QString recipe = folder.write("r.json", phrase(R"({"format": "mortar-recipe", "version": 3,
            "rooms": [{"name": "a"}, {"name": "b", "gives": "key"}, {"name": "z"}],
            "links": [{"from": "a", "to": "b", "fillers": [1, 3]}, {"from": "a", "to": "z", "lock": "key"}],
            "sources": [{"path": ".", "sockets": "gaps", "solid": {"layer": "walls"}, "mirror": true, "corrections": [%1]}]})",
                                                             corrections)
                                                          .toUtf8());
        return openPack(packOf(loadProject(recipe).project));
    }

    Folder folder;
};

QString outcomeOfLoading(const OpenedPack& pack, const GameDungeon& saved) {
    char* error = nullptr;
    const GameDungeon loaded = loadIn(pack, saveOf(saved), &error);
    if (const int status = mortar_status_of(error); !loaded)
        return toText(status) + u' ' + takeError(error);
    return mortar_tiled(loaded.get(), 0) == nullptr
               ? "no map"
               : firstDifferentKey(jsonInGame(saved), jsonInGame(loaded));
}

QString doesNotFit() {
    return toText(int{MORTAR_SAVE_DOES_NOT_FIT}) + u' ';
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT

private slots:

    void aSaveGivesTheSameDungeonInTheSameArt() {
        const Folder folder;
        for (const QString& name :
             QStringList{"castle", "delve", "undercroft", "caverns", copyExample(folder),
                         copyExample(folder, "mines"), fixture("recipe-version-2.json")}) {
            const OpenedPack pack = openWithFloors(packOf(loadProject(name).project));
            for (Seed seed = 0; seed < 3; ++seed) {
                const GameDungeon dungeon = generateIn(pack, seed);
                const QByteArray save = saveOf(dungeon);
                QVERIFY(save.size() < 10'000);
                const GameDungeon loaded = loadIn(pack, save);
                QVERIFY2(loaded, qPrintable(name));
                Json wanted = jsonInGame(dungeon);
                wanted["rejected"].clear();
                QCOMPARE(toText(Json::diff(wanted, jsonInGame(loaded)).dump()).left(300), "[]");
                QVERIFY(std::string_view(mortar_tiled(dungeon.get(), 0)) == mortar_tiled(loaded.get(), 0));
                QCOMPARE(saveOf(loaded), save);
            }
        }
    }

    void noChangeOfTheRecipeChangesASave() {
        Recipe before = builtInRecipe("caverns");
        before.own.tiles.own.insert(before.own.tiles.own.begin(), {"lava", '!', Terrain::Hazard, black});
        const GameDungeon dungeon = generateIn(openWithFloors(packOf({before})), 3);
        const OpenedPack later =
            openWithFloors(packOf({builtInRecipe("tutorial"), {}, {}, {"ember", "crypt"}}));
        const GameDungeon loaded = loadIn(later, saveOf(dungeon));
        Json wanted = jsonInGame(dungeon);
        Json found = jsonInGame(loaded);
        for (Json* json : {&wanted, &found})
            for (Json& object : (*json)["objects"])
                object.erase("tile");
        QCOMPARE(firstDifferentKey(wanted, found), "");
        QVERIFY(found["palette"] == "ember" && found["sheet"] == mortar_sheet_name(later.get(), 0));
    }

    void aSaveKeepsItsLookWhileThePackHasIt() {
        Recipe recipe = builtInRecipe("tutorial");
        recipe.palettes = {"moss", "ember", "dune"};
        const OpenedPack pack = openPack(packOf({recipe}));
        for (const char* palette : {"moss", "ember", "dune"}) {
            const GameDungeon dungeon =
                generateIn(owned(mortar_with_look(pack.get(), nullptr, palette, nullptr)), 1);
            QCOMPARE(mortar_info_of(loadIn(pack, saveOf(dungeon)).get())->palette, palette);
        }
    }

    void aPrefabMayBeRenamedRetiredAndRefurnished() {
        const Game game;
        const GameDungeon dungeon = generateIn(game.pack(), 1);
        QVERIFY(jsonInGame(dungeon)["objects"].back().contains("references"));
        game.draw("annex", "###.###/#.....#/......./#.....#/###.###", {});
        QCOMPARE(outcomeOfLoading(game.pack(R"({"prefab": "hall", "weight": 0, "tags": ["old"]})"), dungeon),
                 "");
        game.remove("hall");
        game.draw("zone", hallRows, chest);
        QCOMPARE(outcomeOfLoading(game.pack(), dungeon), "");
        game.draw("zone", hallRows, R"(<object id="7" type="trap" x="16" y="16"/>)", "renamed");
        QCOMPARE(outcomeOfLoading(game.pack(), dungeon), "");
    }

    void anObjectGetsThePictureThatThePackHasForIt() {
        const Game game;
        const GameDungeon dungeon = generateIn(game.pack(), 1);
        game.draw("hall", hallRows, QString(chest).replace(R"(gid="3")", R"(gid="4")"));
        const GameDungeon loaded = loadIn(game.pack(), saveOf(dungeon));
        const int last = mortar_info_of(dungeon.get())->object_count - 2;
        QCOMPARE(mortar_object_at(dungeon.get(), last)->sprite->source.x, 16);
        QCOMPARE(mortar_object_at(loaded.get(), last)->sprite->source.x, 24);
    }

    void aCopyDoesNotTakeThePlaceOfARepaintedPrefab() {
        const Game game;
        const QByteArray save = saveOf(generateIn(game.pack(), 1));
        game.draw("backup", hallRows, chest);
        game.folder.write("hall.tmx", game.folder.read("hall.tmx").replace("2,", "1,"));
        QCOMPARE(mortar_layer_at(loadIn(game.pack(), save).get(), 0)->tiles[0].source.x, 0);
    }

    void aHiddenLayerStaysHiddenOnceItIsRenamed() {
        const Game game;
        game.draw("hall", hallRows, chest, R"(markers" visible="0)");
        const QByteArray save = saveOf(generateIn(game.pack(), 1));
        game.draw("hall", hallRows, chest);
        const Json layer = jsonInGame(loadIn(game.pack(), save))["layers"].back();
        QVERIFY(layer["name"] == "markers" && layer["visible"] == false);
    }

    void aPrefabThatIsGoneOrHasOtherWallsIsNamed() {
        const Game game;
        game.draw("twin", hallRows, {});
        game.folder.write("twin.tmx", game.folder.read("twin.tmx").replace("2,", "1,"));
        const GameDungeon dungeon = generateIn(game.pack(R"({"prefab": "twin", "weight": 0})"), 1);
        game.draw("hall", "##.##/#..##/...../#...#/##.##", chest);
        QCOMPARE(outcomeOfLoading(game.pack(), dungeon),
                 doesNotFit() +
                     R"(The saved dungeon has the prefab "hall", which has other walls in this pack.)");
        game.remove("hall");
        QCOMPARE(outcomeOfLoading(game.pack(), dungeon),
                 doesNotFit() + R"(The saved dungeon has the prefab "hall", which this pack does not have.)");
        QVERIFY(outcomeOfLoading(game.pack(), generateIn(openPack(packOf({builtInRecipe()})), 1))
                    .startsWith(doesNotFit()));
    }

    void aDamagedOrNewerSaveIsRefused() {
        const OpenedPack pack = openPack(packOf({builtInRecipe("tutorial")}));
        const QByteArray save = saveOf(generateIn(pack, 1));
        const auto statusOf = [&pack](const QByteArray& bytes) {
            char* error = nullptr;
            loadIn(pack, bytes, &error);
            const int status = mortar_status_of(error);
            mortar_free_text(error);
            return status;
        };
        QCOMPARE(statusOf(save), MORTAR_OK);
        for (qsizetype size = 0; size < save.size(); size += 7)
            QCOMPARE(statusOf(save.left(size)), MORTAR_DAMAGED);
        QCOMPARE(statusOf(packOf({builtInRecipe("tutorial")})), MORTAR_DAMAGED);
        QCOMPARE(statusOf(QByteArray(save).replace(8, 1, "\2")), MORTAR_TOO_NEW);
        QCOMPARE(statusOf(saveOf(generateIn(openWithFloors(packOf({builtInRecipe("undercroft")})), 1))),
                 MORTAR_HAS_FLOORS);
    }

    void storedSavesLoadAndSurviveBeingChanged() {
        for (const QString kind : {"chunks", "prefabs"}) {
            const QByteArray save = readFile(fixture(phrase("save-version-1-%1.save", kind)), 1);
            const OpenedPack pack =
                openWithFloors(readFile(fixture(phrase("pack-version-2-%1.pack", kind)), 1));
            const GameDungeon loaded = loadIn(pack, save);
            const Json stored = Json::parse(decompressed(unsealed(Sealed::Save, save.toStdString())).value());
            QCOMPARE(mortar_info_of(loaded.get())->room_count, sizeOf(stored["rooms"]));
            QVERIFY(jsonInGame(loaded)["map"] == stored["map"] &&
                    jsonInGame(loaded)["doors"] == stored["doors"]);
            Random random(1, Stream::Art);
            for (int round = 0; round < 60; ++round) {
                QByteArray changed = toBytes(stored.dump());
                const qsizetype place =
                    changed.indexOf("\":", random.below(static_cast<int>(changed.size()) - 100)) + 2;
                changed[place] = static_cast<char>('0' + random.below(10));
                exerciseFor("save")(changed);
            }
        }
    }

    void zlibReadsWhatIsCompressed() {
        Random random(1, Stream::Art);
        for (int round = 0; round < 200; ++round) {
            std::string text(round < 100 ? round : random.below(100'000), 0);
            std::ranges::generate(text, [&, letters = 1 + random.below(256)] {
                return static_cast<char>(random.below(letters));
            });
            std::string bytes = compressed(text);
            QVERIFY(decompressed(bytes) == text);
            std::string found(text.size() + 1, 0);
            z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                            .avail_in = static_cast<uInt>(bytes.size()),
                            .next_out = reinterpret_cast<Bytef*>(found.data()),
                            .avail_out = static_cast<uInt>(found.size())};
            inflateInit2(&stream, -MAX_WBITS);
            const int end = inflate(&stream, Z_FINISH);
            inflateEnd(&stream);
            QVERIFY(end == Z_STREAM_END && found.substr(0, stream.total_out) == text);
        }
    }
};

const SuiteEntry<SaveTest> saveTest;

} // namespace mortar::test

#include "save_test.moc"
