#include "libcore/art/looks.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/tile_painter.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/image_file.h"
#include "libcore/io/png/png.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/model/tile.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>
#include <QXmlStreamReader>

namespace mortar::test {
namespace {

const char* const awkwardName = R"(Zoë's <b>"shop"</b> & \N %1 店)";

QString everyFormat(const QString& stem) {
    QString flags;
    for (const QString& extension : exportExtensions())
        flags += " -o " + stem + u'.' + extension;
    return flags;
}

/// A true-colour sheet of 12-pixel tiles with a margin of 3 and a spacing of 2.
void writeSpacedSheet(const Folder& folder) {
    Sheet sheet{.name = "spaced", .layout = {12, 3, 2}};
    sheet.image.pixels = Grid<Pixel>(sheet.layout.sheetFor({3, 2}));
    Random random(1, Stream::Art);
    for (Pixel& pixel : sheet.image.pixels.cells())
        pixel = static_cast<Pixel>(random.next());
    sheet.roles = {{"floor", {{0, 0}, {1, 0}}}, {"wall", {{2, 1}}}, {"player", {{0, 1}}}};
    writeFiles(sheetFiles(sheet, folder / "spaced.tsx"));
}

/// Two rooms with nothing of Mortar's in them: their own legend, layers and entities, from two sheets of
/// noise.
Map foreignMap() {
    Random random(1, Stream::Art);
    Map map{.size = {9, 5},
            .kit = {.tileSize = 8, .layers = {{.name = "rock", .grid = 8}, {.name = "glow", .grid = 8}}},
            .legend = {{{' ', "void"}, {'l', "lava", Terrain::Hazard, 1}}, {{"burns", {0xffff0000}}}}};
    for (const int side : {8, 16}) {
        MapImage image{.file = "cave", .image = {Grid<Pixel>({4 * side, 2 * side})}};
        for (Pixel& pixel : image.image.pixels.cells())
            pixel = random.coin() ? static_cast<Pixel>(random.next()) | black.argb : 0;
        map.kit.tilesets.push_back(std::make_shared<const MapTileset>(
            MapTileset{.name = "cave",
                       .tile = {side, side},
                       .columns = 4,
                       .count = 8,
                       .image = std::make_shared<const MapImage>(std::move(image)),
                       .kinds = {{0, 1}}}));
    }
    map.rooms = {{"mouth", "cavern", {0, 0, 4, 5}, {{"music", "drip"}}}, {{}, "tunnel", {4, 1, 5, 3}}};
    map.roomFields = {{"music", ""}};
    map.doors = {{0, 1, {3, 2, 2, 1}}};
    map.cells.assign(2, CellLayer(noTile));
    for (const MapRoom& room : map.rooms)
        for (CellLayer& cells : map.cells)
            forEachPoint(room.box, [&](Point p) { cells.set(p, random.between(noTile, 7)); });
    map.kinds.set({1, 0}, 1);
    map.floors[0].sprites = {{"troll", {1, 5}}};
    map.addObject({"troll", {}, 0, {1, 1, 2, 2}}, 0);
    return map;
}

/// The text and the attributes of an XML file.
QStringList wordsOfXml(const QByteArray& bytes) {
    QStringList words;
    for (QXmlStreamReader xml(bytes); !xml.atEnd(); xml.readNext()) {
        words << xml.text().toString();
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            words << attribute.value().toString();
    }
    return words;
}

/// As LDtk's editor reads it: tiles by `d` and `t`, and layers from the bottom up.
QImage drawLdtk(const Json& project, const Folder& folder, QSize size) {
    std::map<int, QImage> sheets;
    for (const Json& tileset : project["defs"]["tilesets"])
        sheets[tileset["uid"]] = QImage(folder / QString::fromStdString(tileset["relPath"]));
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    for (const Json& level : project["levels"]) {
        const QPoint origin(level["worldX"], level["worldY"]);
        std::for_each(
            level["layerInstances"].rbegin(), level["layerInstances"].rend(), [&](const Json& layer) {
                const int grid = layer["__gridSize"];
                const auto placeOf = [grid](int index, int columns) {
                    return QPoint(index % columns, index / columns) * grid;
                };
                for (const Json& tile : layer["gridTiles"]) {
                    const QImage& sheet = sheets.at(layer["__tilesetDefUid"]);
                    painter.drawImage(origin + placeOf(tile["d"][0], layer["__cWid"]), sheet,
                                      QRect(placeOf(tile["t"], sheet.width() / grid), QSize(grid, grid)));
                }
                for (const Json& entity : layer["entityInstances"])
                    if (const Json& tile = entity["__tile"]; !tile.is_null())
                        painter.drawImage(origin + QPoint(entity["px"][0], entity["px"][1]),
                                          sheets.at(tile["tilesetUid"]),
                                          QRect(tile["x"], tile["y"], tile["w"], tile["h"]));
            });
    }
    return picture;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void tiledAndLdtkDrawEveryPixelAsWeDo_data() {
        QTest::addColumn<QString>("look");
        for (const char* look : {"--tileset keep --palette ember", "--tileset crypt", "--tileset spaced.tsx"})
            QTest::newRow(look) << look;
    }
    void tiledAndLdtkDrawEveryPixelAsWeDo() {
        QFETCH(const QString, look);
        const Folder folder;
        writeSpacedSheet(folder);
        QCOMPARE(
            runMortar(folder,
                      "generate --seed 5 -o {seed}/a.png -o {seed}/a.tmx -o {seed}/a.tmj -o a.ldtk " + look)
                .status,
            0);
        // Neither a second dungeon nor a move may change how the first looks.
        QCOMPARE(runMortar(folder, "generate --seed 6 --palette moss -o 5/b.tmx").status, 0);
        QVERIFY(QDir(folder.path()).rename("5", "moved"));

        const QImage ours = visibleIn(folder / "moved/a.png");
        for (const char* map : {"moved/a.tmx", "moved/a.tmj"}) {
            const Run tiled = runProgram(folder, "tmxrasterizer", {"--no-smoothing", map, "tiled.png"});
            QVERIFY2(tiled.status == 0, qUtf8Printable(tiled.errors));
            QCOMPARE(visibleIn(folder / "tiled.png"), ours);
        }
        QCOMPARE(drawLdtk(jsonOf(folder.read("a.ldtk"), "a.ldtk"), folder, ours.size()), ours);
    }

    void aMapOfAnyonesTilesIsDrawnAlikeByTiledAndLdtk() {
        const Folder folder;
        const Map map = foreignMap();
        writeFiles(exportTmx({map, folder / "a.tmx"}));
        writeFiles(exportLdtk({map, folder / "a.ldtk"}));
        const QImage ours = visibleIn(folder.write("ours.png", encodePng(drawMap(map, Rect::of(map.size)))));
        QCOMPARE(runProgram(folder, "tmxrasterizer", {"--no-smoothing", "a.tmx", "tiled.png"}).status, 0);
        QCOMPARE(visibleIn(folder / "tiled.png"), ours);
        const Json project = jsonOf(folder.read("a.ldtk"), "a.ldtk");
        QCOMPARE(drawLdtk(project, folder, ours.size()), ours);
        QCOMPARE(project["levels"][0]["fieldInstances"][2]["__value"], "drip");
        QCOMPARE(project["levels"][0]["layerInstances"][1]["intGridCsv"][1].get<int>(), 1);
        QVERIFY(folder.read("a.tmx").contains(R"(type="lava")"));
    }

    void tiledKeepsTerrainCollisionsAndLocks() {
        const Folder folder;
        const Json dungeon = resultOf(folder, "generate --seed 1 -o a.tmx");
        QCOMPARE(runProgram(folder, "tiled", {"--export-map", "json", "a.tmx", "again.json"}).status, 0);
        const Json map = jsonOf(folder.read("again.json"), "again.json");
        // Tiled leaves out the lone wall, which has no terrain on any side.
        QCOMPARE(map["tilesets"][0]["wangsets"][0]["wangtiles"].size(), 46U);
        for (const Json& tile : map["tilesets"][0]["tiles"])
            if (tile["type"] == "wall" || tile["type"] == "floor")
                QCOMPARE(tile.contains("objectgroup"), tile["type"] == "wall");
        QCOMPARE(map["layers"].back()["objects"].size(), dungeon["doors"].size());
        QVERIFY(map["layers"].back().dump().find("iron key") != std::string::npos);
    }

    void aDungeonsJsonExportsTheSameBytesWithItsArtGone() {
        const Folder first;
        const Folder second;
        writeSpacedSheet(first);
        first.write("dusk.hex", "1a1c2c\n5d275d\nb13e53\nef7d57\n");
        QCOMPARE(
            runMortar(first, "generate --seed 8 --tileset spaced.tsx --palette dusk.hex" + everyFormat("a"))
                .status,
            0);
        second.write("in.json", first.read("a.json"));
        QCOMPARE(runMortar(second, "export in.json" + everyFormat("a")).status, 0);
        for (const QString& extension : exportExtensions())
            QVERIFY2(first.read("a." + extension) == second.read("a." + extension), qPrintable(extension));
        QVERIFY(first.read("a.pdf").contains("(D:19700101000000"));

        const Run check = runProgram(first, "/usr/bin/python3",
                                     {"-m", "jsonschema", "-i", "a.json",
                                      QString(MORTAR_SOURCE) + "/docs/schemas/dungeon.schema.json"});
        QVERIFY2(check.status == 0, qUtf8Printable(check.errors));
    }

    void namesStayTextInEveryFormat() {
        const Folder folder;
        const QByteArray name = QByteArray::fromStdString(Json(awkwardName).dump());
        folder.write("r.json", patchedCastle("[]")
                                   .replace(R"("name": "shop")", "\"name\": " + name)
                                   .replace(R"("to": "shop")", "\"to\": " + name));
        QCOMPARE(runMortar(folder, "generate --recipe r.json --per-room" + everyFormat("a")).status, 0);
        QVERIFY(wordsOfXml(folder.read("a.svg")).contains(awkwardName));
        QVERIFY(wordsOfXml(folder.read("a.tmx")).contains(awkwardName));
        QVERIFY(wordsOfXml(runProgram(folder, "dot", {"-Tsvg", "a.dot"}).output).contains(awkwardName));
        QVERIFY(folder.read("a.ldtk").contains(name) && folder.read("a.tmj").contains(name));
        QCOMPARE(folder.names().filter("-zoë-s-b-shop-b-n-1-店.png").size(), 1);
    }

    void aControlCharacterLeavesTheXmlWellFormed() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        Json rooms = ldtkOf(usualRooms());
        for (Json& level : rooms["levels"])
            level["fieldInstances"].push_back(
                {{"__identifier", "note"}, {"__type", "String"}, {"__value", "a\u0001b\tc\nd\uffff"}});
        folder.write("rooms.ldtk", toBytes(rooms.dump()));
        folder.write("r.json",
                     R"({"format": "mortar-recipe", "version": 3, "rooms": [{"name": "a"}], "links": [],
    "sources": [{"path": "rooms.ldtk", "sockets": "gaps", "solid": {"layer": "Walls"}}]})");
        const auto run = runMortar(folder, "generate --recipe r.json -o a.tmx");
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        QXmlStreamReader xml(folder.read("a.tmx"));
        while (!xml.atEnd())
            xml.readNext();
        QCOMPARE(xml.errorString(), "");
        QVERIFY(!wordsOfXml(folder.read("a.tmx")).filter("ab\tc\nd").isEmpty());
    }

    void picturesScaleStayIndexedAndHaveALimit() {
        const Folder folder;
        const Json dungeon = resultOf(folder, "generate --seed 1 -o room.png --per-room --scale 3");
        QCOMPARE(folder.names().size(), std::ssize(dungeon["rooms"]));
        const Image start = loadImage(folder / "room-00-start.png");
        QVERIFY(start.isIndexed());
        QCOMPARE(start.pixels.size(), (Size{3 * 384, 3 * 216}));

        const Run tooLarge = runMortar(folder, "generate --seed 1 -o all.png --scale 16");
        QCOMPARE(tooLarge.status, 2);
        VERIFY_CONTAINS(tooLarge.errors, "one image a room");
    }

    void aChunkOfMorePixelsThanAreKeptIsStillPainted() {
        Recipe recipe = graphRecipe(1, {});
        recipe.chunk = {64, 64};
        recipe.rooms[0].size = Size{1, 1};
        recipe.rooms[0].templateName = "start";
        TilePainter tiles(std::make_shared<const Dungeon>(buildDungeon(recipe, 1, 0)),
                          lookOfSheet(blankSheet("large", 96, {1, 1})));
        QImage picture(64, 64, QImage::Format_ARGB32);
        picture.fill(0);
        QPainter painter(&picture);
        painter.scale(96, 96);
        Sketch sketch(painter, recipe.chunk, {0, 0, 1, 1}, english);
        tiles.paintRoom(sketch, 0);
        QCOMPARE(qAlpha(picture.pixel(32, 32)), 255);
    }

    void aBatchIsTheSameOnAnyThreadsAndAllOrNothing() {
        const Folder folder;
        for (const QString threads : {"1", "3"})
            QCOMPARE(runMortar(folder, "generate --seed 2268 --count 6 --threads " + threads + " -o by" +
                                           threads + "/{seed}.tmx")
                         .status,
                     0);
        for (const QString name : {"2268.tmx", "2273.tmx", "index.csv"})
            QCOMPARE(folder.read("by1/" + name), folder.read("by3/" + name));
        VERIFY_CONTAINS(folder.read("by1/index.csv"), "\r\n2270,5,marble,keep,");
        // A batch prints each tileset and encodes each sheet only once.
        for (const QString seed : {"2269", "2273"}) {
            QCOMPARE(runMortar(folder, "generate --seed " + seed + " -o alone/{seed}.tmx").status, 0);
            for (const QString& name : QDir(folder / "alone").entryList(QDir::Files))
                QCOMPARE(folder.read("alone/" + name), folder.read("by1/" + name));
        }

        const QStringList before = folder.names();
        QCOMPARE(
            runMortar(folder, "generate --seed 2268 --count 6 --max-attempts 5 -o new/{seed}.tmx").status, 1);
        QCOMPARE(runMortar(folder, "generate --count 2 -o one.tmx").status, 2);
        QCOMPARE(folder.names(), before);
    }
};

const SuiteEntry<ExportTest> exportTest;

} // namespace mortar::test

#include "export_test.moc"
