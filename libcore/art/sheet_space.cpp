
#include "libcore/art/sheet_edits.h"
#include "libcore/base/error.h"
#include "libcore/image/image.h"

namespace mortar {
namespace {

using TilePlaces = std::set<Point, ReadingOrder>;

TilePlaces tilesInUse(const Sheet& sheet) {
    TilePlaces used;
    for (const auto& role : sheet.roles)
        used.insert(role.second.begin(), role.second.end());
    for (const Pieces& pieces : sheet.pieces) {
        for (const Point tile : pieces.tiles())
            used.insert(tile);
        for (const auto& tile : pieces.redrawn)
            used.insert(tile.second);
    }
    for (const auto& [tile, frames] : sheet.animations) {
        used.insert(tile);
        for (const SheetFrame& frame : frames)
            used.insert(frame.tile);
    }
    return used;
}

void setPixelSize(Sheet& sheet, Size size) {
    checkImageSize(Message(sheet.name), size);
    checkLayerCount(Message(sheet.name), size, sheet.layers.size());
    sheet.changePlanes([size, clear = clearPixel(sheet.image.palette)](Grid<Pixel>& pixels) {
        Grid<Pixel> resized(size, clear);
        resized.paste(pixels.copy(resized.bounds().intersected(pixels.bounds())), {});
        pixels = std::move(resized);
    });
}

} // namespace

bool hasPaint(const Sheet& sheet, Point tile) {
    const Rect box = sheet.layout.boxOf(tile).intersected(sheet.image.pixels.bounds());
    for (int layer = 0; layer < layerCount(sheet) && !box.empty(); ++layer)
        for (int y = box.y; y < box.bottom(); ++y)
            if (const auto row = sheet.pixelsOf(layer).row(y).subspan(box.x, box.width); std::ranges::any_of(
                    row, [&sheet](Pixel pixel) { return sheet.image.colourOf(pixel).alpha() > 0; }))
                return true;
    return false;
}

int usedTilesOutside(const Sheet& sheet, Size tiles) {
    const TilePlaces used = tilesInUse(sheet);
    int count = 0;
    forEachPoint(Rect::of(sheet.tiles()), [&](Point tile) {
        count += !Rect::of(tiles).contains(tile) && (used.contains(tile) || hasPaint(sheet, tile)) ? 1 : 0;
    });
    return count;
}

void resizeSheet(Sheet& sheet, Size tiles) {
    setPixelSize(sheet, sheet.layout.sheetFor(tiles));
    replaceImage(sheet, std::move(sheet.image), std::move(sheet.layers));
}

void growSheet(Sheet& sheet, Size tiles) {
    setPixelSize(sheet, sheet.image.pixels.bounds().united(Rect::of(sheet.layout.sheetFor(tiles))).size());
}

Point makeRoomFor(Sheet& sheet, Size block) {
    const Size tiles = sheet.tiles();
    if (tiles.area() == 0)
        throw InputError(
            Message::tr("%1 is smaller than one of its tiles. Make it larger first.").with(sheet.name));
    const TilePlaces used = tilesInUse(sheet);
    int top = 0;
    for (int y = 0; y < top + block.height; ++y)
        for (int x = 0; x < std::max(tiles.width, block.width) && top <= y; ++x)
            top = used.contains({x, y}) || hasPaint(sheet, {x, y}) ? y + 1 : top;
    if (block.width > tiles.width || top + block.height > tiles.height)
        growSheet(sheet, {block.width, top + block.height});
    return {0, top};
}

Point findRoomFor(Sheet& sheet, Size block) {
    const TilePlaces used = tilesInUse(sheet);
    const Size tiles = sheet.tiles();
    for (int y = 0; y + block.height <= tiles.height; ++y) {
        for (int x = 0; x + block.width <= tiles.width; ++x) {
            bool isFree = true;
            forEachPoint(Rect::at({x, y}, block), [&](Point tile) {
                isFree = isFree && !used.contains(tile) && !hasPaint(sheet, tile);
            });
            if (isFree)
                return {x, y};
        }
    }
    return makeRoomFor(sheet, block);
}

void putTile(Sheet& sheet, Point tile, const Grid<Pixel>& pixels) {
    sheet.pixelsOf(0).paste(pixels, sheet.layout.boxOf(tile).origin());
    flattenSheet(sheet, sheet.layout.boxOf(tile));
}

Point putInLayout(Sheet& sheet, std::span<const Grid<Pixel>> tiles, const AutotileLayout& layout) {
    // Small layouts share rows, so that the frames of an animation lie side by side.
    const Point corner = (layout.isWhole() ? makeRoomFor : findRoomFor)(sheet, layout.tiles.size());
    const PieceImages pieces = piecesOfAutotiles(layout, tiles, clearPixel(sheet.image.palette));
    forEachPoint(pieces.bounds(), [&](Point place) {
        if (layout.hasPieceAt(place))
            putTile(sheet, corner + place, pieces[place]);
    });
    return corner;
}

Point putInLayout(Sheet& sheet, std::span<const AnimatedTile> tiles, const AutotileLayout& layout) {
    const AnimatedTile& longest =
        *std::ranges::max_element(tiles, {}, [](const AnimatedTile& tile) { return tile.frames.size(); });
    std::vector<Point> corners;
    for (std::size_t frame = 0; frame < longest.frames.size(); ++frame) {
        TileImages images;
        for (const AnimatedTile& tile : tiles)
            images.push_back(tile.frame(frame));
        corners.push_back(putInLayout(sheet, images, layout));
    }
    forEachPoint(layout.tiles.bounds(), [&](Point place) {
        const std::optional<Blob> blob = layout.tiles[place];
        const std::vector<int>& times = (blob ? tiles[blob->number()] : longest).milliseconds;
        for (std::size_t frame = 0; frame < times.size() && layout.hasPieceAt(place); ++frame)
            sheet.animations[corners[0] + place].push_back({corners[frame] + place, times[frame]});
    });
    return corners[0];
}

void appendTiles(Sheet& sheet, const std::string& role, std::span<const Grid<Pixel>> tiles,
                 const AutotileLayout* layout) {
    for (; layout != nullptr && !tiles.empty(); tiles = tiles.subspan(Blob::count)) {
        const Point corner = putInLayout(sheet, tiles, *layout);
        for (int number = 0; number < Blob::count; ++number)
            sheet.roles[role].push_back(corner + layout->placeOf(Blob::numbered(number)).value());
    }
    if (tiles.empty())
        return;
    const int columns = std::max(1, sheet.tiles().width);
    const auto count = sizeOf(tiles);
    const Point corner = makeRoomFor(sheet, {columns, (count + columns - 1) / columns});
    for (int index = 0; index < count; ++index)
        putTile(sheet, sheet.roles[role].emplace_back(corner + Point{index % columns, index / columns}),
                tiles[index]);
}

void replaceTiles(Sheet& sheet, const std::string& role, std::span<const Grid<Pixel>> tiles,
                  const AutotileLayout* layout) {
    std::vector<Point> places = sheet.roles[role];
    sheet.dropRole(role);
    for (const Point tile : places)
        sheet.animations.erase(tile);
    TilePlaces used = tilesInUse(sheet);
    std::erase_if(places, [&used](Point tile) { return !used.insert(tile).second; });
    const std::size_t reused =
        layout != nullptr && places.size() % Blob::count != 0 ? 0 : std::min(places.size(), tiles.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        putTile(sheet, places[index],
                index < reused ? tiles[index]
                               : Grid<Pixel>(sheet.layout.boxOf({}).size(), clearPixel(sheet.image.palette)));
        if (index < reused)
            sheet.roles[role].push_back(places[index]);
        else
            sheet.weights.erase(places[index]);
    }
    appendTiles(sheet, role, tiles.subspan(reused), layout);
}

} // namespace mortar
