#include "libcore/art/sheet_edits.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"

namespace mortar {
namespace {

constexpr int usualFrameTime = 200;

bool movesAlike(const Sheet& sheet, Point one, Point other) {
    const auto frames = sheet.animations.find(other);
    return frames != sheet.animations.end() &&
           std::ranges::equal(sheet.animations.at(one), frames->second,
                              [&](const SheetFrame& own, const SheetFrame& theirs) {
                                  return own.tile - one == theirs.tile - other &&
                                         own.milliseconds == theirs.milliseconds;
                              });
}

/// The pieces or the variant of a role's block that hold these tiles, or else the tiles.
Rect blockAround(const Sheet& sheet, const Rect& tiles) {
    for (const Pieces& pieces : sheet.pieces)
        if (pieces.scattered.empty() && pieces.box().contains(tiles))
            return pieces.box();
    for (const auto& entry : sheet.blocks) {
        const Block block = sheet.blockOf(entry.first);
        for (int first = 0; block != Block() && first < sizeOf(sheet.roles.at(entry.first));
             first += block.tileCount())
            if (const Rect box = Rect::at(sheet.roles.at(entry.first)[first], block.size);
                box.contains(tiles) && Rect::of(sheet.tiles()).contains(box))
                return box;
    }
    return tiles;
}

} // namespace

Rect animatedBlockAt(const Sheet& sheet, const Rect& tiles) {
    auto animation = sheet.animations.find(tiles.origin());
    if (animation == sheet.animations.end())
        animation = std::ranges::find_if(sheet.animations, [&tiles](const auto& other) {
            return includes(other.second, tiles.origin(), &SheetFrame::tile);
        });
    if (animation == sheet.animations.end())
        return blockAround(sheet, tiles);
    Rect block;
    std::set<Point, ReadingOrder> seen;
    flood(animation->first, [&](Point tile) {
        if (!movesAlike(sheet, animation->first, tile) || !seen.insert(tile).second)
            return false;
        block = block.united(cellAt(tile));
        return true;
    });
    // The box round tiles of an odd shape may reach off the sheet in another frame.
    const auto liesOnSheet = [&](const SheetFrame& frame) {
        return Rect::of(sheet.tiles()).contains(block.moved(frame.tile - animation->first));
    };
    return std::ranges::all_of(animation->second, liesOnSheet) ? block : cellAt(animation->first);
}

std::vector<SheetFrame> framesOfBlock(const Sheet& sheet, const Rect& block) {
    // The corner of a layout may be spare, and so have no animation of its own.
    for (const auto& [tile, own] : sheet.animations) {
        if (!block.contains(tile) || !std::ranges::all_of(own, [&, &tile = tile](const SheetFrame& frame) {
                return Rect::of(sheet.tiles()).contains(block.moved(frame.tile - tile));
            }))
            continue;
        std::vector<SheetFrame> frames = own;
        for (SheetFrame& frame : frames)
            frame.tile = frame.tile - tile + block.origin();
        return frames;
    }
    return {{block.origin(), usualFrameTime}};
}

void setFrames(Sheet& sheet, const Rect& block, std::span<const SheetFrame> frames) {
    forEachPoint(block, [&](Point tile) {
        std::vector<SheetFrame> own;
        for (const SheetFrame& frame : frames)
            own.push_back({frame.tile + tile - block.origin(), frame.milliseconds});
        sheet.animations[tile] = std::move(own);
    });
}

void addFrameAfter(Sheet& sheet, const Rect& block, int frame) {
    std::vector<SheetFrame> frames = framesOfBlock(sheet, block);
    if (!Rect::of(sheet.tiles()).contains(block))
        return;
    if (sizeOf(frames) >= limits::frames)
        throw InputError(Message::tr("An animation may have up to %1 frames.").with(limits::frames));
    // This keeps a blank block from being taken for free room.
    setFrames(sheet, block, frames);
    const SheetFrame added{findRoomFor(sheet, block.size()), frames[frame].milliseconds};
    forEachPoint(Rect::of(block.size()), [&](Point part) {
        const Point from = frames[frame].tile + part;
        sheet.changePlanes([&](Grid<Pixel>& pixels) {
            pixels.paste(pixels.copy(sheet.layout.boxOf(from)),
                         sheet.layout.boxOf(added.tile + part).origin());
        });
    });
    frames.insert(frames.begin() + frame + 1, added);
    setFrames(sheet, block, frames);
}

void animateByFrames(Sheet& sheet, std::span<const ImageFrame> frames) {
    const Size tiles = sheet.tiles();
    // The new rows lie below all of the image, which may end in part of a tile.
    const int firstRow =
        tiles.height + (sheet.layout.sheetFor(tiles).height < sheet.image.pixels.height() ? 1 : 0);
    std::vector<std::pair<Point, Grid<Pixel>>> added;
    forEachPoint(frames.size() < 2 ? Rect() : Rect::of(tiles), [&](Point tile) {
        std::vector<std::pair<Point, Grid<Pixel>>> distinct{{tile, sheet.tileAt(tile)}};
        std::vector<SheetFrame> own;
        for (const ImageFrame& frame : frames) {
            Grid<Pixel> pixels = frame.pixels.copy(sheet.layout.boxOf(tile));
            auto known = std::ranges::find(distinct, pixels, &std::pair<Point, Grid<Pixel>>::second);
            if (known == distinct.end()) {
                const Point place{sizeOf(added) % tiles.width, firstRow + sizeOf(added) / tiles.width};
                known = distinct.insert(known, added.emplace_back(place, std::move(pixels)));
            }
            if (own.empty() || own.back().tile != known->first)
                own.push_back({known->first, 0});
            own.back().milliseconds =
                std::min(limits::frameTime, own.back().milliseconds + frame.milliseconds);
        }
        if (own.size() > 1)
            sheet.animations[tile] = std::move(own);
    });
    if (added.empty())
        return;
    growSheet(sheet, {tiles.width, added.back().first.y + 1});
    // They show all layers together, and so get one of their own, which is sure to be visible.
    if (!sheet.layers.empty())
        addLayer(sheet, layerCount(sheet) - 1, "Frames", {});
    for (const auto& [place, pixels] : added)
        sheet.pixelsOf(layerCount(sheet) - 1).paste(pixels, sheet.layout.boxOf(place).origin());
    flattenSheet(sheet, sheet.image.pixels.bounds());
}

} // namespace mortar
