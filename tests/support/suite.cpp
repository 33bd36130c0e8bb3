#include "tests/support/suite.h"

#include "libui/shell/user_folders.h"

#include <QApplication>
#include <QTemporaryDir>

namespace mortar::test {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace mortar::test

/// The first argument names the test class; the rest are Qt Test's.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    // The last three are for Tiled and the other programs that tests run.
    for (const char* folder : {"MORTAR_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    const QApplication application(argc, argv);
    mortar::ui::useUserFolders();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    QLocale::setDefault(QLocale::English);

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = mortar::test::suites().find(arguments.value(0));
    if (suite == mortar::test::suites().end()) {
        for (const auto& known : mortar::test::suites())
            qInfo() << "Give the name of a test class, such as" << known.first;
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
