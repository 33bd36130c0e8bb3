#include "libcore/base/json/json_printer.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>
#include <QTest>

namespace mortar::test {
namespace {

void writeTiledRooms(const Folder& folder, bool hasObjects = true) {
    QDir(folder.path()).mkdir("rooms");
    folder.write("rooms/tiles.png", testSheet());
    const QString things =
        R"(<group name="props" opacity="0.5"><objectgroup name="things"><object id="1" class="Lever" gid="3" x="0" y="8" width="8" height="8"><properties><property name="opens" type="object" value="2"/><property name="sound" type="file" value="sound.wav"/><property name="text">two
lines</property></properties></object><object id="2" type="Gate" x="1" y="1" visible="0"><polygon points="0,0 4,0 0,3"/></object></objectgroup></group>)";
    for (const auto& [name, rows] : usualRooms())
        folder.write("rooms/" + name.section(u' ', 0, 0) + ".tmx",
                     tmxOf(rows, hasObjects ? things : QString()));
}

/// The walls, and the same again as moss.
QString withTwoLayers(const QString& rows) {
    const QString map = tmxOf(rows);
    const QString walls = map.mid(map.indexOf("<layer")).remove("</map>");
    return tmxOf(rows, QString(walls).replace(R"(id="1" name="walls")", R"(id="2" name="moss")"));
}

/// Into files called out.
Json generate(const Folder& folder, const QString& source) {
    folder.write(
        "recipe.json",
        phrase(
            R"({"format": "mortar-recipe", "version": 2, "sources": [%1], "rooms": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "links": [{"from": "a", "to": "b", "fillers": [6, 6]}, {"from": "b", "to": "c", "fillers": [6, 6]}]})",
            source)
            .toUtf8());
    return resultOf(
        folder,
        "generate --recipe recipe.json --seed 1 -o out.json -o out.png -o out.tmx -o out.tmj -o out.ldtk");
}

Json throughTiled(const Folder& folder, const QString& file) {
    runProgram(folder, "tiled", {"--export-map", "json", file, "tiled.json"}, {"QT_QPA_PLATFORM=offscreen"});
    return jsonOf(folder.read("tiled.json"), file);
}

/// But for the rounding of translucent colours.
bool isThePicture(const Folder& folder, const QImage& drawn) {
    const QImage one = drawn.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const QImage other = QImage(folder / "out.png").convertedTo(QImage::Format_ARGB32_Premultiplied);
    return !one.isNull() && one.size() == other.size() &&
           std::equal(one.constBits(), one.constBits() + one.sizeInBytes(), other.constBits(),
                      [](int a, int b) { return std::abs(a - b) <= 2; });
}

bool drawsThePicture(const Folder& folder, const QString& file) {
    runProgram(folder, "tmxrasterizer", {"--no-smoothing", file, file + ".png"},
               {"QT_QPA_PLATFORM=offscreen"});
    return isThePicture(folder, QImage(folder / (file + ".png")));
}

bool levelsDrawThePicture(const Folder& folder, const Json& project) {
    QImage picture(QImage(folder / "out.png").size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    for (const Json& level : project["levels"]) {
        std::for_each(
            level["layerInstances"].rbegin(), level["layerInstances"].rend(), [&](const Json& layer) {
                for (const Json& tile : layer[layer["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"]) {
                    const int flips = tile["f"];
                    painter.setOpacity(tile["a"].get<double>() * layer["__opacity"].get<double>());
                    painter.drawImage(level["worldX"].get<int>() + tile["px"][0].get<int>(),
                                      level["worldY"].get<int>() + tile["px"][1].get<int>(),
                                      QImage(folder / toText(layer["__tilesetRelPath"].get<std::string>()))
                                          .copy(tile["src"][0], tile["src"][1], 8, 8)
                                          .mirrored((flips & 1) != 0, (flips & 2) != 0));
                }
            });
    }
    return isThePicture(folder, picture);
}

} // namespace

class OwnRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void tiledComesBackAsTiled() {
        const Folder folder;
        writeTiledRooms(folder);
        const Json dungeon = generate(
            folder,
            R"({"path": "rooms", "sockets": "gaps", "solid": {"layer": "walls"}, "mirror": true, "rotate": true})");
        const Json map = throughTiled(folder, "out.tmx");
        QVERIFY(map == throughTiled(folder, "out.tmj"));
        const Json& group = map["layers"][1];
        QVERIFY(group["name"] == "props" && group["opacity"] == 0.5 &&
                group["layers"][0]["name"] == "things");
        const Json& objects = group["layers"][0]["objects"];
        QCOMPARE(objects.size(), 2 * dungeon["rooms"].size());
        for (std::size_t lever = 0; lever < objects.size(); lever += 2) {
            const Json& properties = objects[lever]["properties"];
            QVERIFY(properties[0]["name"] == "opens" && properties[0]["value"] == objects[lever + 1]["id"]);
            QVERIFY(properties[1]["value"] == "rooms/sound.wav" && properties[2]["value"] == "two\nlines");
        }
        QVERIFY(map["tilesets"][0]["image"] == "rooms/tiles.png");
        for (const char* file : {"out.tmx", "out.tmj"})
            QVERIFY(drawsThePicture(folder, file));
        QVERIFY(dungeon["objects"].back()["type"] == "Gate" &&
                dungeon["objects"].back()["properties"].empty());
    }

    void ldtkComesBackAsLdtk() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        const Json source = ldtkOf(usualRooms());
        folder.write("rooms.ldtk", toBytes(source.dump()));
        const Json dungeon = generate(folder, R"({"path": "rooms.ldtk", "mirror": true, "rotate": true})");
        const Json project = jsonOf(folder.read("out.ldtk"), "out.ldtk");
        // Only its tileset differs, which also has the turned tiles.
        Json layers = source["defs"]["layers"];
        layers[1]["tilesetDefUid"] = project["defs"]["tilesets"][1]["uid"];
        QVERIFY(project["defs"]["layers"] == layers &&
                project["defs"]["entities"] == source["defs"]["entities"]);
        QVERIFY(project["defs"]["tilesets"][0]["relPath"] == "tiles.png");
        QCOMPARE(project["toc"][0]["instancesData"].size(), dungeon["rooms"].size());
        std::set<std::string> iids;
        for (const Json& level : project["levels"]) {
            const Json& things = level["layerInstances"][0]["entityInstances"];
            const Json& fields = things[0]["fieldInstances"];
            QVERIFY(iids.insert(things[1]["iid"]).second);
            QVERIFY(fields[0]["__value"]["entityIid"] == things[1]["iid"] &&
                    fields[0]["__value"]["levelIid"] == level["iid"] &&
                    fields[0]["realEditorValues"][0]["params"][0] == things[1]["iid"]);
            QVERIFY(fields[1]["__value"]["cx"] == things[0]["__grid"][0] &&
                    fields[1]["__value"]["cy"] == things[0]["__grid"][1]);
        }
        QVERIFY(drawsThePicture(folder, "out.tmx"));
        QVERIFY(levelsDrawThePicture(folder, project));
    }

    void tiledBecomesLdtkWithAWarningForTheRest() {
        const Folder folder;
        writeTiledRooms(folder, false);
        generate(folder,
                 R"({"path": "rooms", "sockets": "gaps", "solid": {"layer": "walls"}, "rotate": true})");
        QVERIFY(levelsDrawThePicture(folder, jsonOf(folder.read("out.ldtk"), "out.ldtk")));
        VERIFY_CONTAINS(runMortar(folder, "export out.json -o again.ldtk").errors,
                        "again.ldtk: LDtk cannot turn");
    }

    void oneOddMapChangesNoOtherRoomAndIsNamed_data() {
        QTest::addColumn<QString>("odd");
        QTest::addColumn<QString>("warning");
        const QString usual = withTwoLayers("###/#../#.#");
        QTest::newRow("hidden") << QString(usual).replace(R"(name="walls")", R"(name="walls" visible="0")")
                                << "in a, a layer has another visibility";
        QTest::newRow("faded") << QString(usual).replace(R"(name="walls")", R"(name="walls" opacity="0.4")")
                               << "in a, a layer has another visibility";
        QTest::newRow("swapped")
            << QString(usual).replace("walls", "under").replace("moss", "walls").replace("under", "moss")
            << "in a, a layer has another visibility";
        QTest::newRow("misspelt") << QString(usual).replace("walls", "wall")
                                  << R"(in a, there is no layer "walls")";
    }
    void oneOddMapChangesNoOtherRoomAndIsNamed() {
        QFETCH(const QString, odd);
        QFETCH(const QString, warning);
        const Folder folder;
        writeTiledRooms(folder);
        for (const auto& [name, rows] : usualRooms())
            folder.write("rooms/" + name.section(u' ', 0, 0) + ".tmx", withTwoLayers(rows).toUtf8());
        folder.write("rooms/a.tmx", odd.toUtf8());
        Json layers = generate(
            folder, R"({"path": "rooms", "sockets": "gaps", "solid": {"layer": "walls"}})")["layers"];
        if (layers[0]["name"] == "wall")
            layers.erase(0);
        QVERIFY(layers[0]["name"] == "walls" && layers[0]["visible"] == true && layers[0]["opacity"] == 1);
        VERIFY_CONTAINS(runMortar(folder, "generate --recipe recipe.json").errors, warning);
    }

    void aMissingImageIsNamedAndNotItsEffects() {
        const Folder folder;
        copyExample(folder);
        QVERIFY(QFile::remove(folder / "cellars/rooms/tiles.png"));
        VERIFY_CONTAINS(runMortar(folder, "check cellars/cellars.json").errors, "tiles.png");
    }

    void anEditToAnObjectReachesTheExportsOrIsRefused() {
        const Folder folder;
        writeTiledRooms(folder);
        Json dungeon =
            generate(folder, R"({"path": "rooms", "sockets": "gaps", "solid": {"layer": "walls"}})");
        Json& objects = dungeon["objects"];
        const auto exported = [&] {
            folder.write("edited.json", toBytes(dungeon.dump()));
            return runMortar(folder, "export edited.json -o edited.tmx -o edited.ldtk");
        };
        const auto isInBoth = [&folder](const char* word) {
            return folder.read("edited.tmx").contains(word) &&
                   folder.read("edited.ldtk").toLower().contains(word);
        };
        Json added = objects[0];
        added.update({{"type", "banana"}, {"layer", "no such layer"}});
        Json copy = objects.back();
        copy.update({{"x", added["x"]},
                     {"y", added["y"]},
                     {"room", added["room"]},
                     {"properties", {{"holds", "rubies"}}}});
        objects.insert(objects.end(), {added, copy});
        QCOMPARE(exported().status, 0);
        QVERIFY(isInBoth("banana") && isInBoth("rubies") && isInBoth("player"));

        Json& own = objects[objects.size() - 3];
        own["properties"]["holds"] = "pearls";
        VERIFY_CONTAINS(exported().errors, "properties: a prefab's own object can only be moved");
        own.erase("shape");
        QCOMPARE(exported().status, 0);
        QVERIFY(isInBoth("pearls"));
    }

    void aStoredDungeonOutlivesItsSources() {
        const Folder folder;
        copyExample(folder);
        // Tiled would draw a pin for it.
        const QByteArray stairs =
            folder.read("cellars/rooms/stairs.tmx").replace(R"(type="spawn point")", R"(visible="0")");
        folder.write("cellars/rooms/stairs.tmx", stairs);
        QCOMPARE(runMortar(folder, "generate --recipe cellars/cellars.json --seed 3 -o out.json -o out.png "
                                   "-o linked.tmx -o out.svg -o out.pdf -o out.dot")
                     .status,
                 0);
        VERIFY_CONTAINS(QString(folder.read("linked.tmx")), R"(source="cellars/rooms/tiles.tsx")");
        const QString schema = MORTAR_SOURCE "/docs/schemas/dungeon.schema.json";
        const Run check =
            runProgram(folder, "/usr/bin/python3", {"-m", "jsonschema", "-i", "out.json", schema});
        QVERIFY2(check.status == 0, qUtf8Printable(check.errors.left(1000)));
        VERIFY_CONTAINS(runMortar(folder, "export out.json -o cellars/rooms/stairs.tmx").errors,
                        "stairs.tmx");
        QVERIFY(folder.read("cellars/rooms/stairs.tmx") == stairs);

        QVERIFY(QDir(folder / "cellars").removeRecursively());
        VERIFY_CONTAINS(runMortar(folder, "export out.json -o out.tmx -o again.json").errors,
                        "as they were: tiles.png and tiles.tsx");
        QVERIFY(drawsThePicture(folder, "out.tmx"));
        QVERIFY(folder.read("again.json") == folder.read("out.json"));
    }

    void filesOfVersion2KeepOpening() {
        const Folder folder;
        QCOMPARE(runMortar(folder, phrase(R"(export "%1" -o out.png -o out.tmx -o out.ldtk)",
                                          fixture("dungeon-version-2.json")))
                     .status,
                 0);
        QVERIFY(QImage(folder / "out.png") == QImage(fixture("dungeon-version-2.png")));
        QCOMPARE(runMortar(folder, phrase(R"(export "%1" -o pinned.png)",
                                          fixture("project-version-2-prefabs.mortar")))
                     .status,
                 0);
        QVERIFY(folder.read("pinned.png") == folder.read("out.png"));
        QCOMPARE(
            runMortar(folder, phrase(R"(generate --recipe "%1")", fixture("recipe-version-2.json"))).status,
            0);
    }

    void keysNeedTheRightKindOfRoomsInAnyVersion() {
        const Folder folder;
        const auto refusal = [&folder](int version, const char* keys, const char* room) {
            folder.write(
                "r.json",
                phrase(
                    R"({"format": "mortar-recipe", "version": %1, %2 "rooms": [{"name": "a" %3}], "links": []})",
                    version, QString(keys), QString(room))
                    .toUtf8());
            return runMortar(folder, "check r.json").errors;
        };
        VERIFY_CONTAINS(refusal(2, R"("filler_pool": ["a"],)", ""), "filler_pool: this is for prefabs");
        VERIFY_CONTAINS(refusal(2, R"("sources": [{"path": "a"}],)", R"(, "size": [1, 1])"),
                        "size: this is for chunk rooms");
        VERIFY_CONTAINS(refusal(1, R"("sources": [{"path": "gone.ldtk"}],)", ""),
                        "gone.ldtk: cannot be read");
        VERIFY_CONTAINS(refusal(2, "", R"(, "size": [1, 1], "pool": ["shopp"])"), R"(Did you mean "shop")");
    }
};

const SuiteEntry<OwnRoomsTest> ownRoomsTest;

} // namespace mortar::test

#include "own_rooms_test.moc"
