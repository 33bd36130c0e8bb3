#include "libcore/base/json/json_field.h"
#include "libcore/model/map/auto_rules.h"
#include "libcore/rooms/redrawing/redrawing.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace mortar::test {
namespace {

/// Each tile as its rule, its id and its flips.
using CellArt = std::multiset<std::tuple<int, TileId, int>>;

constexpr int artLayer = 1;

Grid<CellArt> artOf(const DrawnRoom& room, const RoomKit& kit) {
    Grid<CellArt> art(room.size);
    for (const PlacedTile& placed : room.layers[artLayer].tiles)
        art[kit.tileOf(placed.anchor)].emplace(placed.rule, placed.tile, placed.flips.bits());
    return art;
}

/// A room with thick walls and a few blocks in it.
QString anyThickRoom(Random& random) {
    Grid<char> signs({14, 12}, '#');
    signs.fill(signs.bounds().grown(-2), '.');
    for (int count = 0; count < 3; ++count)
        signs.fill({random.between(2, 10), random.between(2, 8), 2, 3}, '#');
    QStringList rows;
    for (int y = 0; y < signs.height(); ++y)
        rows << QString::fromLatin1(&signs[{0, y}], signs.width());
    return rows.join(u'/');
}

Grid<Terrain> withAnyChanges(Grid<Terrain> ground, Random& random) {
    for (int count = random.between(1, 3); count > 0; --count)
        ground.fill({random.between(1, 10), random.between(1, 8), 2, 2},
                    random.coin() ? Terrain::Solid : Terrain::Safe);
    return ground;
}

using CellPainter = std::function<CellArt(const Grid<Terrain>&, Point)>;

Grid<CellArt> paintedBy(const CellPainter& painter, const Grid<Terrain>& ground) {
    Grid<CellArt> art(ground.size());
    forEachPoint(art.bounds(), [&](Point cell) { art[cell] = painter(ground, cell); });
    return art;
}

/// The kit's one room, with the art that a designer's editor would give it.
Source paintedSource(RoomKit kit, const CellPainter& painter) {
    const SourceSettings settings{.sockets = SocketPick(), .solid = TerrainPick{"walls"}};
    const Grid<CellArt> art = paintedBy(
        painter, makeSource(settings, std::make_shared<const RoomKit>(kit)).read->prefabs[0].ground);
    std::vector<PlacedTile>& tiles = kit.rooms[0].layers[artLayer].tiles = {};
    forEachPoint(art.bounds(), [&](Point cell) {
        const Rect box = cellAt(cell).scaled(kit.inPixels({1, 1}));
        for (const auto& [rule, tile, flips] : art[cell])
            tiles.push_back({.box = box,
                             .anchor = box.centre(),
                             .tile = tile,
                             .rule = rule,
                             .flips = Flips::ofBits(flips)});
    });
    return makeSource(settings, std::make_shared<const RoomKit>(std::move(kit)));
}

/// With a tileset of 256 tiles.
RoomKit kitOfOneRoom(const QString& rows, std::vector<WangSet> sets = {}) {
    RoomKit kit = *kitOf({{"a", rows}});
    MapTileset tileset = *kit.tilesets[0];
    std::tie(tileset.columns, tileset.count, tileset.wangSets) = std::tuple(16, 256, std::move(sets));
    kit.tilesets[0] = std::make_shared<const MapTileset>(std::move(tileset));
    return kit;
}

/// LDtk's `randSeedCoords`, with the integers of JavaScript spelt out.
int randomOfLdtk(std::int64_t seed, Point cell, int count) {
    const auto low = [](double number) {
        return static_cast<std::int32_t>(static_cast<std::int64_t>(std::fmod(number, 0x1p32)));
    };
    std::int32_t hash = low(static_cast<double>(seed) + 374761393.0 * cell.x + 668265263.0 * cell.y);
    hash = low((hash ^ (hash >> 13)) * 1274126177.0);
    return (hash ^ (hash >> 16)) % count;
}

Json anyRule(int uid, Random& random) {
    Json rule{{"uid", uid},
              {"size", 3},
              {"pattern", std::vector<int>(9)},
              {"chance", random.coin() ? 1 : 0.5},
              {"breakOnMatch", random.coin()},
              {"flipX", random.coin()},
              {"flipY", random.coin()},
              {"xModulo", random.between(1, 2)},
              {"outOfBoundsValue", random.coin() ? Json() : Json(1)},
              {"tileRectsIds", {{2 * uid}, {2 * uid + 1}}}};
    for (int count = 0; count < 2; ++count)
        rule["pattern"][random.below(9)] = random.pick(std::array{1, -1, 1'000'001, -1'000'001});
    return rule;
}

bool ruleMatches(const Json& rule, const Grid<Terrain>& ground, Point cell, int flips) {
    for (int index = 0; index < 9; ++index) {
        const Point other =
            cell + Point{(index % 3 - 1) * (flips % 2 == 0 ? 1 : -1), (index / 3 - 1) * (flips < 2 ? 1 : -1)};
        const int wanted = rule["pattern"][index];
        const bool isUnknown = !ground.bounds().contains(other) && rule["outOfBoundsValue"].is_null();
        if (wanted != 0 &&
            (isUnknown || (ground.valueOr(other, Terrain::Solid) == Terrain::Solid) != (wanted > 0)))
            return false;
    }
    return (flips % 2 == 0 || rule["flipX"] == true) && (flips < 2 || rule["flipY"] == true) &&
           cell.x % rule["xModulo"].get<int>() == 0;
}

CellArt artByRules(const Json& rules, int seed, const Grid<Terrain>& ground, Point cell) {
    CellArt art;
    for (const Json& rule : rules) {
        const int uid = rule["uid"];
        for (int flips = 0; flips < 4; ++flips) {
            if (!ruleMatches(rule, ground, cell, flips) ||
                randomOfLdtk(seed + uid, cell, 100) >= 100 * rule["chance"].get<double>())
                continue;
            art.emplace(uid, 2 * uid + randomOfLdtk(seed + uid + flips, cell, 2), flips);
            if (rule["breakOnMatch"] == true)
                return art;
        }
    }
    return art;
}

/// A set with a tile for each choice of the positions in `used`. A tile's id has a bit for each wall.
WangSet wholeWangSet(int used, std::uint8_t floorColour) {
    WangSet set{{"wall", "floor"}, {black, black}};
    for (int tile = 0; tile < 256; ++tile) {
        WangId id{};
        for (int index = 0; index < 8; ++index)
            id[index] = (used >> index & 1) == 0 ? 0 : (tile >> index & 1) != 0 ? 1 : floorColour;
        if ((tile & ~used) == 0)
            set.tiles.push_back({tile, id});
    }
    return set;
}

/// A wall joins the walls beside it. With a colour for the floor, that has tiles too.
CellArt artByTerrain(int used, bool hasFloor, const Grid<Terrain>& ground, Point cell) {
    const auto isWall = [&](int index) {
        return ground.valueOr(cell + eightSteps[index % 8], Terrain::Solid) == Terrain::Solid;
    };
    int tile = 0;
    for (int index = 0; index < 8 && ground[cell] == Terrain::Solid; ++index)
        tile |=
            isWall(index) && (index % 2 == 0 || (isWall(index - 1) && isWall(index + 1))) ? 1 << index : 0;
    return ground[cell] == Terrain::Solid || hasFloor ? CellArt{{none, tile & used, 0}} : CellArt();
}

QString firstDifference(const Grid<CellArt>& one, const Grid<CellArt>& other) {
    const auto index =
        static_cast<int>(std::ranges::mismatch(one.cells(), other.cells()).in1 - one.cells().begin());
    return index == one.size().area() ? "" : phrase("%1, %2", index % one.width(), index / one.width());
}

} // namespace

class RedrawingTest : public QObject {
    Q_OBJECT

private slots:
    /// The reference runs every rule on every cell.
    void rulesGiveWhatLdtkWouldDraw() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed, Stream::Art);
            Json rules;
            for (int uid = 1; uid < 7; ++uid)
                rules.push_back(anyRule(uid, random));
            RoomKit kit = kitOfOneRoom(anyThickRoom(random));
            const Json set{{"source", 0}, {"autoRuleGroups", {{{"uid", 9}, {"rules", rules}}}}};
            kit.layers[artLayer].rules = readAutoRules(JsonField::parse(set.dump(), "rules"), 2);
            kit.rooms[0].layers[artLayer].ruleInputs = {0, 77'777 * seed, {9}};
            const CellPainter painter = std::bind_front(artByRules, rules, 77'777 * seed);
            const Source source = paintedSource(kit, painter);

            const Grid<Terrain> wanted = withAnyChanges(source.read->prefabs[0].ground, random);
            QCOMPARE(firstDifference(artOf(redrawn(source, 0, wanted), kit), paintedBy(painter, wanted)), "");
        }
    }

    void terrainsOfEveryTypeAreFollowed_data() {
        QTest::addColumn<int>("used");
        QTest::addColumn<bool>("hasFloor");
        QTest::newRow("mixed") << 0xff << false;
        QTest::newRow("edges") << 0x55 << false;
        QTest::newRow("corners") << 0xaa << true;
        QTest::newRow("edges of two terrains") << 0x55 << true;
    }

    void terrainsOfEveryTypeAreFollowed() {
        const QFETCH(int, used);
        const QFETCH(bool, hasFloor);
        const CellPainter painter = std::bind_front(artByTerrain, used, hasFloor);
        for (Seed seed = 0; seed < 30; ++seed) {
            Random random(seed, Stream::Art);
            const RoomKit kit = kitOfOneRoom(anyThickRoom(random), {wholeWangSet(used, hasFloor ? 2 : 0)});
            const Source source = paintedSource(kit, painter);
            const Grid<Terrain> wanted = withAnyChanges(source.read->prefabs[0].ground, random);
            QCOMPARE(
                phrase("%1 %2", seed,
                       firstDifference(artOf(redrawn(source, 0, wanted), kit), paintedBy(painter, wanted))),
                phrase("%1 ", seed));
        }
    }

    /// The jambs were drawn as running on into the next room, and the floor has the walls' shadows.
    void aSealEndsItsJambsAndCastsAShadow() {
        const CellPainter painter = [](const Grid<Terrain>& ground, Point cell) {
            constexpr int shadow = 2;
            const auto at = [&](Point step) { return ground.valueOr(cell + step, Terrain::Outside); };
            if (at({}) != Terrain::Solid)
                return at({0, -1}) == Terrain::Solid ? CellArt{{none, int{shadow}, 0}} : CellArt();
            const bool isJamb = cell.y == 0 && (at({-1, 0}) == Terrain::Safe || at({1, 0}) == Terrain::Safe);
            int tile = isJamb ? 1 : 0;
            for (int index = 0; index < 8; index += 2)
                tile |= at(eightSteps[index]) == Terrain::Solid ? 1 << index : 0;
            return CellArt{{none, tile, 0}};
        };
        const RoomKit kit = kitOfOneRoom("#####..#####/#..........#/#..........#/#..........#/############",
                                         {wholeWangSet(0x55, 0)});
        const Source source = paintedSource(kit, painter);
        Grid<Terrain> sealed = source.read->prefabs[0].ground;
        sealed.fill({5, 0, 2, 1}, Terrain::Solid);
        QCOMPARE(firstDifference(artOf(redrawn(source, 0, sealed), kit), paintedBy(painter, sealed)), "");
    }

    void whatStandsInACornerIsNotCopiedIntoOthers() {
        const CellPainter painter = [](const Grid<Terrain>& /*ground*/, Point cell) {
            return cell == Point{1, 1} ? CellArt{{none, 7, 0}} : CellArt();
        };
        const RoomKit kit = kitOfOneRoom("#######/#.....#/#.....#/#....../#######");
        const Source source = paintedSource(kit, painter);
        Grid<Terrain> wanted = source.read->prefabs[0].ground;
        wanted.fill({3, 1, 1, 2}, Terrain::Solid);
        wanted.fill({4, 0, 1, 1}, Terrain::Safe);
        QCOMPARE(firstDifference(artOf(redrawn(source, 0, wanted), kit), paintedBy(painter, wanted)), "");
    }

    void anOrnamentOnACornerOfAWallIsNotCopied() {
        const CellPainter painter = [](const Grid<Terrain>& ground, Point cell) {
            return CellArt{{none, cell == Point{0, 0} ? 7 : ground[cell] == Terrain::Solid ? 1 : 0, 0}};
        };
        const RoomKit kit = kitOfOneRoom("#########/#.......#/#.......#/#.......#/#......../#########");
        const Source source = paintedSource(kit, painter);
        Grid<Terrain> wanted = source.read->prefabs[0].ground;
        wanted.fill({4, 1, 1, 2}, Terrain::Solid);
        wanted.fill({1, 3, 2, 1}, Terrain::Solid);
        wanted.fill({1, 1, 1, 1}, Terrain::Solid);
        Grid<CellArt> art = artOf(redrawn(source, 0, wanted), kit);
        art[{0, 0}] = painter(wanted, {0, 0});
        QCOMPARE(firstDifference(art, paintedBy(painter, wanted)), "");
    }

    void aStoredSealKeepsItsTorchButPaintGetsNone() {
        // Release 0.2.0 copied the nearest wall that had the same surroundings.
        const CellArt torch{{none, 7, 0}};
        const CellPainter painter = [&torch](const Grid<Terrain>& ground, Point cell) {
            return cell == Point{5, 0} ? torch : CellArt{{none, ground[cell] == Terrain::Solid ? 1 : 0, 0}};
        };
        const QString inside = "/#................#";
        const RoomKit kit = kitOfOneRoom("########..########" + inside.repeated(3) +
                                         "/#................./##################");
        const Source source = paintedSource(kit, painter);
        const Prefab& prefab = source.read->prefabs[0];
        PrefabStyle style;
        RoomChange change{*source.read, prefab, style, prefab.ground, prefab.ground, TileList(prefab.size())};
        const auto addWall = [&change](const Rect& area) {
            change.after.fill(area, Terrain::Solid);
            change.changed.add(area);
        };
        addWall({8, 0, 2, 1});
        const Grid<Terrain> sealed = change.after;
        addWall({2, 3, 7, 1});
        DrawnRoom room = change.drawn();
        redrawTiles(room, restoreFormat2Seals(room, change, sealed));
        Grid<CellArt> wanted = paintedBy(painter, change.after);
        wanted.fill({7, 0, 2, 1}, torch);
        QCOMPARE(firstDifference(artOf(room, kit), wanted), "");
    }

    void examplesNeverGiveARareTile() {
        constexpr int torch = 7;
        for (int column = 1; column < 11; ++column) {
            const CellPainter painter = [column](const Grid<Terrain>& ground, Point cell) {
                const bool isFace = ground.valueOr(cell + Point{0, 1}, Terrain::Solid) == Terrain::Safe;
                return CellArt{{none,
                                ground[cell] == Terrain::Safe ? 0
                                : cell == Point{column, 0}    ? torch
                                : isFace                      ? 2
                                                              : 1,
                                0}};
            };
            const RoomKit kit =
                kitOfOneRoom("#####..#####/#..........#/#..........#/#..........#/#..........#/############");
            const Source source = paintedSource(kit, painter);
            Grid<Terrain> wanted = source.read->prefabs[0].ground;
            wanted.fill({5, 0, 2, 1}, Terrain::Solid);
            wanted.fill({3, 2, 4, 1}, Terrain::Solid);
            const Grid<CellArt> art = artOf(redrawn(source, 0, wanted), kit);
            // One on a jamb goes with that jamb.
            Grid<CellArt> elsewhere = art;
            elsewhere[{column, 0}] = {};
            QVERIFY(!includes(elsewhere.cells(), CellArt{{none, torch, 0}}));
            QVERIFY((column >= 4 && column <= 7) || (art[{column, 0}] == CellArt{{none, torch, 0}}));
            QVERIFY((art[{5, 0}] == CellArt{{none, 2, 0}} && art[{4, 2}] == CellArt{{none, 2, 0}}));
        }
    }
};

const SuiteEntry<RedrawingTest> redrawingTest;

} // namespace mortar::test

#include "redrawing_test.moc"
