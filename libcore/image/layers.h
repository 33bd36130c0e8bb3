#pragma once

#include "libcore/base/positions.h"
#include "libcore/image/image.h"

#include <span>
#include <string>
#include <unordered_map>

namespace mortar {

/// Its pixels are those of the image that it is part of, and as many.
struct Layer {
    static constexpr int opaque = 255;

    std::string name;
    Grid<Pixel> pixels;
    bool visible = true;
    int opacity = opaque;

    bool operator==(const Layer&) const = default;
};

/// One frame of an image that is animated as a whole.
struct ImageFrame {
    Grid<Pixel> pixels;
    int milliseconds = 0;
};

/// Throws InputError, which starts with `source`, if an image of this size may not have so many.
void checkLayerCount(const Message& source, Size size, std::size_t count);

/// Makes an image show its layers, the first at the bottom. With a palette, a blend becomes the nearest of
/// its colours.
class Flattener {
public:
    /// An indexed image must have a transparent entry.
    Flattener(std::span<const Layer> layers, const Palette& palette);

    /// With `replacement` in the place of the pixel of the layer `changed`.
    Pixel pixelAt(Point p, int changed = none, Pixel replacement = 0);
    void flatten(Grid<Pixel>& shown, const Rect& area);

private:
    std::span<const Layer> layers_;
    Image lookUp_;
    Pixel clear_;
    std::unordered_map<std::uint32_t, Pixel> nearest_;
};

Colour blended(Colour over, Colour under);

// Both lay `part` of `source` at `origin`, as far as `target` reaches.

/// For indices, of which 0 is transparent.
void overlay(Grid<Pixel>& target, Point origin, const Grid<Pixel>& source, const Rect& part);
/// For a target in true colour, which shows through as far as the source is transparent.
void blend(Grid<Pixel>& target, Point origin, const Image& source, const Rect& part);

} // namespace mortar
