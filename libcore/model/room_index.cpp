#include "libcore/model/room_index.h"

namespace mortar {

std::vector<int> stackingOrder(std::span<const Room> rooms) {
    std::vector<int> order(rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [rooms](int item) { return rooms[item].box.size().area(); });
    return order;
}

RoomIndex::RoomIndex(const Layout& layout, const std::set<int>& ignored)
    : chunk_(layout.cell()), floors_(layout.floors) {
    for (const int id : stackingOrder(layout.rooms)) {
        if (ignored.contains(id))
            continue;
        SparseGrid<int>& owners = owners_.try_emplace(layout.rooms[id].floor, none).first->second;
        forEachCellOf(layout, layout.rooms[id], [&](Point cell) {
            if (owners[cell] != none)
                overlaps_.emplace(owners[cell], id);
            owners.set(cell, id);
        });
    }
}

} // namespace mortar
