#include "tests/app/mortar.h"
#include "tests/support/suite.h"

#include <QImage>

#include <set>

namespace mortar::test {
namespace {

Json asTiledReadsIt(const Folder& folder, const QString& map) {
    runProgram(folder, "tiled", {"--export-map", "json", map, "again.json"});
    return jsonOf(folder.read("again.json"), map);
}

const Json& layerOf(const Json& map, const char* name) {
    const Json& layers = map["layers"];
    return layers.at(std::find_if(layers.begin(), layers.end(),
                                  [name](const Json& layer) { return layer["name"] == name; }) -
                     layers.begin());
}

bool hasCollision(const Json& map, int gid) {
    const Json& tiles = map["tilesets"][0]["tiles"];
    return std::any_of(tiles.begin(), tiles.end(), [gid](const Json& tile) {
        return tile["id"] == gid - 1 && tile.contains("objectgroup");
    });
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void aLockIsASolidObjectOverOpenFloor() {
        const Folder folder;
        const Json dungeon = resultOf(folder, "generate --seed 1 -o a.tmx");
        const Json map = asTiledReadsIt(folder, "a.tmx");
        const Json locks = layerOf(map, "locks")["objects"];
        // The leaf of the castle's lock stands between the two rooms' walls, on all four tiles of its door.
        QCOMPARE(locks.size(), 4U);
        QVERIFY(!locks.empty());
        for (const Json& lock : locks) {
            const int side = map["tilewidth"];
            const int cell =
                (lock["y"].get<int>() / side - 1) * map["width"].get<int>() + lock["x"].get<int>() / side;
            QVERIFY(layerOf(map, "walls")["data"][cell] == 0);
            QVERIFY(!hasCollision(map, layerOf(map, "floor")["data"][cell]));
            QVERIFY(hasCollision(map, lock["gid"]));
            QVERIFY(lock["properties"].dump().find("iron key") != std::string::npos);
        }
    }

    void importersGetWhatTheyNeed() {
        const Folder folder;
        std::set<std::string> names;
        std::size_t count = 0;
        for (const QString palette : {"ember", "moss"}) {
            QCOMPARE(runMortar(folder, "generate --seed 1 -o a.tmj -o a.ldtk --palette " + palette).status,
                     0);
            const Json project = jsonOf(folder.read("a.ldtk"), "a.ldtk");
            names.insert(project["defs"]["tilesets"][0]["uid"].dump());
            for (const Json& level : project["levels"])
                names.insert(level["identifier"].get<std::string>());
            count += 1 + project["levels"].size();
        }
        QCOMPARE(names.size(), count);
        const Json map = jsonOf(folder.read("a.tmj"), "a.tmj");
        QVERIFY(map.contains("tiledversion"));
        for (const char* layer : {"rooms", "doors"})
            QVERIFY(layerOf(map, layer)["objects"][0]["properties"].back()["value"] == "area");
        for (const Json& tileset : map["tilesets"])
            for (const char* length : {"imagewidth", "imageheight"})
                QCOMPARE(tileset[length].get<int>() % tileset["tilewidth"].get<int>(), 0);
    }

    void aMapCanUseTheArtistsOwnTileset() {
        const Folder folder;
        const Json roles = resultOf(folder, "tileset --variants 1 -o art.tsx")["roles"];
        QCOMPARE(
            runMortar(folder,
                      "generate --seed 1 --tileset art.tsx --link-tileset -o {seed}/a.tmx -o a.tmj -o a.png")
                .errors,
            "");
        for (const char* map : {"1/a.tmx", "a.tmj"}) {
            QCOMPARE(runProgram(folder, "tmxrasterizer", {map, "drawn.png"}).status, 0);
            QVERIFY(visibleIn(folder / "drawn.png") == visibleIn(folder / "a.png"));
        }
        const Json map = asTiledReadsIt(folder, "1/a.tmx");
        const Json& own = map["tilesets"].back();
        QVERIFY(own["source"] == "art.tsx");
        const Json floor = layerOf(map, "floor")["data"];
        const int gid = own["firstgid"].get<int>() + 8 * roles["floor"][0][1].get<int>() +
                        roles["floor"][0][0].get<int>();
        QVERIFY(std::count(floor.begin(), floor.end(), gid) > 100);
        VERIFY_CONTAINS(
            runMortar(folder, "generate --tileset art.tsx --palette ember --link-tileset -o b.tmx").errors,
            "differs from the one that the dungeon is drawn with");
        VERIFY_CONTAINS(runMortar(folder, "generate --link-tileset -o b.tmx").errors, "was not read from");
    }

    void aTilesetReadsTheSameOnceTiledHasSavedIt() {
        const Folder folder;
        const Json roles = resultOf(folder, "tileset -o art.tsx")["roles"];
        for (const QString saved : {"again.tsx", "again.tsj"}) {
            QCOMPARE(runProgram(folder, "tiled",
                                {"--export-tileset", saved.endsWith(u'x') ? "tsx" : "json", "art.tsx", saved})
                         .status,
                     0);
            QVERIFY(resultOf(folder, "tileset -o copy.png --tileset " + saved)["roles"] == roles);
        }
    }
};

const SuiteEntry<EnginesTest> enginesTest;

} // namespace mortar::test

#include "engines_test.moc"
