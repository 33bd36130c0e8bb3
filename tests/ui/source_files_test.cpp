#include "libcore/io/json/project_loading.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "tests/app/mortar.h"
#include "tests/support/artists_files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QtWidgets>

namespace mortar::test {
namespace {

void importArtistsTileset(Driver& user, const Folder& folder) {
    user.acceptDialog();
    user.window().open(writeArtistsTileset(folder));
}

void paintCorner(Driver& user) {
    user.press(Qt::Key_B);
    user.clickAt("canvas", {3.5, 3.5});
}

void saveProjectAs(Driver& user, const QString& path) {
    user.pickFile(path);
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
}

void saveOverTileset(Driver& user, const Folder& folder) {
    user.pickFile(folder / "art.tsx");
    user.answerMessage("Yes");
    user.answerMessage("Replace");
    user.command("saveSheet");
}

/// Exports a map that refers to the artist's tileset, and returns the dialog's note.
QString exportLinked(Driver& user, const Folder& folder) {
    QString note;
    user.press(Qt::CTRL | Qt::Key_1);
    user.settle();
    user.onDialog([&] {
        user.type("exportFolder", folder.path());
        user.type("exportName", "map.tmj");
        user.choose("exportFormat", "Tiled map as JSON (.tmj)");
        if (!user.find<QCheckBox>("exportLinksTileset")->isChecked())
            user.click("exportLinksTileset");
        user.settle();
        note = user.textOf("exportNote");
        user.click("exportNow");
    });
    user.command("export");
    return note;
}

/// The ids in the artist's tileset of the tiles of a layer of that map; -1 for Mortar's own.
std::set<int> linkedIds(const Folder& folder, const char* name) {
    const Json map = jsonOf(folder.read("map.tmj"), "map.tmj");
    const int first = map["tilesets"].back()["firstgid"];
    std::set<int> ids;
    for (const Json& layer : map["layers"])
        for (const int gid : layer["name"] == name ? layer["data"] : Json::array())
            if (gid != 0)
                ids.insert(std::max(gid - first, -1));
    return ids;
}

} // namespace

/// The window and the files that sheets, palettes and recipes were read from.
class SourceFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { resetSettings(); }

    void savingASheetKeepsItsTilesetsAnimations() {
        const Folder folder;
        Driver user;
        importArtistsTileset(user, folder);
        paintCorner(user);
        saveOverTileset(user, folder);
        QCOMPARE(folder.read("art.tsx"), artistsTsx);
        QVERIFY(loadTileset(folder / "art.tsx").sheet.image == user.studio().image());
        // The sheet is as its file has it again, so the next change there is no conflict.
        folder.write("pictures.png", encodePng(artistsImage(99)));
        QTRY_VERIFY(user.studio().image() == artistsImage(99));
    }

    void aSheetThatChangedWhileMortarWasClosedIsReadAgain() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkdir("saves"));
        const QString project = folder / "saves/p.mortar";
        {
            Driver user;
            importArtistsTileset(user, folder);
            saveProjectAs(user, folder / "first.mortar");
            saveProjectAs(user, project);
        }
        QVERIFY(folder.read("saves/p.mortar").contains(R"("source": "../art.tsx")"));
        folder.write("pictures.png", encodePng(artistsImage(99)));
        {
            Driver user;
            user.window().open(project);
            QVERIFY(user.document().art().sheets.at(1).image == artistsImage(99));
            user.press(Qt::CTRL | Qt::Key_2);
            paintCorner(user);
            user.press(QKeySequence::Save);
        }
        folder.write("pictures.png", encodePng(artistsImage(200)));
        const Image painted = loadProject(project).project.art.sheets.at(1).image;
        Driver user;
        user.answerMessage("Keep My Edits");
        user.window().open(project);
        VERIFY_CONTAINS(user.lastMessage(), "art.tsx, and you have edited it here too");
        user.press(QKeySequence::Save);
        user.window().open(project);
        QVERIFY(user.document().art().sheets.at(1).image == painted && !user.window().isWindowModified());
    }

    void aMapRefersToTilesWhoseRolesWereAssignedHere() {
        const Folder folder;
        Driver user;
        importArtistsTileset(user, folder);
        user.document().changeRoles(1, {}, [](Sheet& sheet) {
            sheet.roles["floor"] = {{3, 1}};
            sheet.pieces = {{"wall", "rpgmaker"}};
        });
        Sheet taller = user.studio().sheet();
        taller.image.pixels.growToHold({0, 0, 32, 24});
        taller.image.pixels.fill({0, 16, 32, 8}, black.argb);
        user.document().changeSheet(1, taller, {});
        folder.write("pictures.png", encodePng(taller.image));
        user.click("useInDungeon");
        VERIFY_CONTAINS(exportLinked(user, folder), "that are cut from pieces");
        // Doors are built in.
        QCOMPARE(linkedIds(folder, "floor"), (std::set{-1, 7}));
        QVERIFY(linkedIds(folder, "walls").size() < 9);

        user.press(Qt::CTRL | Qt::Key_2);
        saveOverTileset(user, folder);
        QVERIFY(!exportLinked(user, folder).contains("pieces"));
        QVERIFY(linkedIds(folder, "walls").size() > 9);
    }

    void recipesAndProjectsKeepTheirComments() {
        const Folder folder;
        Driver user;
        const QByteArray comment = "// Do not add rooms.\n";
        user.window().open(folder.write("r.json", comment + toBytes(printRecipe(builtInRecipe("tutorial")))));
        user.press(Qt::CTRL | Qt::Key_3);
        user.pickFile(folder / "r.json");
        user.answerMessage("Yes");
        user.command("saveRecipe");
        QVERIFY(user.status().startsWith("Saved") && folder.read("r.json").startsWith(comment));

        user.answerMessage("Discard");
        user.window().open(folder.write("p.mortar", comment + toBytes(printProject({builtInRecipe()}))));
        user.document().changeLook({"moss"});
        user.press(QKeySequence::Save);
        QVERIFY(folder.read("p.mortar").startsWith(comment) && folder.read("p.mortar").contains("moss"));
    }

    void aPaletteKeepsItsNames() {
        const Folder folder;
        Driver user;
        user.acceptDialog();
        user.window().open(folder.write("mine.gpl", "GIMP Palette\n# by Kim\n1 2 3 Night\n"));
        importArtistsTileset(user, folder);
        user.pickFile(folder / "mine.gpl");
        user.answerMessage("Yes");
        user.command("exportPalette");
        VERIFY_CONTAINS(QString(folder.read("mine.gpl")), "# by Kim\n10 0 0 Night\n");
    }
};

const SuiteEntry<SourceFilesTest> sourceFilesTest;

} // namespace mortar::test

#include "source_files_test.moc"
