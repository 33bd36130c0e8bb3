#include "libcore/io/draw/sketch.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

/// On a white picture of 300x200.
QImage labelled(const std::function<void(Sketch&)>& ask) {
    QImage picture(300, 200, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    Sketch sketch(painter, {1, 1}, picture.rect(), english);
    ask(sketch);
    sketch.drawLabels();
    return picture.copy();
}

} // namespace

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void aNameGivesWayToADoor() {
        const QImage blank = labelled([](Sketch&) {});
        const QRect door(140, 16, 20, 12);
        const auto name = [](Sketch& sketch) {
            sketch.labelWithin({100, 20, 100, 80}, Message("hall"), Qt::red);
        };
        const QImage moved = labelled([&](Sketch& sketch) {
            sketch.keepClear(door);
            name(sketch);
        });
        QVERIFY(labelled(name).copy(door) != blank.copy(door));
        QVERIFY(moved != blank && moved.copy(door) == blank.copy(door));
    }

    void aRoomWhoseTopIsOutOfSightKeepsItsName() {
        QVERIFY(labelled([](Sketch& sketch) {
                    sketch.labelWithin({-400, -300, 500, 400}, Message("hall"), Qt::red);
                }) != labelled([](Sketch&) {}));
    }
};

const SuiteEntry<LabelsTest> labelsTest;

} // namespace mortar::test

#include "labels_test.moc"
