#include "libcore/art/stonework/fill_style.h"

#include "libcore/art/stonework/stonework.h"
#include "libcore/image/palette_tools.h"

namespace mortar {
namespace {

class InkResolver {
public:
    InkResolver(Palette& palette, const RampInks* rampInks) : palette_(palette), rampInks_(rampInks) {}

    Pixel pixelOf(const Ink& ink) {
        const auto* index = std::get_if<PaletteIndex>(&ink);
        return requirePixel(palette_,
                            index != nullptr && rampInks_ != nullptr && index->value < std::ssize(*rampInks_)
                                ? rampInks_->at(index->value)
                                : ink);
    }

    Pixel nearestTo(const Ink& ink) {
        const auto* colour = std::get_if<Colour>(&ink);
        return colour != nullptr && !palette_.empty() ? nearestIn(palette_, *colour) : pixelOf(ink);
    }

    std::vector<Pixel> rampOf(const Ink& dark, const Ink& light) {
        std::vector ramp{pixelOf(dark)};
        const Pixel last = pixelOf(light);
        if (isRun(dark, light)) {
            const int end = std::get<PaletteIndex>(light).value;
            for (int index = std::get<PaletteIndex>(dark).value; index != end;)
                ramp.push_back(pixelOf(PaletteIndex{index += index < end ? 1 : -1}));
            return ramp;
        }
        const Image lookUp{{}, palette_};
        const Palette blend = rampBetween(lookUp.colourOf(ramp[0]), lookUp.colourOf(last), 5);
        for (const Colour colour : std::span(blend).subspan(1))
            ramp.push_back(rampInks_ != nullptr ? nearestTo(colour) : pixelOf(colour));
        return ramp;
    }

private:
    bool isRun(const Ink& dark, const Ink& light) const {
        const auto* first = std::get_if<PaletteIndex>(&dark);
        const auto* last = std::get_if<PaletteIndex>(&light);
        return first != nullptr && last != nullptr &&
               (rampInks_ == nullptr || std::ranges::any_of(ramps::all, [&](const Ramp& ramp) {
                    return ramp.holds(first->value) && ramp.holds(last->value);
                }));
    }

    Palette& palette_;
    const RampInks* rampInks_;
};

Ink inkOfRamps(Pixel index) {
    return PaletteIndex{static_cast<int>(index)};
}

} // namespace

StonePaint resolvePaint(const FillStyle& style, Palette& palette, const RampInks* rampInks) {
    InkResolver inks(palette, rampInks);
    StonePaint paint{.outline = inks.pixelOf(style.outline), .weathering = style.weathering};
    if (style.mortar)
        paint.mortar = inks.pixelOf(*style.mortar);
    if (style.shaded)
        paint.shading = {inks.rampOf(style.dark, style.light), style.variation};
    else if (style.interior)
        paint.interior = inks.pixelOf(*style.interior);
    paint.moss = {inks.nearestTo(style.darkMoss), inks.nearestTo(style.lightMoss)};
    return paint;
}

FillStyle shadedWith(FillStyle style, const Ramp& ramp) {
    // A long ramp has steps to spare for the mortar; a short one has not.
    const bool isLong = ramp.count > 4;
    style.shaded = true;
    style.outline = inkOfRamps(ramps::ink[0]);
    style.mortar = isLong ? inkOfRamps(ramp[ramp.count - 6]) : style.outline;
    style.dark = inkOfRamps(ramp[ramp.count - 5]);
    style.light = inkOfRamps(ramp[ramp.count - 1]);
    style.darkMoss = inkOfRamps(ramps::moss[0]);
    style.lightMoss = inkOfRamps(ramps::moss[1]);
    return style;
}

FillSettings scaledToTile(FillSettings settings, int tileSize) {
    for (int* length : {&settings.minSize, &settings.maxSize, &settings.gapMinSize})
        *length = std::max(smallestStone, (*length * tileSize + modelTile / 2) / modelTile);
    settings.maxSize = std::max(settings.minSize + 2, settings.maxSize);
    settings.buffer = std::max(1, settings.buffer * tileSize / modelTile * 3 / 4);
    settings.edgeBuffer = 0;
    return settings;
}

FillStyle FillPreset::appliedTo(FillStyle other, int tileSize) const {
    other.settings = scaledToTile(style.settings, tileSize);
    other.shaded = true;
    other.variation = style.variation;
    other.weathering = style.weathering;
    return other;
}

const std::vector<FillPreset>& builtInPresets() {
    static const std::vector<FillPreset> presets =
        readEach(JsonField::ofResource("art/presets.json"), [](const JsonField& field) {
            return FillPreset{field["name"].text(), readFillStyle(field["style"])};
        });
    return presets;
}

} // namespace mortar
