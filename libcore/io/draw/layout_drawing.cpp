#include "libcore/io/draw/layout_drawing.h"

#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/room_painter.h"

namespace mortar {

void drawRoomBlock(Sketch& sketch, const Room& room) {
    const QRectF box = sketch.ofChunks(room.box);
    if (!sketch.shows(box))
        return;
    QPainter& painter = sketch.painter();
    if (room.corridor) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(box,
                          groundImage(room.corridor->ground, colours::filler, colours::filler.darker(140)));
        return;
    }
    painter.fillRect(box, room.isFiller || room.isCap ? colours::filler : colours::eventRoom);
    painter.setPen(Qt::NoPen);
    forEachPoint(room.variedChunks(), [&](Point chunk) {
        const QRectF cell = sketch.ofChunks(cellAt(chunk));
        const QRectF patch =
            cell.adjusted(cell.width() / 4, cell.height() / 4, -cell.width() / 4, -cell.height() / 4);
        const Content content = room.contentAt(chunk);
        if (content == Content::Bricks)
            painter.fillRect(cell, colours::bricks);
        if (content == Content::Coins)
            painter.fillRect(patch, colours::key);
        if (content == Content::Water) {
            painter.setBrush(colours::water);
            painter.drawEllipse(patch);
        }
    });
    sketch.frame(box, colours::ground, std::clamp(sketch.pixelsPerTile(), 0.4, 3.0));
}

bool isSeam(const Layout& layout, const Door& door) {
    const Room& to = layout.rooms[door.to];
    return !layout.maker->traits.isOnGrid && !door.isStairs() &&
           (to.isCap || (to.isFiller && layout.rooms[door.from].isFiller));
}

std::vector<Rect> endsOf(const Layout& layout, const Door& door) {
    return door.isStairs() ? std::vector{layout.nearTilesOf(door), layout.farTilesOf(door)}
                           : std::vector{layout.tilesOf(door)};
}

namespace {

/// A ring round each end, which stays large enough to see. From afar it holds a triangle that points up or
/// down.
void drawStairs(Sketch& sketch, const Layout& layout, const Door& door) {
    const Gate& gate = gateOf(layout, door);
    const QColor colour = !gate.lock.empty()      ? colours::key
                          : gate.way != Way::Both ? colours::oneWay
                                                  : colours::text;
    const double radius = std::max(6.0, 0.9 * sketch.pixelsPerTile());
    const bool isClose = sketch.pixelsPerTile() >= 10;
    QPainter& painter = sketch.painter();
    double down = -door.rise * radius / 2;
    for (const Rect& end : endsOf(layout, door)) {
        const QPointF centre = sketch.ofTiles(end).center();
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(isClose ? QBrush() : QBrush(colours::ground));
        painter.drawEllipse(centre, radius, radius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        if (!isClose)
            painter.drawPolygon(QPolygonF{centre + QPointF(0, 1.2 * down),
                                          centre + QPointF(down, -0.8 * down),
                                          centre + QPointF(-down, -0.8 * down)});
        down = -down;
    }
}

} // namespace

void drawDoors(Sketch& sketch, const Layout& layout) {
    // From close up the door's own tiles can be seen, and a ring is enough.
    const bool close = sketch.pixelsPerTile() >= 8;
    for (const Door& door : layout.doors) {
        if (door.isStairs())
            drawStairs(sketch, layout, door);
        if (isSeam(layout, door) || door.isStairs())
            continue;
        const Gate& gate = gateOf(layout, door);
        const QColor colour = gate.lock.empty() ? colours::text : colours::key;
        const QRectF box = sketch.ofTiles(layout.tilesOf(door));
        sketch.frame(box, colours::faded(colour, close ? 150 : 255), 1.5, Qt::SolidLine,
                     close ? QBrush() : QBrush(colour));
        if (gate.way != Way::Both && sketch.shows(box)) {
            const QPointF half = QPointF(stepTowards(door.side).x, stepTowards(door.side).y) *
                                 std::max(7.0, 1.6 * sketch.pixelsPerTile());
            sketch.arrow({box.center() - half, box.center() + half}, colours::oneWay, 2);
        }
    }
}

void labelLocksAndKeys(Sketch& sketch, const Layout& layout) {
    constexpr QPointF below(0, 14);
    for (const Door& door : layout.doors) {
        const Gate& gate = gateOf(layout, door);
        const Message words = gateName(gate);
        if (words.empty())
            continue;
        for (const Rect& end : endsOf(layout, door)) {
            const QRectF box = sketch.ofTiles(end);
            sketch.label(QPointF(box.center().x(), box.bottom() + (door.isStairs() ? 14 : 9)), words,
                         gate.lock.empty() ? colours::oneWay : colours::key, Sketch::Weight::Quiet);
        }
    }
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        if (const Names keys = keysIn(layout, id); !keys.empty())
            sketch.label(middleOf(sketch, room) + below + QPointF(0, sketch.pixelsPerTile() - 4),
                         keysName(keys), colours::key, Sketch::Weight::Quiet);
    }
}

void labelRooms(Sketch& sketch, const Layout& layout) {
    constexpr double narrowestNamed = 14;
    constexpr double narrowestNumbered = 130;
    const double chunkWidth = sketch.ofChunks(cellAt({})).width();
    // The designer's own names choose their places first.
    std::vector<int> ids(layout.rooms.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::stable_partition(ids, [&layout](int id) { return layout.rooms[id].spec != none; });
    for (const int id : ids) {
        const Room& room = layout.rooms[id];
        const bool inserted = room.spec == none;
        const QRectF box = sketch.ofChunks(room.box);
        const double width = layout.maker->traits.isOnGrid ? chunkWidth : box.width() * (inserted ? 0.8 : 2);
        if (width >= (inserted ? narrowestNumbered : narrowestNamed) && !room.isCap && !room.corridor &&
            sketch.shows(box))
            sketch.labelWithin(box, roomName(layout, id), colours::text.darker(inserted ? 135 : 100));
    }
}

QPointF middleInTiles(const Room& room, Size chunkSize) {
    QPointF middle = toRectF(room.box.scaled(chunkSize)).center();
    forEachPoint(room.variedChunks(), [&](Point chunk) {
        if (room.contentAt(chunk) == Content::Bricks)
            middle += (middle - toRectF(cellAt(chunk).scaled(chunkSize)).center()) * 0.6;
    });
    return middle;
}

QPointF middleOf(const Sketch& sketch, const Room& room) {
    return sketch.ofTiles(QPolygonF{middleInTiles(room, sketch.chunk())})[0];
}

QPolygonF lineOf(const std::vector<Point>& tiles) {
    QPolygonF line;
    for (std::size_t index = 0; index < tiles.size(); ++index)
        if (index == 0 || index + 1 == tiles.size() ||
            tiles[index] - tiles[index - 1] != tiles[index + 1] - tiles[index])
            line << toRectF(cellAt(tiles[index])).center();
    return line;
}

QPolygonF lineOf(const std::vector<Point>& tiles, const Dungeon& dungeon) {
    if (!dungeon.recipe.searchesMoves() || dungeon.recipe.movement.view == Viewpoint::Top)
        return lineOf(tiles);
    QPolygonF line;
    std::vector<bool> isInAir;
    for (const Point tile : tiles) {
        line << toRectF(cellAt(tile)).center();
        isInAir.push_back(dungeon.contents.isSafe(tile) && dungeon.contents.isSafe(tile + Point{0, 1}));
    }
    // Each pass of a binomial filter rounds the stair steps of a flight further.
    constexpr int passes = 3;
    for (int pass = 0; pass < passes; ++pass) {
        const QPolygonF before = line;
        for (qsizetype index = 1; index + 1 < line.size(); ++index)
            if (isInAir[index])
                line[index] = (before[index - 1] + 2 * before[index] + before[index + 1]) / 4;
    }
    return line;
}

void drawWalk(Sketch& sketch, const Layout& layout, const Steps& walk, const QColor& colour) {
    const int start = walk.empty()
                          ? startRoomOf(layout)
                          : layout.doors[walk[0].door].from + layout.doors[walk[0].door].to - walk[0].to;
    QPolygonF line{middleInTiles(layout.rooms[start], layout.cell())};
    for (const Step& step : walk) {
        std::vector<Rect> ends = endsOf(layout, layout.doors[step.door]);
        if (step.to != layout.doors[step.door].to)
            std::ranges::reverse(ends);
        for (const Rect& end : ends)
            line << toRectF(end).center();
        // The middle of a corridor piece may be in its wall.
        if (const Room& room = layout.rooms[step.to];
            layout.maker->traits.isOnGrid || !room.isFiller || &step == &walk.back())
            line << middleInTiles(room, layout.cell());
    }
    line = sketch.ofTiles(line);
    sketch.arrow(line, colour, 2);
    sketch.painter().setBrush(colour);
    sketch.painter().drawEllipse(line.front(), 3, 3);
}

} // namespace mortar
