#include "libui/dungeon/inspection.h"
#include "libui/dungeon/survey/survey_panel.h"
#include "libui/pixel/studio.h"
#include "tests/support/always_true.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/jobs.h"

#include <QtWidgets>

namespace mortar::test {

class FirstHourTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void theCastleIsCured() {
        Driver user;
        const auto acceptance = [&user] {
            return user.window().findChild<SurveyPanel*>()->survey().report().tally.acceptance().value;
        };
        const double before = acceptance();
        cureTheCastle(user, [](const QString&) {});
        QVERIFY(acceptance() > 3 * before);
    }

    void aTileSetIsMadeRecolouredAndSeen() {
        const Folder folder;
        Driver user;
        makeATileSet(user, folder, [](const QString&) {});
        QCOMPARE(user.studio().sheet().roles.at("floor").size(), 8U);
        QCOMPARE(user.studio().sheet().roles.at("wall").size(), 2 * 47U);
        QCOMPARE(user.inspection().look().palette.name, "dusk");
        QCOMPARE(user.inspection().look().tileSet->name, "my tiles");
    }

    void aNewDungeonGoesFromNothingToTiled() {
        const Folder folder;
        {
            Driver user;
            QString fault;
            describeADungeon(user, [&](const QString& name) {
                if (name == "fault")
                    fault = user.find<QListWidget>("findings")->item(0)->text();
            });
            VERIFY_CONTAINS(fault, "that key lies in tower, which cannot be reached first");
            user.answerMessage("Save");
            user.pickFile(folder / "mine.mortar");
            QVERIFY(user.window().close());
        }
        Driver user;
        user.command(folder / "mine.mortar");
        user.settle();
        user.clickTab("Pinned");
        user.clickRow("pins", 0);
        const Dungeon& dungeon = *user.inspection().shown();
        QCOMPARE(dungeon.layout().rooms.size(), 25U);
        QCOMPARE(dungeon.connectivity->loops.size(), 1U);
        QCOMPARE(brokenPromise(dungeon), "");
        user.onDialog([&] {
            user.type("exportFolder", folder.path());
            user.type("exportName", "mine");
            user.settle();
            user.click("exportNow");
        });
        user.command("export");
        QCOMPARE(runProgram(folder, "tiled", {"--export-map", "json", "mine.tmx", "again.json"}).status, 0);
        for (const char* name : {"chapel", "red key", "blue key"})
            QVERIFY(folder.read("again.json").contains(name));
    }
};

const SuiteEntry<FirstHourTest> firstHourTest;

} // namespace mortar::test

#include "first_hour_test.moc"
