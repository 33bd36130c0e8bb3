#include "libui/help/glossary.h"
#include "libui/help/manual_view.h"
#include "tests/support/folder.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

QString toolTipAt(QWidget* widget, QPoint place) {
    QHelpEvent hover(QEvent::ToolTip, place, widget->mapToGlobal(place));
    QApplication::sendEvent(widget, &hover);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

bool hasHeading(const QTextDocument& page, const QString& anchor) {
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && (anchor.isEmpty() || anchorOf(block.text()) == anchor))
            return true;
    return false;
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void f1OpensThePageOfEachTab() {
        const Folder folder;
        Driver user;
        user.window().open(copyExample(folder));
        QSet<QUrl> pages;
        for (const Qt::Key workspace : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            user.press(Qt::CTRL | workspace);
            for (int tab = Qt::Key_1; tab <= Qt::Key_8; ++tab) {
                user.press(Qt::ALT | static_cast<Qt::Key>(tab));
                user.press(Qt::Key_F1);
                auto* view = user.find<ManualView>("manualPage");
                QVERIFY2(hasHeading(*view->document(), view->source().fragment()),
                         qPrintable(view->source().toString()));
                pages << view->source();
                QTest::keyClick(view, Qt::Key_Escape);
            }
        }
        QVERIFY(pages.size() >= 20 && pages.contains({"qrc:/manual/docs/roles.md"}));
    }

    void everyPageIsListedAndFitsTheWindow() {
        Driver user({960, 500});
        user.command("manual");
        const auto* view = user.find<ManualView>("manualPage");
        const auto* pages = user.find<QListWidget>("manualPages");
        // The README and the changes lie outside that folder.
        QCOMPARE(pages->count(), QDir(MORTAR_SOURCE "/docs").entryList({"*.md"}).size() + 2);
        for (int row = 0; row < pages->count(); ++row) {
            user.clickRow("manualPages", row);
            QCOMPARE(view->document()->begin().text(), pages->item(row)->text());
            QVERIFY2(view->document()->size().width() <= view->viewport()->width(),
                     qPrintable(pages->item(row)->text()));
        }
    }

    void theSearchListsThePagesThatHaveTheWords() {
        Driver user;
        user.command("manual");
        user.type("manualSearch", "Say no such thing");
        QCOMPARE(user.find<QListWidget>("manualPages")->count(), 0);
        user.type("manualSearch", "tilemapfiller");
        QCOMPARE(user.find<ManualView>("manualPage")->textCursor().selectedText(), "TilemapFiller");
        const QUrl found = user.find<ManualView>("manualPage")->source();
        user.click("manualBack");
        QVERIFY(user.find<ManualView>("manualPage")->source() != found);
    }

    void aTermExplainsItselfOnHover() {
        Driver user;
        user.press(Qt::CTRL | Qt::Key_3);
        VERIFY_CONTAINS(toolTipAt(user.find("recipeExitTries"), {4, 4}), "planner: The algorithm");
    }

    void onlyTheLongestTermCountsAndUsersTextStaysText() {
        const QString tip = withTermsExplained("Filler templates", "Of <b>the</b> room");
        VERIFY_CONTAINS(tip, "<b>filler template:</b>");
        VERIFY_CONTAINS(tip, "&lt;b&gt;the");
        QVERIFY(!tip.contains("<b>filler:</b>") && !tip.contains("<b>template:</b>"));
        QCOMPARE(withTermsExplained("Close", "Take a look at it."), "");
    }
};

const SuiteEntry<HelpTest> helpTest;

} // namespace mortar::test

#include "help_test.moc"
