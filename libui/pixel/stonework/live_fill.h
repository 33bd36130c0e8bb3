#pragma once

#include "libcore/image/fill/pattern_fill.h"
#include "libui/pixel/studio.h"
#include "libui/shell/job.h"

namespace mortar::ui {

/// All that one fill depends on, so that it can run in the background, and run again.
struct FillOrder {
    FillShape shape = FillShape::Stones;
    Point click;
    PaintArea area;
    int layer = 0;
    FillStyle style;
    RampInks rampInks;
    Seed seed = 0;
    /// The layer as it was before.
    std::shared_ptr<const Image> image;

    bool operator==(const FillOrder&) const = default;

    /// With the studio's settings, and no image yet.
    static FillOrder of(const Studio& studio, FillShape shape, Point click);

    Region region() const {
        return area.selection ? area.selectedRegion()
                              : area.regionAt(image->pixels, image->isIndexed(), click);
    }
    /// Adds the style's colours to `colours`.
    FillRequest request(Palette& colours) const {
        return {shape, click, style.settings, seed, resolvePaint(style, colours, &rampInks)};
    }
};

/// The latest fill. Until the next edit it is drawn again whenever a setting changes, within its own step of
/// undo.
class LiveFill : public QObject {
    Q_OBJECT

public:
    explicit LiveFill(Studio& studio);

    /// Makes the change, which has a region and is what `order` gave.
    void keep(FillOrder order, Preview change);
    /// Null if there has been an edit since.
    const FillOrder* order() const { return region_ ? &order_ : nullptr; }
    bool holds(Point pixel) const { return region_ && region_->contains(pixel); }
    void reroll();

private:
    void followStyle();
    /// With one seed after another, until one gives other pixels.
    void redraw(int seeds);
    void commit(Preview change);
    void drop();

    Studio& studio_;
    FillOrder order_;
    std::shared_ptr<const Region> region_;

    bool isCommitting_ = false;
    Job job_;
};

} // namespace mortar::ui
