#include "libui/pixel/pixel_drawing.h"

#include "libcore/art/dressing.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/io/draw/sketch.h"
#include "libui/theme/theme.h"

#include <QIcon>

#include <cmath>

namespace mortar::ui {
namespace {

QBrush checkerboard(int cell) {
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    forEachPoint({0, 0, 2 * cell, 2 * cell}, [&](Point p) {
        tile.setPixel(p.x, p.y, (p.x / cell + p.y / cell) % 2 == 0 ? 0xff9a9ca3 : 0xff87898f);
    });
    return tile;
}

Rect coveredBy(const QRectF& visible) {
    const QRect box = visible.toAlignedRect();
    return {box.x(), box.y(), box.width(), box.height()};
}

/// As thin boxes, which Qt draws several times faster than translucent lines.
void drawGridLines(QPainter& painter, const Rect& area, const std::set<int>& columns,
                   const std::set<int>& rows, const QColor& colour) {
    const QTransform toDevice = painter.worldTransform();
    const QRect box = toDevice.mapRect(toRectF(area)).toRect();
    painter.setWorldTransform({});
    for (const int x : columns)
        painter.fillRect(toDevice.map(QPoint(x, 0)).x(), box.y(), 1, box.height(), colour);
    for (const int y : rows)
        painter.fillRect(box.x(), toDevice.map(QPoint(0, y)).y(), box.width(), 1, colour);
    painter.setWorldTransform(toDevice);
}

QRgb tinted(QRgb colour) {
    const int alpha = qAlpha(colour);
    const auto blend = [alpha](int own, int tint) {
        return (own * alpha * 3 + tint * 255) / (alpha * 3 + 255);
    };
    return qRgba(blend(qRed(colour), 90), blend(qGreen(colour), 190), blend(qBlue(colour), 255),
                 std::max(alpha, 110));
}

/// `picture` has every `stride`th pixel of `shown`.
void overlay(QImage& picture, const Rect& shown, int stride, const Sheet& sheet, const Preview& preview) {
    const Image changed{{}, preview.colours};
    Flattener layers(sheet.layers, preview.colours);
    preview.patch.forEachRun([&](const Rect& run, Pixel pixel) {
        const Rect part = run.intersected(shown).moved(-shown.origin());
        if (part.empty() || part.y % stride != 0)
            return;
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(part.y / stride));
        for (int x = (part.x + stride - 1) / stride; x * stride < part.right(); ++x) {
            const Point p = shown.origin() + Point{x * stride, part.y};
            line[x] =
                changed.colourOf(sheet.layers.empty() ? pixel : layers.pixelAt(p, preview.layer, pixel)).argb;
        }
    });
}

} // namespace

void drawPixels(QPainter& painter, const QRectF& visible, const Sheet& sheet, const Rect& area, Point shift,
                const Preview& preview) {
    const Image& image = sheet.image;
    const int stride =
        std::max(1, qRound(1 / (painter.worldTransform().m11() * painter.device()->devicePixelRatioF())));
    Rect shown = area.intersected(coveredBy(visible).moved(-shift));
    if (shown.empty())
        return;
    // Starting on a multiple of the stride keeps the picture still while it is panned.
    shown =
        shown.united(cellAt({shown.x - (shown.x - area.x) % stride, shown.y - (shown.y - area.y) % stride}));

    QImage picture((shown.width + stride - 1) / stride, (shown.height + stride - 1) / stride,
                   QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        const Pixel* row = &image.pixels[shown.origin() + Point{0, y * stride}];
        const Colour* palette = image.isIndexed() ? image.palette.data() : nullptr;
        const int width = picture.width();
        for (int x = 0; x < width; ++x)
            line[x] = palette != nullptr ? palette[row[x * stride]].argb : row[x * stride];
        for (int x = 0; preview.region && x < width; ++x)
            if (preview.region->contains(shown.origin() + Point{x * stride, y * stride}))
                line[x] = tinted(line[x]);
    }
    overlay(picture, shown, stride, sheet, preview);

    static const QBrush board = checkerboard(8);
    const QRectF target = painter.worldTransform().mapRect(toRectF(shown.moved(shift)));
    // With no transform and a premultiplied picture, Qt has fast paths for both.
    painter.save();
    painter.setWorldTransform({});
    painter.fillRect(target, board);
    painter.drawImage(target, std::move(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.restore();
}

Rect boxOfTiles(const SheetLayout& layout, const Rect& tiles) {
    return layout.boxOf(tiles.origin()).united(layout.boxOf({tiles.right() - 1, tiles.bottom() - 1}));
}

QImage imageOfTiles(const Sheet& sheet, const Rect& tiles) {
    const Rect box = boxOfTiles(sheet.layout, tiles).intersected(sheet.image.pixels.bounds());
    return box.empty() ? QImage() : toQImage(sheet.image, box);
}

void drawTileGrid(QPainter& painter, const QRectF& visible, const Sheet& sheet, const QColor& colour) {
    const SheetLayout& layout = sheet.layout;
    if (layout.tileSize * painter.worldTransform().m11() < 8)
        return;
    const Rect shown = coveredBy(visible).intersected(sheet.image.pixels.bounds());
    const Size first = layout.tilesIn({shown.x, shown.y});
    const Size last = layout.tilesIn({shown.right(), shown.bottom()});
    const Rect tiles =
        Rect{first.width, first.height, last.width - first.width + 1, last.height - first.height + 1}
            .intersected(Rect::of(sheet.tiles()));
    if (tiles.empty())
        return;
    const Rect all = boxOfTiles(layout, tiles);
    std::set<int> columns;
    std::set<int> rows;
    for (int x = tiles.x; x < tiles.right(); ++x)
        columns.insert({layout.boxOf({x, 0}).x, layout.boxOf({x, 0}).right()});
    for (int y = tiles.y; y < tiles.bottom(); ++y)
        rows.insert({layout.boxOf({0, y}).y, layout.boxOf({0, y}).bottom()});
    drawGridLines(painter, all, columns, rows, colour);
}

void drawPixelGrid(QPainter& painter, const QRectF& visible, const Rect& area) {
    const Rect shown = coveredBy(visible).intersected(area);
    std::set<int> columns;
    std::set<int> rows;
    for (int x = shown.x; x < shown.right(); ++x)
        columns.insert(x);
    for (int y = shown.y; y < shown.bottom(); ++y)
        rows.insert(y);
    drawGridLines(painter, shown, columns, rows, QColor(0, 0, 0, 36));
}

void drawMarquee(QPainter& painter, const Rect& box, const QColor& colour, Qt::PenStyle style) {
    drawMarquee(painter, toLines(outlineOf({box})), colour, style);
}

void drawMarquee(QPainter& painter, const QList<QLine>& lines, const QColor& colour, Qt::PenStyle style) {
    for (QPen pen : {QPen(Qt::black, 3), QPen(colour, 1.5, style)}) {
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

QList<QLine> toLines(const std::vector<Rect>& outline) {
    QList<QLine> lines;
    for (const Rect& line : outline)
        lines.emplaceBack(line.x, line.y, line.right(), line.bottom());
    return lines;
}

void drawBlobEdges(QPainter& painter, const QRectF& tile, Blob blob, const QColor& colour) {
    const double depth = tile.width() / 6;
    const std::array stops{0.0, depth, tile.width() - depth, tile.width()};
    for (const Point offset : eightSteps)
        if (!blob.joins(offset))
            painter.fillRect(QRectF(QPointF(stops.at(offset.x + 1), stops.at(offset.y + 1)),
                                    QPointF(stops.at(offset.x + 2), stops.at(offset.y + 2)))
                                 .translated(tile.topLeft()),
                             colour);
}

QIcon swatchIcon(std::optional<Colour> colour, int side) {
    QPixmap picture(side, side);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), colour ? checkerboard(side / 4) : QBrush(Qt::white));
    painter.fillRect(picture.rect(), QColor::fromRgba(colour.value_or(Colour{}).argb));
    painter.setPen(QPen(Qt::red, 1.5));
    if (!colour)
        painter.drawLine(0, side, side, 0);
    painter.setPen(QColor(128, 128, 128, 110));
    painter.drawRect(0, 0, side - 1, side - 1);
    painter.end();
    return pictureIcon(picture);
}

QRect crispPlaceIn(const QRectF& box, QSize image) {
    const double fitting = std::min(box.width() / image.width(), box.height() / image.height());
    QRect target({}, image * (fitting >= 1 ? std::floor(fitting) : fitting));
    target.moveCenter(box.toRect().center());
    return target;
}

void drawCrisp(QPainter& painter, const QRectF& box, const QImage& image) {
    if (image.isNull())
        return;
    const QRect target = crispPlaceIn(box, image.size());
    painter.fillRect(target, checkerboard(8));
    painter.drawImage(target, image);
}

LevelContents sampleRoomFor(const QRectF& box, int tileSize) {
    // As large as leaves room for the walls that end, turn and meet.
    const int shownSize =
        tileSize * std::max(1, static_cast<int>(std::min(box.width() / 9, box.height() / 10)) / tileSize);
    return sampleRoom({std::clamp(static_cast<int>(box.width()) / shownSize, 7, 24),
                       std::clamp(static_cast<int>(box.height()) / shownSize, 5, 14)});
}

void drawSampleRoom(QPainter& painter, const QRectF& box, const Look& look) {
    const LevelContents room = sampleRoomFor(box, look.tileSet->tileSize);
    const Image picture = drawContents(room, look, room.tiles.bounds());
    drawCrisp(painter, box, toQImage(picture, picture.pixels.bounds()));
}

void drawPiecesFrame(QPainter& painter, const SheetLayout& grid, const Pieces& pieces) {
    if (pieces.scattered.empty())
        drawMarquee(painter, boxOfTiles(grid, pieces.box()), colours::key, Qt::SolidLine);
    for (const auto& redrawn : pieces.redrawn)
        drawMarquee(painter, grid.boxOf(redrawn.second), colours::key, Qt::DotLine);
}

void drawPiecesShape(QPainter& painter, const SheetLayout& grid, const Pieces& pieces) {
    const AutotileLayout& layout = autotileLayout(pieces.layout);
    forEachPoint(layout.tiles.bounds(), [&](Point place) {
        const Rect tile = grid.boxOf(pieces.at + place);
        if (const std::optional<Blob> blob = layout.tiles[place]) {
            painter.fillRect(toRectF(tile), colours::faded(colours::key, 45));
            drawBlobEdges(painter, toRectF(tile), *blob, colours::faded(colours::key, 170));
        } else if (layout.face.contains(place)) {
            painter.fillRect(toRectF(tile), colours::faded(colours::key, 100));
        }
        for (const Point corner : diagonalSteps)
            if ((layout.corners.valueOr(place, 0) >> positionOf(eightSteps, corner) & 1U) != 0)
                painter.fillRect(toRectF(quarterOf(tile.width, corner).moved(tile.origin())),
                                 colours::faded(colours::key, 120));
    });
    drawPiecesFrame(painter, grid, pieces);
}

} // namespace mortar::ui
