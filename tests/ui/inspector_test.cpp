#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libui/dungeon/map_view.h"
#include "libui/dungeon/survey/survey_panel.h"
#include "tests/support/folder.h"
#include "tests/support/in_game.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void opensOnAFinishedDungeon() {
        Driver user;
        QVERIFY(user.inspection().shown()->attempt.isAccepted());
        QCOMPARE(user.textOf("verdictTitle"), "Attempt 5: Accepted");
        user.type("seed", "4294967295");
        user.settle();
        QVERIFY(user.inspection().shown()->layout() ==
                generateDungeon(user.document().recipe(), 4294967295).layout());
    }

    void aClickOnARejectedAttemptShowsWhy() {
        Driver user;
        const QImage accepted = user.find("map")->grab().toImage();
        user.clickRow("attempts", 0);
        QCOMPARE(user.inspection().shown()->attempt.number, 0);
        VERIFY_CONTAINS(user.textOf("verdictWords"),
                        "There is no space for spike-hall (3x1) beside rest: 10 probes failed");
        QVERIFY(user.find("map")->grab().toImage() != accepted);
    }

    void theFilterListsOneReasonAmongAMillionAttempts() {
        Driver user;
        const QAbstractItemModel* rows = user.find<QAbstractItemView>("attempts")->model();
        user.choose("attemptFilter", "All attempts");
        QCOMPARE(rows->rowCount(), 1'000'000);
        user.clickRow("attempts", 999'999);
        QCOMPARE(user.inspection().shown()->attempt.number, 999'999);

        user.choose("attemptFilter", "Loop entrance");
        QTRY_VERIFY(rows->rowCount() > 500);
        for (const int row : {0, 1, 500}) {
            user.clickRow("attempts", row);
            VERIFY_CONTAINS(user.textOf("verdictTitle"), "Loop entrance");
        }
    }

    void rowsAndAttemptsArriveAfterTheyWereAskedFor() {
        Driver user;
        user.choose("attemptFilter", "All attempts");
        const QModelIndex unseen = user.find<QAbstractItemView>("attempts")->model()->index(5000, 0);
        QVERIFY(unseen.data(Qt::DecorationRole).value<QIcon>().isNull());
        QTRY_COMPARE(unseen.data().toString(),
                     phrase("#5000\n%1", verdictTitle(user.recipe(), replay(user.recipe(), 2270, 5000))));

        for (const int attempt : {1, 2, 3})
            user.inspection().showAttempt(attempt);
        QCOMPARE(user.inspection().shown()->attempt.number, 5);
        user.settle();
        QCOMPARE(user.inspection().shown()->attempt.number, 3);
    }

    void aBarListsItsAttempts() {
        Driver user;
        QWidget* bars = user.find("reasonBars");
        QTest::mouseClick(bars, Qt::LeftButton, {}, {150, bars->height() * 7 / 10});
        QTRY_VERIFY(!user.inspection().isFurnishing());
        QCOMPARE(user.find<QComboBox>("attemptFilter")->currentText(), "Too few features");
        VERIFY_CONTAINS(user.textOf("verdictWords"), "Too few water and coin chunks");
    }

    void theTimelineStepsAndPlays() {
        Driver user;
        user.clickRow("attempts", 0);
        auto* map = user.find<MapView>("map");
        map->setFocus();
        user.press(Qt::Key_Less);
        QCOMPARE(map->caption(), "start is placed first.");
        user.press(Qt::Key_Period);
        VERIFY_CONTAINS(map->caption(), "Probe 1 for a filler");
        user.press(Qt::Key_BracketRight, 3);
        VERIFY_CONTAINS(map->caption(), "it fits");
        const std::size_t rooms = user.inspection().overlays().replay->layout.rooms.size();
        user.press(Qt::Key_BracketLeft, 2);
        QCOMPARE(user.inspection().overlays().replay->layout.rooms.size(), rooms - 2);

        user.press(Qt::Key_Greater);
        user.press(Qt::Key_Comma, 2);
        VERIFY_CONTAINS(map->caption(), "Probe 9 for spike-hall");
        user.press(Qt::Key_P);
        QTRY_VERIFY(!user.inspection().overlays().replay);
    }

    void whatIfIsExactAndChangesNothingUntilApplied() {
        Driver user;
        const Recipe castle = user.document().recipe();
        const Tally tally = user.window().findChild<SurveyPanel*>()->survey().report().tally;
        user.clickTab("What If");
        user.click("ruleEnabled", 2);
        user.settle();
        QCOMPARE(user.textOf("whatIfResult"), phrase("%1 → %2", percent(tally.acceptance().value),
                                                     percent(tally.share(tally.acceptedWithout(2)))));
        QVERIFY(user.document().recipe() == castle);

        user.type("exitTries", "25");
        user.click("applyWhatIf");
        QCOMPARE(user.document().recipe().exitTries, 25);
        QVERIFY(!user.document().recipe().rules[2].enabled);
    }

    void aSuggestionIsAppliedAndUndone() {
        Driver user;
        const QString before = user.textOf("acceptance");
        const QString promised = user.textOf("suggestionGain").section(u',', 0, 0);
        user.click("applySuggestion");
        user.settle();
        QCOMPARE(user.textOf("acceptance"), promised);
        user.press(QKeySequence::Undo);
        user.settle();
        QCOMPARE(user.textOf("acceptance"), before);
    }

    void whatIfTriesFillerSizesThePlannerAndABox() {
        Driver user;
        user.clickTab("What If");
        user.type("whatIfWidth", "9");
        user.settle();
        QCOMPARE(user.textOf("whatIfResult"), "Nothing counted");
        user.choose("whatIfPlanner", "backtrack");
        user.click("whatIfSize", 3);
        user.settle();
        user.click("applyWhatIf");
        QVERIFY(user.recipe().planner == PlannerKind::Backtrack && user.recipe().fillerSizes.size() == 3);
        QCOMPARE(user.recipe().box.value(), (Size{9, anyBox.height}));
    }

    void aTargetIsFoundAndApplied() {
        Driver user;
        const Recipe castle = user.recipe();
        user.clickTab("Target");
        user.type("targetShare", "45");
        user.click("findTarget");
        user.settle();
        VERIFY_CONTAINS(user.textOf("targetResult"), "2 changes reach 45.0%");
        user.click("applyTarget");
        QVERIFY(user.recipe() != castle && user.recipe().rules == castle.rules);
    }

    void aPackIsTriedAndExportedForAGame() {
        const Folder folder;
        Driver user;
        user.onDialog([&] {
            user.type("packPath", folder / "game");
            user.click("packAllLooks");
            user.type("packAttempts", "20");
            user.settle();
            VERIFY_CONTAINS(user.textOf("packTimes"), "the slowest took");
            VERIFY_CONTAINS(user.textOf("packWarning"), "about one seed in 1");
            VERIFY_CONTAINS(user.textOf("packWarning"), "would fail within its 20");
            user.click("packNow");
        });
        user.command("exportPack");
        const OpenedPack pack = openPack(folder.read("game.pack"));
        QVERIFY(generateIn(pack, 2270) && folder.names().contains(mortar_sheet_name(pack.get(), 19)));
    }

    void cancelKeepsWhatWasCounted() {
        Driver user;
        const LiveSurvey& survey = user.window().findChild<SurveyPanel*>()->survey();
        user.choose("surveyAttempts", "100,000,000");
        QTRY_VERIFY(survey.report().tally.attempts > 0);
        QCOMPARE(user.textOf("runSurvey"), "Cancel");
        user.click("runSurvey");
        QVERIFY(!survey.isRunning() && !survey.hasCounted());
        VERIFY_CONTAINS(user.textOf("acceptance"), "% accepted");
    }

    void theGalleryOpensASeed() {
        Driver user;
        user.clickTab("Gallery");
        user.settle();
        user.clickRow("gallery", 2);
        user.settle();
        QCOMPARE(user.inspection().seed(), 3U);
    }

    void aLookLeavesTheLayoutAlone() {
        Driver user;
        const auto shown = user.inspection().shown();
        user.clickRow("looks", 2, 1);
        QCOMPARE(user.inspection().look().palette.name, "ember");
        QCOMPARE(user.inspection().look().tileSet->name, "crypt");
        QCOMPARE(user.inspection().shown(), shown);
    }

    void aClickedRoomStartsTheExitPath() {
        Driver user;
        const Point middle = user.inspection().shown()->layout().rooms[5].box.scaled({16, 9}).centre();
        user.clickAt("map", QPointF(middle.x, middle.y));
        user.settle();
        const std::vector<Point> tiles = user.inspection().overlays().exitPath->tiles();
        QVERIFY(user.inspection().shown()->layout().rooms[5].box.scaled({16, 9}).contains(tiles.at(0)));
        QVERIFY(tiles.back() == user.inspection().shown()->objectOf(exitType)->box.origin());
    }

    void walkingABadEntranceHurts() {
        Driver user;
        user.clickRow("attempts", 2);
        user.command("walk");
        user.press(Qt::Key_Up, 4);
        VERIFY_CONTAINS(user.find<MapView>("map")->caption(), "Hazards stepped on: 1");
    }
};

const SuiteEntry<InspectorTest> inspectorTest;

} // namespace mortar::test

#include "inspector_test.moc"
