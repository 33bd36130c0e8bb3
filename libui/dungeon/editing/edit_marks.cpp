#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/model/doors.h"
#include "libui/dungeon/editing/gesture.h"

namespace mortar::ui {
namespace {

void drawPadlock(QPainter& painter, QPointF corner) {
    painter.save();
    painter.translate(corner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::oneWay);
    painter.drawRoundedRect(QRectF(0, 0, 15, 15), 3, 3);
    painter.setPen(QPen(colours::ground, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(5, 3, 5, 8), 2.5, 2.5);
    painter.fillRect(QRectF(3.5, 7, 8, 5.5), colours::ground);
    painter.restore();
}

void markSelected(Sketch& sketch, const QRectF& box) {
    sketch.frame(box.adjusted(-2, -2, 2, 2), colours::ground, 4);
    sketch.frame(box.adjusted(-1, -1, 1, 1), colours::text, 2, Qt::SolidLine,
                 colours::faded(colours::text, 28));
}

} // namespace

void drawEditMarks(Sketch& sketch, const MapEditor& editor, const Dungeon& dungeon) {
    const Layout& layout = dungeon.layout();
    const MapSelection& selection = editor.selection();
    for (const int room : selection.rooms)
        markSelected(sketch, sketch.ofChunks(layout.rooms[room].box));
    for (const int door : selection.doors)
        for (const Rect& end : endsOf(layout, layout.doors[door]))
            markSelected(sketch, sketch.ofTiles(end));
    for (const FoundObject& object : findObjects(dungeon, selection.objects))
        markSelected(sketch, sketch.ofTiles(object.entity.box));
    for (const int room : dungeon.edits.lockedRooms) {
        const QRectF box = sketch.ofChunks(layout.rooms[room].box);
        sketch.frame(box.adjusted(1, 1, -1, -1), colours::oneWay, 2);
        if (std::min(box.width(), box.height()) > 24)
            drawPadlock(sketch.painter(), box.bottomLeft() + QPointF(2, -17));
    }
    if (!dungeon.edits.lockedRooms.empty())
        sketch.explain(colours::oneWay, Message::tr("Locked"));
    if (editor.chosenTiles)
        sketch.frame(sketch.ofTiles(*editor.chosenTiles), colours::text, 1.5, Qt::DashLine);
}

} // namespace mortar::ui
