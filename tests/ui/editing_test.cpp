#include "libcore/io/json/project_loading.h"
#include "libui/dungeon/dungeon_workspace.h"
#include "libui/dungeon/map_view.h"
#include "tests/support/editing.h"
#include "tests/support/folder.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"
#include "tests/ui/editing_jobs.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

const Dungeon& shownBy(Driver& user) {
    return *user.inspection().shown();
}

const MapSelection& selectionOf(Driver& user) {
    return user.window().findChild<DungeonWorkspace*>()->editor().selection();
}

void zoomInOn(Driver& user, Point tile) {
    auto* map = user.find<MapView>("map");
    while (map->zoom() < 10)
        map->zoomIn();
    map->centerOn(middleOfTile(tile));
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aWingIsKeptAndTheWayToTheKeyBrokenAndMended() {
        const Folder folder;
        Driver user;
        lockAWingAndWallTheKeyIn(user);
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Unreachable");
        VERIFY_CONTAINS(user.textOf("verdictWords"), "No safe way leads to the iron key in key.");
        QCOMPARE(user.document().project().pins.size(), 1U);

        const Point key = shownBy(user).objectOf(keyType)->box.origin();
        user.press(Qt::Key_E);
        user.drag("map", middleOfTile(key + Point{0, 1}), middleOfTile(key + Point{0, 3}));
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Sound");

        const Dungeon before = shownBy(user);
        user.press(Qt::SHIFT | Qt::Key_N);
        user.settle();
        const auto bossOf = [](const Dungeon& dungeon) {
            return dungeon.layout().rooms[roomNamed(dungeon, "boss")].box.scaled(dungeon.recipe.chunk);
        };
        QVERIFY(shownBy(user).contents.tiles != before.contents.tiles &&
                shownBy(user).contents.tiles.copy(bossOf(shownBy(user))) ==
                    before.contents.tiles.copy(bossOf(before)));
        QCOMPARE(shownBy(user).edits.lockedRooms.size(), 3U);

        user.document().save(folder / "p.mortar");
        const Project stored = loadProject(folder / "p.mortar").project;
        QVERIFY(stored.pins.at(0).dungeon->contents.tiles == shownBy(user).contents.tiles &&
                stored.pins[0].dungeon->edits.lockedRooms == shownBy(user).edits.lockedRooms);

        user.press(QKeySequence::Undo, 4);
        QVERIFY(user.document().project().pins.empty());
        QCOMPARE(user.textOf("verdictTitle"), "Attempt 5: Accepted");
        user.press(QKeySequence::Redo, 2);
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Unreachable");

        user.answerMessage("Discard");
        user.window().open(folder / "p.mortar");
        user.settle();
        QVERIFY(shownBy(user).contents.tiles == stored.pins[0].dungeon->contents.tiles);
    }

    void shiftAndABandSelectSeveral() {
        Driver user;
        user.clickAt("map", placeInRoom(user, "loop"));
        VERIFY_CONTAINS(user.textOf("editFacts"), "3x3, template loop");
        user.drag("map", placeInRoom(user, "shop"), placeInRoom(user, "shop"), Qt::ShiftModifier);
        QCOMPARE(user.textOf("editTitle"), "2 rooms");
        user.drag("map", placeInRoom(user, "boss") - QPointF(0, 6), placeInRoom(user, "mini-boss"));
        QCOMPARE(selectionOf(user).rooms,
                 (RoomSet{roomNamed(shownBy(user), "boss"), roomNamed(shownBy(user), "mini-boss")}));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.textOf("editTitle"), "Nothing selected");
        QVERIFY(user.document().history().isClean());
    }

    void aDraggedRoomAttachesAndTheViewStaysPut() {
        Driver user;
        auto* map = user.find<MapView>("map");
        const QPoint onScreen = map->mapFromScene(placeInRoom(user, "start"));
        user.drag("map", placeInRoom(user, "boss"), placeInRoom(user, "boss") - QPointF(16, 0));
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Links");
        const auto* rules = user.find<QListWidget>("rules");
        QTRY_VERIFY(rules->visualItemRect(rules->item(1)).height() >
                    rules->visualItemRect(rules->item(0)).height());
        QTRY_VERIFY(rules->viewport()->rect().contains(rules->visualItemRect(rules->item(6))));
        QVERIFY((map->mapFromScene(placeInRoom(user, "start")) - onScreen).manhattanLength() <= 2);
        user.drag("map", placeInRoom(user, "boss"), placeInRoom(user, "mini-boss") - QPointF(0, 9));
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Sound");
    }

    void aDoorSlidesByMouseAndKeys() {
        Driver user;
        const auto tiles = [&user] { return doorTiles(shownBy(user).layout().doors[1], {16, 9}); };
        const Rect before = tiles();
        zoomInOn(user, before.origin());
        user.drag("map", middleOfTile(before.origin()), middleOfTile(before.origin() + Point{12, 0}));
        QVERIFY(tiles().x > before.x + 5 && shownBy(user).contents.tiles[before.origin()] == Tile::Wall);
        const Rect slid = tiles();
        user.press(Qt::Key_Left);
        QVERIFY(tiles().x < slid.x);
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Sound");
    }

    void objectsAreAddedMovedNamedAndDeleted() {
        Driver user;
        const Point key = shownBy(user).objectOf(keyType)->box.origin();
        zoomInOn(user, key);
        user.drag("map", middleOfTile(key), middleOfTile(key + Point{1, 0}));
        QVERIFY(shownBy(user).objectOf(keyType)->box.origin() == key + Point(1, 0));
        user.onDialog([&] {
            user.write("gold key");
            user.press(Qt::Key_Return);
        });
        user.click("nameObjectButton");
        QCOMPARE(user.textOf("editTitle"), "key: gold key");
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Unwinnable");
        user.find("map")->setFocus();
        user.press(Qt::Key_Delete);
        QVERIFY(shownBy(user).objectOf(keyType) == nullptr);
        user.press(Qt::Key_B);
        const auto* brushes = user.find<QListWidget>("mapBrushes");
        user.clickRow("mapBrushes", brushes->row(brushes->findItems("iron key", Qt::MatchExactly).at(0)));
        user.clickAt("map", middleOfTile(key));
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Sound");
    }

    void anObjectIsDuplicatedButNotThePlayer() {
        Driver user;
        const std::size_t objects = shownBy(user).contents.objects.size();
        for (const std::string_view type : {keyType, playerType}) {
            const Point place = shownBy(user).objectOf(type)->box.origin();
            zoomInOn(user, place);
            user.clickAt("map", middleOfTile(place));
            user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
            QCOMPARE(shownBy(user).contents.objects.size(), objects + 1);
        }
        VERIFY_CONTAINS(user.status(), "only one player");
        QCOMPARE(user.textOf("verdictTitle"), "Edited: Sound");
    }

    void aPinnedDungeonTakesARuleThatWasChangedLater() {
        Driver user;
        user.command("pin");
        Recipe recipe = user.recipe();
        recipe.rules.push_back({.id = "narrow",
                                .type = "width",
                                .limits = Limits{.max = shownBy(user).layout().bounds().width - 1}});
        user.document().changeRecipe(recipe, {});
        user.settle();
        user.clickRow("pins", 0);
        QCOMPARE(violationsOf(shownBy(user)), "");
        user.command("takeSettings");
        QCOMPARE(violationsOf(*user.document().project().pins.at(0).dungeon), "narrow");
        user.command("takeSettings");
        VERIFY_CONTAINS(user.status(), "already has");
        user.press(QKeySequence::Undo);
        QCOMPARE(violationsOf(shownBy(user)), "");
    }

    void aRoomIsSwappedFromItsPictures() {
        const Folder folder;
        Driver user;
        for (const bool isOfPrefabs : {false, true}) {
            if (isOfPrefabs)
                user.window().open(copyExample(folder));
            user.settle();
            user.command("Dungeon");
            user.clickAt("map", placeInRoom(user, isOfPrefabs ? "side room" : "start"));
            user.settle();
            const auto* swaps = user.find<QListWidget>("swaps");
            const int other = swaps->currentRow() == 0 ? swaps->count() - 1 : 0;
            const QString name = swaps->item(other)->text();
            QVERIFY(swaps->count() > 1);
            user.clickRow("swaps", other);
            QTRY_COMPARE(user.textOf("verdictTitle"), "Edited: Sound");
            VERIFY_CONTAINS(user.textOf("editFacts"), name);
            user.document().history().setClean();
        }
    }

    void aCorneredAttemptIsRepaired() {
        Driver user;
        user.clickRow("attempts", 0);

        user.command("fit");
        user.command("goOn");
        user.settle();
        VERIFY_CONTAINS(user.status(), "In the way");

        // The rest room moves off the loop, and the shop into the gap, which frees the place below.
        user.clickAt("map", placeInRoom(user, "rest"));
        user.click("selectBranchButton");
        user.drag("map", placeInRoom(user, "rest"), placeInRoom(user, "rest") - QPointF(16, 0));
        VERIFY_CONTAINS(user.textOf("verdictWords"), "have no place yet: spike-hall");
        user.press(Qt::Key_Escape);
        user.drag("map", placeInRoom(user, "shop"), placeInRoom(user, "rest") + QPointF(16, 0));
        user.click("goOnButton");
        user.settle();
        QVERIFY(shownBy(user).attempt.verdict.flaws.empty() && roomNamed(shownBy(user), "boss") != none);
    }

    void theExportDialogWarns() {
        Driver user;
        lockAWingAndWallTheKeyIn(user);
        QString note;
        user.onDialog([&] {
            note = user.textOf("exportNote");
            user.press(Qt::Key_Escape);
        });
        user.command("export");
        VERIFY_CONTAINS(note, "No safe way leads to the iron key");
    }

    void theTemplatePainterHasTheToolsAndTheRecipesChunkSize() {
        Driver user;
        Recipe recipe = user.recipe();
        recipe.chunk = {20, 14};
        user.document().changeRecipe(recipe, {});
        user.press(Qt::CTRL | Qt::Key_3);
        user.clickTab("Templates");
        user.find("template")->setFocus();
        user.press(Qt::Key_U);
        user.drag("template", middleOfTile({15, 9}), middleOfTile({18, 12}));
        const TileMap& tiles = user.recipe().own.templates.begin()->second.tiles;
        QVERIFY(tiles.size() ==
                Rect::of(user.recipe().own.templates.begin()->second.chunks).scaled(recipe.chunk).size());
        QVERIFY((tiles[{18, 10}] == Tile::Pillar && tiles[{16, 12}] == Tile::Pillar &&
                 tiles[{17, 11}] != Tile::Pillar));
    }
};

const SuiteEntry<EditingTest> editingTest;

} // namespace mortar::test

#include "editing_test.moc"
