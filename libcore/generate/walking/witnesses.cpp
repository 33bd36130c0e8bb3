#include "libcore/generate/walking/witnesses.h"

#include "libcore/generate/walking/tile_walker.h"
#include "libcore/progression/critical_walk.h"
#include "libcore/progression/scout.h"

#include <algorithm>
#include <climits>

namespace mortar {
namespace {

/// A player who starts afresh, and makes one walk.
class Witness {
public:
    Witness(const Dungeon& dungeon, const RegionGraph& graph, const Maze& maze, const std::stop_token& stop)
        : dungeon_(dungeon), graph_(graph), maze_(maze), stop_(stop),
          walker_(dungeon, graph, maze.start, dungeon.objectOf(playerType)->box.origin()) {}

    /// As near to each waypoint as a player can come. After the first it passes no gate, since it is to show
    /// the way round one.
    std::vector<Point> visit(const std::vector<Point>& waypoints) && {
        const Player player = maze_.newPlayer();
        Budget budget(Budget::usualSteps, stop_);
        const Prospect prospect = Scout(maze_, budget).prospectOf(player);
        if (const auto walk = shortestWalk(maze_, player, nearestTile(prospect, waypoints[0]).first, stop_)) {
            Player empty = player;
            empty.taken.assign(empty.taken.size(), false);
            walker_.follow(maze_, *walk, empty);
        }
        for (const Point waypoint : waypoints) {
            const auto [region, tile] = nearestTile(prospect, waypoint);
            if (!goFreelyTo(region))
                break;
            walker_.goTo({tile});
        }
        return walker_.tiles();
    }

    /// The walk goes through the plan's doors. It steps on no key but those that it picks up, if it can.
    std::vector<Point> getStuck(const Proof& proof) && {
        for (const Entity& object : dungeon_.map.objects)
            if (object.type == keyType && graph_.at(object) != none)
                walker_.avoid(lyingKeys_.emplace_back(&object)->box.origin());
        for (std::size_t step = 0; step < proof.pickups.size(); ++step) {
            if (step > 0 && !pass(proof.walk[step - 1]))
                break;
            for (const std::string& key : proof.pickups[step])
                pickUp(key);
        }
        return walker_.tiles();
    }

private:
    std::pair<int, Point> nearestTile(const Prospect& prospect, Point wanted) const {
        std::pair<int, Point> nearest;
        int least = INT_MAX;
        for (const int region : prospect.rooms) {
            const int room = graph_.roomOf(region);
            const Rect box = dungeon_.plan().rooms[room].box.scaled(dungeon_.recipe.chunk);
            if (least != INT_MAX && !box.grown(least).contains(wanted))
                continue;
            forEachPoint(box, [&](Point tile) {
                if (const int distance = std::abs(tile.x - wanted.x) + std::abs(tile.y - wanted.y);
                    distance < least && graph_.at(room, tile) == region && !isLockedDoor(room, tile))
                    std::tie(nearest, least) = std::pair(std::pair(region, tile), distance);
            });
        }
        return least == INT_MAX ? std::pair(walker_.region(), walker_.tiles().back()) : nearest;
    }

    bool isLockedDoor(int room, Point tile) const {
        const RoomRegions& regions = graph_.regionsIn(room);
        return regions
            .all()[regions.at(tile - dungeon_.plan().rooms[room].box.scaled(dungeon_.recipe.chunk).origin())]
            .isLocked;
    }

    /// Through plain doors and gaps alone. Returns whether there is such a way.
    bool goFreelyTo(int goal) {
        std::map<int, Step> stepOnward{{goal, {}}};
        std::vector queue{goal};
        for (std::size_t head = 0; head < queue.size() && !stepOnward.contains(walker_.region()); ++head)
            for (const Step back : maze_.stepsFrom(queue[head]))
                if (const Maze::Passage& door = maze_.doors()[back.door];
                    door.lock.empty() && door.way == Way::Both &&
                    stepOnward.emplace(back.to, Step{back.door, queue[head]}).second)
                    queue.push_back(back.to);
        while (stepOnward.contains(walker_.region()) && walker_.region() != goal)
            walker_.cross(stepOnward.at(walker_.region()));
        return walker_.region() == goal;
    }

    bool pass(Step step) {
        for (int index = 0; index < std::ssize(graph_.crossings()); ++index) {
            const RegionGraph::Crossing& crossing = graph_.crossings()[index];
            const bool isForward = graph_.roomOf(crossing.to) == step.to;
            if (crossing.door == step.door && goFreelyTo(isForward ? crossing.from : crossing.to)) {
                walker_.cross({index, isForward ? crossing.to : crossing.from});
                return true;
            }
        }
        return false;
    }

    void pickUp(const std::string& name) {
        // One in this room comes first.
        std::stable_partition(lyingKeys_.begin(), lyingKeys_.end(), [this](const Entity* key) {
            return key->room == graph_.roomOf(walker_.region());
        });
        for (auto key = lyingKeys_.begin(); key != lyingKeys_.end(); ++key) {
            if ((*key)->name == name && goFreelyTo(graph_.at(**key))) {
                walker_.goTo({(*key)->box.origin()});
                lyingKeys_.erase(key);
                return;
            }
        }
    }

    const Dungeon& dungeon_;
    const RegionGraph& graph_;
    const Maze& maze_;
    const std::stop_token& stop_;
    TileWalker walker_;
    std::vector<const Entity*> lyingKeys_;
};

} // namespace

void traceWitnesses(Dungeon& dungeon, const RegionGraph& graph, const std::stop_token& stop) {
    Verdict& verdict = dungeon.attempt.verdict;
    if (!graph.isOfTiles() || (verdict.flaws.empty() && verdict.proof.verdict == Safety::Safe))
        return;
    std::optional<Maze> maze = mazeOf(dungeon.recipe, dungeon.plan(), graph, dungeon.map.objects);
    if (!maze)
        return;
    // These walks may go on past the exit.
    maze->exit = none;
    for (Flaw& flaw : verdict.flaws)
        if (!flaw.waypoints.empty())
            flaw.walk = Witness(dungeon, graph, *maze, stop).visit(flaw.waypoints);
    if (verdict.proof.verdict == Safety::SoftLock || verdict.proof.verdict == Safety::Unwinnable)
        verdict.stuckWalk = Witness(dungeon, graph, *maze, stop).getStuck(verdict.proof);
}

} // namespace mortar
