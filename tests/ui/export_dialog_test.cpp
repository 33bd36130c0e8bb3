#include "tests/app/mortar.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void writesTheCommandLinesBytesAndRemembers() {
        const Folder folder;
        const Folder scripted;
        QCOMPARE(runMortar(scripted, "generate --seed 2270 --count 2 -o {recipe}-{seed}.ldtk").status, 0);
        folder.write("castle-2270.ldtk", "old");
        Driver user;
        user.onDialog([&] {
            user.type("exportFolder", folder.path());
            user.choose("exportFormat", "LDtk project (.ldtk)");
            user.settle();
            QCOMPARE(user.textOf("exportNote"), "1 file will be replaced.");
            user.click("exportNow");
        });
        user.command("export");
        user.type("seed", "2271");
        user.settle();
        user.press(Qt::Key_F5);
        user.settle();
        for (const char* name : {"castle-2270.ldtk", "castle-2271.ldtk"})
            QCOMPARE(folder.read(name), scripted.read(name));

        user.onDialog([&] {
            user.settle();
            QCOMPARE(user.find<QTreeWidget>("exportFiles")->topLevelItem(0)->text(2), "unchanged");
            user.press(Qt::Key_Escape);
        });
        user.command("export");
    }

    void aDungeonsJsonOpensWithItsOwnTiles() {
        const Folder folder;
        QCOMPARE(runMortar(folder, "tileset -o mine.png").status, 0);
        QCOMPARE(runMortar(folder, "generate --seed 9 --tileset mine.tsx -o a.json").status, 0);
        Driver user;
        for (int time = 0; time < 2; ++time)
            user.window().open(folder / "a.json");
        QCOMPARE(user.textOf("verdictTitle"), "Pinned: seed 9");
        QCOMPARE(user.inspection().look().tileSet->name, "mine");
        QCOMPARE(user.document().art().sheets.size(), 2U);
    }
};

const SuiteEntry<ExportDialogTest> exportDialogTest;

} // namespace mortar::test

#include "export_dialog_test.moc"
