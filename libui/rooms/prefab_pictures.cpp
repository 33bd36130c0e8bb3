#include "libui/rooms/prefab_pictures.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/room_painter.h"
#include "libui/shell/language.h"

namespace mortar::ui {
namespace {

QImage pictureOf(const RoomKit& kit, int room) {
    constexpr int longestSide = 400;
    const Size pixels = kit.inPixels(kit.rooms[room].size);
    const QSize whole(pixels.width, pixels.height);
    QImage picture(
        whole.scaled(whole.boundedTo({longestSide, longestSide}), Qt::KeepAspectRatio).expandedTo({1, 1}),
        QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    RoomPainter().paint(painter, kit, kit.rooms[room], picture.rect(), picture.rect());
    return picture;
}

} // namespace

PrefabPictures::PrefabPictures() : job_([this](const Message& failure) { emit said(toText(failure)); }) {
    constexpr qsizetype budgetInBytes = 128 << 20;
    pictures_.setMaxCost(budgetInBytes);
    // A view asks for all that it shows before it returns to the event loop.
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PrefabPictures::drawWanted);
    connect(&job_, &Job::runningChanged, &timer_, qOverload<>(&QTimer::start));
}

QRectF PrefabPictures::placeIn(const QRectF& box, const Prefab& prefab) {
    constexpr double largestTile = 40;
    const QSizeF tiles(prefab.size().width, prefab.size().height);
    QRectF place({}, tiles * std::min({box.width() / tiles.width(), box.height() / tiles.height(),
                                       largestTile, std::min(box.width(), box.height()) / 7}));
    place.moveCenter(box.center());
    return place;
}

QRectF PrefabPictures::placeOf(const Rect& tiles, const QRectF& place, const Prefab& prefab) {
    const double side = place.width() / prefab.size().width;
    return {place.topLeft() + QPointF(tiles.x, tiles.y) * side, QSizeF(tiles.width, tiles.height) * side};
}

void PrefabPictures::showSolid(bool shows) {
    showsSolid_ = shows;
    emit changed();
}

void PrefabPictures::drawRoom(QPainter& painter, const QRectF& place, const Source& source,
                              const Prefab& prefab) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(place, groundImage(prefab.ground, colours::bricks, colours::filler));
    const QString key = phrase("%1 %2", source.kit().hash, prefab.room);
    if (const QImage* picture = pictures_[key]) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, picture->width() > place.width());
        painter.drawImage(place, *picture);
    } else {
        wanted_.push_back({key, source.read->kit, prefab.room});
        timer_.start();
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    if (showsSolid_)
        painter.drawImage(place,
                          groundImage(prefab.ground, Qt::transparent, colours::faded(colours::water, 100)));
}

void PrefabPictures::drawSocket(QPainter& painter, const QRectF& place, const Prefab& prefab,
                                const SocketEntry& entry, bool isChosen) {
    const QRectF tiles = placeOf(entry.socket.tiles(), place, prefab);
    const QRectF box = tiles.adjusted(-1, -1, 1, 1);
    const QColor colour = entry.state == SocketState::Open     ? colours::good
                          : entry.state == SocketState::Closed ? colours::fault
                                                               : colours::text.darker(140);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isChosen ? colours::text : colour, isChosen ? 2.5 : 1.2,
                        entry.state == SocketState::Ignored ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(colours::faded(colour, entry.state == SocketState::Ignored ? 0 : 130));
    painter.drawRect(box);
    // An open one has an arrow out of the room, and a closed one a cross, so that colour is not the only
    // sign.
    if (entry.state == SocketState::Closed)
        painter.drawLines(
            QList<QLineF>{{box.topLeft(), box.bottomRight()}, {box.topRight(), box.bottomLeft()}});
    if (entry.state != SocketState::Open)
        return;
    const Point step = stepTowards(entry.socket.side);
    const QPointF out(step.x, step.y);
    const QPointF foot = box.center() + QPointF(step.x * box.width(), step.y * box.height()) / 2 + out * 2;
    const double size = std::clamp(place.width() / prefab.size().width / 2, 4.0, 8.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{foot + out * size, foot + out.transposed() * size, foot - out.transposed() * size});
}

void PrefabPictures::drawWanted() {
    if (job_.isRunning())
        return;
    // What was asked for long ago has been scrolled past.
    constexpr std::size_t mostAtOnce = 80;
    std::map<QString, Wanted> latest;
    for (auto room = wanted_.rbegin(); room != wanted_.rend() && latest.size() < mostAtOnce; ++room)
        if (!pictures_.contains(room->key))
            latest.emplace(room->key, *room);
    wanted_.clear();
    if (latest.empty())
        return;
    job_.start([this, latest](const Job::Channel& channel) {
        for (const auto& entry : latest) {
            if (channel.isStopped())
                return;
            channel.send(
                [this, key = entry.first, picture = pictureOf(*entry.second.kit, entry.second.room)] {
                    pictures_.insert(key, new QImage(picture), picture.sizeInBytes());
                    emit changed();
                });
        }
    });
}

} // namespace mortar::ui
