#pragma once

#include "libcore/art/stonework/fill_style.h"
#include "libcore/image/paint_area.h"
#include "libui/project/document.h"

namespace mortar::ui {

/// A change to a layer that is shown on the canvas but not yet made.
struct Preview {
    PixelPatch patch;
    Palette colours;
    /// Tinted, if there is one.
    std::shared_ptr<const Region> region;
    int layer = 0;
};

/// Whose settings the stonework panel shows: a part of the sheet's stonework, or the fill tools'.
enum class StonePart : std::uint8_t { Floor, Top, Face, Fill };

struct StudioOptions {
    Ink pen = PaletteIndex{static_cast<int>(ramps::gold[1])};
    /// For the right button. Without one it erases.
    std::optional<Ink> secondPen;
    int brushSize = 1;
    bool pixelPerfect = false;
    /// Brushes step along a ramp, and have no colour of their own.
    bool shades = false;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    bool fillsShapes = false;
    /// Every other pixel gets the other pen, or is left alone if that has no colour.
    bool dithers = false;
    bool showsOnionSkin = false;
    bool oneTile = false;
    bool wrap = false;
    int layer = 0;
    /// The chosen tiles, in columns and rows. The first is the current tile.
    Rect tiles{0, 0, 1, 1};
    std::optional<Marquee> selection;
    /// A layout that follows the pointer, until it is laid over the sheet.
    std::optional<Pieces> placing;
    /// Whether that takes the layout which the tiles under the pointer have.
    bool recognisesLayout = false;
    StonePart part = StonePart::Floor;
    /// Of the fill tools. Its indices count in `ramps`.
    FillStyle style;
    Seed seed = 0;
};

/// What the tile workspace is working on, and with what. Tools and panels change it and follow its signals.
class Studio : public QObject {
    Q_OBJECT

public:
    explicit Studio(Document& document);

    Document& document() const { return document_; }
    int sheetIndex() const { return sheet_; }
    const Sheet& sheet() const { return document_.art().sheets[sheet_]; }
    /// All layers together.
    const Image& image() const { return sheet().image; }
    /// Of the current layer.
    const Grid<Pixel>& pixels() const { return sheet().pixelsOf(options_.layer); }
    void setSheet(int sheet);
    /// Chooses these tiles, and has the canvas show them large.
    void goToTiles(const Rect& tiles);

    const StudioOptions& options() const { return options_; }
    template <typename Value>
    void set(Value StudioOptions::*option, const std::type_identity_t<Value>& value) {
        if (options_.*option == value)
            return;
        options_.*option = value;
        settle();
    }

    /// The sheet, its current tile, or what was selected when wrapping began.
    Surface surface() const;
    PaintArea area() const {
        return confinement_ ? PaintArea{{*confinement_}} : PaintArea{surface(), options_.selection};
    }
    /// Keeps all paint within the tile of this pixel, whatever is selected. Without one, that ends.
    void confineTo(std::optional<Point> pixel);
    /// The current tile or, if the sheet is too small for one, all of it.
    Rect tileBox() const;
    std::optional<Point> tileAt(Point pixel) const {
        return sheet().layout.tileAt(pixel, image().pixels.size());
    }
    /// A stroke that starts here is mirrored about the middle of this: the selection, or else the tile.
    Rect mirrorBox(Point start) const;

    /// An index that this sheet lacks becomes the colour that it has in the model palette.
    Ink usable(const Ink& ink) const;
    Colour colourOf(const Ink& ink) const;
    /// The colours on offer: the sheet's palette or, in true colour, the few that it came with or the
    /// model's.
    const Palette& swatches() const { return image().isIndexed() ? image().palette : looseSwatches_; }
    Ink inkOfSwatch(int swatch) const;
    const RampInks& rampInks() const { return rampInks_; }
    // A style keeps its look from sheet to sheet, and so holds steps of ramps and colours, not entries.
    Ink inkOnSheet(const Ink& ofStyle) const;
    Ink inkForStyle(const Ink& ofSheet) const;

    const Preview& preview() const { return preview_; }
    Preview takePreview() { return std::exchange(preview_, {}); }
    /// For the current layer.
    void setPreview(Preview preview);
    // Both throw InputError if the current layer is hidden.
    void requireShownLayer() const;
    void commit(Preview change, const QString& description);
    /// Runs `change` on a copy of the sheet while the user waits, and makes that the sheet.
    void changeSheet(const QString& description, const std::function<void(Sheet&)>& change);

signals:
    /// The sheet's pixels, palette or roles have changed, or another sheet is current.
    void sheetChanged();
    void optionsChanged();
    void previewChanged();
    void tilesWanted(const Rect& tiles);
    void said(const QString& message);

private:
    /// Keeps the options valid for the sheet, and the fill style in QSettings.
    void settle();
    void turnTo(int sheet);
    void findColours();

    Document& document_;
    std::size_t sheetCount_;
    int sheet_ = 0;
    StudioOptions options_;
    std::optional<Rect> wrappedBox_;
    Surface settledSurface_;
    std::optional<Rect> confinement_;
    Preview preview_;
    Palette looseSwatches_;
    RampInks rampInks_;
    /// What those were found for.
    std::pair<Palette, std::optional<RampMapping>> inkedColours_;
    FillStyle savedStyle_ = options_.style;
};

} // namespace mortar::ui
