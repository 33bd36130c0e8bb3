#include "libui/pixel/studio.h"

#include "libcore/art/looks.h"
#include "libcore/system/seeds.h"
#include "libui/pixel/selection.h"
#include "libui/pixel/stored_styles.h"
#include "libui/shell/waiting.h"

namespace mortar::ui {

Studio::Studio(Document& document)
    : document_(document), options_{.style = loadCurrentStyle(), .seed = drawSeed()},
      settledSurface_(surface()), selection_(new Selection(*this)) {
    connect(&document, &Document::sheetTouched, this, &Studio::setSheet);
}

void Studio::setSheet(int sheet) {
    if (std::exchange(sheet_, sheet) != sheet) {
        options_.selection.reset();
        options_.tiles = cellAt({});
    }
    preview_ = {};
    settle();
    emit sheetChanged();
}

void Studio::settle() {
    options_.tiles = options_.tiles.intersected(Rect::of(sheet().tiles()));
    if (options_.tiles.empty())
        options_.tiles = cellAt({});
    if (std::exchange(settledSurface_, surface()) != surface())
        options_.selection.reset();
    if (std::exchange(savedStyle_, options_.style) != options_.style)
        saveCurrentStyle(options_.style);
    emit optionsChanged();
}

Rect Studio::tileBox() const {
    return sheet().tiles().area() > 0 ? sheet().layout.boxOf(options_.tiles.origin())
                                      : image().pixels.bounds();
}

Surface Studio::surface() const {
    return {options_.oneTile ? tileBox() : image().pixels.bounds(), options_.wrap};
}

Surface Studio::fillCanvas() const {
    const Surface whole = surface();
    if (!options_.selection)
        return whole;
    const Point origin =
        whole.wraps ? *whole.place(options_.selection->origin()) : options_.selection->origin();
    return {Rect::at(origin, options_.selection->size()).intersected(whole.box), whole.wraps};
}

std::optional<Point> Studio::target(Point p) const {
    const Surface whole = surface();
    if (const std::optional<Rect>& selection = options_.selection) {
        const std::optional<Point> nearSelection =
            whole.wraps ? Surface{Rect::at(selection->origin(), whole.box.size()), true}.place(p) : p;
        if (!selection->contains(*nearSelection))
            return std::nullopt;
    }
    return whole.place(p);
}

Ink Studio::usable(const Ink& ink) const {
    const auto* index = std::get_if<PaletteIndex>(&ink);
    if (index == nullptr || index->value < std::ssize(image().palette))
        return ink;
    return index->value < static_cast<int>(ramps::size) ? modelLook().palette.colours[index->value] : black;
}

FillStyle Studio::usableStyle() const {
    FillStyle style = options_.style;
    for (Ink* ink : {&style.outline, &style.dark, &style.light})
        *ink = usable(*ink);
    for (std::optional<Ink>* ink : {&style.interior, &style.mortar})
        if (*ink)
            *ink = usable(**ink);
    return style;
}

Colour Studio::colourOf(const Ink& ink) const {
    const Ink valid = usable(ink);
    const auto* index = std::get_if<PaletteIndex>(&valid);
    return index != nullptr ? image().palette[index->value] : std::get<Colour>(valid);
}

Palette Studio::swatches() const {
    return image().isIndexed() ? image().palette : modelLook().palette.colours;
}

Ink Studio::inkOfSwatch(int swatch) const {
    return usable(PaletteIndex{swatch});
}

void Studio::setPreview(Preview preview) {
    preview_ = std::move(preview);
    emit previewChanged();
}

void Studio::changeSheet(const QString& description, const std::function<void(Sheet&)>& change) {
    document_.changeSheet(sheet_, waitFor([&] {
                              Sheet changed = sheet();
                              change(changed);
                              return changed;
                          }),
                          description);
}

void Studio::commit(Preview change, const QString& description) {
    setPreview({});
    document_.paint(sheet_, std::move(change.patch), std::move(change.colours), description);
}

} // namespace mortar::ui
