#include "libcore/io/threads.h"
#include "tests/support/in_game.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {

class SharedPackTest : public QObject {
    Q_OBJECT

private slots:
    void manyThreadsGetWhatOneDoes() {
        for (const Recipe& recipe : {builtInRecipe(), builtInRecipe("temple"),
                                     ofPrefabs(randomTree(6, 1), sourceOf(usualRooms()), 0, 2)}) {
            const QByteArray bytes = packOf({recipe, {}, {}, {"moss", "keep"}});
            const OpenedPack pack = openPack(bytes);
            std::vector<std::string> found(12);
            onThreads(4).forEach(12,
                                 [&](int seed) { found[seed] = mortar_json(generateIn(pack, seed).get()); });
            for (const Seed seed : {0, 5, 11})
                QVERIFY(found[seed] == mortar_json(generateIn(openPack(bytes), seed).get()));
        }
    }
};

const SuiteEntry<SharedPackTest> sharedPackTest;

} // namespace mortar::test

#include "shared_pack_test.moc"
