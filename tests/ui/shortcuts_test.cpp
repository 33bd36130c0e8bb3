#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

/// Returns what the dialog then says.
QString giveShortcut(Driver& user, const QString& command, const QKeySequence& keys) {
    QString note;
    user.onDialog([&] {
        user.type("shortcutFilter", command);
        user.find("newShortcut")->setFocus();
        user.press(keys);

        note = user.textOf("note");
        user.press(Qt::Key_Escape);
    });
    user.command("Keyboard Shortcuts");
    return note;
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void aChangedShortcutWorksLastsAndCanBeReset() {
        {
            Driver user;
            giveShortcut(user, "new seed", Qt::Key_F6);
        }
        Driver user;
        const Seed first = user.inspection().seed();
        user.press(Qt::Key_N);
        QCOMPARE(user.inspection().seed(), first);
        user.press(Qt::Key_F6);
        const Seed second = user.inspection().seed();
        QVERIFY(second != first);

        user.onDialog([&user] {
            user.click("resetAllShortcuts");
            user.press(Qt::Key_Escape);
        });
        user.command("Keyboard Shortcuts");
        user.press(Qt::Key_F6);
        QCOMPARE(user.inspection().seed(), second);
        user.press(Qt::Key_N);
        QVERIFY(user.inspection().seed() != second);
    }

    void keysAreTakenOnlyFromCommandsThatCouldClash() {
        Driver user;
        QCOMPARE(giveShortcut(user, "new seed", Qt::Key_W), "This shortcut has been taken from: Walk.");
        // The lasso belongs to another workspace.
        const QKeySequence lasso = user.window().findChild<QAction*>("lasso")->shortcut();
        giveShortcut(user, "new seed", lasso);
        QCOMPARE(user.window().findChild<QAction*>("lasso")->shortcut(), lasso);
        VERIFY_CONTAINS(giveShortcut(user, "new seed", Qt::Key_Left), "cannot be a shortcut");
    }
};

const SuiteEntry<ShortcutsTest> shortcutsTest;

} // namespace mortar::test

#include "shortcuts_test.moc"
