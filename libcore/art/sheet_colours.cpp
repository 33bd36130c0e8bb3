
#include "libcore/art/sheet_edits.h"
#include "libcore/image/image.h"
#include "libcore/image/palette_tools.h"

namespace mortar {
namespace {

/// `changed` is asked once for each value.
template <typename Changed>
void changeEachPixel(Sheet& sheet, Changed changed) {
    std::unordered_map<Pixel, Pixel> known;
    sheet.changePlanes([&](Grid<Pixel>& pixels) {
        for (Pixel& pixel : pixels.cells()) {
            const auto [entry, isNew] = known.try_emplace(pixel);
            pixel = isNew ? entry->second = changed(pixel) : entry->second;
        }
    });
}

} // namespace

std::optional<Pixel> rampIndexOf(const Sheet& sheet, Pixel pixel, const Palette& model) {
    if (!sheet.mapping)
        return nearestIn(model, sheet.image.colourOf(pixel));
    const auto index = static_cast<Pixel>(std::find(sheet.mapping->begin() + 1, sheet.mapping->end(), pixel) -
                                          sheet.mapping->begin());
    return index < ramps::size ? std::optional(index) : std::nullopt;
}

RampInks rampInksOf(const Sheet& sheet, const Palette& model) {
    RampInks inks;
    if (!sheet.image.isIndexed()) {
        std::copy_n(model.begin(), inks.size(), inks.begin());
        return inks;
    }
    const RampMapping mapping = sheet.mapping ? *sheet.mapping : mapOntoRamps(sheet.image.palette, model);
    std::ranges::transform(mapping, inks.begin(),
                           [](Pixel entry) { return PaletteIndex{static_cast<int>(entry)}; });
    return inks;
}

void recolour(Sheet& sheet, const Palette& colours, const Palette& model) {
    const auto recoloured = [&](Pixel pixel) {
        const Colour old = sheet.image.colourOf(pixel);
        const Colour chosen = colours[rampIndexOf(sheet, pixel, model).value_or(nearestIn(model, old))];
        return Colour{(old.argb & black.argb) | (chosen.argb & ~black.argb)};
    };
    for (Pixel entry = 0; entry < sheet.image.palette.size(); ++entry)
        sheet.image.palette[entry] = recoloured(entry);
    if (!sheet.image.isIndexed())
        changeEachPixel(sheet, [&recoloured](Pixel pixel) { return recoloured(pixel).argb; });
    flattenSheet(sheet, sheet.image.pixels.bounds());
}

void swapPaletteEntries(Sheet& sheet, Pixel one, Pixel other) {
    const auto renumber = [one, other](std::span<Pixel> entries) {
        for (Pixel& entry : entries)
            entry = entry == one ? other : entry == other ? one : entry;
    };
    std::swap(sheet.image.palette[one], sheet.image.palette[other]);
    sheet.changePlanes([&renumber](Grid<Pixel>& pixels) { renumber(pixels.cells()); });
    if (sheet.mapping)
        renumber(*sheet.mapping);
}

void convertSheet(Sheet& sheet, Palette colours, const std::optional<RampMapping>& mapping) {
    changeEachPixel(sheet, [&](Pixel pixel) {
        const Colour colour = sheet.image.colourOf(pixel);
        if (colour.alpha() == 0)
            return clearPixel(colours);
        const std::optional<Pixel> part =
            sheet.mapping && mapping ? rampIndexOf(sheet, pixel, {}) : std::nullopt;
        const Pixel nearest = nearestIn(colours, colour);
        return part && colours[nearest] != colour ? (*mapping)[*part] : nearest;
    });
    sheet.image.palette = std::move(colours);
    sheet.mapping = mapping;
    flattenSheet(sheet, sheet.image.pixels.bounds());
}

} // namespace mortar
