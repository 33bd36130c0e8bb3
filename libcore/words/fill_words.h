#pragma once

#include "libcore/files/text.h"
#include "libcore/pixel/fill/pattern_fill.h"

namespace mortar {

/// What a fill did or, if it did nothing, why.
QString describeFill(const FillRequest& request, const FillResult& result);

/// As `pixelFor`, but throws an InputError that says why the ink cannot be used.
Pixel requirePixel(Palette& palette, const Ink& ink);

/// The pixel that erases: a transparent one or, if a full palette has none, the first entry.
Pixel clearPixel(Palette& palette);

/// A colour as `#rrggbb` or `#rrggbbaa`, or an index as a number.
QString inkText(const Ink& ink);
std::optional<Ink> parseInk(const QString& text);

/// One of the numbers in `FillSettings`, as the window and the command line offer it.
struct FillField {
    const char* key = nullptr;
    int FillSettings::*member = nullptr;
    int least = 0;
    int most = 0;
    QString name;
    QString explanation;
};

std::vector<FillField> fillFields();

/// What a step of the fill does, for someone who watches it.
QString describeStep(FillStep step);

/// What an index of `ramps` is for: "wall 3".
QString rampStepName(Pixel index);

} // namespace mortar
