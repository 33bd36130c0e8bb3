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
        const auto changesSeed = [&user](Qt::Key key) {
            const Seed before = user.inspection().seed();
            user.press(key);
            user.settle();
            return user.inspection().seed() != before;
        };
        QVERIFY(!changesSeed(Qt::Key_N));
        QVERIFY(changesSeed(Qt::Key_F6));

        user.onDialog([&user] {
            user.click("resetAllShortcuts");
            user.press(Qt::Key_Escape);
        });
        user.command("Keyboard Shortcuts");
        QVERIFY(!changesSeed(Qt::Key_F6));
        QVERIFY(changesSeed(Qt::Key_N));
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
