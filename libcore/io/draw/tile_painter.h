#pragma once

#include "libcore/art/look.h"
#include "libcore/generate/dungeon.h"
#include "libcore/io/draw/room_painter.h"
#include "libcore/io/draw/sketch.h"

#include <QCache>

namespace mortar {

/// Draws a dungeon's real tiles chunk by chunk, and keeps each chunk at the detail that the zoom needs.
class TilePainter {
public:
    TilePainter(std::shared_ptr<const Dungeon> dungeon, Look look);

    const Dungeon& dungeon() const { return *dungeon_; }

    /// The same dungeon, after a step of a walk.
    void follow(std::shared_ptr<const Dungeon> dungeon);

    /// In milliseconds from the start of all animations.
    void setTime(std::int64_t time);
    /// When something that was painted since then will look different; nothing if it never will.
    std::optional<std::int64_t> nextChange() const;

    /// Moved by so many cells.
    void paintRoom(Sketch& sketch, int id, Point by = {});
    /// As it was drawn, whether or not the dungeon has it there.
    void paintPrefab(Sketch& sketch, PrefabId id, Orientation orientation, const Rect& box);
    /// The player, the keys, the exit, the stairs and the locks, for which prefabs have no art.
    void paintEssentials(Sketch& sketch);

private:
    static constexpr int mostHalvings = 3;

    /// The sheet of one of the map's tilesets.
    const QImage& sheetAt(int index, int halvings);
    const QImage& imageOf(Point chunk, int halvings);
    TimedImage drawChunk(Point chunk, int halvings);

    std::shared_ptr<const Dungeon> dungeon_;
    Look look_;
    /// Dressed as far as it has been drawn.
    Map map_;
    std::map<std::pair<int, int>, QImage> sheets_;
    QCache<quint64, TimedImage> chunks_;
    std::int64_t time_ = 0;
    std::int64_t nextChange_ = INT64_MAX;
    RoomPainter rooms_;
};

} // namespace mortar
