#include "libui/dungeon/dungeon_workspace.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QSignalSpy>

namespace mortar::test {

class FirstScreen : public QObject {
    Q_OBJECT

private slots:
    /// The benchmark times this in a process of its own.
    void appears() {
        MainWindow window;
        const QSignalSpy shown(&window.findChild<DungeonWorkspace*>()->inspection(),
                               &Inspection::shownChanged);
        window.show();
        while (shown.isEmpty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY(!window.grab().isNull());
    }
};

const SuiteEntry<FirstScreen> firstScreen;

} // namespace mortar::test

#include "first_screen.moc"
