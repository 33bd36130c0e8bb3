#include "libcore/model/room_index.h"

#include <algorithm>
#include <numeric>

namespace mortar {

bool takesCell(const Recipe& recipe, const Room& room, Point cell) {
    return room.box.contains(cell) &&
           (!room.isPrefab() || recipe[room.prefab].ground[room.orientation.inverse().of(
                                    cell - room.box.origin(), room.box.size())] != Terrain::Outside);
}

std::vector<int> stackingOrder(std::span<const Room> rooms) {
    std::vector<int> order(rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [rooms](int one, int other) {
        return rooms[one].box.size().area() > rooms[other].box.size().area();
    });
    return order;
}

RoomIndex::RoomIndex(const Recipe& recipe, const Layout& layout, const std::set<int>& ignored)
    : chunk_(recipe.chunk) {
    for (const int id : stackingOrder(layout.rooms)) {
        if (ignored.contains(id))
            continue;
        forEachCellOf(recipe, layout.rooms[id], [&](Point cell) {
            if (owners_[cell] != none)
                overlaps_.emplace(owners_[cell], id);
            owners_.set(cell, id);
        });
    }
}

} // namespace mortar
