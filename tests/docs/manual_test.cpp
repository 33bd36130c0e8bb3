#include "libcore/art/roles.h"
#include "libcore/io/files/input_file.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/help/glossary.h"
#include "libui/help/manual_view.h"
#include "tests/app/mortar.h"
#include "tests/support/own_rooms.h"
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

    /// In order, in one folder, with the example rooms and with the page's JSON example as mine.json.
    void everyCommandRuns() {
        QFETCH(const QString, page);
        const QString text = readFile(page, 1);
        const Folder folder;
        copyExample(folder);
        copyExample(folder, "mines");
        for (const QString& example : capturesIn(text, "^```json\n([^`]*)```"))
            folder.write("mine.json", example.toUtf8());
        for (QString& line : capturesIn(text, "^mortar (.*?)(?: +# .*)?$")) {
            const Run run = runMortar(folder, line.replace(u'\'', u'"'));
            QVERIFY2(run.status == 0, qUtf8Printable(line + u'\n' + run.errors));
        }
        const QString usage = runProgram(folder, "bash", {MORTAR_SOURCE "/dev", "help"}).output;
        for (const QString& command : capturesIn(text, "(\\./dev [a-z-]+)"))
            VERIFY_CONTAINS(usage, command + u' ');
    }

    void everyLinkLeadsToAFileOrAHeading() {
        QStringList broken;
        for (const QString& page : pages() + QStringList{MORTAR_SOURCE "/CHANGELOG.md"}) {
            for (const QString& link : capturesIn(readFile(page, 1), R"(\]\(([\w./#-]+)\))")) {
                const QString file =
                    link.startsWith(u'#') ? page : QFileInfo(page).dir().filePath(link.section(u'#', 0, 0));
                const QString anchor = link.section(u'#', 1);
                const auto isNamed = [&anchor](const QString& heading) {
                    return ui::anchorOf(heading) == anchor;
                };
                if (!QFileInfo::exists(file) ||
                    (!anchor.isEmpty() &&
                     std::ranges::none_of(capturesIn(readFile(file, 1), "^#+ (.*)"), isNamed)))
                    broken << QFileInfo(page).fileName() + ": " + link;
            }
        }
        QCOMPARE(broken.join(", "), "");
    }

    /// `./dev schema` sets the variable.
    void theGlossaryIsThatOfTheToolTips() {
        std::vector<ui::GlossaryTerm> terms = ui::glossary();
        std::ranges::sort(terms, {}, [](const ui::GlossaryTerm& term) { return term.name().toLower(); });
        QString page = "# Glossary\n\nThe window shows these meanings too, when you point at a label or a "
                       "control that uses the term.\n\n| Term | Meaning |\n|---|---|\n";
        for (const ui::GlossaryTerm& term : terms)
            page += "| **" + term.name() + "** | " + term.meaning + " |\n";
        const QString path = MORTAR_SOURCE "/docs/glossary.md";
        if (qEnvironmentVariableIsSet("MORTAR_WRITE_SCHEMA"))
            writeFiles({{path, page.toUtf8()}});
        QVERIFY2(readFile(path, 1) == page.toUtf8(), "run ./dev schema");
    }

    void everyRoleIsListed() {
        const QStringList listed = capturesIn(readFile(MORTAR_SOURCE "/docs/roles.md", 1), "`([^`]+)`");
        QStringList missing;
        for (const std::string& role : roleNames()) {
            const auto door = doorPartOf(role);
            if (!listed.contains(door ? toText(nameOfDoorPart(door->first)) + " SIDE" : toText(role)))
                missing << toText(role);
        }
        QCOMPARE(missing.join(", "), "");
    }

    void everyCommandAndFlagIsInTheReference() {
        const Folder folder;
        const QString reference = readFile(MORTAR_SOURCE "/docs/command-line.md", 1);
        const QStringList commands = capturesIn(runMortar(folder, "--help").output, "^  ([a-z]+) ");
        const QString manPage = readFile(MORTAR_SOURCE "/resources/desktop/mortar.1", 1);
        QCOMPARE(commands,
                 capturesIn(manPage.section(".SH COMMANDS", 1).section(".SH ", 0, 0), "^\\.B ([a-z]+)"));
        QVERIFY(commands.contains("generate"));
        QSet<QString> offered;
        for (const QString& command : commands) {
            const QStringList flags =
                capturesIn(runMortar(folder, command + " --help").output, "^  (--[a-z-]+)");
            QVERIFY2(flags.contains("--json"), qPrintable(command));
            offered += QSet(flags.begin(), flags.end());
        }
        const QStringList described = capturesIn(reference, "`(--[a-z-]+)");
        QCOMPARE(QSet(described.begin(), described.end()), offered << "--help");
    }

    void theFirstProgramIsTheOneThatIsBuiltAndDrawsTiles() {
        const QString program = readFile(MORTAR_SOURCE "/docs/examples/first.c", 1);
        QCOMPARE(capturesIn(readFile(MORTAR_SOURCE "/docs/first-game.md", 1), "^```c\n([^`]*)```").value(0),
                 program);
        QVERIFY(program.count(u'\n') <= 20);
        const Folder folder;
        QCOMPARE(runMortar(folder, "pack castle --palette moss --tileset keep -o castle.pack").status, 0);
        const Run run = runProgram(
            folder, "sh",
            {"-c", R"("$0" <castle.pack)", QFileInfo(MORTAR_PROGRAM).dir().filePath("tests/first")});
        QVERIFY(run.status == 0 && run.output.count("of keep-moss-") > 5000);
    }

    void recipesFitTheirSchema() {
        const Folder folder;
        QStringList arguments{"-m", "jsonschema",
                              "-i", fixture("recipe-version-1.json"),
                              "-i", fixture("recipe-version-2.json"),
                              "-i", copyExample(folder),
                              "-i", copyExample(folder, "mines")};
        for (const QString& name :
             toTexts(builtInRecipeNames()) +
                 QStringList{fixture("recipe-version-1.json"), fixture("recipe-version-2.json")})
            arguments << "-i"
                      << folder.write(QFileInfo(name).baseName(),
                                      toBytes(printRecipe(loadProject(name).project.recipe)));
        const Run check = runProgram(folder, "/usr/bin/python3",
                                     arguments << MORTAR_SOURCE "/docs/schemas/recipe.schema.json");
        QVERIFY2(check.status == 0, qUtf8Printable(check.errors));
    }
};

const SuiteEntry<ManualTest> manualTest;

} // namespace mortar::test

#include "manual_test.moc"
