#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/dressing.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/generate/generation.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/serialize/project.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

constexpr int paintedTile = 16;

/// Each tile has a colour of its own, and all are opaque.
Sheet paintedSheet() {
    Sheet sheet{.name = "painted",
                .image = {Grid<Pixel>({16 * paintedTile, 8 * paintedTile})},
                .layout = {paintedTile},
                .roles = {{"floor", {{0, 0}}}, {"wall", {{1, 0}}}}};
    forEachPoint(sheet.image.pixels.bounds(), [&](Point p) {
        sheet.image.pixels[p] = 0xff000000 + p.x / paintedTile * 0x100 + p.y / paintedTile;
    });
    return sheet;
}

LevelContents roomOf(const QString& rows, std::vector<DoorSite> doors = {}) {
    const QStringList lines = rows.split(u'/');
    LevelContents room{TileMap({sizeOf(lines[0]), sizeOf(lines)})};
    forEachPoint(room.tiles.bounds(),
                 [&](Point p) { room.tiles[p] = TileKinds().ofSign(lines[p.y][p.x].toLatin1()).value(); });
    room.doors = std::move(doors);
    return room;
}

Map dressed(const LevelContents& room, const Look& look) {
    Map map = undressedMap(room, look, TileNotes::ForEditors);
    dress(map, room, look, room.tiles.bounds());
    return map;
}

/// The tile of a painted sheet that a layer shows at the bottom left of a place; -1, -1 for none.
Point shownAt(const Map& map, ChunkLayer layer, Point place) {
    const TileId id = map.cells[indexOf(layer)][place];
    if (id == noTile)
        return {-1, -1};
    const Cutout cutout = map.kit.tilesets[0]->cutoutOf(id);
    const auto colour = static_cast<int>(
        cutout.image->image.colourAt(cutout.box.origin() + Point{0, paintedTile - 1}).argb & 0xffffffU);
    return {colour / 0x100, colour % 0x100};
}

} // namespace

class DressingTest : public QObject {
    Q_OBJECT

private slots:
    void transparentArtLeavesNoHole() {
        Sheet sheet = paintedSheet();
        for (int column = 1;
             const char* role : {"wall", "paving", "door", "wall ornament", "shaded floor", "pillar"}) {
            sheet.image.pixels.fill({column * paintedTile, 0, paintedTile / 2, paintedTile}, 0);
            sheet.roles[role] = {{column++, 0}};
        }
        const Dungeon dungeon = generateDungeon(builtInRecipe("shrine"), 1);
        const Map map = mapOf(dungeon, withOwnArt(lookOfSheet(sheet), dungeon.recipe.own));
        const Image picture = drawMap(map, Rect::of(map.size));
        forEachPoint(Rect::of(map.size), [&](Point tile) {
            QCOMPARE(picture.colourAt(tile * paintedTile).alpha(),
                     dungeon.contents.tiles[tile] == Tile::Empty ? 0 : 255);
        });
    }

    void anyPartIsDressedAsInTheWhole() {
        const Dungeon dungeon = generateDungeon(builtInRecipe("temple"), 2);
        const Look look = withOwnArt(modelLook(), dungeon.recipe.own);
        const Map whole = dressed(dungeon.contents, look);
        Random random(1, Stream::Art);
        for (int turn = 0; turn < 300; ++turn) {
            const Rect area =
                Rect{random.below(whole.size.width), random.below(whole.size.height), 7, 3}.intersected(
                    Rect::of(whole.size));
            Map part{.cells = std::vector(whole.cells.size(), CellLayer(noTile))};
            dress(part, dungeon.contents, look, area);
            for (std::size_t layer = 0; layer < whole.cells.size(); ++layer)
                forEachPoint(area, [&](Point p) { QCOMPARE(part.cells[layer][p], whole.cells[layer][p]); });
        }
    }

    void noTileThatIsSolidInAMapLiesWhereAPlayerWalks() {
        for (const char* name : {"castle", "shrine", "temple", "delve", "caverns"}) {
            const Dungeon dungeon = generateDungeon(builtInRecipe(name), 3);
            const Map map = mapOf(dungeon, chooseLook(dungeon.recipe, 3, {}, {}));
            const std::map<TileId, int>& kinds = map.kit.tilesets[0]->kinds;
            forEachPoint(Rect::of(map.size), [&](Point p) {
                const bool isSolid = std::ranges::any_of(map.cells, [&](const CellLayer& cells) {
                    return kinds.contains(cells[p]) &&
                           map.legend.kinds[kinds.at(cells[p])].terrain == Terrain::Solid;
                });
                QCOMPARE(isSolid, dungeon.contents.tiles[p] != Tile::Empty &&
                                      dungeon.contents.kindAt(p).terrain == Terrain::Solid);
            });
        }
    }

    void aBlockStandsOnItsFootprintAndReachesOverThePlayer() {
        Sheet sheet = paintedSheet();
        sheet.addBlock("tomb", {4, 2}, Block::of({3, 2}, 1));
        const Map map = dressed(roomOf("....../.TTTT./......"), lookOfSheet(sheet));
        for (int x = 0; x < 3; ++x) {
            QVERIFY(shownAt(map, ChunkLayer::Overhead, {1 + x, 0}) == (Point{4 + x, 2}));
            QVERIFY(shownAt(map, ChunkLayer::Walls, {1 + x, 1}) == (Point{4 + x, 3}));
        }
        // The fourth has no room, and shows all of it in one tile.
        QVERIFY(shownAt(map, ChunkLayer::Walls, {4, 1}) == (Point{4, 3}) &&
                shownAt(map, ChunkLayer::Overhead, {4, 0}) == (Point{-1, -1}));
    }

    void aFaceTakesAsManyTilesAsTheWallHas() {
        Sheet sheet = paintedSheet();
        sheet.addBlock("wall face", {4, 2}, Block::of({3, 2}));
        const Map map = dressed(roomOf(".###..../.###.#../.###.#../........"), lookOfSheet(sheet));
        for (int x = 0; x < 3; ++x) {
            QVERIFY(shownAt(map, ChunkLayer::Walls, {1 + x, 0}) == (Point{1, 0}));
            QVERIFY(shownAt(map, ChunkLayer::Walls, {1 + x, 1}) == (Point{4 + x, 2}));
            QVERIFY(shownAt(map, ChunkLayer::Walls, {1 + x, 2}) == (Point{4 + x, 3}));
        }
        // Where no tile is left for the top, a strip of it lies on the face.
        QVERIFY(shownAt(map, ChunkLayer::Walls, {5, 1}) == (Point{4, 2}));
        QVERIFY(drawMap(map, {5, 1, 1, 1}).colourAt({3, 3}) == sheet.image.colourAt({paintedTile, 0}));
    }

    void eachDoorShowsItsLeafInItsFrame() {
        Sheet sheet = paintedSheet();
        for (int index = 0; const std::optional<Leaf> leaf : doorParts)
            sheet.addBlock(doorRole(leaf, Side::Top), {2 * index++, 4}, Block::of({2, 2}, leaf ? 0 : 1));
        const Look look = lookOfSheet(sheet);
        for (const Leaf leaf : {Leaf::Open, Leaf::Closed, Leaf::Locked, Leaf::OneWay, Leaf::Secret}) {
            const bool isLocked = leaf == Leaf::Locked;
            const Map map = dressed(roomOf(isLocked ? "..../#LL#/#++#/...." : "..../#++#/#++#/....",
                                           {{{1, 1, 2, 2}, Side::Top, isLocked ? Leaf::Open : leaf}}),
                                    look);
            QVERIFY(shownAt(map, isLocked ? ChunkLayer::Locks : ChunkLayer::Leaves, {2, 2}) ==
                    (Point{2 * positionOf(doorParts, leaf) + 1, 5}));
            QVERIFY(shownAt(map, isLocked ? ChunkLayer::Leaves : ChunkLayer::Locks, {2, 2}) ==
                    (Point{-1, -1}));
            QVERIFY(shownAt(map, ChunkLayer::Overhead, {1, 1}) ==
                    (leaf == Leaf::Secret ? Point{-1, -1} : Point{0, 4}));
        }
    }

    void aTileThatAWallSharesIsSolidOnlyThere() {
        Sheet sheet = paintedSheet();
        sheet.roles["pillar"] = {{1, 0}, {1, 0}};
        sheet.blocks["pillar"] = Block::of({1, 2}, 1);
        sheet.roles["open door top"] = sheet.roles["door frame top"] = {{1, 0}};
        const Map map = dressed(roomOf("..../#++#/#++#/.O..", {{{1, 1, 2, 2}}}), lookOfSheet(sheet));
        for (const ChunkLayer layer : {ChunkLayer::Leaves, ChunkLayer::Ornaments, ChunkLayer::Overhead}) {
            const TileId id = map.cells[indexOf(layer)][{1, 2}];
            QVERIFY(id != noTile && !map.kit.tilesets[0]->kinds.contains(id));
        }
    }

    void aLockBarsItsDoorWhereItsArtIsBlank() {
        Sheet sheet = paintedSheet();
        sheet.addBlock("locked door top", {4, 4}, Block::of({2, 2}));
        sheet.image.pixels.fill(Rect{5, 4, 1, 2}.scaled({paintedTile, paintedTile}), 0);
        const Map map = dressed(roomOf("..../#LL#/#++#/....", {{{1, 1, 2, 2}}}), lookOfSheet(sheet));
        QCOMPARE((map.kit.tilesets[0]->kinds.at(map.cells[indexOf(ChunkLayer::Locks)][{2, 2}])),
                 map.lockKind);
    }

    void aBlockIsDrawnAsOftenAsItWeighs() {
        Sheet sheet = paintedSheet();
        for (const int column : {4, 5})
            sheet.addBlock("pillar", {column, 2}, Block::of({1, 2}, 1));
        sheet.setWeight({4, 2}, 0);
        const Map map = dressed(roomOf("........../OOOOOOOOOO"), lookOfSheet(sheet));
        for (int x = 0; x < 10; ++x)
            QVERIFY(shownAt(map, ChunkLayer::Walls, {x, 1}) == (Point{5, 3}));
    }

    void aSheetWithOnlySimpleDoorsKeepsThem() {
        Sheet sheet = paintedSheet();
        sheet.roles.insert({{"door", {{2, 0}}}, {"locked door", {{3, 0}}}});
        const Map map = dressed(roomOf("..../#LL#/#++#/....", {{{1, 1, 2, 2}}}), lookOfSheet(sheet));
        QVERIFY(shownAt(map, ChunkLayer::Locks, {1, 1}) == (Point{3, 0}) &&
                shownAt(map, ChunkLayer::Floor, {1, 2}) == (Point{2, 0}));
        QVERIFY(shownAt(map, ChunkLayer::Ornaments, {1, 2}) == (Point{-1, -1}));
    }

    void everyRoomOfTheCastleHasAnOrnament() {
        const Dungeon dungeon = generateDungeon(builtInRecipe("castle"), 3);
        const Map map = mapOf(dungeon, modelLook());
        for (const MapRoom& room : map.rooms) {
            int count = 0;
            map.forEachCell(static_cast<int>(ChunkLayer::Ornaments), room.box,
                            [&](Point /*place*/, TileId id) {
                                count += includes(modelLook().tileSet->ornaments, id) ? 1 : 0;
                            });
            QVERIFY2(count > 0, room.name.c_str());
        }
    }

    void theBuiltInSetsAreDrawnAtAnySize() {
        for (int style = 0; style < sizeOf(builtInStoneStyles()); ++style) {
            for (const int size : {8, 16, 17, 31, 32, 37, 48}) {
                const LevelContents room = sampleRoom({14, 10});
                const Image picture = drawContents(room, {builtInPalettes()[0], builtInTileSet(style, size)},
                                                   room.tiles.bounds());
                QCOMPARE(picture.pixels.width(), 14 * size);
                QVERIFY(!includes(picture.pixels.cells(), ramps::transparent));
            }
        }
    }
};

const SuiteEntry<DressingTest> dressingTest;

} // namespace mortar::test

#include "dressing_test.moc"
