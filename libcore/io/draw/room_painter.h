#pragma once

#include "libcore/rooms/sources/prefab.h"

#include <QCache>
#include <QImage>
#include <QPainter>

namespace mortar {

/// Draws a designer's own rooms piece by piece, and keeps each piece at the detail that its size on the
/// screen needs. The rooms must outlive it.
class RoomPainter {
public:
    RoomPainter();

    /// The room fills `target` once it is mirrored and turned. Only what lies in `visible` is drawn.
    void paint(QPainter& painter, const RoomKit& kit, const DrawnRoom& room, const QRectF& target,
               const QRectF& visible, Orientation orientation = {});

private:
    struct Key {
        const DrawnRoom* room = nullptr;
        Point piece;
        int halvings = 0;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(seed, key.room, key.piece.x, key.piece.y, key.halvings);
        }
    };

    QImage imageOf(const RoomKit& kit, const Key& key, const Rect& pixels);

    QCache<Key, QImage> pieces_;
};

/// Whether any tile of the room would show. One that is only an IntGrid has nothing to draw.
bool hasArt(const RoomKit& kit, const DrawnRoom& room);

/// A pixel for each tile, in one of two colours.
QImage groundImage(const Grid<Terrain>& ground, const QColor& open, const QColor& solid);

} // namespace mortar
