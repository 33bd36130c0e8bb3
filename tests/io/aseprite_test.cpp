#include "libcore/io/image_file.h"
#include "tests/support/aseprite.h"
#include "tests/support/suite.h"

namespace mortar::test {

class AsepriteTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatIsNoTextIsRepairedWithAWarning() {
        const LayeredImage file =
            decodeAseprite(SpriteWriter({1, 1}).layer({"gr\xfcn", Grid<Pixel>({1, 1})}).bytes(), "a.ase");
        VERIFY_CONTAINS(file.warnings.at(0), "is not UTF-8 text");
    }

    void layersKeepTheirNamesPlacesAndLooks() {
        const LayeredImage file =
            decodeLayers(SpriteWriter({4, 2})
                             .layer({"Grund", Grid<Pixel>({4, 2}, 0xff0000ff)})
                             .layer({"Möß", Grid<Pixel>({3, 1}, 0xffff0000), true, 51}, {-1, 1})
                             .layer({"notes", Grid<Pixel>({4, 2}, 0xffffffff), false})
                             .bytes(24),
                         "a.aseprite");
        QCOMPARE(file.layers.size(), 3U);
        QVERIFY(file.layers[1].name == "Möß" && file.layers[1].opacity == 51 && !file.layers[2].visible);
        QCOMPARE((file.image.pixels[{1, 1}]), 0xff3300ccU);
        QCOMPARE((file.image.pixels[{2, 1}]), 0xff0000ffU);
        QCOMPARE(file.grid, 24);
    }

    void anIndexedSpriteKeepsItsIndices() {
        const Palette colours{{0xff010203}, {0xff405060}, {0xff405060}};
        const Image image =
            decodeImage(SpriteWriter({2, 1}, colours).layer({"a", Grid<Pixel>({1, 1}, 2)}).bytes(), "a.ase");
        QVERIFY(image.palette == (Palette{{0x00010203}, colours[1], colours[2]}));
        QVERIFY((image.pixels[{0, 0}]) == 2 && (image.pixels[{1, 0}]) == 0);
    }

    void aHiddenGroupHidesItsLayers() {
        const Grid<Pixel> dot({1, 1}, 0xff112233);
        const LayeredImage file = decodeLayers(SpriteWriter({2, 1})
                                                   .layer({"group", {}, false})
                                                   .layer({"in", dot}, {}, 1)
                                                   .layer({"out", dot}, {1, 0})
                                                   .bytes(),
                                               "a.ase");
        QVERIFY((file.image.pixels[{0, 0}]) == 0 && (file.image.pixels[{1, 0}]) == 0xff112233);
    }

    void aBlendModeIsNamed() {
        const LayeredImage file = decodeLayers(
            SpriteWriter({1, 1}).layer({"glow", Grid<Pixel>({1, 1})}, {}, 0, 2).bytes(), "a.ase");
        VERIFY_CONTAINS(file.warnings.at(0), "a.ase: the layer \"glow\" has a blend mode");
    }

    void aFileCutShortAnywhereIsRefused() {
        const QByteArray whole =
            SpriteWriter({4, 2}, {{}, black}).layer({"a", Grid<Pixel>({4, 2}, 1)}).bytes();
        for (qsizetype length = 6; length < whole.size(); ++length)
            VERIFY_CONTAINS(errorOf([&] { decodeImage(whole.left(length), "a.ase"); }),
                            "a.ase: the image is damaged");
    }
};

const SuiteEntry<AsepriteTest> asepriteTest;

} // namespace mortar::test

#include "aseprite_test.moc"
