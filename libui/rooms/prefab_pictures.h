#pragma once

#include "libcore/rooms/sources/sockets.h"
#include "libui/shell/job.h"

#include <QCache>
#include <QImage>
#include <QPainter>
#include <QTimer>

namespace mortar::ui {

/// Draws prefabs with their marks. Their art is put together in the background, as it is asked for.
class PrefabPictures : public QObject {
    Q_OBJECT

public:
    PrefabPictures();

    /// Where a prefab lies if it is fitted into `box`.
    static QRectF placeIn(const QRectF& box, const Prefab& prefab);
    static QRectF placeOf(const Rect& tiles, const QRectF& place, const Prefab& prefab);

    void drawRoom(QPainter& painter, const QRectF& place, const Source& source, const Prefab& prefab);
    static void drawSocket(QPainter& painter, const QRectF& place, const Prefab& prefab,
                           const SocketEntry& entry, bool isChosen = false);

    void showSolid(bool shows);

signals:
    void changed();
    void said(const QString& message);

private:
    struct Wanted {
        QString key;
        std::shared_ptr<const RoomKit> kit;
        int room = 0;
    };

    void drawWanted();

    bool showsSolid_ = true;
    /// By the kit's hash and the room.
    QCache<QString, QImage> pictures_;
    std::vector<Wanted> wanted_;
    QTimer timer_;
    Job job_;
};

} // namespace mortar::ui
