#include "libcore/explain/survey_words.h"
#include "libcore/generate/starter_recipe.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/sources/ground.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mortar::test {
namespace {

constexpr const char* openRoom = "###.###/#.....#/#.....#/......./#.....#/#.....#/###.###";
constexpr const char* shutRoom = "#######/#.....#/#.....#/#.....#/#.....#/#.....#/#######";

/// '#' is the tile 1, '.' the tile `floor` or none, and a digit that tile.
QString layerOfRows(const QString& name, const QString& rows, int floor = none) {
    QStringList gids;
    for (const QChar sign : rows.split(u'/').join(QString()))
        gids << QString::number(1 + (sign == u'#' ? 1 : sign == u'.' ? floor : sign.digitValue()));
    return phrase(R"(<layer name="%1"><data encoding="csv">%2</data></layer>)", name, gids.join(u','));
}

QString mapOfSeven(const QString& content, const QString& tiles = {}) {
    return phrase(
        R"(<map width="7" height="7" tilewidth="8" tileheight="8"><tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8">
        <image source="tiles.png"/>%1</tileset>%2</map>)",
        tiles, content);
}

QString doorPoints(int depth, const QStringList& names = {"door", "door", "door", "door"}) {
    QString objects;
    for (const Side side : allSides) {
        const Point tile =
            Point{3, 3} + Point{stepTowards(side).x * (3 - depth), stepTowards(side).y * (3 - depth)};
        objects += phrase(R"(<object name="%1" x="%2" y="%3"><point/></object>)",
                          names[static_cast<int>(side)], 8 * tile.x + 4, 8 * tile.y + 4);
    }
    return R"(<objectgroup name="things">)" + objects + "</objectgroup>";
}

QString wallObjects(const QString& attributes) {
    QString objects;
    const QString signs = QString(openRoom).remove(u'/');
    for (int index = 0; index < signs.size(); ++index)
        if (signs[index] == u'#')
            objects += phrase(R"(<object %1 x="%2" y="%3" width="8" height="8"/>)", attributes, index % 7 * 8,
                              index / 7 * 8 + (attributes.contains("gid") ? 8 : 0));
    return R"(<objectgroup name="things">)" + objects +
           R"(<object type="Rug" x="8" y="8" width="40" height="40"/></objectgroup>)";
}

} // namespace

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void wallsAndDoorsAreFoundUnaided_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("solid");
        QTest::addColumn<QString>("sockets");
        const QString gaps = "the gaps in the border";
        const QString box = R"(<objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup>)";
        QTest::newRow("a layer that sounds solid")
            << mapOfSeven(layerOfRows("solid", openRoom) + layerOfRows("Special Blocks", shutRoom))
            << "the layer solid" << gaps;
        QTest::newRow("exits are no walls")
            << mapOfSeven(layerOfRows("main", openRoom) +
                          layerOfRows("exits", "...3.../......./......./3.....3/......./......./...3..."))
            << "the layer main"
            << "what is on the layer exits";
        for (const int depth : {1, 2})
            QTest::addRow("points %d behind the wall", depth)
                << mapOfSeven(layerOfRows("walls", shutRoom) + doorPoints(depth)) << "the layer walls"
                << "the objects of type door";
        QTest::newRow("a type for each side")
            << mapOfSeven(layerOfRows("walls", shutRoom) +
                          doorPoints(0, {"DoorNorth", "DoorEast", "DoorSouth", "DoorWest"}))
            << "the layer walls"
            << "the objects of type *door*";
        QTest::newRow("classes and properties of tiles")
            << mapOfSeven(
                   layerOfRows(
                       "all",
                       QString(openRoom).replace("###.###", "###3###").replace("/......./", "/3.....3/"), 0),
                   R"(<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile><tile id="3" type="Door"/>)")
            << "the tiles marked collides"
            << "the tiles marked Door";
        QTest::newRow("a shape for navigation")
            << mapOfSeven(layerOfRows("all", openRoom, 0),
                          R"(<tile id="0">)" +
                              QString(box).replace("<object ", R"(<object type="navigation" )") +
                              R"(</tile><tile id="1">)" + box + "</tile>")
            << "the tiles' collision shapes" << gaps;
        QTest::newRow("tile objects with shapes")
            << mapOfSeven(wallObjects(R"(gid="2")"), R"(<tile id="1">)" + box + "</tile>")
            << "the tiles' collision shapes" << gaps;
        QTest::newRow("objects of a type")
            << mapOfSeven(wallObjects(R"(type="Wall")")) << "the objects of type Wall" << gaps;
        QTest::newRow("one layer that says nothing") << mapOfSeven(layerOfRows("all", openRoom, 0))
                                                     << "the layer all, where it has the tiles 1" << gaps;
    }

    void wallsAndDoorsAreFoundUnaided() {
        QFETCH(const QString, map);
        const Folder folder;
        folder.write("tiles.png", testSheet());
        for (const char* name : {"a.tmx", "b.tmx"})
            folder.write(name, map.toUtf8());
        const Source source = guessSources({folder.path()})[0];
        QTEST(textOf(describeTerrainPick(source.read->solid)), "solid");
        QTEST(textOf(describeSockets(source.read->sockets)), "sockets");
        const Prefab& prefab = source.read->prefabs.at(0);
        QVERIFY(prefab.parts.size() == 1 && prefab.parts[0].sockets.size() == 4 &&
                prefab.parts[0].floor == 25);
        QVERIFY(starterRecipe({source}).recipe.links.size() >= 6);

        // A game collides with what the room holds, so that must be sealed and opened too.

        Grid<Terrain> wanted = prefab.ground;
        wanted[{3, 0}] = Terrain::Solid;
        wanted[{0, 1}] = Terrain::Safe;
        const DrawnRoom room = redrawn(source, 0, wanted);
        const TileMask solid = pickedTiles(source.kit(), room, source.read->solid);
        QVERIFY((solid[{3, 0}] == 1 && solid[{0, 1}] == 0));
    }

    void musicIsNoTagAndNoWallsIsNoSuccess() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        for (int room = 0; room < 6; ++room)
            folder.write(phrase("%1.tmx", room),
                         mapOfSeven(phrase(R"(<properties><property name="music" value="%1"/></properties>)",
                                           QString(room % 2 == 0 ? "boss" : "calm")) +
                                    layerOfRows("all", QString(openRoom).replace(u'#', u'.'), 0))
                             .toUtf8());
        const Source source = guessSources({folder.path()})[0];
        QCOMPARE(source.settings.tags, "");
        QVERIFY(!starterRecipe({source}).failure.empty());
        VERIFY_CONTAINS(adviceOnSource(source), "Choose what is solid: a layer (there are all)");
    }

    void oldJsonInALinkedFolderIsRead() {
        const Folder elsewhere;
        QDir(elsewhere.path()).mkdir("maps");
        elsewhere.write("tiles.png", testSheet());
        elsewhere.write("maps/hall.json",
                        R"({"version": 1, "width": 3, "height": 3, "tilewidth": 8, "tileheight": 8,
            "properties": {"weight": 2, "song": "a.ogg"}, "propertytypes": {"weight": "float", "song": "file"},
            "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 8, "tileheight": 8, "image": "../tiles.png", "properties": {},
                          "tileproperties": {"1": {"solid": "true"}}, "tiles": {"0": {"animation": [{"tileid": 3, "duration": 5}]}}}],
            "layers": [{"type": "tilelayer", "name": "all", "data": [2, 2, 2, 1, 1, 1, 2, 2, 2]}]})");
        const Folder folder;
        QVERIFY(QFile::link(elsewhere / "maps", folder / "shared") &&
                QFile::link(folder.path(), folder / "loop"));
        const Source source = guessSources({folder.path()})[0];
        QCOMPARE(textOf(describeTerrainPick(source.read->solid)), "the tiles marked solid");
        QCOMPARE(source.read->prefabs.size(), 1);
        QVERIFY(source.read->prefabs[0].tags == (Names{"hall", "shared"}) &&
                source.read->prefabs[0].weight == 2);
        QVERIFY(propertyOf(source.kit().rooms[0].properties, "song").as<FilePath>() != nullptr);
        QCOMPARE(source.kit().tilesets[0]->shownFor(0), 3);
    }

    void ldtksEnumTagsAreWallsAndItsProjectIsFoundBelow() {
        const Folder folder;
        QDir(folder.path()).mkpath("levels/backups");
        folder.write("levels/tiles.png", testSheet());
        Json project = ldtkOf({{"a", openRoom}, {"b", openRoom}});
        project["defs"]["layers"][1].update({{"identifier", "Art"}, {"__type", "AutoLayer"}});
        project["defs"]["tilesets"][0]["enumTags"] =
            Json::parse(R"([{"enumValueId": "Solid", "tileIds": [1]}])");
        for (const char* name : {"levels/game.ldtk", "levels/backups/game.ldtk"})
            folder.write(name, toBytes(project.dump()));
        QCOMPARE(textOf(describeTerrainPick(guessSources({folder.path()})[0].read->solid)),
                 "the tiles marked Solid");
        folder.write("levels/old.ldtk", toBytes(project.dump()));
        VERIFY_CONTAINS(errorOf([&] { guessSources({folder.path()}); }),
                        "Choose one of levels/game.ldtk and levels/old.ldtk");
    }
};

const SuiteEntry<GuessingTest> guessingTest;

} // namespace mortar::test

#include "guessing_test.moc"
