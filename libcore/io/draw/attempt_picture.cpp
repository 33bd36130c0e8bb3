#include "libcore/io/draw/attempt_picture.h"

#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/floor_stack.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/io/draw/map_drawing.h"
#include "libcore/io/files/text.h"

namespace mortar {

namespace {

/// All floors or, of a cornered attempt, those that its failure is about.
Rect cellsToPicture(const Attempt& attempt) {
    const Layout& layout = attempt.layout;
    const Rect bounds = drawnBounds(attempt);
    if (!attempt.cornering)
        return layout.floors.spanOf(bounds);
    Rect cells = bounds.moved(layout.floors.offsetOf(layout.rooms[attempt.cornering->anchor].floor));
    for (const Probe& probe : attempt.cornering->probes)
        for (const int floor :
             {probe.floor, layout.rooms[probe.blockedBy == none ? 0 : probe.blockedBy].floor})
            cells = cells.united(bounds.moved(layout.floors.offsetOf(floor)));
    return cells;
}

QImage stackThumbnail(TilePainter& tiles, QSize size, bool withPath) {
    constexpr QMargins margins(4, 4, 4, 4);
    FloorStack stack(tiles);
    QImage image(
        stack.bounds().size().scaled(size.shrunkBy(margins), Qt::KeepAspectRatio).toSize().grownBy(margins),
        QImage::Format_RGB32);
    image.fill(colours::ground);
    QPainter painter(&image);
    fitInto(painter, stack.bounds(), image.rect() - margins);
    stack.draw(painter, stack.bounds(), withPath);
    return image;
}

} // namespace

CaptionedPicture attemptPicture(const Dungeon& dungeon, const Look& look) {
    const Attempt& attempt = dungeon.attempt;
    const QRectF area = toRectF(cellsToPicture(attempt).scaled(dungeon.recipe.chunk));
    constexpr double mostPixelsPerTile = 8;
    return {toText(attemptTitle(dungeon.recipe, attempt), english),
            attempt.isAccepted(),
            toText(explainOutcome(dungeon.recipe, attempt, attempt.outcome()), english),
            area,
            mostPixelsPerTile,
            [area, tiles = std::make_shared<TilePainter>(std::make_shared<Dungeon>(dungeon), look)](
                QPainter& painter, const QRectF& footer) {
                // Floors beyond the area are left out.
                const double beyond = tiles->dungeon().layout().floors.areSeveral() ? 3 : 99;
                Sketch sketch(painter, tiles->dungeon().recipe.chunk, area.adjusted(-99, -beyond, 99, beyond),
                              english);
                drawDungeon(sketch, *tiles,
                            {.paths = PathOverlay::ExitPath, .rule = tiles->dungeon().attempt.outcome()});
                sketch.drawLegend(footer.bottomLeft(), footer.right());
            }};
}

QImage planThumbnail(const Recipe& recipe, const Attempt& attempt, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(colours::ground);
    QPainter painter(&image);
    const QRectF area = toRectF(attempt.layout.bounds().scaled(recipe.chunk));
    fitInto(painter, area, QRectF(QPointF(), size).adjusted(2, 2, -2, -2));
    Sketch sketch(painter, recipe.chunk, area, english);
    // Floors lie on top of each other, and those below the highest show through faintly.
    std::vector<Room> rooms = attempt.layout.rooms;
    std::ranges::stable_sort(rooms, {}, &Room::floor);
    for (Room& room : rooms) {
        room.box = attempt.layout.boxOnFloor(room);
        painter.setOpacity(room.floor == attempt.layout.floors.highest ? 1 : 0.45);
        drawRoomBlock(sketch, room);
    }
    painter.setOpacity(1);

    const auto markRoom = [&](int room) {
        painter.fillRect(sketch.ofChunks(attempt.layout.boxOnFloor(attempt.layout.rooms[room])),
                         colours::of(attempt.outcome()));
    };
    if (attempt.cornering)
        markRoom(attempt.cornering->anchor);
    else if (const Flaw* flaw = attempt.verdict.flawOf(attempt.outcome()))
        std::ranges::for_each(flaw->rooms, markRoom);
    else if (attempt.outcome().rule() != none)
        for (const int door : attempt.verdict.evidence[attempt.outcome().rule()].doors)
            markRoom(attempt.layout.doors[door].to);
    return image;
}

QImage mapThumbnail(const std::shared_ptr<const Dungeon>& dungeon, const Look& look, QSize size,
                    bool withOverlays) {
    TilePainter tiles(dungeon, look);
    if (dungeon->layout().floors.areSeveral())
        return stackThumbnail(tiles, size, withOverlays);
    constexpr QMargins margins(10, 10, 10, 10);
    const QRectF area = toRectF(dungeon->contents.tiles.bounds());
    QImage image(area.size().scaled(size.shrunkBy(margins), Qt::KeepAspectRatio).toSize().grownBy(margins),
                 QImage::Format_RGB32);
    image.fill(colours::ground);
    QPainter painter(&image);
    fitInto(painter, area, image.rect() - margins);
    Sketch sketch(painter, dungeon->recipe.chunk, area, english);

    drawDungeon(sketch, tiles,
                {.smallestTile = 0.4,
                 .names = withOverlays,
                 .doors = withOverlays,
                 .paths = withOverlays ? PathOverlay::ExitPath : PathOverlay::None,
                 .rule = dungeon->attempt.outcome()});
    return image;
}

void drawFittedImage(QPainter& painter, const QRectF& box, const QImage& image) {
    painter.fillRect(box, colours::ground);
    if (image.isNull())
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const QImage shown =
        image.scaled((box.size() * ratio).toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QRectF target({}, QSizeF(shown.size()) / ratio);
    target.moveCenter(box.center());
    painter.drawImage(target.toRect(), shown);
}

} // namespace mortar
