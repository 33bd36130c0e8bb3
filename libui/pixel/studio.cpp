#include "libui/pixel/studio.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/image/palette_tools.h"
#include "libcore/io/seeds.h"
#include "libui/pixel/stonework/stored_styles.h"
#include "libui/shell/job.h"

namespace mortar::ui {

Studio::Studio(Document& document)
    : document_(document),
      sheetCount_(document.art().sheets.size()), options_{.style = loadCurrentStyle(), .seed = drawSeed()},
      settledSurface_(surface()) {
    findColours();
    connect(&document, &Document::sheetTouched, this, &Studio::setSheet);
    connect(&document, &Document::replaced, this, [this] { turnTo(0); });
}

void Studio::setSheet(int sheet) {
    // After a removal, the same place holds another sheet.
    const std::size_t count = document_.art().sheets.size();
    if (std::exchange(sheetCount_, count) != count || sheet != sheet_)
        turnTo(sheet);
    else if (inkedColours_ != std::pair(image().palette, this->sheet().mapping))
        findColours();
    preview_ = {};
    settle();
    emit sheetChanged();
}

void Studio::goToTiles(const Rect& tiles) {
    set(&StudioOptions::tiles, tiles);
    emit tilesWanted(options_.tiles);
}

void Studio::confineTo(std::optional<Point> pixel) {
    const std::optional<Point> tile = pixel ? tileAt(*pixel) : std::nullopt;
    confinement_ = tile ? std::optional(sheet().layout.boxOf(*tile)) : std::nullopt;
}

void Studio::turnTo(int sheet) {
    sheet_ = sheet;
    options_.selection.reset();
    options_.placing.reset();
    wrappedBox_.reset();
    confinement_.reset();
    options_.tiles = cellAt({});
    options_.layer = layerCount(this->sheet()) - 1;
    findColours();
}

void Studio::findColours() {
    // Beyond this, looking for them would be felt.
    constexpr int mostPixels = 1 << 19;
    constexpr std::size_t fewestColours = 4;
    const Palette model = modelLook().palette.colours;
    const bool isSearched = !image().isIndexed() && image().pixels.size().area() <= mostPixels;
    const Palette own = isSearched ? coloursIn(image(), fullPalette).value_or(model) : model;
    looseSwatches_ = own.size() < fewestColours ? model : own;
    rampInks_ = rampInksOf(sheet(), model);
    inkedColours_ = {image().palette, sheet().mapping};
}

void Studio::settle() {
    options_.layer = std::clamp(options_.layer, 0, layerCount(sheet()) - 1);
    if (confinement_ && !image().pixels.bounds().contains(*confinement_))
        confinement_.reset();
    options_.tiles = options_.tiles.intersected(Rect::of(sheet().tiles()));
    if (options_.tiles.empty())
        options_.tiles = cellAt({});
    const bool isWrapToggled = options_.wrap != settledSurface_.wraps;
    const bool isSelectionWhole =
        options_.selection && image().pixels.bounds().contains(options_.selection->box);
    if (isWrapToggled || (wrappedBox_ && !image().pixels.bounds().contains(*wrappedBox_)))
        wrappedBox_ =
            options_.wrap && isSelectionWhole ? std::optional(options_.selection->box) : std::nullopt;
    if (std::exchange(settledSurface_, surface()) != surface() && !(isWrapToggled && isSelectionWhole))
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
    return {wrappedBox_.value_or(options_.oneTile ? tileBox() : image().pixels.bounds()), options_.wrap};
}

Rect Studio::mirrorBox(Point start) const {
    if (options_.selection)
        return options_.selection->box;
    const std::optional<Point> tile = options_.oneTile ? std::nullopt : tileAt(start);
    return tile ? sheet().layout.boxOf(*tile) : surface().box;
}

Ink Studio::usable(const Ink& ink) const {
    const auto* index = std::get_if<PaletteIndex>(&ink);
    if (index == nullptr || index->value < std::ssize(image().palette))
        return ink;
    return index->value < static_cast<int>(ramps::size) ? modelLook().palette.colours[index->value] : black;
}

Colour Studio::colourOf(const Ink& ink) const {
    const Ink valid = usable(ink);
    const auto* index = std::get_if<PaletteIndex>(&valid);
    return index != nullptr ? image().palette[index->value] : std::get<Colour>(valid);
}

Ink Studio::inkOfSwatch(int swatch) const {
    return image().isIndexed() ? Ink(PaletteIndex{swatch}) : Ink(looseSwatches_[swatch]);
}

Ink Studio::inkOnSheet(const Ink& ofStyle) const {
    const auto* index = std::get_if<PaletteIndex>(&ofStyle);
    return index != nullptr && index->value < std::ssize(rampInks_) ? rampInks_[index->value]
                                                                    : usable(ofStyle);
}

Ink Studio::inkForStyle(const Ink& ofSheet) const {
    const auto step = std::find(rampInks_.begin() + 1, rampInks_.end(), ofSheet) - rampInks_.begin();
    return step < std::ssize(rampInks_) ? Ink(PaletteIndex{static_cast<int>(step)}) : Ink(colourOf(ofSheet));
}

void Studio::setPreview(Preview preview) {
    preview_ = std::move(preview);
    preview_.layer = options_.layer;
    emit previewChanged();
}

void Studio::requireShownLayer() const {
    if (!sheet().layers.empty() && !sheet().layers[options_.layer].visible)
        throw InputError(Message::tr("The layer %1 is hidden. Show it, or choose another.")
                             .with(sheet().layers[options_.layer].name));
}

void Studio::commit(Preview change, const QString& description) {
    setPreview({});
    requireShownLayer();
    document_.paint(sheet_, options_.layer, std::move(change.patch), std::move(change.colours), description);
}

void Studio::changeSheet(const QString& description, const std::function<void(Sheet&)>& change) {
    document_.changeSheet(sheet_, waitFor([&] {
                              Sheet changed = sheet();
                              change(changed);
                              return changed;
                          }),
                          description);
}

} // namespace mortar::ui
