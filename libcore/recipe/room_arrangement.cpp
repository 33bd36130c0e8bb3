#include "libcore/recipe/room_arrangement.h"

namespace mortar {

std::vector<Point> arrangeRooms(const Recipe& recipe) {
    const std::size_t count = recipe.rooms.size();
    std::vector<std::vector<int>> neighbours(count);
    for (const Link& link : recipe.links) {
        neighbours[link.from].push_back(link.to);
        neighbours[link.to].push_back(link.from);
    }

    // Breadth first. A room takes the first free row of its column that is not above the room it was reached
    // from.
    std::vector<Point> places(count, {none, none});
    std::vector<int> freeRow(count + 1);
    std::vector<int> queue;
    const auto place = [&](int room, int column, int leastRow) {
        places[room] = {column, std::max(leastRow, freeRow[column])};
        freeRow[column] = places[room].y + 1;
        queue.push_back(room);
    };
    std::size_t head = 0;
    for (int root = 0; root < std::ssize(recipe.rooms); ++root) {
        if (places[root].x == none)
            place(root, 0, *std::max_element(freeRow.begin(), freeRow.end()));
        for (; head < queue.size(); ++head) {
            const int room = queue[head];
            for (const int next : neighbours[room])
                if (places[next].x == none)
                    place(next, places[room].x + 1, places[room].y);
        }
    }
    return places;
}

} // namespace mortar
