#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libui/shell/language.h"
#include "tests/app/mortar.h"
#include "tests/support/folder.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void collectActions(const QWidget* menu, QSet<QAction*>& found) {
    for (QAction* action : menu->actions()) {
        found.insert(action);
        if (action->menu() != nullptr)
            collectActions(action->menu(), found);
    }
}

/// Not a part of another control, such as the line in a spin box or the arrows of a tab bar.
bool isControl(const QWidget* widget) {
    const auto isOneOf = [](const QObject* object, std::initializer_list<const char*> classes) {
        return std::any_of(classes.begin(), classes.end(),
                           [object](const char* name) { return object->inherits(name); });
    };
    for (const QObject* owner = widget->parent(); owner != nullptr; owner = owner->parent())
        if (isOneOf(owner,
                    {"QAbstractSpinBox", "QComboBox", "QTabBar", "QAbstractItemView", "QMenu", "QMenuBar"}))
            return false;
    return !widget->objectName().startsWith("qt_") &&
           isOneOf(widget, {"QAbstractButton", "QAbstractSpinBox", "QComboBox", "QLineEdit", "QSlider",
                            "QAbstractItemView"});
}

/// The tool bars, tab bars and panels that are too narrow for what they hold.
QStringList cutOffIn(const QWidget& window) {
    QStringList found;
    for (const QToolButton* overflow : window.findChildren<QToolButton*>("qt_toolbar_ext_button"))
        if (overflow->isVisible())
            found << "the tool bar " + overflow->parentWidget()->windowTitle();
    for (const QTabBar* bar : window.findChildren<QTabBar*>())
        if (bar->isVisible() && bar->tabRect(bar->count() - 1).right() > bar->width())
            found << "the tabs with " + bar->tabText(0);
    // A chart, which has no layout, is as wide as its data and may scroll.
    for (const QScrollArea* panel : window.findChildren<QScrollArea*>())
        if (panel->isVisible() && panel->widget()->layout() != nullptr &&
            panel->widget()->width() > panel->viewport()->width())
            found << "the panel with " + panel->widget()->children().last()->objectName();
    return found;
}

QSet<QString> placeholdersOf(const QString& text) {
    QSet<QString> found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("%[1-9n]|[{][a-z]+[}]|[*][.][a-z]+").globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }
    void cleanup() { installTranslations("en"); }

    void everyControlHasANameAndAToolTip() {
        Driver user;
        QStringList lacking;
        for (QWidget* widget : user.window().findChildren<QWidget*>())
            if (isControl(widget) &&
                (widget->toolTip().isEmpty() ||
                 QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()))
                lacking << widget->metaObject()->className() + (u' ' + widget->objectName()) +
                               widget->property("text").toString();
        QCOMPARE(lacking.join(", "), "");
    }

    void everyActionIsInAMenuAndNoKeyHasTwoMeanings() {
        Driver user;
        QSet<QAction*> inMenus;
        collectActions(user.window().menuBar(), inMenus);
        for (const QToolBar* bar : user.window().findChildren<QToolBar*>())
            for (QAction* action : bar->actions())
                QVERIFY2(action->text().isEmpty() || inMenus.contains(action), qPrintable(action->text()));
        const auto doubledKeys = [&inMenus] {
            QStringList keys;
            // The graph's commands and the template's tools take turns.
            for (const QAction* action : inMenus)
                if (action->isVisible() && !action->shortcut().isEmpty() &&
                    (action->isEnabled() || action->parent()->objectName() != "recipe"))
                    keys << action->shortcut().toString();
            return keys.removeDuplicates();
        };
        for (const Qt::Key workspace : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            user.press(Qt::CTRL | workspace);
            QCOMPARE(doubledKeys(), 0);
        }
        user.clickTab("Templates");
        QCOMPARE(doubledKeys(), 0);
    }

    void theWindowSpeaksGerman() {
        installTranslations("de");
        Driver user;
        VERIFY_CONTAINS(user.textOf("verdictTitle"), "Versuch 5");
        VERIFY_CONTAINS(user.textOf("acceptance"), ",");
    }

    /// That leaves a title bar and a task bar their room on a screen of 1920x1080 at a scale of 2.
    void everyTabFits960By500InEachLanguage() {
        for (const QString& language : languages()) {
            installTranslations(language);
            const Folder folder;
            Driver user({960, 500});
            for (const Qt::Key workspace : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
                if (workspace == Qt::Key_4)
                    user.window().open(copyExample(folder));
                user.press(Qt::CTRL | workspace);
                for (int tab = Qt::Key_1; tab <= Qt::Key_8; ++tab) {
                    user.press(Qt::ALT | static_cast<Qt::Key>(tab));
                    user.settle();
                    QCOMPARE(user.window().size(), QSize(960, 500));
                    QCOMPARE(cutOffIn(user.window()).join(", "), "");
                }
            }
        }
    }

    void moreShowsTheRestOfAPanelAndIsRemembered() {
        const auto isShown = [](Driver& user) {
            user.press(Qt::CTRL | Qt::Key_3);
            user.clickTab("Settings");
            return user.window().findChild<QWidget*>("recipeExitTries")->isVisible();
        };
        {
            Driver user;
            QVERIFY(!isShown(user));
            user.find("recipeExitTries");
        }
        Driver user;
        QVERIFY(isShown(user));
    }

    void everyTranslationKeepsItsPlaceholdersAndHasAContextThatIsUsed() {
        QString source;
        int checked = 0;
        for (QXmlStreamReader xml(readFile(MORTAR_SOURCE "/translations/mortar_de.ts", 9)); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"comment")
                xml.skipCurrentElement();
            else if (xml.isStartElement() && xml.name() == u"name")
                QVERIFY(xml.readElementText().startsWith("mortar::"));
            else if (xml.isCharacters() && !xml.isWhitespace() && ++checked > 0)
                QVERIFY2(placeholdersOf(xml.text().toString()) == placeholdersOf(source), qPrintable(source));
        }
        QVERIFY(checked > 900);
    }

    void aGermanLocaleChangesWordsButNoFileAndNoJson() {
        const QStringList german{"LC_ALL=de_DE.UTF-8", "LANGUAGE=de"};
        const Folder here;
        const Folder there;
        for (const char* line : {"generate --seed 2270 -o a.svg -o a.png --overlays -o a.tmx --json",
                                 "explain --seed 2270 --attempt 0 -o b.png --json",
                                 "survey --seed 1 --attempts 500 --suggest -o c.html -o c.csv"}) {
            const Run run = runMortar(there, line, german);
            QCOMPARE(run.status, 0);
            QCOMPARE(run.output == runMortar(here, line).output, QString(line).endsWith("--json"));
        }
        QVERIFY(here.contents() == there.contents());
        VERIFY_CONTAINS(runMortar(there, "check nothing.json", german).errors, "gelesen");
    }
};

const SuiteEntry<ReachTest> reachTest;

} // namespace mortar::test

#include "reach_test.moc"
