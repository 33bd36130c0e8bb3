#include "libcore/plan/plan.h"

namespace mortar {

Rect Plan::bounds() const {
    Rect all;
    for (const Room& room : rooms)
        all = all.united(room.box);
    return all;
}

int Plan::roomOfSpec(int spec) const {
    const auto found =
        std::find_if(rooms.begin(), rooms.end(), [spec](const Room& room) { return room.spec == spec; });
    return found == rooms.end() ? none : static_cast<int>(found - rooms.begin());
}

const Door& Plan::doorBetween(int one, int other) const {
    const auto rank = [=](const Door& door) {
        return std::minmax(door.from, door.to) != std::minmax(one, other) ? 2 : door.locked ? 1 : 0;
    };
    return *std::min_element(doors.begin(), doors.end(),
                             [&rank](const Door& a, const Door& b) { return rank(a) < rank(b); });
}

void Plan::move(Point by) {
    for (Room& room : rooms)
        room.box = room.box.moved(by);
    for (Door& door : doors)
        door.chunk = door.chunk + by;
}

} // namespace mortar
