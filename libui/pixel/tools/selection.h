#pragma once

#include "libui/pixel/studio.h"

namespace mortar::ui {

/// Moves, turns, copies and pastes the selected pixels of the current layer. Each step is a change to the
/// sheet at once, but the pixels remember what they cover, so moving them on brings that back.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Studio& studio);

    void moveBy(Point distance);
    void erase();
    // Without a selection, these two take the whole surface.
    void flip(bool leftToRight);
    void copy() const;
    /// A quarter turn. Without a selection, it takes the current tile.
    void rotate(bool clockwise);
    /// Pastes over the selection's corner or the current tile's, and selects the result. Returns whether
    /// there was an image to paste.
    bool paste();

private:
    struct Floating {
        Marquee marquee;
        // Both lie over the marquee's box.
        Grid<Pixel> pixels;
        Grid<Pixel> ground;
        int layer = 0;
    };

    Marquee marqueeOr(const Rect& box) const { return studio_.options().selection.value_or(Marquee{box}); }
    Grid<Pixel> read(const Rect& area, Pixel outside) const;
    void write(const Rect& area, Grid<Pixel> pixels, Palette colours, const QString& description);
    Floating lifted(const Marquee& marquee, Palette& colours) const;
    /// Without a ground, that is what the layer has there.
    void land(Floating floating, const Palette& colours, const QString& description);
    /// Takes the pixels to `box`. `sourceOf` gives, for a position in that, the place in their old one.
    void rearrange(const Marquee& marquee, const Rect& box, const std::function<Point(Point)>& sourceOf,
                   const QString& description);

    Studio& studio_;
    std::optional<Floating> floating_;
};

} // namespace mortar::ui
