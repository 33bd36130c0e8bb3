#include "libcore/io/palette/palette_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace mortar::test {
namespace {

QString hexOf(const Palette& colours) {
    QStringList words;
    for (const Colour colour : colours)
        words.push_back(QString::fromStdString(toHex(colour)));
    return words.join(u' ');
}

} // namespace

class PaletteFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatComesBackTheSame() {
        const Palette opaque{{0xff102030}, {0xffffffff}, {0xff102030}, black};
        for (const QString& extension : paletteExtensions()) {
            for (const Palette& colours :
                 {opaque, Palette{{0xff010203}, {0x00aabbcc}}, Palette(256, black)}) {
                Messages warnings;
                // The name says nothing: formats are told apart by content.
                QCOMPARE(
                    hexOf(parsePalette(encodePalette(colours, "x." + extension, warnings), "x.bin").colours),
                    hexOf(colours));
                QVERIFY(warnings.empty());
            }
        }
    }

    void filesAsTypedReadLikeCleanOnes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("gimp") << QByteArray(
            "\xef\xbb\xbfGIMP Palette\r\nName: x\r\n# note\r\n\r\n  1\t2 3 first\r\n255 0 16");
        QTest::newRow("jasc") << QByteArray("JASC-PAL\n0100\n2\n1 2 3\n255 0 16\n\n");
        QTest::newRow("hex") << QByteArray(" #010203 \n\n0xFF0010, // red\n");
        QTest::newRow("paint.net") << QByteArray("; note\rFF010203\rFFFF0010\r");
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"010203\nff0010"));
        QTest::newRow("dos") << QByteArray("JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n255 0 16\r\n\x1a old bytes");
        QTest::newRow("padded") << QByteArray("010203\r\nff0010\r\n").leftJustified(128, 0);
        QTest::newRow("ase") << QByteArray::fromHex(
            "41534546 00010000 00000003 c001 00000002 0000"
            "0001 00000014 0000 52474220 3b808081 3c008081 3c40c0c1 0002"
            "0001 00000014 0000 52474220 3f800000 00000000 3d808081 0002");
        QTest::newRow("aco") << QByteArray::fromHex(
            "0001 0002 0000 0101 0202 0303 0000 0000 ffff 0000 1010 0000");
        QTest::newRow("aco with names") << QByteArray::fromHex(
            "0002 0002 0000 0101 0202 0303 0000 00000002 0061 0000 0000 ffff 0000 1010 0000 00000001 0000");
        QTest::newRow("riff") << QByteArray::fromHex(
            "52494646 1c000000 50414c20 64617461 0c000000 0003 0200 01020300 ff001000");
    }
    void filesAsTypedReadLikeCleanOnes() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(hexOf(parsePalette(bytes, "x").colours), "#010203 #ff0010");
    }

    void aTableOfGreysIsNoText() {
        const Palette greys{{0xff333333}, {0xff666666}, {0xff999999}};
        Messages warnings;
        QVERIFY(parsePalette(encodePalette(greys, "g.act", warnings), "g.act").colours == greys);
    }

    void sixBitTablesAreAsBrightAsTheirScreens() {
        const QByteArray table = QByteArray::fromHex("3f2a15").leftJustified(768, 0);
        QCOMPARE(parsePalette(table, "game.pal").colours[0].argb, 0xffffaa55);
        QCOMPARE(parsePalette(table, "night.act").colours[0].argb, 0xff3f2a15);
    }

    void printersColoursAreConvertedWithAWarning() {
        const PaletteFile file = parsePalette(
            QByteArray::fromHex(
                "0001 0003 0002 0000 ffff ffff ffff 0007 1535 1f90 1b4d 0000 0008 2710 0000 0000 0000"),
            "a.aco");
        QCOMPARE(hexOf(file.colours), "#00ffff #ff0000 #000000");
        VERIFY_CONTAINS(file.warnings.at(0), "2 colours were converted");
        VERIFY_CONTAINS(errorOf([] { parsePalette(QByteArray::fromHex("0001 0003 0002"), "a.aco"); }),
                        "cut short");
    }

    void messagesHoldNoControlBytes() {
        VERIFY_CONTAINS(errorOf([] { parsePalette("a\x1b[2J\x07z", "x.hex"); }), "a␛[2J␇z");
    }

    void aGimpPaletteHasThreeChannels() {
        Messages warnings;
        QCOMPARE(encodePalette({{0x80010203}}, "x.gpl", warnings),
                 "GIMP Palette\nName: x\n#\n1 2 3\t01020380\n");
    }

    void aWrongCountIsAWarning() {
        const PaletteFile file = parsePalette("JASC-PAL\n0100\n5\n1 2 3\n", "short.pal");
        QCOMPARE(file.colours.size(), 1U);
        VERIFY_CONTAINS(file.warnings.at(0), "short.pal: the header promises 5 colours, but there are 1");
    }

    void errorsNameTheFileAndLine() {
        VERIFY_CONTAINS(errorOf([] { parsePalette("GIMP Palette\n1 2 3\n1 300 3\n", "a.gpl"); }),
                        "a.gpl: line 3");
        VERIFY_CONTAINS(errorOf([] { parsePalette("", "a.gpl"); }), "no colours");
        VERIFY_CONTAINS(errorOf([] { parsePalette(QByteArray("aabbcc\n").repeated(257), "a.hex"); }),
                        "the limit is 256");
    }
};

const SuiteEntry<PaletteFileTest> paletteFileTest;

} // namespace mortar::test

#include "palette_file_test.moc"
