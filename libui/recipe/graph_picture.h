#pragma once

#include "libcore/draw/heat_graph.h"
#include "libui/recipe/recipe_editor.h"

#include <QPainter>

namespace mortar::ui {

/// Where a recipe's rooms and links lie in the editor, and how they are drawn.
class GraphPicture {
public:
    static constexpr QSizeF roomSize{116, 38};
    static constexpr QPointF spacing{150, 76};

    /// It keeps a reference to the recipe. Rooms that the designer has not placed are arranged from the top
    /// down.
    explicit GraphPicture(const Recipe& recipe);

    QPointF placeOf(int room) const { return places_[room]; }
    void move(int room, QPointF to) { places_[room] = to; }
    QRectF boxOf(int room) const;
    /// The dot that links are dragged from.
    QPointF handleOf(int room) const { return places_[room] + QPointF(roomSize.width() / 2, 0); }
    QRectF bounds() const;
    GraphPart partAt(QPointF place) const;
    /// A place near this one that no room covers.
    QPointF freePlaceNear(QPointF place) const;

    /// Writes every room's place into a recipe that has the same rooms, so that none moves when the graph
    /// changes.
    void storePlaces(Recipe& recipe) const;

    static Point storedPlace(QPointF place);

    /// `heat` may be null.
    void draw(QPainter& painter, const QRectF& visible, const RecipeEditor& editor, const Heat* heat) const;

private:
    static constexpr double smallestLabelledZoom = 0.25;

    /// How a part stands out. A fault outranks a warning.
    enum class Mark : std::uint8_t { None, Warning, Fault };

    QPainterPath pathOf(int link) const;
    void drawLink(QPainter& painter, int index, bool chosen, Mark mark, const Heat* heat) const;
    void drawRoom(QPainter& painter, int room, bool chosen, Mark mark, const Heat* heat) const;

    const Recipe& recipe_;
    std::vector<QPointF> places_;
    /// For each link, how many before it join the same two rooms.
    std::vector<int> twins_;
};

} // namespace mortar::ui
