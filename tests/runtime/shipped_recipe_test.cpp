#include "libcore/generate/generation.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/png/png.h"
#include "libcore/model/layout_json.h"
#include "libcore/runtime/pack/open_pack.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

bool givesTheSameDungeons(const Recipe& recipe, const QByteArray& bytes) {
    const OpenPack pack(readPack(bytes.toStdString()));
    for (Seed seed = 0; seed < 30; ++seed) {
        const Dungeon wanted = generateDungeon(recipe, seed);
        const Dungeon found = pack.generate(seed, defaultMaxAttempts, [](int /*attempts*/) { return true; });
        if (found.contents.tiles != wanted.contents.tiles ||
            roomsJson(found.layout()) != roomsJson(wanted.layout()))
            return false;
    }
    return true;
}

} // namespace

class ShippedRecipeTest : public QObject {
    Q_OBJECT

private slots:
    void aPackHasNoRoomThatNoPoolCanDraw() {
        std::vector<std::pair<QString, QString>> rooms = usualRooms();
        // It is large, comes first and has sockets of its own width, all of which the planner could notice.
        rooms.insert(rooms.begin(), {"unreleased", QString(60, u'#') + "..#/" + QString(63, u'#')});
        rooms.emplace_back("secret", "#.#/###");
        rooms.emplace_back("stump hall", "#.#/###");
        for (const int fillers : {0, 3}) {
            const Recipe recipe = ofPrefabs(chainOf(5), sourceOf(rooms), 0, fillers);
            const QByteArray pack = packOf({recipe});
            for (const char* name : {"unreleased", "secret"})
                QVERIFY2(!pack.contains(name), name);
            // A saved dungeon may have these, even if no new one can.
            QVERIFY(pack.contains("rung") && pack.contains("stump"));
            QVERIFY(givesTheSameDungeons(recipe, pack));
        }
    }

    void aPoolWhosePrefabsAllHaveTheWrongSocketsStillOpens() {
        Recipe recipe = ofPrefabs(chainOf(5), sourceOf(usualRooms()), 0, 1);
        recipe.fillerPool = {"cap"};
        QVERIFY(givesTheSameDungeons(recipe, packOf({recipe})));
    }

    void norHasItTheirImages() {
        const Folder folder;
        folder.write("tiles.png", testSheet());
        folder.write("secret.png", encodePng(Image{Grid<Pixel>({32, 8}, black.argb)}));
        folder.write("plain.tmx", tmxOf("#.#/.../#.#"));
        folder.write("lair.tmx", tmxOf("#.#/.../#.#").replace("tiles.png", "secret.png"));
        const QString path = folder.write("r.json", R"({"format": "mortar-recipe", "version": 2,
            "rooms": [{"name": "a", "pool": "plain"}, {"name": "z", "pool": "plain"}],
            "links": [{"from": "a", "to": "z"}], "sources": [{"path": ".", "sockets": "gaps",
            "solid": {"layer": "walls"}, "corrections": [{"prefab": "lair", "weight": 2}]}]})");
        const Project project = loadProject(path).project;
        const std::vector<OutputFile> files = packFiles(project, {folder / "a.pack"});
        // The pack, the one sheet, and the pictures of Mortar's own objects.
        QCOMPARE(files.size(), 3U);
        QVERIFY(!files[0].bytes.contains("secret") && !files[0].bytes.contains("lair"));
        QVERIFY(givesTheSameDungeons(project.recipe, files[0].bytes));
    }

    void norTemplatesThatNoRoomHas() {
        Recipe recipe = loadProject(fixture("recipe-version-1.json")).project.recipe;
        recipe.own.templates["unreleased"] = recipe.own.templates.at("porch");
        const QByteArray pack = packOf({recipe});
        QVERIFY(pack.contains("porch") && !pack.contains("unreleased") && givesTheSameDungeons(recipe, pack));
    }
};

const SuiteEntry<ShippedRecipeTest> shippedRecipeTest;

} // namespace mortar::test

#include "shipped_recipe_test.moc"
