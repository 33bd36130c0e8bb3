#include "libcore/io/image_file.h"
#include "tests/support/aseprite.h"
#include "tests/support/suite.h"

#include <QPainter>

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

    void aBlendModeIsDrawn_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("same");
        for (const auto& [mode, same] : {std::pair(1, QPainter::CompositionMode_Multiply),
                                         {2, QPainter::CompositionMode_Screen},
                                         {3, QPainter::CompositionMode_Overlay},
                                         {4, QPainter::CompositionMode_Darken},
                                         {5, QPainter::CompositionMode_Lighten},
                                         {6, QPainter::CompositionMode_ColorDodge},
                                         {7, QPainter::CompositionMode_ColorBurn},
                                         {8, QPainter::CompositionMode_HardLight},
                                         {9, QPainter::CompositionMode_SoftLight},
                                         {10, QPainter::CompositionMode_Difference},
                                         {11, QPainter::CompositionMode_Exclusion},
                                         {16, QPainter::CompositionMode_Plus}})
            QTest::addRow("%d", mode) << mode << static_cast<int>(same);
    }

    /// Over an opaque backdrop, these modes are the same in Qt.
    void aBlendModeIsDrawn() {
        QFETCH(const int, mode);
        QFETCH(const int, same);
        const LayeredImage file =
            decodeLayers(SpriteWriter({1, 1})
                             .layer({"back", Grid<Pixel>({1, 1}, 0xffc86428)})
                             .layer({"glow", Grid<Pixel>({1, 1}, 0xff50b478)}, {}, 0, mode)
                             .bytes(),
                         "a.ase");
        QImage expected(1, 1, QImage::Format_ARGB32_Premultiplied);
        expected.fill(0xffc86428);
        QPainter painter(&expected);
        painter.setCompositionMode(static_cast<QPainter::CompositionMode>(same));
        painter.fillRect(0, 0, 1, 1, QColor(0x50b478));
        for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
            QVERIFY(std::abs(channel(file.image.pixels[{0, 0}]) - channel(expected.pixel(0, 0))) <= 2);
        VERIFY_CONTAINS(file.warnings.at(0),
                        "a.ase: it has a blend mode or a translucent group, so its layers are merged");
    }

    void aGroupIsComposedBeforeItIsFaded() {
        QByteArray bytes = SpriteWriter({1, 1})
                               .layer({"group", {}, true, 128})
                               .layer({"red", Grid<Pixel>({1, 1}, 0xffff0000)}, {}, 1)
                               .layer({"grey", Grid<Pixel>({1, 1}, 0xff808080)}, {}, 1, 13)
                               .bytes();
        // Grey has no saturation, and red a luminosity of 0.3.
        QCOMPARE(decodeImage(bytes, "a.ase").colourAt({}).argb & 0xfffcfcfc, 0xff4c4c4c);
        constexpr int flagsAt = 14;
        bytes[flagsAt] = 3;
        QCOMPARE(decodeImage(bytes, "a.ase").colourAt({}).argb & 0xfffcfcfc, 0x804c4c4c);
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
