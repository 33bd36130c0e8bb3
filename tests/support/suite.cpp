#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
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
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mortar");
    QApplication::setApplicationName("Mortar");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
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
