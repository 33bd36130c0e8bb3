#include "libcore/art/built_ins.h"
#include "libcore/project/project_file.h"
#include "libcore/project/recipe_writer.h"
#include "tests/app/mortar.h"
#include "tests/support/recipes.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

QStringList pages() {
    QStringList paths{MORTAR_SOURCE "/README.md"};
    for (const QFileInfo& page : QDir(MORTAR_SOURCE "/docs").entryInfoList({"*.md"}))
        paths << page.filePath();
    return paths;
}

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandRuns_data() {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages())
            QTest::newRow(qPrintable(QFileInfo(page).fileName())) << page;
    }

    /// In order, in one folder, with the page's JSON example as mine.json.
    void everyCommandRuns() {
        QFETCH(const QString, page);
        const QString text = readFile(page, 1);
        const Folder folder;
        for (const QString& example : capturesIn(text, "^```json\n([^`]*)```"))
            folder.write("mine.json", example.toUtf8());
        for (QString& line : capturesIn(text, "^mortar (.*?)(?: +# .*)?$")) {
            const Run run = runMortar(folder, line.replace(u'\'', u'"'));
            QVERIFY2(run.status == 0, qUtf8Printable(line + u'\n' + run.errors));
        }
        const QString usage = runProgram(folder, "bash", {MORTAR_SOURCE "/dev", "help"}).output;
        for (const QString& command : capturesIn(text, "(\\./dev [a-z-]+)"))
            VERIFY_CONTAINS(usage, command + u' ');
        for (const QString& link : capturesIn(text, R"(\]\(([a-zA-Z./-]+)[#)])"))
            QVERIFY2(QFileInfo(page).dir().exists(link), qPrintable(link));
    }

    void everyCommandAndFlagIsInTheReference() {
        const Folder folder;
        const QString reference = readFile(MORTAR_SOURCE "/docs/command-line.md", 1);
        for (const QString& command : capturesIn(runMortar(folder, "--help").output, "^  ([a-z]+) ")) {
            VERIFY_CONTAINS(readFile(MORTAR_SOURCE "/resources/desktop/mortar.1", 1), ".B " + command);
            for (const QString& flag :
                 capturesIn(runMortar(folder, command + " --help").output, "^  (--[a-z-]+)"))
                QVERIFY2(reference.contains(flag), qPrintable(flag));
        }
    }

    void recipesFitTheirSchema() {
        const Folder folder;
        QStringList arguments{"-m", "jsonschema", "-i", fixture("recipe-version-1.json")};
        for (const QString& name : builtInRecipeNames() + QStringList{fixture("recipe-version-1.json")})
            arguments << "-i" << folder.write(QFileInfo(name).baseName(), printRecipe(builtInRecipe(name)));
        const Run check = runProgram(folder, "/usr/bin/python3",
                                     arguments << MORTAR_SOURCE "/docs/schemas/recipe.schema.json");
        QVERIFY2(check.status == 0, qUtf8Printable(check.errors));
    }
};

const SuiteEntry<ManualTest> manualTest;

} // namespace mortar::test

#include "manual_test.moc"
