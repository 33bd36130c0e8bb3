#include "libcore/base/text/keywords.h"
#include "libcore/generate/generation.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

#include <sstream>

namespace mortar::test {
namespace {

/// Of all that a layout is made of, and of nothing that furnishing may change.
QByteArray digestOfPlan(const Recipe& recipe, const Layout& layout) {
    std::ostringstream text;
    for (const Room& room : layout.rooms) {
        text << (room.spec == none ? "" : recipe.rooms[room.spec].name) << ' ' << room.box.x << ' '
             << room.box.y << ' ' << room.box.width << ' ' << room.box.height << ' '
             << (room.isFiller ? drawingOf(layout, room, DrawingKind::Pattern) : "");
        forEachPoint(room.box, [&](Point chunk) { text << ' ' << keywordOf(room.contentAt(chunk)); });
        text << '\n';
    }
    for (const Door& door : layout.doors) {
        const Rect tiles = doorTiles(door, recipe.chunk);
        text << door.from << ' ' << door.to << ' ' << keywordOf(door.side) << ' '
             << toTexts(gateOf(layout, door).lock).join(u',').toStdString() << ' ' << tiles.x << ' '
             << tiles.y << '\n';
    }
    return QCryptographicHash::hash(text.str().c_str(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

class CastlePlansTest : public QObject {
    Q_OBJECT

private slots:
    /// Each line of the file has a seed, its accepted attempt and its layout's digest, from release 0.1.0.
    void everySeedKeepsItsPlan() {
        QFile pinned(MORTAR_SOURCE "/tests/generate/castle_plans.txt");
        QVERIFY(pinned.open(QIODevice::ReadOnly | QIODevice::Text) && !pinned.atEnd());
        while (!pinned.atEnd()) {
            const QByteArrayList words = pinned.readLine().trimmed().split(' ');
            const Dungeon dungeon = generateDungeon(builtInRecipe(), words.at(0).toUInt());
            QCOMPARE(dungeon.attempt.number, words.at(1).toInt());
            QCOMPARE(digestOfPlan(dungeon.recipe, dungeon.layout()), words.at(2));
        }
    }
};

const SuiteEntry<CastlePlansTest> castlePlansTest;

} // namespace mortar::test

#include "castle_plans_test.moc"
