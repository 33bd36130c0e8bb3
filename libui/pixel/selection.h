#pragma once

#include "libui/pixel/studio.h"

namespace mortar::ui {

/// Moves, flips, copies and pastes the selected pixels. Each step is a change to the sheet at once, but
/// pixels that were moved or pasted remember what they cover, so moving them on brings that back.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Studio& studio);

    void moveBy(Point distance);
    void erase();
    // Without a selection, these two take the whole surface.
    void flip(bool leftToRight);
    void copy() const;
    /// Pastes over the selection's corner or the current tile's, and selects the result. Returns whether
    /// there was an image to paste.
    bool paste();

private:
    struct Floating {
        Rect box;
        Grid<Pixel> pixels;
        Grid<Pixel> covered;
    };

    Rect box() const;
    Grid<Pixel> read(const Rect& area) const;
    /// Replaces the pixels of `area`; with `keepGround`, transparent ones leave what is there.
    void write(const Rect& area, const Grid<Pixel>& pixels, Palette colours, const QString& description,
               bool keepGround = false);
    void lift();
    void land(Floating floating, Palette colours, const QString& description);

    Studio& studio_;
    std::optional<Floating> floating_;
};

} // namespace mortar::ui
