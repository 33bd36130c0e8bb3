#include "libcore/io/image_file.h"
#include "libcore/io/look_import.h"
#include "libcore/io/png/png.h"
#include "libcore/io/tiled/tileset_file.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QImage>

namespace mortar::test {
namespace {

Point tileAt(int id) {
    return {id % 8, id / 8};
}

QString terrainSets(const QString& sets) {
    return "<wangsets>" + sets + "</wangsets>";
}

/// As Tiled saves it: without blob 0, the lone tile.
QString blobTerrain(const QString& name, int firstId) {
    QString tiles;
    for (int blob = 1; blob < Blob::count; ++blob) {
        QStringList colours;
        for (const Point step : eightSteps)
            colours.push_back(Blob::numbered(blob).joins(step) ? "1" : "0");
        tiles += phrase(R"(<wangtile tileid="%1" wangid="%2"/>)", firstId + blob, colours.join(u','));
    }
    return phrase(R"(<wangset name="%1" type="mixed"><wangcolor name="One"/>%2</wangset>)", name, tiles);
}

} // namespace

class TilesetFileTest : public QObject {
    Q_OBJECT

private slots:
    void terrainsAreTakenByTheirNames() {
        const TilesetFile file = read(terrainSets(blobTerrain("Deep water", 0) +
                                                  blobTerrain("Stone Walls", 48) + blobTerrain("Grass", 96)));
        for (int blob = 1; blob < Blob::count; ++blob) {
            QVERIFY(file.sheet.roles.at("water").at(blob) == tileAt(blob));
            QVERIFY(file.sheet.roles.at("wall").at(blob) == tileAt(48 + blob));
        }
        VERIFY_CONTAINS(file.warnings.at(0), "\"Grass\" is not used");
        QCOMPARE(read(terrainSets(blobTerrain("Rock", 0))).sheet.roles.at("wall").size(), 47U);
    }

    void theUserChoosesWhereNamesDoNot() {
        QCOMPARE(read(terrainSets(blobTerrain("Rock", 0) + blobTerrain("Ice", 48))).wallChoices.size(), 2U);
        Art art;
        Messages warnings;
        const LookChoice choice{{}, (folder_ / "art.tsx").toStdString()};
        VERIFY_CONTAINS(errorOf([&] { importLook(choice, {}, art, warnings); }), "--walls with Ice or Rock");
        importLook(choice, "ice", art, warnings);
        QVERIFY(art.sheets.at(0).roles.at("wall").at(1) == tileAt(49));
    }

    void whatIsNotUsedIsNamed() {
        const QString said = textOf(joined(
            read(
                R"(<tile id="1" type="floor"><animation><frame tileid="999" duration="9"/></animation></tile>)" +
                terrainSets(
                    R"(<wangset name="Old"><wangtile tileid="1" wangid="0x1010"/></wangset><wangset name="Half" type="mixed"><wangcolor name="x"/><wangtile tileid="1" wangid="1,1,1,0,0,0,0,0"/></wangset>)"))
                .warnings,
            " "));
        for (const char* part :
             {"tile 1 is not animated", "\"Old\" is in the format of Tiled 1.4", "\"Half\" is not used"})
            VERIFY_CONTAINS(said, part);
    }

    void anEdgeSetGivesEachBlobTheTileWithItsSides() {
        QString tiles;
        for (int sides = 1; sides < 16; ++sides)
            tiles += phrase(R"(<wangtile tileid="%1" wangid="%2,0,%3,0,%4,0,%5,0"/>)", sides, sides & 1,
                            sides >> 1 & 1, sides >> 2 & 1, sides >> 3);
        const Roles roles = read(terrainSets(R"(<wangset name="Walls" type="edge"><wangcolor name="a"/>)" +
                                             tiles + "</wangset>"))
                                .sheet.roles;
        for (int number = 1; number < Blob::count; ++number) {
            int sides = 0;
            for (int side = 0; side < 4; ++side)
                sides |= Blob::numbered(number).joins(stepOfSide[side]) ? 1 << side : 0;
            QVERIFY(roles.at("wall").at(number) == tileAt(sides));
        }
    }

    void cornerSetsOldAndNewAreDualGridsWithTheirGround() {
        QString wang;
        QString old;
        // The bits of a tile's id are its corners: top left, top right, bottom left and bottom right.
        for (int id = 0; id < 16; ++id) {
            const auto at = [id](int corner) { return id >> corner & 1; };
            wang += phrase(R"(<wangtile tileid="%1" wangid="0,%2,0,%3,0,%4,0,%5"/>)", id, at(1) + 1,
                           at(3) + 1, at(2) + 1, at(0) + 1);
            old += phrase(R"(<tile id="%1" terrain="%2,%3,%4,%5"/>)", id, at(0), at(1), at(2), at(3));
        }
        for (
            const QString& body :
            {terrainSets(
                 R"(<wangset name="a" type="corner"><wangcolor name="sand"/><wangcolor name="wall"/>)" +
                 wang + "</wangset>"),
             R"(<terraintypes><terrain name="sand"/><terrain name="wall"/></terraintypes><tile id="999" terrain="0,0,0,0"/>)" +
                 old}) {
            const TilesetFile file = read(body);
            QVERIFY(file.warnings.empty());
            QVERIFY(file.sheet.roles == (Roles{{"floor", {tileAt(0)}}}));
            const Pieces& pieces = file.sheet.pieces.at(0);
            QVERIFY(pieces.role == "wall" && pieces.tileFor({2, 1}) == tileAt(15) &&
                    pieces.tileFor({0, 0}) == tileAt(4) && pieces.tileFor({3, 2}) == tileAt(5));
        }
    }

    void framesAndBlocksAreSavedOverTheArtistsFile() {
        Sheet sheet =
            read(
                R"(<tile id="1" type="floor"><animation><frame tileid="1" duration="9"/><frame tileid="2" duration="8"/></animation></tile>)")
                .sheet;
        QVERIFY(sheet.animations.at(tileAt(1)) == (std::vector<SheetFrame>{{tileAt(1), 9}, {tileAt(2), 8}}));
        // A sheet that knows nothing of an animation leaves it alone.
        sheet.animations = {{tileAt(9), {{tileAt(10), 50}, {tileAt(9), 60}}}};
        writeFiles(sheetFiles(sheet, folder_ / "art.tsx"));
        QCOMPARE(loadTileset(folder_ / "art.tsx").sheet.animations.size(), 2U);
        sheet.animations[tileAt(1)] = {{tileAt(1), 9}};
        sheet.addBlock("pillar", {3, 3}, Block::of({1, 2}, 1));
        sheet.wallsJoinOutside = true;
        writeFiles(sheetFiles(sheet, folder_ / "art.tsx"));
        sheet.animations.erase(tileAt(1));
        QVERIFY(loadTileset(folder_ / "art.tsx").sheet.cut() == sheet.cut());
    }

    void whatWasSetInTiledWins() {
        const QString lists = R"(<properties><property name="mortar role floor" value="1,2"/></properties>)";
        const Roles roles = read(lists + R"(<tile id="2" type="Barrel"/>)").sheet.roles;
        QVERIFY(roles == (Roles{{"floor", {{1, 0}}}, {"barrel", {{2, 0}}}}));
        const Roles walled = read(lists + R"(<tile id="2" type="wall"/><tile id="50" type="barrel"/>)" +
                                  terrainSets(blobTerrain("Walls", 48)))
                                 .sheet.roles;
        QCOMPARE(walled.at("floor").size(), 1U);
        QCOMPARE(walled.at("wall").size(), 47U);
        QCOMPARE(std::count(walled.at("wall").begin(), walled.at("wall").end(), tileAt(50)), 0);
    }

    void rolesStayWhenTheImageIsWidened() {
        QVERIFY(read(R"(<tile id="17" type="floor"/>)", 10).sheet.roles.at("floor")[0] == tileAt(17));
        // Once Tiled has renumbered its own ids.
        QVERIFY(
            read(
                R"(<properties><property name="mortar columns" value="4"/><property name="mortar role floor" value="5"/></properties>)")
                .sheet.roles.at("floor")[0] == (Point{1, 1}));
    }

    void theColourKeyIsTransparent() {
        const Image image = read({}).sheet.image;
        QCOMPARE(image.colourAt({0, 0}).alpha(), 0U);
        QCOMPARE(image.colourAt({1, 0}).alpha(), 255U);
    }

    void otherFilesOfTiledAreNamed() {
        const auto faultOf = [this](const char* name, const char* text) {
            return errorOf([&] { loadTileset(folder_.write(name, text)); });
        };
        VERIFY_CONTAINS(faultOf("a.tmx", "<map/>"), "a Tiled map");
        VERIFY_CONTAINS(faultOf("a.tmj", R"({"layers": []})"), "a Tiled map");
        VERIFY_CONTAINS(faultOf("a.tsx", R"(<tileset tilewidth="300" columns="0"/>)"),
                        "collection of images");
        VERIFY_CONTAINS(faultOf("a.tsj", R"({"tiles": []})"), "collection of images");
    }

    void sheetsNeedNotBePng() {
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(0xff102030);
        for (const char* name : {"a.bmp", "a.webp"}) {
            QVERIFY(picture.save(folder_ / name, nullptr, 100));
            QCOMPARE(loadImage(folder_ / name).colourAt({2, 1}).argb, 0xff102030);
        }
        const QByteArray gif = QByteArray::fromHex(
            "474946383961 0100 0100 800000 102030 ffffff 2c 00000000 0100 0100 00 02 02 4401 00 3b");
        QCOMPARE(decodeImage(gif, "a.gif").colourAt({}).argb, 0xff102030);
        VERIFY_CONTAINS(errorOf([] { decodeImage("plain text", "a.gif"); }), "a.gif: this is not a PNG, GIF");
    }

private:
    /// Of a tileset that was saved with eight columns.
    TilesetFile read(const QString& body, int columnsNow = 8) const {
        Image image{Grid<Pixel>({8 * columnsNow, 8 * 18}, 0xff808080)};
        image.pixels[{}] = 0xffff00ff;
        folder_.write("art.png", encodePng(image));
        return loadTileset(folder_.write(
            "art.tsx",
            phrase(
                R"(<tileset tilewidth="8" tileheight="8" columns="8"><image source="art.png" trans="ff00ff"/>%1</tileset>)",
                body)
                .toUtf8()));
    }

    Folder folder_;
};

const SuiteEntry<TilesetFileTest> tilesetFileTest;

} // namespace mortar::test

#include "tileset_file_test.moc"
