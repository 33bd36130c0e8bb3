#include "libcore/base/random.h"
#include "libcore/image/layers.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace mortar::test {

class CompositingTest : public QObject {
    Q_OBJECT

private slots:
    void blendingAgreesWithQt() {
        Random random(1, Stream::Art);
        for (int round = 0; round < 2000; ++round) {
            const auto over = static_cast<Pixel>(random.next());
            Grid<Pixel> ours({1, 1}, static_cast<Pixel>(random.next()) | 0x20000000U);
            QImage theirs(1, 1, QImage::Format_RGBA64_Premultiplied);
            theirs.setPixelColor(0, 0, QColor::fromRgba(ours[{}]));
            QPainter(&theirs).fillRect(theirs.rect(), QColor::fromRgba(over));
            blend(ours, {}, {Grid<Pixel>({1, 1}, over)}, cellAt({}));
            const QRgb expected = theirs.pixelColor(0, 0).rgba();
            for (const int shift : {0, 8, 16, 24})
                QVERIFY(std::abs(qBlue(ours[{}] >> shift) - qBlue(expected >> shift)) <= 1);
        }
    }
};

const SuiteEntry<CompositingTest> compositingTest;

} // namespace mortar::test

#include "compositing_test.moc"
