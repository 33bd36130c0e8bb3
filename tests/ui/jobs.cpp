#include "tests/ui/jobs.h"

#include "libcore/art/looks.h"
#include "tests/ui/studio_jobs.h"

#include <QTest>
#include <QtWidgets>

namespace mortar::test {

void cureTheCastle(Driver& user, const Snap& snap) {
    user.clickRow("attempts", 0);
    snap("cornered");
    user.clickTab("Charts");
    snap("heat");
    user.clickTab("Suggestions");
    for (int round = 0; round < 2; ++round) {
        user.click("applySuggestion");
        user.settle();
    }
    snap("cured");
}

void makeATileSet(Driver& user, const Folder& folder, const Snap& snap) {
    user.press(Qt::CTRL | Qt::Key_2);
    user.click("set-ruin");
    user.type("floorVariants", "8");
    user.clickTab("Wall Top");
    user.type("wallVariants", "2");
    snap("tiles");
    user.pickFile(folder.write("dusk.hex", "14121f\n2b2742\n453d63\n6a5b85\n9884a6\ncdb9c9\nf6ecdf\n7a3045\nc"
                                           "4574b\nf0a45d\n2d5d6b\n4f9a94\n3f6b3c\n86b35a\n"));
    user.onDialog([&] {
        snap("mapping");
        user.press(Qt::Key_Return);
    });
    user.command("importPalette");
    user.click("useInDungeon");
    user.clickRow("looks", 11, 3);
    user.command("walk");
    snap("own-tiles");
}

void makeAWholeSet(Driver& user, const Snap& snap) {
    user.press(Qt::CTRL | Qt::Key_2);
    user.clickTab("Wall Face");
    user.type("faceTiles", "1");

    user.clickTab("Autotiles");
    user.choose("autotileRole", "water");
    user.click("startPieces");
    user.clickTab("Frames");
    user.clickRow("frames", 1);
    user.click("onionSkin");
    user.type("frameDuration", "150");
    snap("frames");

    const Point door = Point{10, user.studio().sheet().tiles().height - 1} * 16;
    const auto paint = [&](const Ramp& ramp, const Rect& box) {
        user.clickRow("palette", static_cast<int>(ramp[1]));
        user.drag("canvas", pixelAt(door.x + box.x, door.y + box.y),
                  pixelAt(door.x + box.right() - 1, door.y + box.bottom() - 1));
    };
    user.command("fit");
    user.command("rectangle");
    user.command("fillShapes");
    paint(ramps::cloth, {2, 0, 28, 16});
    paint(ramps::ink, {15, 0, 2, 16});
    paint(ramps::gold, {12, 6, 8, 6});
    user.clickTab("Roles");
    user.drag("tilePicker", pixelAt(door.x + 8, door.y + 8), pixelAt(door.x + 24, door.y + 8));
    user.type("roleSearch", "locked door,");
    user.click("assignRole");
    snap("roles");
}

void describeADungeon(Driver& user, const Snap& snap) {
    user.press(QKeySequence::New);
    const auto addRoom = [&user](const QString& after, const QString& name) {
        user.clickAt("graph", user.placeOfRoom(after));
        user.press(Qt::Key_A);
        user.press(Qt::Key_F2);
        user.write(name);
    };
    const auto chooseLinkTo = [&user](const QString& room) {
        user.clickAt("graph", user.placeOfRoom(room));
        do
            user.press(Qt::Key_K);
        while (user.find<QComboBox>("linkTo")->currentText() != room);
    };
    chooseLinkTo("exit");
    user.press(QKeySequence::Delete);
    user.drag("graph", user.placeOfRoom("exit"), user.placeOfRoom("exit") + QPointF(0, 228));
    for (const auto& [after, name] : {std::pair("start", "hall"),
                                      {"hall", "chapel"},
                                      {"hall", "kitchen"},
                                      {"hall", "well"},
                                      {"kitchen", "cellar"},
                                      {"well", "tower"}}) {
        addRoom(after, name);
        chooseLinkTo(name);
        user.type("linkFillersFirst", "2");
    }
    for (const auto& [from, to, fillers] : {std::tuple("chapel", "kitchen", "3"), {"chapel", "exit", "2"}}) {
        user.drag("graph", user.placeOfRoom(from), user.placeOfRoom(to), Qt::ShiftModifier);
        user.type("linkFillersFirst", fillers);
    }
    for (const auto& [room, key] : {std::pair("cellar", "red key"), {"tower", "blue key"}}) {
        user.clickAt("graph", user.placeOfRoom(room));
        user.giveNewKey(key);
    }
    chooseLinkTo("exit");
    user.pickFrom("linkLock", "Add blue key");
    chooseLinkTo("tower");
    user.pickFrom("linkLock", "Add blue key");
    snap("fault");
    user.pickFrom("linkLock", "Remove blue key");
    user.pickFrom("linkLock", "Add red key");

    user.clickAt("graph", user.placeOfRoom("chapel"));
    user.choose("roomKind", "Event room");
    user.type("roomSizeSecond", "2");
    user.click("paintRoom");
    for (const double x : {4.5, 11.5})
        for (const double y : {4.5, 7.5, 10.5, 13.5})
            user.clickAt("template", {x, y});
    user.clickRow("brushes", 2);
    for (const double x : {7.5, 8.5})
        user.drag("template", {x, 3.5}, {x, 15.5});
    user.clickRow("brushes", 9);
    user.drag("template", {7.5, 1.5}, {8.5, 1.5});
    user.clickAt("template", {8, -0.5});
    snap("template");

    user.command("inspect");
    user.clickTab("Gallery");
    user.settle();
    user.choose("galleryOrder", "Footprint (area), least first");
    user.clickRow("gallery", 0);
    user.settle();
    user.command("pin");
    snap("gallery");
}

void makeASoftLock(Driver& user, const Snap& snap) {
    user.command("startPage");
    user.clickRow("jobs", 0);
    const QPointF start = user.placeOfRoom("start");
    const QPointF dot = start + QPointF(58, 0);
    user.clickAt("graph", (start + user.placeOfRoom("exit")) / 2);
    user.type("linkFillersSecond", "4");
    user.type("linkFillersFirst", "2");
    user.pickFrom("linkLock", "Add small key");
    user.drag("graph", dot, start + QPointF(230, 0));
    user.pickFrom("roomGives", "Add small key");
    snap("graph");
    user.drag("graph", dot, start + QPointF(-230, 0));
    user.clickAt("graph", start + QPointF(-115, 0));
    user.pickFrom("linkLock", "Add small key");
    user.settle();
    snap("soft-lock");
}

} // namespace mortar::test
