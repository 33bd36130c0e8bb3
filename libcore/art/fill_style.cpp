#include "libcore/art/fill_style.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/json_field.h"
#include "libcore/pixel/autotile/stone_tiling.h"
#include "libcore/pixel/ink.h"
#include "libcore/pixel/palette_tools.h"

namespace mortar {
namespace {

std::vector<Pixel> resolveRamp(const FillStyle& style, Palette& palette) {
    const Pixel dark = requirePixel(palette, style.dark);
    const Pixel light = requirePixel(palette, style.light);
    std::vector<Pixel> ramp{dark};
    if (std::holds_alternative<PaletteIndex>(style.dark) &&
        std::holds_alternative<PaletteIndex>(style.light)) {
        while (ramp.back() != light)
            ramp.push_back(dark < light ? ramp.back() + 1 : ramp.back() - 1);
        return ramp;
    }
    const auto colourOf = [&palette](Pixel pixel) {
        return palette.empty() ? Colour{pixel} : palette[pixel];
    };
    const Palette blend = rampBetween(colourOf(dark), colourOf(light), 5);
    for (const Colour colour : std::span(blend).subspan(1))
        ramp.push_back(requirePixel(palette, colour));
    return ramp;
}

void addChecked(Sheet& sheet, Tile role, const std::vector<Grid<Pixel>>& tiles, Pixel clear) {
    if (sheet.tiles().area() == 0)
        throw InputError(
            Message::tr("%1 is smaller than one of its tiles. Make it larger first.").with(sheet.name));
    addTiles(sheet, std::string(traitsOf(role).name), tiles, clear);
    checkImageSize(Message(sheet.name), sheet.image.pixels.size());
}

} // namespace

StonePaint resolvePaint(const FillStyle& style, Palette& palette) {
    StonePaint paint{requirePixel(palette, style.outline)};
    if (style.mortar)
        paint.mortar = requirePixel(palette, *style.mortar);
    if (style.shaded)
        paint.shading = {resolveRamp(style, palette), style.variation};
    else if (style.interior)
        paint.interior = requirePixel(palette, *style.interior);
    return paint;
}

FillStyle shadedWith(FillStyle style, const Sheet& sheet, const Ramp& ramp) {
    const auto inkOf = [&sheet](Pixel index) {
        return sheet.mapping ? Ink(PaletteIndex{static_cast<int>((*sheet.mapping)[index])})
                             : Ink(modelLook().palette.colours[index]);
    };
    // A long ramp has steps to spare for the mortar; a short one has not.
    const bool isLong = ramp.count > 4;
    style.shaded = true;
    style.outline = inkOf(ramps::ink[0]);
    style.mortar = isLong ? inkOf(ramp[ramp.count - 6]) : style.outline;
    style.dark = inkOf(ramp[ramp.count - 5]);
    style.light = inkOf(ramp[ramp.count - 1]);
    return style;
}

FillStyle FillPreset::appliedTo(FillStyle style, int tileSize) const {
    constexpr int modelTile = 24;
    const auto scaled = [tileSize](int length) { return (length * tileSize + modelTile / 2) / modelTile; };
    FillSettings& sizes = style.settings = settings;
    sizes.minSize = std::max(smallestStone, scaled(settings.minSize));
    sizes.gapMinSize = std::max(smallestStone, scaled(settings.gapMinSize));
    sizes.maxSize = std::max(sizes.minSize + 2, scaled(settings.maxSize));
    sizes.buffer = std::max(1, settings.buffer * tileSize / modelTile * 3 / 4);
    style.shaded = true;
    style.variation = variation;
    return style;
}

const std::vector<FillPreset>& builtInPresets() {
    static const std::vector<FillPreset> presets = [] {
        std::vector<FillPreset> read;
        for (const JsonField& field : JsonField::ofResource("art/presets.json").items()) {
            const auto size = [&field](std::string_view key) { return field[key].integer(0, largestStone); };
            read.push_back({field["name"].text(),
                            {.minSize = size("min_size"),
                             .maxSize = size("max_size"),
                             .gapMinSize = size("gap_min_size"),
                             .buffer = size("buffer"),
                             .edgeBuffer = 0,
                             .tight = field["tight"].flag()},
                            size("variation")});
        }
        return read;
    }();
    return presets;
}

Message makeFloorVariants(Sheet& sheet, const FillStyle& style, Seed seed, int count) {
    const StonePaint paint = resolvePaint(style, sheet.image.palette);
    const Pixel clear = clearPixel(sheet.image.palette);
    // On a small tile, the stones that cross the edges may happen to leave little space to vary.
    constexpr Seed rolls = 12;
    std::vector<Grid<Pixel>> tiles;
    for (Seed roll = 0; roll < rolls && std::ssize(tiles) < count; ++roll) {
        const StoneTiling tiling(sheet.layout.tileSize, style.settings, seed + roll * 0x9e3779b9U);
        const std::vector<StoneTiling::Stones> variants = tiling.variants(count);
        if (variants.size() <= tiles.size())
            continue;
        tiles.clear();
        for (const StoneTiling::Stones& stones : variants)
            tiles.push_back(tiling.paintFloor(stones, paint, clear));
    }
    addChecked(sheet, Tile::Floor, tiles, clear);

    const auto made = static_cast<int>(tiles.size());
    if (made == count)
        return Message::tr("Made %n floor {variant|variants}. Any of them joins any other.", nullptr, made);
    return Message::tr("Made only %n floor {variant|variants} of %1: a %2-pixel tile is too small for more "
                       "with stones of %3 to %4 pixels. Use smaller stones or a larger tile.",
                       nullptr, made)
        .with(count, sheet.layout.tileSize, style.settings.minSize, style.settings.maxSize);
}

void makeWallAutotiles(Sheet& sheet, const FillStyle& style, Seed seed) {
    const StonePaint paint = resolvePaint(style, sheet.image.palette);
    const Pixel clear = clearPixel(sheet.image.palette);
    const StoneTiling tiling(sheet.layout.tileSize, style.settings, seed);
    std::vector<Grid<Pixel>> tiles;
    tiles.reserve(Blob::count);
    for (int number = 0; number < Blob::count; ++number)
        tiles.push_back(tiling.paintWall(Blob::numbered(number), paint, clear));
    addChecked(sheet, Tile::Wall, tiles, clear);
}

} // namespace mortar
