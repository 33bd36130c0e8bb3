#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/json/json_field.h"
#include "libcore/io/image_file.h"
#include "libcore/serialize/art_file.h"
#include "tests/app/mortar.h"
#include "tests/support/aseprite.h"
#include "tests/support/in_game.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QImageReader>

namespace mortar::test {

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void theTilesThatChangeInAnAsepriteFileGetFrames() {
        const Grid<Pixel> first({16, 8}, 0xff102030);
        Grid<Pixel> second = first;
        second[{9, 1}] = 0xffffffff;
        LayeredImage file = decodeLayers(SpriteWriter(first.size())
                                             .layer({"a", first})
                                             .nextFrame(30, second)
                                             .nextFrame(40, second)
                                             .nextFrame(50, {})
                                             .bytes(),
                                         "a.aseprite");
        Sheet sheet{.image = std::move(file.image), .layout = {8}};
        animateByFrames(sheet, file.frames);
        QVERIFY(sheet.animations == (SheetAnimations{{{1, 0}, {{{1, 0}, 30}, {{0, 1}, 90}, {{1, 0}, 100}}}}));
        QVERIFY(sheet.tileAt({0, 1}) == second.copy({8, 0, 8, 8}));
    }

    void framesShowThoughTheLowestLayerIsHidden() {
        Sheet sheet = blankSheet("sketched", 8, {1, 1});
        addLayer(sheet, 0, "ink", "sketch");
        sheet.layers[0].visible = false;
        const Grid<Pixel> second({8, 8}, ramps::gold[0]);
        animateByFrames(sheet, std::array{ImageFrame{sheet.image.pixels, 10}, ImageFrame{second, 10}});
        QVERIFY(sheet.framesOf({}).frames.at(1) == second);
    }

    void aBlocksFramesAreBlocksAndAreStored() {
        Sheet sheet = blankSheet("altar", 16, {4, 2});
        sheet.addBlock("tomb", {}, Block::of({3, 2}, 1));
        sheet.image.pixels[{20, 20}] = ramps::gold[0];
        const Rect block = animatedBlockAt(sheet, cellAt({1, 1}));
        addFrameAfter(sheet, block, 0);
        const std::vector<SheetFrame> frames = framesOfBlock(sheet, block);
        QVERIFY(block == (Rect{0, 0, 3, 2}) && frames.size() == 2 && frames[1].tile == (Point{0, 2}));
        QVERIFY(sheet.tileAt({1, 3}) == sheet.tileAt({1, 1}));
        QVERIFY(animatedBlockAt(sheet, cellAt({2, 3})) == block);
        const Art art{{sheet}};
        QVERIFY(readArt(JsonField::of(artJson(art, PixelForm::Rows, {}), "art"), {}) == art);
    }

    void piecesThatMoveGiveAutotilesThatDo() {
        Sheet sheet = blankSheet("pool", 16, {5, 3});
        sheet.image.pixels.fill(sheet.image.pixels.bounds(), ramps::water[0]);
        addPieces(sheet, {"water", "13"}, {});
        addFrameAfter(sheet, sheet.pieces[0].box(), 0);
        sheet.image.pixels.fill({0, 48, 80, 48}, ramps::water[3]);
        for (const Sheet& form :
             {sheet, withPiecesAssembled(sheet), autotileSheet(sheet, "water", nullptr)}) {
            const std::shared_ptr<const TileSet> set = lookOfSheet(form).tileSet;
            for (const TileId id : set->role(Tile::Water))
                QCOMPARE(set->sheet[set->pixelsOf(set->animations.at(id).at(1).tile).origin()],
                         ramps::water[3]);
        }
    }

    void aRoomIsSavedAsAnAnimatedPictureThatStartsWithItsStillOne() {
        const Folder folder;
        const Run run = runMortar(folder, "generate --recipe tutorial --seed 1 --per-room -o r.gif -o r.png");
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        const QString name = QDir(folder / ".").entryList({"r-0-*.gif"}).at(0);
        QImageReader gif(folder / name);
        QVERIFY(gif.imageCount() >= 4);
        QCOMPARE(gif.loopCount(), -1);
        const QImage first = gif.read().convertedTo(QImage::Format_ARGB32_Premultiplied);
        QCOMPARE(first, visibleIn(folder / (name.chopped(3) + "png")));
        QCOMPARE(gif.nextImageDelay(), 120);
        QVERIFY(gif.read().convertedTo(QImage::Format_ARGB32_Premultiplied) != first);
    }

    void framesAndTerrainsReachTiledAndJson() {
        const Folder folder;
        const Json dungeon = resultOf(folder, "generate --seed 3 -o a.tmj");
        QVERIFY(dungeon["animations"].size() > Blob::count);
        QVERIFY(dungeon["layers"].back()["overhead"] == true);
        const Json map = jsonOf(folder.read("a.tmj"), "a.tmj");
        const Json& tiles = map["tilesets"][0]["tiles"];
        QCOMPARE(std::ranges::count_if(tiles, [](const Json& tile) { return tile.contains("animation"); }),
                 std::ssize(dungeon["animations"]));
        QStringList names;
        for (const Json& list : {map["tilesets"][0]["wangsets"], map["layers"]})
            for (const Json& item : list)
                names << toText(item["name"].get<std::string>());
        QCOMPARE(names.join(u' '), "Walls carpet water bricks floor carpets hazards walls locks leaves "
                                   "ornaments objects overhead rooms doors");
    }

    void aDungeonOfFormat2KeepsTheBuiltInTilesOfItsRelease() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "tileset --seed 1 -o own.tsx").status, 0);
        QCOMPARE(runMortar(folder, "generate --seed 1 --tileset own.tsx -o new.json").status, 0);
        Json old = jsonOf(folder.read("new.json"), "new.json");
        old["version"] = 2;
        folder.write("old.json", QByteArray::fromStdString(old.dump()));
        QCOMPARE(runMortar(folder, "export old.json -o again.json").status, 0);
        const auto hasTallPillars = [&folder](const QString& name) {
            const Look look = lookOfSheet(loadProject(folder / name).project.art.sheets.at(0));
            return look.tileSet->blocks.contains("pillar");
        };
        QVERIFY(hasTallPillars("new.json"));
        QVERIFY(!hasTallPillars("old.json"));
        QVERIFY(!hasTallPillars("again.json"));
    }

    void aGameGetsTheFramesOfATorch() {
        const OpenedPack pack = openPack(packOf({builtInRecipe("tutorial")}));
        const GameDungeon dungeon = generateIn(pack, 1);
        int torches = 0;
        const int layers = mortar_info_of(dungeon.get())->layer_count;
        for (int index = 0; index < layers; ++index) {
            const mortar_layer* layer = mortar_layer_at(dungeon.get(), index);
            QCOMPARE(layer->overhead, index == layers - 1 ? 1 : 0);
            for (int tile = 0; tile < layer->tile_count && layer->name == std::string_view("ornaments");
                 ++tile) {
                const mortar_tile_type* type = mortar_tile_type_at(dungeon.get(), layer->details[tile].type);
                torches += type != nullptr && type->frame_count == 4 &&
                                   type->frames[0].source.x == layer->tiles[tile].source.x
                               ? 1
                               : 0;
            }
        }
        QVERIFY(torches > 0);
    }
};

const SuiteEntry<AnimationTest> animationTest;

} // namespace mortar::test

#include "animation_test.moc"
