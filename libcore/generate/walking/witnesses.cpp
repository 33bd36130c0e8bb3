
#include "libcore/generate/dungeon.h"
#include "libcore/generate/walking/exit_path.h"
#include "libcore/generate/walking/tile_walker.h"
#include "libcore/verify/locks/shortest_walk.h"
#include "libcore/verify/locks/state_space.h"

namespace mortar {
namespace {

/// A player who starts afresh, and makes one walk.
class Witness {
public:
    Witness(const Dungeon& dungeon, const RegionGraph& graph, const LockGraph& lockGraph,
            const StopToken& stop)
        : dungeon_(dungeon), graph_(graph), lockGraph_(lockGraph), stop_(stop),
          walker_(dungeon, graph, lockGraph.start, dungeon.objectOf(playerType)->box.origin()) {}

    /// As near to each waypoint as a player can come. After the first it passes no gate, since it is to show
    /// the way round one.
    std::vector<Point> visit(const std::vector<Point>& waypoints) && {
        const Player player = lockGraph_.newPlayer();
        Budget budget(Budget::defaultLimit, stop_);
        const ReachableSet reachable = StateSpace(lockGraph_, budget).reachableFrom(player);
        if (const auto walk =
                shortestWalk(lockGraph_, player, nearestTile(reachable, waypoints[0]).first, stop_)) {
            Player empty = player;
            empty.taken.assign(empty.taken.size(), false);
            walker_.follow(lockGraph_, *walk, empty);
        }
        for (const Point waypoint : waypoints) {
            const auto [region, tile] = nearestTile(reachable, waypoint);
            if (!goFreelyTo(region))
                break;
            walker_.goTo({tile});
        }
        return walker_.tiles();
    }

    /// The walk goes through the layout's doors. It steps on no key but those that it picks up, if it can.
    std::vector<Point> getStuck(const Proof& proof) && {
        for (const MapObject& object : dungeon_.contents.objects)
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
    std::pair<int, Point> nearestTile(const ReachableSet& reachable, Point wanted) const {
        std::pair<int, Point> nearest;
        int least = INT_MAX;
        for (const int region : reachable.rooms) {
            const int room = graph_.roomOf(region);
            const Rect box = dungeon_.layout().tilesOf(room);
            if (least != INT_MAX && !box.grown(least).contains(wanted))
                continue;
            forEachPoint(box, [&](Point tile) {
                if (const int distance = manhattanDistance(tile, wanted);
                    distance < least && graph_.at(room, tile) == region && !isLockedDoor(room, tile))
                    std::tie(nearest, least) = std::pair(std::pair(region, tile), distance);
            });
        }
        return least == INT_MAX ? std::pair(walker_.region(), walker_.tiles().back()) : nearest;
    }

    bool isLockedDoor(int room, Point tile) const {
        const RoomRegions& regions = graph_.regionsIn(room);
        return regions.all()[regions.at(tile - dungeon_.layout().tilesOf(room).origin())].isLocked;
    }

    /// Through plain doors and gaps alone. Returns whether there is such a way.
    bool goFreelyTo(int goal) {
        std::map<int, Step> stepOnward{{goal, {}}};
        std::vector queue{goal};
        for (std::size_t head = 0; head < queue.size() && !stepOnward.contains(walker_.region()); ++head)
            for (const Step back : lockGraph_.stepsFrom(queue[head]))
                if (const LockGraph::Passage& door = lockGraph_.doors()[back.door];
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
        std::ranges::stable_partition(lyingKeys_, [this](const MapObject* key) {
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
    const LockGraph& lockGraph_;
    const StopToken& stop_;
    TileWalker walker_;
    std::vector<const MapObject*> lyingKeys_;
};

} // namespace

void traceWitnesses(Dungeon& dungeon, const RegionGraph& graph, const StopToken& stop) {
    Verdict& verdict = dungeon.attempt.verdict;
    if (!graph.isOfTiles() || (verdict.flaws.empty() && verdict.proof.verdict == Safety::Safe))
        return;
    std::optional<LockGraph> lockGraph = lockGraphOf(dungeon.layout(), graph, dungeon.contents.objects);
    if (!lockGraph)
        return;
    // These walks may go on past the exit.
    lockGraph->exit = none;
    for (Flaw& flaw : verdict.flaws)
        if (!flaw.waypoints.empty())
            flaw.walk = Witness(dungeon, graph, *lockGraph, stop).visit(flaw.waypoints);
    if (verdict.proof.verdict == Safety::SoftLock || verdict.proof.verdict == Safety::Unwinnable)
        verdict.stuckWalk = Witness(dungeon, graph, *lockGraph, stop).getStuck(verdict.proof);
}

} // namespace mortar
