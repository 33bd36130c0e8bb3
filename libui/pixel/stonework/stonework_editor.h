#pragma once

#include "libcore/art/stonework/stonework.h"
#include "libui/pixel/stonework/live_fill.h"

class QWidget;

namespace mortar::ui {

/// Changes the stonework of the studio's `part`, and draws again what was made from it. It asks before it
/// paints over tiles that the artist has worked on, and shows its errors itself.
class StoneworkEditor : public QObject {
    Q_OBJECT

public:
    StoneworkEditor(QWidget* window, Studio& studio, LiveFill& live)
        : window_(window), studio_(studio), live_(live) {}

    Studio& studio() const { return studio_; }

    FillStyle style() const;
    /// Draws the tiles even if the style is the same, since they may be gone or painted over.
    void applyStyle(const FillStyle& style);
    void changeStyle(const std::function<void(FillStyle&)>& edit);
    /// `roles` are the floor, the wall or both.
    void make(const Stonework& stonework, const std::vector<Tile>& roles);
    /// Of the previewed fill, the latest one, or the sheet.
    void reroll();
    /// Of the fill at that pixel or else the latest one, or else of an empty square.
    void showSteps(std::optional<Point> pointed);

    /// The floor or the wall.
    Tile roleOfPart() const { return studio_.options().part == StonePart::Floor ? Tile::Floor : Tile::Wall; }

signals:
    /// Nothing has changed, though a control shows that it has.
    void declined();

private:
    bool mayReplace(const std::vector<Tile>& roles);
    FillOrder orderToShow(std::optional<Point> pointed) const;

    QWidget* window_;
    Studio& studio_;
    LiveFill& live_;
};

} // namespace mortar::ui
