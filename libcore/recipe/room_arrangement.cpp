// A layered drawing of the graph: a room's column is its depth in a breadth-first tree, and its row is the
// middle of its children's rows. It takes linear time.

#include "libcore/recipe/recipe_edits.h"

namespace mortar {

namespace {

class Arranger {
public:
    explicit Arranger(const LevelGraph& graph)
        : neighbours_(graph.rooms.size()), branches_(graph.rooms.size()),
          places_(graph.rooms.size(), {none, none}), freeRow_(graph.rooms.size()) {
        for (const Link& link : graph.links) {
            neighbours_[link.from].push_back(link.to);
            neighbours_[link.to].push_back(link.from);
        }
    }

    std::vector<Point> arrange() && {
        for (int root = 0; root < std::ssize(places_); ++root) {
            if (places_[root].x != none)
                continue;
            giveColumns(root);
            giveRows(root, *std::ranges::max_element(freeRow_));
        }
        return std::move(places_);
    }

private:
    /// Breadth first, which also finds each room's branches.
    void giveColumns(int root) {
        places_[root].x = 0;
        std::vector queue{root};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const int room = queue[head];
            for (const int next : neighbours_[room]) {
                if (places_[next].x != none)
                    continue;
                places_[next].x = places_[room].x + 1;
                branches_[room].push_back(queue.emplace_back(next));
            }
        }
    }

    /// A room lies level with the middle of its branches, so that no link runs behind another branch.
    void giveRows(int room, int leastRow) {
        Point& place = places_[room];
        const std::vector<int>& branches = branches_[room];
        place.y = std::max(leastRow, freeRow_[place.x]);
        for (const int branch : branches)
            giveRows(branch, place.y);
        if (!branches.empty())
            place.y = (places_[branches.front()].y + places_[branches.back()].y) / 2;
        freeRow_[place.x] = place.y + 1;
    }

    std::vector<std::vector<int>> neighbours_;
    std::vector<std::vector<int>> branches_;
    std::vector<Point> places_;
    /// For each column.
    std::vector<int> freeRow_;
};

} // namespace

std::vector<Point> arrangeRooms(const LevelGraph& graph) {
    return Arranger(graph).arrange();
}

} // namespace mortar
