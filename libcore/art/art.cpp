
#include "libcore/art/art.h"

#include <fmt/format.h>
#include <zlib.h>

namespace mortar {
namespace {

class Checksum {
public:
    template <typename Item>
    void addAll(std::span<const Item> items) {
        value_ = crc32_z(value_, reinterpret_cast<const Bytef*>(items.data()), items.size_bytes());
    }
    void add(const std::string& text) { addAll(std::span(text.c_str(), text.size() + 1)); }
    void add(const Grid<Pixel>& pixels) {
        add(fmt::format("{} {}", pixels.width(), pixels.height()));
        if (!pixels.cells().empty())
            addAll<Pixel>(pixels.cells());
    }

    std::string text() const { return fmt::format("{:08x}", value_); }

private:
    uLong value_ = 0;
};

} // namespace

SheetDigests digestsOfSheet(const Sheet& sheet) {
    Checksum paint;
    paint.add(digestOfColours(sheet.image.palette));
    // The image of a sheet with layers follows from them.
    if (sheet.layers.empty())
        paint.add(sheet.image.pixels);
    for (const Layer& layer : sheet.layers) {
        paint.add(fmt::format("{} {} {}", layer.name, layer.visible, layer.opacity));
        paint.add(layer.pixels);
    }
    Checksum cut;
    cut.add(fmt::format("{} {} {}", sheet.layout.tileSize, sheet.layout.margin, sheet.layout.spacing));
    for (const auto& [role, tiles] : sheet.roles) {
        cut.add(role);
        for (const Point tile : tiles)
            cut.add(fmt::format("{} {}", tile.x, tile.y));
    }
    for (const auto& [tile, weight] : sheet.weights)
        cut.add(fmt::format("{} {} {}", tile.x, tile.y, weight));
    for (const auto& [role, block] : sheet.blocks)
        cut.add(fmt::format("{} {}", role, fmt::join(block.numbers(), " ")));
    for (const auto& [tile, frames] : sheet.animations)
        for (const SheetFrame& frame :
             sheet.isAnimated(tile) ? std::span(frames) : std::span<const SheetFrame>())
            cut.add(fmt::format("{} {} {} {} {}", tile.x, tile.y, frame.tile.x, frame.tile.y,
                                frame.milliseconds));
    // Other pieces are laid in Mortar, and no source file has them.
    for (const Pieces& pieces : sheet.pieces)
        for (const auto& [place, tile] : pieces.scattered)
            cut.add(fmt::format("{} {} {} {} {}", pieces.role, place.x, place.y, tile.x, tile.y));
    if (sheet.wallsJoinOutside)
        cut.add("joins outside");
    return {paint.text(), cut.text()};
}

std::string digestOfColours(const Palette& colours) {
    Checksum checksum;
    for (const Colour colour : colours)
        checksum.add(toHex(colour));
    return checksum.text();
}

} // namespace mortar
