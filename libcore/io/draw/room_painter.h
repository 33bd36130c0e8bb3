#pragma once

#include "libcore/model/map/animations.h"
#include "libcore/rooms/sources/prefab.h"

#include <QCache>
#include <QImage>
#include <QPainter>

namespace mortar {

/// A cached picture of tiles that may be animated.
struct TimedImage {
    /// Where tiles are shown smaller than this many halvings, their motion is not worth drawing.
    static constexpr int mostHalvingsInMotion = 1;

    QImage image;
    /// The times for which it holds.
    std::int64_t from = 0;
    std::int64_t until = INT64_MAX;

    bool holdsAt(std::int64_t time) const { return until == INT64_MAX || (time >= from && time < until); }
};

/// Draws a designer's own rooms piece by piece, and keeps each piece at the detail that its size on the
/// screen needs. The rooms must outlive it.
class RoomPainter {
public:
    RoomPainter();

    /// The room fills `target` once it is mirrored and turned. Only what lies in `visible` is drawn.
    void paint(QPainter& painter, const RoomKit& kit, const DrawnRoom& room, const QRectF& target,
               const QRectF& visible, Orientation orientation = {});

    /// In milliseconds from the start of all animations.
    void setTime(std::int64_t time) {
        time_ = time;
        nextChange_ = INT64_MAX;
    }
    /// When something that was painted since then will look different.
    std::int64_t nextChange() const { return nextChange_; }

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

    QCache<Key, TimedImage> pieces_;
    std::int64_t time_ = 0;
    std::int64_t nextChange_ = INT64_MAX;
};

/// Whether any tile of the room would show. One that is only an IntGrid has nothing to draw.
bool hasArt(const RoomKit& kit, const DrawnRoom& room);

/// A pixel for each tile, in one of two colours.
QImage groundImage(const Grid<Terrain>& ground, const QColor& open, const QColor& solid);

} // namespace mortar
