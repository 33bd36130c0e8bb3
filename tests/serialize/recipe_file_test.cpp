#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace mortar::test {
namespace {

Recipe parsed(const QByteArray& bytes) {
    return decodeProject(bytes, "mine.json").project.recipe;
}

} // namespace

class RecipeFileTest : public QObject {
    Q_OBJECT

private slots:
    void filesAsTypedReadLikeCleanOnes() {
        const QByteArray clean = toBytes(printRecipe(builtInRecipe()));
        const auto with = [&clean](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(clean));
        for (const QByteArray& bytes : {clean, utf16, QByteArray("\xef\xbb\xbf" + with("\n", "\r\n")),
                                        with("[\n", "[ // note\n/* more */"), with("\n  ]", ",\n  ]"),
                                        with("\"top\"", "\"Top\""), with("\"restart\"", "\"RESTART\""),
                                        with(": 10", ": 10.0"), with(R"("to": "shop")", R"("to": " Shop")")})
            QVERIFY(parsed(bytes) == builtInRecipe());
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* before, const char* after, const char* message) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << message;
        };
        row("exit_tries", "exit_trys", R"(unknown key "exit_trys". Did you mean "exit_tries"?)");
        row("0.15", "15", "feature_chance: expected a number from 0 to 1, but found 15");
        row("0.15", "0,15", "line 8: write the number for \"feature_chance\" with a decimal point");
        row("\"planner\"", R"("chunk": [20, 20], "planner")", "the key \"chunk\" is given twice");
        row("\"version\": 3", "\"version\": 99", "version 99");
        row(R"("to": "shop")", R"("to": "shoop")",
            R"(links[7].to: there is no room "shoop". Did you mean "shop"?)");
        row("[3, 3]", "[3, 17]", "rooms[6] (loop).size[1]: expected a whole number from 1 to 16");
        row(R"("name": "hero")", R"("name": "fork")", "another room is already called \"fork\"");
        row(R"("name": "hero")", R"("name": "he\nro")", "control characters");
    }
    void mistakesAreNamed() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QFETCH(const QString, message);
        const QString said =
            errorOf([&] { parsed(toBytes(printRecipe(builtInRecipe())).replace(before, after)); });
        QVERIFY(said.startsWith("mine.json: "));
        VERIFY_CONTAINS(said, message);
    }
};

const SuiteEntry<RecipeFileTest> recipeFileTest;

} // namespace mortar::test

#include "recipe_file_test.moc"
