#include "libcore/art/map_picture.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/draw/map_drawing.h"
#include "libcore/draw/qt_image.h"
#include "libcore/files/text.h"
#include "libcore/formats/exporters.h"
#include "libcore/formats/png/png.h"

namespace mortar {
namespace {

/// Qt draws lines and text no further than this.
constexpr int longestDrawnSide = 32'000;

void checkPictureSize(const ExportRequest& request, const Rect& tiles) {
    const std::int64_t pixelsPerTile = std::int64_t{request.look.tileSet->tileSize} * request.picture.scale;
    const std::int64_t width = tiles.width * pixelsPerTile;
    const std::int64_t height = tiles.height * pixelsPerTile;
    if (width * height <= limits::picturePixels &&
        (!request.picture.overlays || std::max(width, height) <= longestDrawnSide))
        return;
    throw InputError(
        Message::tr("%1: a picture of %2x%3 pixels is too large for one image. %4")
            .with(request.path, width, height,
                  request.picture.perRoom
                      ? Message::tr("Use a smaller scale.")
                      : Message::tr("Export one image a room (--per-room), or use a smaller scale.")));
}

Grid<Pixel> enlarged(const Grid<Pixel>& pixels, int scale) {
    Grid<Pixel> large({pixels.width() * scale, pixels.height() * scale});
    forEachPoint(large.bounds(), [&](Point p) { large[p] = pixels[{p.x / scale, p.y / scale}]; });
    return large;
}

QImage withOverlays(const ExportRequest& request, const Image& map, const Rect& tiles) {
    QImage picture = toQImage(map, map.pixels.bounds());
    // Marks are sized for a map of 12 pixels a tile, and grow with the picture.
    const double pixelsPerTile = static_cast<double>(picture.width()) / tiles.width;
    picture.setDevicePixelRatio(std::max(1.0, pixelsPerTile / 12));
    QPainter painter(&picture);
    painter.scale(pixelsPerTile / picture.devicePixelRatio(), pixelsPerTile / picture.devicePixelRatio());
    painter.translate(-tiles.x, -tiles.y);
    Sketch sketch(painter, request.dungeon.recipe.chunk, toRectF(tiles), english);
    drawOverlays(sketch, request.dungeon, {.paths = PathOverlay::CriticalPath, .verdict = false});
    if (!request.picture.perRoom)
        sketch.drawLegend({0, picture.deviceIndependentSize().height()},
                          picture.deviceIndependentSize().width());
    return picture;
}

QByteArray pictureOf(const ExportRequest& request, const Rect& tiles) {
    checkPictureSize(request, tiles);
    Image map{drawMap(request.dungeon.map, *request.look.tileSet, tiles), request.look.palette.colours};
    if (request.picture.scale > 1)
        map.pixels = enlarged(map.pixels, request.picture.scale);
    return request.picture.overlays ? encodePng(withOverlays(request, map, tiles)) : encodePng(map);
}

} // namespace

std::vector<OutputFile> exportPng(const ExportRequest& request) {
    const Dungeon& dungeon = request.dungeon;
    if (!request.picture.perRoom)
        return {{request.path, pictureOf(request, dungeon.map.tiles.bounds())}};

    std::vector<OutputFile> files;
    for (const Room& room : dungeon.plan().rooms) {
        const QString id =
            toText(files.size()).rightJustified(toText(dungeon.plan().rooms.size() - 1).size(), u'0');
        const QString name =
            room.spec == none ? QString("filler") : fileStem(toText(dungeon.recipe.rooms[room.spec].name));
        files.push_back({phrase("%1-%2-%3%4", request.path.chopped(4), id, name, request.path.right(4)),
                         pictureOf(request, room.box.scaled(dungeon.recipe.chunk))});
    }
    return files;
}

} // namespace mortar
