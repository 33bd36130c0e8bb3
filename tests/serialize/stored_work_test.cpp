#include "libcore/art/art.h"
#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libcore/serialize/stored_size.h"
#include "tests/fuzz/targets.h"
#include "tests/support/always_true.h"
#include "tests/support/editing.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {

class StoredWorkTest : public QObject {
    Q_OBJECT

private slots:
    void version1FilesOpenWhole() {
        const Recipe recipe = loadProject(fixture("recipe-version-1.json")).project.recipe;
        QCOMPARE(recipe.rules.size(), 7U);
        QCOMPARE(recipe.own.templates.at("porch").noDoors.size(), 1U);
        for (const char* name : {"dungeon-version-1.json", "project-version-1.mortar"}) {
            const Project project = loadProject(fixture(name)).project;
            QVERIFY(project.recipe == recipe);
            QCOMPARE(project.art.palettes.at(0).name, "dusk");
            QCOMPARE(brokenPromise(*project.pins.at(0).dungeon), "");
        }
        const QByteArray project = readFile(fixture("project-version-1.mortar"), 1);
        const Json saved = Json::parse(printProject(decodeProject(project, "p").project, realFolderOf("p")));
        for (const Json& change : Json::diff(Json::parse(project.toStdString()), saved))
            QVERIFY2(change["op"] == "add" || change["path"].get<std::string>().ends_with("/version"),
                     change.dump().c_str());
    }

    void aVersion2ProjectOpensWhole() {
        const Project project = loadProject(fixture("project-version-2.mortar")).project;
        QCOMPARE(project.look.palette, "moss");
        const Image& image = project.art.sheets.at(0).image;
        QVERIFY(image.pixels.size() == (Size{1040, 1030}));
        QCOMPARE((image.pixels[{1039, 1029}]), 1U);
    }

    void aSheetWithLayersPiecesAndStoneworkOpensWhole() {
        const Sheet sheet = loadProject(fixture("project-version-2-studio.mortar")).project.art.sheets.at(0);
        QCOMPARE(sheet.layers.size(), 2U);
        QCOMPARE(sheet.layers[1].opacity, 204);
        QVERIFY(sheet.pieces.at(0).layout == "3x3" && sheet.pieces[0].weight == 0.5 &&
                sheet.pieces[0].redrawn.size() == 1);
        QCOMPARE(sheet.stonework.value_or(Stonework()).floor.weathering.moss, 25);
    }

    /// If the digests were computed otherwise, every source would seem to have changed.
    void aVersion3ProjectKnowsWhatItsSourcesHeld() {
        const Art art = loadProject(fixture("project-version-3-imports.mortar")).project.art;
        QVERIFY(art.sheets.at(0).digests == digestsOfSheet(art.sheets[0]));
        QCOMPARE(art.palettes.at(0).digest, digestOfColours(art.palettes[0].colours));
        QCOMPARE(art.sheets[0].source, realPathOf(fixture("art.tsx")));
    }

    void version3FilesOpenWhole() {
        const Recipe recipe = loadProject(fixture("recipe-version-3.json")).project.recipe;
        QVERIFY(recipe.keySpec("brass key").taken == Taken::OnEntering);
        const Project project = loadProject(fixture("dungeon-version-3.json")).project;
        QVERIFY(project.recipe == recipe);
        QCOMPARE(brokenPromise(*project.pins.at(0).dungeon), "");
    }

    void aVersion3MissionKeepsItsPartsAndCurves() {
        const Recipe recipe = loadProject(fixture("recipe-version-3-mission.json")).project.recipe;
        QCOMPARE(recipe.links.at(0).via, (Names{"key loop", "two ways"}));
        QCOMPARE(recipe.branches.size(), 1U);
        QVERIFY(recipeAt(recipe, {{"depth", 10}}).links[0].count == Range({3, 5}));
    }

    void aVersion3RecipeKeepsItsOwnPartsAndChoices() {
        const Recipe recipe = loadProject(fixture("recipe-version-3-parts.json")).project.recipe;
        QCOMPARE(recipe.parts.at("nook").max, 4);
        QCOMPARE(recipe.parameters.at("theme").choices, (Names{"cave", "halls"}));
        QCOMPARE(recipe.branches.at(0).on, Names{"hub"});
    }

    void aVersion3SheetKeepsItsBlocksAndAnimations() {
        const Sheet sheet = loadProject(fixture("project-version-3-art.mortar")).project.art.sheets.at(0);
        QVERIFY(sheet.blockOf("locked door top").size == (Size{2, 1}));
        QCOMPARE(sheet.animations.at(sheet.pieces.at(0).at).size(), 4U);
        QCOMPARE(sheet.stonework.value_or(Stonework()).faceTiles, 1);
    }

    void aVersion3PlatformerKeepsItsMoves() {
        const Project project = loadProject(fixture("dungeon-version-3-side-on.json")).project;
        const Dungeon& dungeon = *project.pins.at(0).dungeon;
        QCOMPARE(namesIn(dungeon.recipe.movement.abilities), (Names{"boots", "hook"}));
        QCOMPARE(faultsOf(dungeon), "");
    }

    void aLargeSheetIsStoredSmallAndComesBack() {
        Random random(1, Stream::Art);
        for (const Palette& palette : {Palette(), Palette(200, black)}) {
            Project project{builtInRecipe(),
                            {.sheets = {{"vast", {Grid<Pixel>({1100, 1001}), palette}, {16}}}}};
            for (int dot = 0; dot < 5000; ++dot)
                project.art.sheets[0].image.pixels[{random.below(1100), random.below(1001)}] =
                    palette.empty() ? static_cast<Pixel>(random.next()) : random.below(200);
            const QByteArray bytes = toBytes(printProject(project));
            QVERIFY(bytes.size() < 300'000);
            QVERIFY(decodeProject(bytes, "p").project.art == project.art);
        }
    }

    void whatCouldNotBeSavedIsRefused() {
        const std::int64_t largestSheet = 8LL * limits::imageSide * limits::imageSide;
        QCOMPARE(errorOf([&] { requireRoomIn({}, largestSheet); }), "");
        VERIFY_CONTAINS(errorOf([&] { requireRoomIn({}, 2 * largestSheet); }), "limit of 1,024 MB");
        const Map vast{.cells = std::vector<CellLayer>(5), .rooms = {{.box = {0, 0, 9000, 9000}}}};
        VERIFY_CONTAINS(errorOf([&] { requireReadable({}, vast); }), "would then not open again");
    }

    void aRecipeWithoutANameTakesThatOfItsProject() {
        Json project = Json::parse(printProject({builtInRecipe()}));
        project["recipe"].erase("name");
        QCOMPARE(decodeProject(toBytes(project.dump()), "keep.mortar").project.recipe.name, "keep");
    }

    void slipsOfTheHandAreNamed() {
        const auto faultOf = [](const char* patch) {
            return errorOf([patch] { requireSound(decodeProject(patchedCastle(patch), "r").project, "r"); });
        };
        VERIFY_CONTAINS(faultOf(R"([{"op": "add", "path": "/exit_tries", "value": null}])"),
                        "exit_tries: expected a whole number");
        VERIFY_CONTAINS(faultOf(R"([{"op": "add", "path": "/rules/0/max", "value": null}])"), "max");
        VERIFY_CONTAINS(faultOf(R"([{"op": "move", "from": "/format", "path": "/Format"}])"),
                        "not as \"Format\"");
        VERIFY_CONTAINS(faultOf(R"([{"op": "add", "path": "/links/0/lock", "value": "Iron Key"}])"),
                        "Did you mean \"iron key\"?");
    }

    void aSheetGivesAnOwnObjectItsSprite() {
        const Project project = loadProject(fixture("project-version-1.mortar")).project;
        const auto slabs = chooseLook(0, {{}, "slabs"}, project.art).tileSet;
        QVERIFY(slabs->spriteOf("chest") != slabs->spriteOf("marker"));
        QVERIFY(modelLook().tileSet->spriteOf("chest") == modelLook().tileSet->spriteOf("marker"));
    }

    void seedsDrawFromTheRecipesPalettes() {
        const Recipe recipe = loadProject(fixture("recipe-version-1.json")).project.recipe;
        std::set<std::string> drawn;
        for (Seed seed = 0; seed < 40; ++seed)
            drawn.insert(chooseLook(recipe, seed, {}, {}).palette.name);
        QCOMPARE(drawn, (std::set<std::string>{"ember", "moss"}));
    }

    void aNewerFileIsRefusedAndNeverOverwritten() {
        const Folder folder;
        const QByteArray newer = R"({"format": "mortar-project", "version": 4})";
        const QString path = folder.write("new.mortar", newer);
        VERIFY_CONTAINS(errorOf([&] { loadProject(path); }), "version 4");
        VERIFY_CONTAINS(errorOf<JobError>([&] { writeFiles({{path, "{}"}}); }), "a newer Mortar wrote it");
        QCOMPARE(folder.read("new.mortar"), newer);
    }

    /// The fixtures, which include all that the fuzzer has found, whole and with a byte changed.
    void damagedFilesAreRefusedOrWork() {
        Random random(1, Stream::Art);
        const QFileInfoList files = QDir(fixture({})).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const auto exercise = exerciseFor(file.fileName());
            for (int round = 0; round < 30; ++round) {
                QByteArray bytes = readFile(file.filePath(), 1);
                if (round > 0)
                    bytes[random.below(static_cast<int>(bytes.size()))] =
                        static_cast<char>('0' + random.below(10));
                QVERIFY_THROWS_NO_EXCEPTION(exercise(bytes));
            }
        }
    }
};

const SuiteEntry<StoredWorkTest> storedWorkTest;

} // namespace mortar::test

#include "stored_work_test.moc"
