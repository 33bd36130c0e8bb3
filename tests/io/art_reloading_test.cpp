#include "libcore/io/art_reloading.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/look_import.h"
#include "tests/support/artists_files.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace mortar::test {

class ArtReloadingTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        project_ = {builtInRecipe()};
        Messages warnings;
        importLook({folder_.write("dusk.hex", "102030\n405060\n").toStdString(),
                    writeArtistsTileset(folder_).toStdString()},
                   {}, project_.art, warnings);
    }

    void whatChangedInTheFilesArrivesBesideWhatWasEditedHere() {
        sheet().roles["barrel"] = {{3, 1}};
        save();
        folder_.write("pictures.png", encodePng(artistsImage(99)));
        folder_.write("dusk.hex", "ff0000\n405060\n");
        QCOMPARE(reopen(), "");
        QVERIFY(sheet().image == artistsImage(99) && sheet().draws("barrel"));
        QCOMPARE(project_.art.palettes[0].colours[0].argb, 0xffff0000);
    }

    void paintFromHereIsNeverReplacedUnasked() {
        sheet().image = artistsImage(50);
        save();
        folder_.write("art.tsx", QByteArray(artistsTsx).replace("torch", "barrel"));
        QCOMPARE(reopen(), "");
        QVERIFY(sheet().image == artistsImage(50) && sheet().draws("barrel"));
        folder_.write("pictures.png", encodePng(artistsImage(99)));
        VERIFY_CONTAINS(reopen(), "has been edited too");
        QVERIFY(sheet().image == artistsImage(50));
    }

    void aBrokenSourceIsNamedAndAMissingOneIsNot() {
        save();
        folder_.write("pictures.png", "half a file");
        QVERIFY(QFile::remove(folder_ / "dusk.hex"));
        const QString said = reopen();
        QVERIFY(said.contains("pictures.png") && !said.contains("dusk") && sheet().image == artistsImage());
    }

    void withoutDigestsTheNewerFileIsUsed() {
        sheet().digests = {};
        sheet().image = artistsImage(50);
        save();
        for (const int hours : {-1, 1}) {
            std::filesystem::last_write_time(QFileInfo(folder_ / "pictures.png").filesystemFilePath(),
                                             std::filesystem::file_time_type::clock::now() +
                                                 std::chrono::hours(hours));
            QCOMPARE(reopen().contains("is newer than its copy"), hours > 0);
            QVERIFY(sheet().image == (hours > 0 ? artistsImage() : artistsImage(50)));
        }
    }

    void aProjectNamesItsSourcesFromItsOwnFolder() {
        const std::string elsewhere = realFolderOf(folder_ / "saves/p.mortar");
        const std::string text = printProject(project_, elsewhere);
        QVERIFY(text.find(R"("../art.tsx")") != std::string::npos);
        QVERIFY(text.find(realFolderOf(folder_ / "p")) == std::string::npos);
        QVERIFY(parseProject(text, "p", elsewhere).project.art == project_.art);
        // Earlier releases wrote absolute paths.
        QVERIFY(parseProject(printProject(project_), "p", elsewhere).project.art == project_.art);
    }

private:
    Sheet& sheet() { return project_.art.sheets[0]; }
    void save() const {
        folder_.write("p.mortar", toBytes(printProject(project_, realFolderOf(folder_ / "p.mortar"))));
    }
    /// Returns the warnings.
    QString reopen() {
        OpenedFile file = loadProject(folder_ / "p.mortar");
        const Messages warnings = reloadArt(file, folder_ / "p.mortar");
        project_ = std::move(file.project);
        return textOf(joined(warnings, "\n"));
    }

    Folder folder_;
    Project project_;
};

const SuiteEntry<ArtReloadingTest> artReloadingTest;

} // namespace mortar::test

#include "art_reloading_test.moc"
