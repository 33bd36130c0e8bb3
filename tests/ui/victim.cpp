#include "libcore/art/looks.h"
#include "tests/support/folder.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {

class Victim : public QObject {
    Q_OBJECT

private slots:
    /// Run by SafetyTest in a process of its own, which is killed. It draws one line, and then waits or saves
    /// for ever.
    void work() {
        qputenv("MORTAR_HOME", qgetenv("MORTAR_SHARED_DATA"));
        Driver user;
        user.press(Qt::CTRL | Qt::Key_2);
        user.press(Qt::Key_B);
        user.drag("canvas", {2.5, 2.5}, {9.5, 2.5});
        QVERIFY(!user.document().history().isClean());
        if (const QString path = qEnvironmentVariable("MORTAR_SAVE_TO"); !path.isEmpty()) {
            user.document().addSheet(blankSheet("large", 128, {8, 8}));
            user.pickFile(path);
            for (;;)
                user.press(QKeySequence::Save);
        }
        QEventLoop().exec();
    }
};

const SuiteEntry<Victim> victim;

} // namespace mortar::test

#include "victim.moc"
