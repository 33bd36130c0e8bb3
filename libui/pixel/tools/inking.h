#pragma once

#include "libcore/image/image.h"
#include "libui/pixel/studio.h"

#include <unordered_map>

namespace mortar::ui {

/// What one of the two pens makes of a pixel. When the studio shades, the first lightens and the second
/// darkens.
class Inking {
public:
    Inking(const Studio& studio, bool isSecond, bool erases = false)
        : colours_(studio.image().palette), mapping_(studio.sheet().mapping), isLighter_(!isSecond) {
        const StudioOptions& options = studio.options();
        const std::optional<Ink> pen = erases ? std::nullopt : isSecond ? options.secondPen : options.pen;
        if (options.shades && !erases)
            shades_ = studio.swatches();
        else
            pixel_ = pen ? requirePixel(colours_, studio.usable(*pen)) : clearPixel(colours_);
        dithers_ = options.dithers;
        if (const std::optional<Ink> other = isSecond ? options.pen : options.secondPen;
            dithers_ && other && pen && !options.shades)
            otherPixel_ = requirePixel(colours_, studio.usable(*other));
    }

    /// The sheet's palette, with the pen's colour.
    const Palette& colours() const { return colours_; }

    Pixel over(Pixel under, Point place) {
        if (dithers_ && (place.x + place.y) % 2 != 0)
            return otherPixel_.value_or(under);
        if (shades_.empty())
            return pixel_;
        const auto [entry, isNew] = shaded_.try_emplace(under);
        if (isNew)
            entry->second =
                colours_.empty() ? shadeOf({under}) : nextShade(colours_, mapping_, under, isLighter_);
        return entry->second;
    }

private:
    Pixel shadeOf(Colour colour) const {
        Palette choices = shades_;
        choices.push_back(colour);
        return choices[nextShade(choices, std::nullopt, static_cast<Pixel>(shades_.size()), isLighter_)].argb;
    }

    Palette colours_;
    std::optional<RampMapping> mapping_;
    bool isLighter_;
    Pixel pixel_ = 0;
    bool dithers_ = false;
    std::optional<Pixel> otherPixel_;
    Palette shades_;
    std::unordered_map<Pixel, Pixel> shaded_;
};

} // namespace mortar::ui
