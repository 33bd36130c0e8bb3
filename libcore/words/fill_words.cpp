#include "libcore/words/fill_words.h"

#include "libcore/base/error.h"
#include "libcore/pixel/ramps.h"
#include "libcore/words/art_words.h"

#include <climits>

namespace mortar {

QString describeFill(const FillRequest& request, const FillResult& result) {
    const bool many = request.shape == FillShape::Stones;
    const FillSettings& settings = request.settings;
    if (result.stones.empty()) {
        const int side = many ? std::min(settings.minSize, settings.gapMinSize)
                         : request.shape == FillShape::Rounded ? smallestStone
                                                               : 1;
        return phrase(Text::tr("Nothing fits: the region (%1) has no room for a %2 shape with a buffer of %3 "
                               "and an edge buffer of %4."),
                      result.regionBounds.size(), Size{side, side}, settings.buffer, settings.edgeBuffer);
    }
    if (many)
        return phrase(Text::tr("%n stone(s), covering %1 of the region.", nullptr,
                               static_cast<int>(result.stones.size())),
                      percent(result.coverage()));
    const Rect& box = result.stones[0];
    return phrase(Text::tr("The largest shape is %1 at %2,%3, covering %4 of the region."), box.size(), box.x,
                  box.y, percent(result.coverage()));
}

Pixel requirePixel(Palette& palette, const Ink& ink) {
    if (const std::optional<Pixel> pixel = pixelFor(palette, ink))
        return *pixel;
    if (const auto* colour = std::get_if<Colour>(&ink))
        throw InputError(phrase(Text::tr("The palette is full, and lacks %1. Use one of its own colours."),
                                toHex(*colour)));
    const int index = std::get<PaletteIndex>(ink).value;
    if (!palette.empty())
        throw InputError(phrase(Text::tr("There is no index %1: the palette runs from 0 to %2."), index,
                                palette.size() - 1));
    throw InputError(
        phrase(Text::tr("%1 is a palette index, but the image is not indexed. Use #rrggbb."), index));
}

Pixel clearPixel(Palette& palette) {
    return pixelFor(palette, Colour{}).value_or(0);
}

QString inkText(const Ink& ink) {
    const auto* index = std::get_if<PaletteIndex>(&ink);
    return index != nullptr ? toText(index->value) : toText(toHex(std::get<Colour>(ink)));
}

std::optional<Ink> parseInk(const QString& text) {
    bool isIndex = false;
    if (const int index = text.toInt(&isIndex); isIndex)
        return PaletteIndex{index};
    return parseColour(text.trimmed().toStdString());
}

std::vector<FillField> fillFields() {
    return {
        {"min-size", &FillSettings::minSize, smallestStone, largestStone, Text::tr("Min size"),
         Text::tr("The shortest side of a stone, in pixels.")},
        {"max-size", &FillSettings::maxSize, smallestStone, largestStone, Text::tr("Max size"),
         Text::tr("The longest side of any stone.")},
        {"gap-min-size", &FillSettings::gapMinSize, smallestStone, largestStone, Text::tr("Gap min size"),
         Text::tr("The shortest side of the stones that fill gaps.")},
        {"cluster-after", &FillSettings::clusterAfter, 0, INT_MAX, Text::tr("Cluster after"),
         Text::tr("How many stones go anywhere before the rest gather round them.")},
        {"buffer", &FillSettings::buffer, 0, largestBuffer, Text::tr("Buffer"),
         Text::tr("Pixels of mortar around each stone.")},
        {"edge-buffer", &FillSettings::edgeBuffer, 0, largestBuffer, Text::tr("Edge buffer"),
         Text::tr("Pixels kept clear at the edge of the canvas.")},
    };
}

QString describeStep(FillStep step) {
    const QStringList words{
        Text::tr("Place: stones from min size to max size go wherever they fit, each near the ones before."),
        Text::tr("Compact: each stone slides up and left until only the buffer is between it and the next."),
        Text::tr("Repeat: placing and compacting go on while that makes room."),
        Text::tr("Expand: each stone grows by a pixel in width and in height, if it can."),
        Text::tr("Fill gaps: stones of gap min size go in the holes, and grow as far as they can."),
        Text::tr("Tight: stones are shrunk, nudged and regrown until the mortar is even."),
    };
    return words[static_cast<int>(step)];
}

QString rampStepName(Pixel index) {
    for (const Ramp& ramp : ramps::all)
        if (ramp.holds(index))
            return phrase("%1 %2", artName(ramp.name), ramp.stepOf(index) + 1);
    return Text::tr("transparent");
}

} // namespace mortar
