#include "libcore/io/draw/floor_stack.h"

#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/io/files/text.h"
#include "libcore/model/model_words.h"

#include <cmath>

namespace mortar {
namespace {

/// The oblique projection: the factor on a floor's height, and how far each row lies left of the one above
/// it.
constexpr double squash = 0.5;
constexpr double shear = 0.45;
/// In tiles, around a floor's rooms.
constexpr double plateMargin = 3;

} // namespace

FloorStack::FloorStack(TilePainter& tiles)
    : tiles_(tiles), floors_(tiles.dungeon().contents.floors),
      area_(toRectF(Rect::of(tiles.dungeon().contents.areaOf(0).size()))
                .adjusted(-plateMargin, -plateMargin, plateMargin, plateMargin)) {}

QTransform FloorStack::transformOf(int floor) const {
    // A gap of a tenth between two floors shows the stairs that join them.
    return {1, 0, -shear, squash, 0, (floors_.highest - floor) * area_.height() * squash * 1.1};
}

QPolygonF FloorStack::plateOf(int floor) const {
    return transformOf(floor).map(QPolygonF(area_));
}

QPointF FloorStack::project(QPointF tile) const {
    const int floor = floors_.floorAt({0, static_cast<int>(std::floor(tile.y()))});
    return transformOf(floor).map(tile - QPointF(0, floors_.offsetOf(floor).y));
}

QRectF FloorStack::bounds() const {
    return plateOf(floors_.highest).boundingRect() | plateOf(floors_.lowest).boundingRect();
}

std::optional<int> FloorStack::floorAt(QPointF place) const {
    for (int floor = floors_.lowest; floor <= floors_.highest; ++floor)
        if (plateOf(floor).containsPoint(place, Qt::OddEvenFill))
            return floor;
    return std::nullopt;
}

const QImage& FloorStack::imageOf(int floor) {
    QImage& image = images_[floor];
    if (!image.isNull())
        return image;
    // All floors share so many pixels. Where that leaves too few for tiles, rooms are drawn as blocks.
    constexpr double pixelsInAll = 3e6;
    constexpr double mostPixelsPerTile = 12;
    const double scale = std::min(
        mostPixelsPerTile, std::sqrt(pixelsInAll / floors_.count() / (area_.width() * area_.height())));
    image = QImage((area_.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area_.topLeft());
    Sketch sketch(painter, tiles_.dungeon().recipe.chunk, area_, english);
    drawDungeon(sketch, tiles_,
                {.smallestTile = 2.5,
                 .names = false,
                 .doors = false,
                 .paths = PathOverlay::None,
                 .verdict = false,
                 .floor = floor,
                 .floorBelow = false});
    return image;
}

void FloorStack::draw(QPainter& painter, const QRectF& visible, bool withPath, std::optional<int> marked) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int floor = floors_.lowest; floor <= floors_.highest; ++floor) {
        if (!plateOf(floor).boundingRect().intersects(visible))
            continue;
        QPen pen(colours::faded(colours::text, floor == marked ? 200 : 50), 1.2);
        pen.setCosmetic(true);
        painter.save();
        painter.setTransform(transformOf(floor), true);
        painter.setPen(pen);
        painter.setBrush(colours::faded(colours::text, 12));
        painter.drawRect(area_);
        painter.drawImage(area_, imageOf(floor));
        painter.restore();
    }
    drawWays(painter, withPath);
    painter.restore();
}

void FloorStack::drawWays(QPainter& painter, bool withPath) const {
    const Dungeon& dungeon = tiles_.dungeon();
    const Layout& layout = dungeon.layout();
    const QTransform toDevice = painter.worldTransform();
    const auto onDevice = [&](QPolygonF line) {
        for (QPointF& point : line)
            point = toDevice.map(project(point));
        return line;
    };
    painter.setWorldTransform({});
    Sketch sketch(painter, layout.cell(), QRectF(painter.window()), english);
    for (const Door& door : layout.doors) {
        if (!door.isStairs())
            continue;
        painter.setPen(
            QPen(gateOf(layout, door).lock.empty() ? colours::text : colours::key, 1.2, Qt::DotLine));
        painter.drawPolyline(onDevice(
            {toRectF(layout.nearTilesOf(door)).center(), toRectF(layout.farTilesOf(door)).center()}));
    }
    for (const bool isDetour : {true, false})
        for (const ExitPath::Stretch& stretch : dungeon.exitPath.stretches)
            if (withPath && stretch.isDetour == isDetour)
                sketch.arrow(onDevice(lineOf(stretch.tiles, dungeon)),
                             isDetour ? colours::detour : colours::path, 2);
}

void FloorStack::drawNames(QPainter& painter, const Language& language) const {
    constexpr double nameHeight = 16;
    constexpr int widest = 220;
    const QTransform toDevice = painter.worldTransform();
    painter.save();
    painter.setWorldTransform({});
    painter.setFont(fontOfPixels(12));
    painter.setPen(colours::text);
    double free = -HUGE_VAL;
    for (int floor = floors_.highest; floor >= floors_.lowest; --floor) {
        // Left of a floor's top left corner, where its slant leaves space.
        const QPointF corner = toDevice.map(plateOf(floor)[0]);
        if (corner.y() < free)
            continue;
        free = corner.y() + nameHeight;
        const QString name = painter.fontMetrics().elidedText(
            toText(floorName(tiles_.dungeon().recipe.floors, floor), language), Qt::ElideRight, widest);
        const double width = painter.fontMetrics().horizontalAdvance(name) + 1;
        painter.drawText(
            QRectF(std::max(4.0, corner.x() - width - nameHeight), corner.y(), width, nameHeight),
            Qt::AlignVCenter, name);
    }
    painter.restore();
}

} // namespace mortar
