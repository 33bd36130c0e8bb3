#include "libcore/generate/generation.h"
#include "libui/dungeon/map_view.h"
#include "libui/start/start_page.h"
#include "libui/theme/theme.h"
#include "libui/widgets/card_list.h"
#include "libui/widgets/zoom_view.h"
#include "tests/support/folder.h"
#include "tests/support/own_rooms.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/jobs.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

double shareOfWindow(Driver& user, const QWidget* picture) {
    const QSize whole = user.window().size();
    return static_cast<double>(picture->width() * picture->height()) / (whole.width() * whole.height());
}

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

bool hasPicture(const QListWidget* cards, int card) {
    return !cards->item(card)->data(CardList::pictureRole).value<QImage>().isNull();
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    /// Under AddressSanitizer, this also finds any use of the page by its drawing thread.
    void theStartPageCanBeClosedWhileItsCardsAreDrawn() {
        auto page = std::make_unique<StartPage>();
        page->show();
        const QPointer<QListWidget> cards = page->findChild<QListWidget*>("jobs");
        QVERIFY(!hasPicture(cards, 0));
        page.reset();
        QVERIFY(cards.isNull());

        page = std::make_unique<StartPage>();
        page->show();
        const auto* again = page->findChild<QListWidget*>("jobs");
        QTRY_VERIFY_WITH_TIMEOUT(hasPicture(again, again->count() - 1), 120'000);
    }

    void theCardAboutFailingLayoutsShowsSome() {
        Driver user;
        user.inspection().setSeed(358240);
        user.window().begin({});
        user.clickRow("jobs", 2);
        user.settle();
        QVERIFY(user.inspection().shown()->attempt.number > 0);
    }

    void thePictureHasThreeFifthsOfASmallWindow() {
        const Folder folder;
        Driver user;
        QVERIFY(shareOfWindow(user, user.find("map")) >= 0.6);
        user.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(shareOfWindow(user, user.find("canvas")->parentWidget()) >= 0.6);
        user.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(shareOfWindow(user, user.find("graph")) >= 0.6);

        user.clickTab("Templates");
        QVERIFY(shareOfWindow(user, user.find("template")) >= 0.6);
        user.window().open(copyExample(folder));
        user.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(shareOfWindow(user, user.find("prefabs")->parentWidget()) >= 0.6);
        QCOMPARE(user.window().size(), QSize(1280, 720));
        QVERIFY(user.window().rect().contains(user.window().statusBar()->geometry()));
    }

    void theFaultsStayInSightBesideTheCures() {
        Driver user;
        describeADungeon(user, [&user](const QString& moment) {
            if (moment != "fault")
                return;
            user.settle();
            const QWidget* faults = user.find("findings");
            QVERIFY(user.find("applyCure")->isVisible());
            QCOMPARE(faults->visibleRegion().boundingRect().height(), faults->height());
        });
    }

    void lettersCanBeReadInBothThemes() {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QCOMPARE(palette.color(QPalette::Window).lightness() < 128, theme == Theme::Dark);
            for (const QPalette::ColorRole ink : {QPalette::WindowText, mutedInkRole, accentInkRole})
                for (const QPalette::ColorRole ground : {QPalette::Window, QPalette::Base, barRole})
                    QVERIFY(contrastOf(palette.color(ink), palette.color(ground)) >= 4.5);
            QVERIFY(contrastOf(palette.color(QPalette::HighlightedText), palette.color(accentRole)) >= 4.5);
        }
    }

    void aFirstRunOffersTheExamplesAndALaterOneReopensTheProject() {
        const Folder folder;
        {
            Driver user;
            user.window().begin({});
            user.settle();
            const auto* examples = user.find<QListWidget>("examples");
            for (int card = 0; card < examples->count(); ++card)
                QVERIFY(hasPicture(examples, card));
            user.clickRow("examples", 5);
            QVERIFY(user.find("map")->isVisible());
            user.pickFile(folder / "mine.mortar");
            user.press(QKeySequence::Save);
        }
        Driver user;
        user.window().begin({});
        QCOMPARE(user.recipe().name, "Shrine");
        QCOMPARE(user.document().path(), folder / "mine.mortar");
        user.command("startPage");
        QCOMPARE(user.find<QListWidget>("recent")->item(0)->text(), "mine.mortar");
        user.clickRow("jobs", 1);
        QVERIFY(user.find("chooseSourceFile")->isVisible());
    }

    void theSearchRunsACommandOfAnotherWorkspace() {
        Driver user;
        user.onDialog([&user] { user.write("layer new"); });
        user.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(user.find("canvas")->isVisible());
        QCOMPARE(user.studio().sheet().layers.size(), 2U);

        user.onDialog([&user] {
            user.write("no such thing");
            QVERIFY(user.find("emptyNote")->isVisible());
            user.press(Qt::Key_Escape);
        });
        user.press(Qt::CTRL | Qt::Key_K);
    }

    void theMinimapComesWhenSomeIsOutOfSightAndLeadsThere() {
        Driver user;
        auto* map = user.find<ZoomView>("map");
        auto* minimap = map->findChild<QWidget*>("minimap");
        QVERIFY(!minimap->isVisible());
        user.onDialog([&user] { user.write("boss"); });
        user.press(QKeySequence::Find);
        const Dungeon& shown = *user.inspection().shown();
        const Point boss = shown.objectOf("boss")->box.centre();
        QVERIFY(minimap->isVisible() && map->sight().contains(boss.x, boss.y));
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() - 12, minimap->height() / 2});
        QVERIFY(map->sight().left() > boss.x);
    }

    void theVerdictSaysWhatHolds() {
        Driver user;
        const auto* rules = user.find<QListWidget>("rules");
        QCOMPARE(rules->item(0)->text(), "Every room has a place");
        QCOMPARE(rules->item(1)->text(), "Water and coin chunks: 4 (at most 5)");
        QCOMPARE(rules->item(3)->text(), "Entrance to loop: left (not top or bottom)");
        user.command("Tutorial");
        user.settle();
        VERIFY_CONTAINS(user.textOf("attemptCount"), "The first attempt was accepted.");
    }

    void theGalleryFollowsALookThatIsUndone() {
        Driver user;
        user.clickRow("looks", 2, 1);
        user.clickTab("Gallery");
        user.settle();
        const auto* cards = user.find<QListWidget>("gallery");
        const QVariant before = cards->item(0)->data(CardList::pictureRole);
        user.press(QKeySequence::Undo);
        user.settle();
        QVERIFY(hasPicture(cards, 0) && cards->item(0)->data(CardList::pictureRole) != before);
        user.clickRow("gallery", cards->count() - 1);
        user.settle();
        QVERIFY(hasPicture(cards, cards->count() - 1));
    }

    void aPinOfAnotherSeedSaysSoAndLendsTheGalleryNoLook() {
        const auto firstCard = [](Driver& user) {
            user.clickTab("Gallery");
            user.settle();
            return user.find<QListWidget>("gallery")->item(0)->data(CardList::pictureRole);
        };
        Driver user;
        const QVariant usual = firstCard(user);
        Project project = user.document().project();
        project.pins = {{std::make_shared<const Dungeon>(generateDungeon(project.recipe, 5)), {"moss"}}};
        user.clickTab("Verdict");
        user.document().reset(std::move(project), {});
        user.settle();
        user.clickRow("pins", 0);
        QCOMPARE(user.find<MapView>("map")->caption(), "A pinned dungeon, of seed 5.");
        QCOMPARE(firstCard(user), usual);
    }

    void theGalleryDrawsTheDungeonsInSightInTheChosenOrder() {
        Driver user;
        user.choose("galleryOrder", "Rooms, most first");
        user.settle();
        const auto* cards = user.find<QListWidget>("gallery");
        QVERIFY(hasPicture(cards, 0) && !hasPicture(cards, cards->count() - 1));
        std::vector<std::size_t> rooms;
        for (const int card : {0, cards->count() - 1}) {
            user.clickRow("gallery", card);
            user.settle();
            QVERIFY(hasPicture(cards, card));
            rooms.push_back(user.inspection().shown()->layout().rooms.size());
        }
        QVERIFY(rooms[0] > rooms[1]);
    }
};

const SuiteEntry<ShellTest> shellTest;

} // namespace mortar::test

#include "shell_test.moc"
