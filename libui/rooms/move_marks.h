#pragma once

#include "libcore/rooms/prefabs/prefab_ways.h"
#include "libui/rooms/rooms_editor.h"

namespace mortar::ui {

/// What a player can do in the chosen prefab: where they can stand, the ways between its sockets, and its
/// traps. It is worked out in the background, and is empty unless the recipe has its moves searched.
class MoveMarks : public QObject {
    Q_OBJECT

public:
    explicit MoveMarks(RoomsEditor& editor);

    bool isEmpty() const { return !found_.moves; }
    /// Lights up what can be reached from the ledge at or below a tile.
    void pointAt(std::optional<Point> tile);
    /// The places that are lit, and those of traps.
    std::vector<Point> litPlaces() const { return placesOf(isLit_); }
    std::vector<Point> trapPlaces() const { return placesOf(found_.isTrap); }

    /// `place` is where the prefab is drawn.
    void draw(QPainter& painter, const QRectF& place) const;
    /// A line for each way between two sockets, with what it needs.
    QString describe() const;

signals:
    void changed();

private:
    struct Found {
        std::shared_ptr<const PrefabMoves> moves;
        GaitSet gaits = plainGait;
        std::vector<SocketWay> ways;
        /// By ledge.
        std::vector<bool> isTrap;
    };

    void follow();
    std::vector<Point> placesOf(const std::vector<bool>& ledges) const;
    void drawWays(QPainter& painter, const QRectF& place) const;

    RoomsEditor& editor_;
    /// What `found_` is of, or is being worked out for.
    std::tuple<std::shared_ptr<PrefabMovesCache>, Movement, int> subject_;
    Found found_;
    std::vector<bool> isLit_;
    Job job_;
};

} // namespace mortar::ui
