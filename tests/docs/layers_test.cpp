#include "libcore/io/files/input_file.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace mortar::test {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    /// The order is that of the table in the manual, so the page cannot drift from the code.
    void includesPointUpTheTableOfFolders() {
        QStringList layers;
        const QString page = readFile(MORTAR_SOURCE "/docs/architecture.md", 1);
        for (const QRegularExpressionMatch& row :
             QRegularExpression(R"(\n\| `(libcore/[a-z]+|libui|app)` \|)").globalMatch(page))
            layers << row.captured(1) + u'/';
        const auto layerOf = [&layers](const QString& path) {
            return std::find_if(layers.begin(), layers.end(),
                                [&path](const QString& layer) { return path.startsWith(layer); });
        };
        int includes = 0;
        for (const char* top : {"/libcore", "/libui", "/app"}) {
            for (QDirIterator files(MORTAR_SOURCE + QString(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = QDir(MORTAR_SOURCE).relativeFilePath(files.next());
                QVERIFY2(layerOf(path) != layers.end(), qPrintable(path));
                for (const QRegularExpressionMatch& include :
                     QRegularExpression(R"(#include "(.*\.h)\")")
                         .globalMatch(readFile(files.filePath(), 1))) {
                    QVERIFY2(layerOf(include.captured(1)) <= layerOf(path),
                             qPrintable(path + u' ' + include.captured()));
                    ++includes;
                }
            }
        }
        QVERIFY(includes > 500);
    }
};

const SuiteEntry<LayersTest> layersTest;

} // namespace mortar::test

#include "layers_test.moc"
