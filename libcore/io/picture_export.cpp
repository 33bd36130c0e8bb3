#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/draw/map_drawing.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/gif/gif.h"
#include "libcore/io/png/png.h"
#include "libcore/model/map/animations.h"
#include "libcore/model/map/tile_drawing.h"

namespace mortar {
namespace {

/// Qt draws lines and text no further than this, and a GIF image cannot be much larger.
constexpr int longestDrawnSide = 32'000;

void checkPictureSize(const ExportRequest& request, const Rect& tiles, std::int64_t frames = 1) {
    const std::int64_t pixelsPerTile = std::int64_t{request.map.kit.tileSize} * request.picture.scale;
    const std::int64_t width = tiles.width * pixelsPerTile;
    const std::int64_t height = tiles.height * pixelsPerTile;
    if (width * height * frames <= limits::picturePixels &&
        ((!request.picture.overlays && frames == 1) || std::max(width, height) <= longestDrawnSide))
        return;
    throw InputError(
        Message::tr("%1: a picture of %2x%3 pixels is too large for one image. %4")
            .with(request.path, width, height,
                  request.picture.perRoom
                      ? Message::tr("Use a smaller scale.")
                      : Message::tr("Export one image a room (--per-room), or use a smaller scale.")));
}

QImage withOverlays(const ExportRequest& request, const Dungeon& dungeon, const Image& map,
                    const Rect& tiles) {
    QImage picture = toQImage(map, map.pixels.bounds());
    // Marks are sized for a map of 12 pixels a tile, and grow with the picture.
    const double pixelsPerTile = static_cast<double>(picture.width()) / tiles.width;
    picture.setDevicePixelRatio(std::max(1.0, pixelsPerTile / 12));
    QPainter painter(&picture);
    painter.scale(pixelsPerTile / picture.devicePixelRatio(), pixelsPerTile / picture.devicePixelRatio());
    painter.translate(-tiles.x, -tiles.y);
    Sketch sketch(painter, dungeon.recipe.chunk, toRectF(tiles), english);
    drawOverlays(sketch, dungeon,
                 {.paths = PathOverlay::ExitPath, .verdict = false, .floor = request.map.floors[0].number});
    if (!request.picture.perRoom)
        sketch.drawLegend({0, picture.deviceIndependentSize().height()},
                          picture.deviceIndependentSize().width());
    return picture;
}

Image scaledPictureOf(const ExportRequest& request, const Rect& tiles, std::int64_t time = 0) {
    Image map = drawMap(request.map, tiles, time);
    if (request.picture.scale > 1)
        map.pixels = scaledTo(
            map.pixels, map.pixels.bounds().scaled({request.picture.scale, request.picture.scale}).size());
    return map;
}

/// It has a frame for each time that a tile changes, until all start again together.
QByteArray animatedPictureOf(const ExportRequest& request, const Dungeon& dungeon, const Rect& tiles) {
    constexpr int longest = 20'000;
    AnimationClock clock;
    clock.add(request.map, tiles);
    const std::int64_t period = clock.period(longest);
    std::vector<std::int64_t> starts;
    std::vector<int> lengths;
    for (std::int64_t time = 0; time < period && sizeOf(starts) < limits::frames; time += lengths.back())
        lengths.push_back(
            static_cast<int>(std::min(period, clock.nextChangeAfter(starts.emplace_back(time))) - time));
    checkPictureSize(request, tiles, std::max(2, sizeOf(starts)));
    return encodeGif(lengths, [&](std::size_t frame) {
        const Image map = scaledPictureOf(request, tiles, starts[frame]);
        return request.picture.overlays ? fromTrueColour(withOverlays(request, dungeon, map, tiles)) : map;
    });
}

QByteArray stillPictureOf(const ExportRequest& request, const Dungeon& dungeon, const Rect& tiles) {
    checkPictureSize(request, tiles);
    const Image map = scaledPictureOf(request, tiles);
    return request.picture.overlays ? encodePng(withOverlays(request, dungeon, map, tiles)) : encodePng(map);
}

/// The dungeon is for the overlays alone.
std::vector<OutputFile> exportPictures(const ExportRequest& request, const MapSource& source,
                                       QByteArray (*pictureOf)(const ExportRequest&, const Dungeon&,
                                                               const Rect&)) {
    const Map& map = request.map;
    if (!request.picture.perRoom)
        return {{request.path, pictureOf(request, source.dungeon, Rect::of(map.size))}};

    std::vector<OutputFile> files;
    for (const MapRoom& room : map.rooms) {
        const QString id =
            toText(room.id).rightJustified(toText(source.dungeon.layout().rooms.size() - 1).size(), u'0');
        const QString name = fileStem(toText(room.name.empty() ? room.kind : room.name));
        files.push_back({phrase("%1-%2-%3%4", request.path.chopped(4), id, name, request.path.right(4)),
                         pictureOf(request, source.dungeon, room.box)});
    }
    return files;
}

} // namespace

std::vector<OutputFile> exportPng(const ExportRequest& request, const MapSource& source) {
    return exportPictures(request, source, stillPictureOf);
}

std::vector<OutputFile> exportGif(const ExportRequest& request, const MapSource& source) {
    return exportPictures(request, source, animatedPictureOf);
}

} // namespace mortar
