#pragma once

#include "libcore/art/fill_style.h"
#include "libui/project/document.h"

namespace mortar::ui {

class Selection;

/// A change that is shown on the canvas but not yet made.
struct Preview {
    PixelPatch patch;
    Palette colours;
    /// Tinted, if there is one.
    std::shared_ptr<const Region> region;
};

struct StudioOptions {
    Ink pen = PaletteIndex{static_cast<int>(ramps::wall[5])};
    int brushSize = 1;
    bool oneTile = false;
    bool wrap = false;
    /// The chosen tiles, in columns and rows. The first is the current tile.
    Rect tiles{0, 0, 1, 1};
    /// In pixels. With wrap it may reach onto the repeats.
    std::optional<Rect> selection;
    FillStyle style;
    Seed seed = 0;
};

/// What the tile workspace is working on, and with what. Tools and panels change it and follow its signals.
class Studio : public QObject {
    Q_OBJECT

public:
    explicit Studio(Document& document);

    Document& document() const { return document_; }
    Selection& selection() const { return *selection_; }
    int sheetIndex() const { return sheet_; }
    const Sheet& sheet() const { return document_.art().sheets[sheet_]; }
    const Image& image() const { return sheet().image; }
    void setSheet(int sheet);

    const StudioOptions& options() const { return options_; }
    template <typename Value>
    void set(Value StudioOptions::*option, const std::type_identity_t<Value>& value) {
        if (options_.*option == value)
            return;
        options_.*option = value;
        settle();
    }

    /// The sheet, or its current tile.
    Surface surface() const;
    /// The surface, narrowed by the selection.
    Surface fillCanvas() const;
    /// The pixel that painting at `p` changes: nothing off the surface or outside the selection.
    std::optional<Point> target(Point p) const;
    /// The current tile or, if the sheet is too small for one, all of it.
    Rect tileBox() const;

    /// An index that this sheet lacks becomes the colour that it has in the model palette.
    Ink usable(const Ink& ink) const;
    FillStyle usableStyle() const;
    Colour colourOf(const Ink& ink) const;
    /// The colours on offer: the sheet's palette or, in true colour, the model's.
    Palette swatches() const;
    Ink inkOfSwatch(int swatch) const;

    const Preview& preview() const { return preview_; }
    void setPreview(Preview preview);
    /// Runs `change` on a copy of the sheet while the user waits, and makes that the sheet.
    void changeSheet(const QString& description, const std::function<void(Sheet&)>& change);
    void commit(Preview change, const QString& description);

signals:
    /// The sheet's pixels, palette or roles have changed, or another sheet is current.
    void sheetChanged();
    void optionsChanged();
    void previewChanged();
    void said(const QString& message);

private:
    /// Keeps the options valid for the sheet, and the fill style in QSettings.
    void settle();

    Document& document_;
    int sheet_ = 0;
    StudioOptions options_;
    Surface settledSurface_;
    Preview preview_;
    Selection* selection_;
    FillStyle savedStyle_ = options_.style;
};

} // namespace mortar::ui
