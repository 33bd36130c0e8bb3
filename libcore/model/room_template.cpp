#include "libcore/model/room_template.h"

#include <numeric>

namespace mortar {

RoomShape::RoomShape(const Room& room, std::vector<Rect> footprint, std::vector<Socket> sockets,
                     int sizeClass)
    : room_(room), sizeClass_(sizeClass), sockets_(std::move(sockets)), footprint_(std::move(footprint)) {
    std::stable_sort(sockets_.begin(), sockets_.end(),
                     [](const Socket& one, const Socket& other) { return one.side < other.side; });
    for (const Socket& socket : sockets_)
        ++firstOnSide_[static_cast<std::size_t>(socket.side) + 1];
    std::partial_sum(firstOnSide_.begin(), firstOnSide_.end(), firstOnSide_.begin());
}

int RoomShape::socketsOn(Sides sides) const {
    return static_cast<int>(std::count_if(sockets_.begin(), sockets_.end(), [sides](const Socket& socket) {
        return sides.contains(socket.side);
    }));
}

Room RoomShape::roomAt(Point origin, int spec, int link) const {
    Room placed = room_;
    placed.box = room_.box.moved(origin);
    placed.spec = spec;
    placed.link = link;
    return placed;
}

} // namespace mortar
