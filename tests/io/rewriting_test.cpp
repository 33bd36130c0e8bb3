#include "libcore/art/sheet_edits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/image_file.h"
#include "libcore/io/json/json_rewrite.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/png/png.h"
#include "libcore/io/tiled/tileset_file.h"
#include "tests/support/artists_files.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

// Comparing JSON values weighs Qt's operators for this type, which must then be complete.
#include <QFloat16>

namespace mortar::test {
namespace {

/// As the window does once the user has agreed to replace the image too.
void saveOver(const Sheet& sheet, const QString& path) {
    std::vector<OutputFile> files = sheetFiles(sheet, path);
    files[0].isOurs = {};
    writeFiles(files);
}

/// Wider, so that every id changes, and with other roles, weights and pixels.
Sheet editedCopyOf(const QString& path) {
    Sheet sheet = loadTileset(path).sheet;
    resizeSheet(sheet, {12, 2});
    sheet.roles["floor"] = {{0, 0}};
    sheet.roles["barrel"] = {{1, 0}};
    sheet.setWeight({2, 1}, 0.25);
    sheet.image.pixels[{}] = 0xff123456;
    addPieces(sheet, {"wall", "5", {4, 0}}, {});
    return sheet;
}

} // namespace

/// Files that are read and then written over keep what Mortar does not use.
class RewritingTest : public QObject {
    Q_OBJECT

private slots:
    void aPngDoesNotDependOnTheScreen() {
        QImage picture(3, 2, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        const QByteArray usual = encodePng(picture);
        picture.setDotsPerMeterX(7000);
        picture.setDotsPerMeterY(7000);
        QCOMPARE(encodePng(picture), usual);
    }

    void anUnchangedSheetChangesNoFile() {
        const Folder folder;
        const Sheet sheet = loadTileset(writeArtistsTileset(folder)).sheet;
        const auto before = folder.contents();
        for (const char* name : {"art.tsx", "pictures.png"})
            QCOMPARE(writeFiles(sheetFiles(sheet, folder / name)), QStringList());
        QVERIFY(folder.contents() == before);
    }

    void aTsxKeepsAllThatIsNotEdited() {
        const Folder folder;
        const Sheet sheet = editedCopyOf(writeArtistsTileset(folder));
        saveOver(sheet, folder / "art.tsx");
        const QString text = folder.read("art.tsx");
        for (const char* part :
             {"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"Größe\"",
              R"(<export target="art.tsj" format="json"/>)", "<!-- Ask before you move a tile. -->",
              ">one\ntwo</property>\n  <property name=\"mortar role",
              R"(<image source="pictures.png" width="96")", R"(<tile id="0" type="floor"/>)",
              R"(<tile id="1"/>)", R"(<tile id="13" type="torch">)", R"(<frame tileid="14" duration="90"/>)",
              "</tile>\n <tile id=\"14\" probability=\"0.25\"/>\n",
              R"(<wangset name="Paths" type="corner" tile="15">)",
              R"(<wangtile tileid="12" wangid="0,1,0,1,0,1,0,1"/>)", R"(<wangset name="Walls")"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(folder.read("pictures.png").contains("Kim"));
        QCOMPARE(folder.names(), (QStringList{"art.tsx", "pictures.png"}));
        const Sheet read = loadTileset(folder / "art.tsx").sheet;
        QVERIFY(read.cut() == withPiecesAssembled(sheet).cut() &&
                read.image == withPiecesAssembled(sheet).image);

        // The terrain that Mortar added follows its role.
        Sheet bare = read;
        bare.dropRole("wall");
        saveOver(bare, folder / "art.tsx");
        QVERIFY(!folder.read("art.tsx").contains("Walls") && folder.read("art.tsx").contains("Paths"));
    }

    void soDoesATsj() {
        const Folder folder;
        writeArtistsTileset(folder);
        const QString path = folder.write("art.tsj", R"({"name": "art", "tilewidth": 8, "tileheight": 8,
            "columns": 4, "image": "pictures.png", "class": "mine", "properties": [{"name": "a", "value": 1}],
            "tiles": [{"id": 1, "type": "floor"}, {"id": 5, "animation": [{"tileid": 6, "duration": 90}]}],
            "wangsets": [{"name": "Paths", "type": "corner", "tile": 7, "colors": [{"name": "Sand", "tile": -1}],
                          "wangtiles": [{"tileid": 4, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}]}]})");
        const Sheet sheet = editedCopyOf(path);
        saveOver(sheet, path);
        const Json json = Json::parse(folder.read("art.tsj").toStdString());
        QVERIFY(json["class"] == "mine" && json["properties"][0]["name"] == "a");
        QVERIFY(json["tiles"][1]["id"] == 13 && json["tiles"][1]["animation"][0]["tileid"] == 14);
        QVERIFY(json["wangsets"][0]["tile"] == 15 && json["wangsets"][0]["wangtiles"][0]["tileid"] == 12);
        QVERIFY(loadTileset(path).sheet.cut() == withPiecesAssembled(sheet).cut());
    }

    void aTilesetOfAnImportedImageIsKeptToo() {
        const Folder folder;
        writeArtistsTileset(folder);
        const Sheet sheet{.image = artistsImage(),
                          .layout = {8},
                          .roles = {{"barrel", {{3, 0}}}},
                          .source = realPathOf(folder / "pictures.png")};
        writeFiles(sheetFiles(sheet, folder / "art.tsx"));
        QVERIFY(folder.read("art.tsx").contains("<frame") &&
                loadTileset(folder / "art.tsx").sheet.draws("barrel"));
    }

    void anImageOfAnotherKindIsLeftAlone() {
        const Folder folder;
        QVERIFY(QImage::fromData(encodePng(artistsImage())).save(folder / "pictures.bmp"));
        const QByteArray bitmap = folder.read("pictures.bmp");
        const QString path = folder.write("art.tsx", QByteArray(artistsTsx).replace(".png", ".bmp"));
        writeFiles(sheetFiles(editedCopyOf(path), path));
        QCOMPARE(folder.read("pictures.bmp"), bitmap);
        QVERIFY(imageFileOf(path) == folder / "art.png" && folder.read("art.tsx").contains("<frame"));
    }

    void dataOfATileThatWasCutOffIsNotDropped() {
        const Folder folder;
        Sheet sheet = loadTileset(writeArtistsTileset(folder)).sheet;
        resizeSheet(sheet, {4, 1});
        VERIFY_CONTAINS(errorOf([&] { sheetFiles(sheet, folder / "art.tsx"); }), "has data for its tile at");
    }

    void aPngKeepsItsChunksOrIsRefused() {
        const Folder folder;
        const Image indexed{Grid<Pixel>({4, 4}), {black, Colour()}};
        for (const Image& old : {artistsImage(), indexed}) {
            for (const Image& image : {artistsImage(99), Image{Grid<Pixel>({4, 4}, 1), indexed.palette}}) {
                const QString path = folder.write("a.png", withChunk(encodePng(old), "miNe", "level 7"));
                const QByteArray bytes = rewritePng(path, image);
                QVERIFY(bytes.contains("miNelevel 7") && decodePng(bytes, path) == image);
            }
        }
        const QString animated = folder.write(
            "b.png", withChunk(encodePng(artistsImage()), "acTL", QByteArray::fromHex("0000000200000000")));
        QCOMPARE(rewritePng(animated, artistsImage()), folder.read("b.png"));
        VERIFY_CONTAINS(errorOf([&] { rewritePng(animated, artistsImage(99)); }), "b.png is animated");
        QImage deep(4, 4, QImage::Format_RGBA64);
        deep.fill(Qt::red);
        const QString fine = folder.write("c.png", encodePng(deep));
        VERIFY_CONTAINS(errorOf([&] { rewritePng(fine, artistsImage()); }), "c.png has 16 bits");
    }

    void aPaletteKeepsItsNamesAndComments_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("GIMP, in Latin-1")
            << QByteArray("GIMP Palette\nName: Mine\n# by Kim\n  1   2   3 Gr\xfcn\n4 5 6\t7 seas\n")
            << QByteArray("GIMP Palette\nName: Mine\n# by Kim\n  1   2   3 Gr\xfcn\n16 32 48\t7 seas\n255 0 "
                          "0\tff0000\n");
        QTest::newRow("with alpha")
            << QByteArray("GIMP Palette\nChannels: RGBA\n1 2 3 255 a\n4 5 6 9 b")
            << QByteArray("GIMP Palette\nChannels: RGBA\n1 2 3 255 a\n16 32 48 255 b\n255 0 0 255");
        QTest::newRow("JASC")
            << QByteArray("JASC-PAL\r\n0100\r\n4\r\n; sky\r\n1 2 3\r\n4 5 6\r\n7 7 7\r\n8 8 8\r\n")
            << QByteArray("JASC-PAL\r\n0100\r\n3\r\n; sky\r\n1 2 3\r\n16 32 48\r\n255 0 0\r\n");
        QTest::newRow("HEX") << QByteArray("; mine\n#010203 ; ink\n#040506 // sea\n")
                             << QByteArray("; mine\n#010203 ; ink\n#102030 // sea\n#ff0000\n");
        QTest::newRow("Paint.NET") << QByteArray(";Palette\nFF010203\nFF040506\n")
                                   << QByteArray(";Palette\nFF010203\nFF102030\nFFFF0000\n");
    }

    void aPaletteKeepsItsNamesAndComments() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const Folder folder;
        const QString path = folder.write("mine.pal", before);
        Messages warnings;
        QCOMPARE(rewritePalette(loadPalette(path).colours, path, warnings), before);
        QCOMPARE(rewritePalette({{0xff010203}, {0xff102030}, {0xffff0000}}, path, warnings), after);
    }

    void aPictureIsNotReplacedByItsColours() {
        const Folder folder;
        const QString path = folder.write("photo.png", encodePng(artistsImage()));
        Messages warnings;
        VERIFY_CONTAINS(errorOf([&] { rewritePalette({black}, path, warnings); }), "photo.png is a picture");
    }

    void commentsFollowTheirValues() {
        const QByteArray old = "// top\n{\"url\": \"http://a\", \"gone\": 1, // of gone\n"
                               "\"rooms\": [{\"name\": \"a\"},\n/* of b */ {\"name\": \"b\"},\n"
                               "// of c\n{\"name\": \"c\", \"size\": [1, 1],},],\n}";
        const QByteArray fresh = "{\n  \"rooms\": [\n    {\"name\": \"c\"},\n    {\"name\": \"b\"}\n  ]\n}\n";
        const QByteArray kept = withCommentsOf(old, fresh);
        QCOMPARE(
            kept,
            "// top\n// of gone\n{\n  \"rooms\": [\n    // of c\n    {\"name\": \"c\"},\n    /* of b */\n"
            "    {\"name\": \"b\"}\n  ]\n}\n");
        QCOMPARE(withCommentsOf(kept, fresh), kept);
        QCOMPARE(withCommentsOf("{ // half typed", fresh), fresh);
    }
};

const SuiteEntry<RewritingTest> rewritingTest;

} // namespace mortar::test

#include "rewriting_test.moc"
