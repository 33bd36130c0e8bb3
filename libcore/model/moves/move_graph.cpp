// Problem: find every move that a player can make on a map. A player in the air is a place, a beat and the
// steps sideways that are left, so there are some dozens of states to each tile, and a search from every
// place where one can stand would visit each of them many times.
//
// Method: places that plain steps join both ways are one vertex, a ledge. One depth-first search for each
// ledge starts from all of its places at once, and follows the rules of `Mover` until the player stands
// again. Of two poses that differ only in the steps sideways that are left, the one with more can do all that
// the other can, so only that one is followed.
//
// A locked doorway is no ledge. The search goes on through it, and notes the door on the edges that it finds
// from there. So one graph serves for every combination of open doors. Poses with different sets of doors are
// searched apart, the smaller sets first.
//
// Cost: for each ledge, the poses within its reach. That is about 25 times the open tiles of the map for the
// usual jump. The tests compare it with a search from each single place.

#include "libcore/model/moves/move_graph.h"

#include "libcore/base/error.h"

#include <set>

namespace mortar {

class MoveGraph::FlightSearch {
public:
    explicit FlightSearch(MoveGraph& graph)
        : graph_(graph), visits_(graph.map().size()), lastArrival_(graph.size()) {}

    void searchFrom(int ledge) {
        from_ = ledge;
        const Mover& mover = graph_.moverOf(graph_[ledge].gait);
        height_ = mover.gait().jumpHeight;
        for (const int cell : graph_.cellsOf(ledge))
            stack_.push_back({cell});
        doors_ = 0;
        restart();
        exhaust(mover);
        while (!waiting_.empty()) {
            const auto next = waiting_.extract(waiting_.begin());
            doors_ = numberOf(next.key().second);
            restart();
            for (const Pose pose : next.mapped())
                arrive(pose);
            exhaust(mover);
        }
    }

private:
    using Motion = Pose::Motion;
    using Doors = std::vector<DoorUse>;

    /// Where a cell's entries in `mostSideways_` start, if `search` is the present one.
    struct Visit {
        int search = 0;
        int first = 0;
    };

    void restart() {
        ++search_;
        used_ = 0;
    }

    int numberOf(const Doors& doors) {
        const auto [known, isNew] = numbers_.try_emplace(doors, graph_.doorSets_.size());
        if (isNew)
            graph_.doorSets_.push_back(doors);
        return known->second;
    }

    void exhaust(const Mover& mover) {
        while (!stack_.empty()) {
            const Pose pose = stack_.back();
            stack_.pop_back();
            mover.forEachAfter(pose, [this](Pose next, DoorUse use) {
                if (use.door == none || includes(graph_.doorSets_[doors_], use))
                    arrive(next);
                else
                    postpone(next, use);
            });
        }
    }

    void postpone(Pose pose, DoorUse use) {
        Doors doors = graph_.doorSets_[doors_];
        doors.insert(std::ranges::upper_bound(doors, use), use);
        waiting_[{doors.size(), doors}].push_back(pose);
    }

    void arrive(Pose pose) {
        const int ledge =
            pose.motion == Motion::Standing ? graph_.ledgeAt(graph_[from_].gait, pose.cell) : none;
        if (ledge != none)
            land(ledge);
        // A leap is a straight line, and a drop follows one fall, so neither can come twice.
        else if (pose.motion == Motion::Leaping || pose.motion == Motion::Dropping || improves(pose))
            stack_.push_back(pose);
    }

    void land(int ledge) {
        const bool hasFloor = !includes(graph_.doorSets_[doors_], graph_[ledge].hatch, &DoorUse::door);
        if (ledge != from_ && hasFloor && std::exchange(lastArrival_[ledge], search_) != search_)
            graph_.edges_.push_back({from_, ledge, doors_});
    }

    /// Whether this search has seen no pose that is the same, or has more steps sideways left.
    bool improves(Pose pose) {
        Visit& visit = visits_[pose.cell];
        if (visit.search != search_) {
            // One for standing, one for each beat of a rise, and one for each beat of a fall from 0.
            const int phases = 3 * height_ + 3;
            visit = {search_, used_};
            used_ += phases;
            if (used_ > std::ssize(mostSideways_))
                mostSideways_.resize(std::size_t{2} * used_);
            std::fill_n(mostSideways_.begin() + visit.first, phases, none);
        }
        std::int8_t& most =
            mostSideways_[visit.first + pose.beat + (pose.motion == Motion::Falling ? height_ + 1 : 0)];
        if (most >= pose.sideways)
            return false;
        most = static_cast<std::int8_t>(pose.sideways);
        return true;
    }

    MoveGraph& graph_;
    int from_ = none;
    int height_ = 0;
    /// Counts the searches, so that the tables need not be cleared between them.
    int search_ = 0;
    /// The doors that the present search has passed.
    int doors_ = 0;
    std::vector<Pose> stack_;
    std::vector<Visit> visits_;
    std::vector<std::int8_t> mostSideways_;
    int used_ = 0;
    /// By ledge: the latest search that landed on it.
    std::vector<int> lastArrival_;
    /// The poses that need further doors, by the number of all their doors and then by those.
    std::map<std::pair<std::size_t, Doors>, std::vector<Pose>> waiting_;
    std::map<Doors, int> numbers_;
};

MoveGraph::MoveGraph(std::shared_ptr<const MoveMap> map, Movement movement, const StopToken& stop)
    : map_(std::move(map)), movement_(std::move(movement)) {
    for (const Gait& gait : movement_.gaits()) {
        movers_.emplace_back(*map_, movement_.view, gait);
        findLedges(sizeOf(movers_) - 1, stop);
    }
    FlightSearch search(*this);
    for (int ledge = 0; ledge < size(); ++ledge) {
        throwIfStopped(stop);
        search.searchFrom(ledge);
    }
    applyDeclaredWays();
    for (int door = 0; door < std::ssize(map_->doors()); ++door)
        addStairs(door);
    addGaitChanges();
}

void MoveGraph::findLedges(int gait, const StopToken& stop) {
    const Mover& mover = movers_[gait];
    std::vector<int>& ledgeAt = ledgeAt_.emplace_back(map().size(), none);
    for (int first = MoveMap::firstOpen; first < map().size(); ++first) {
        throwIfStopped(stop, first);
        if (ledgeAt[first] != none || !mover.canRest(first))
            continue;
        Ledge ledge{map()[first].room, gait, mover.footingAt(first).hatch, sizeOf(places_)};
        ledgeAt[places_.emplace_back(first)] = size();
        for (; ledge.firstPlace + ledge.places < std::ssize(places_); ++ledge.places) {
            const int cell = places_[ledge.firstPlace + ledge.places];
            for (const Side side : allSides) {
                const int next = map().beside(cell, side);
                const bool goesBothWays = movement_.view == Viewpoint::Top || !isHorizontal(side) ||
                                          mover.footingAt(side == Side::Top ? cell : next).climbs;
                if (ledgeAt[next] == none && mover.canRest(next) && goesBothWays &&
                    map()[next].room == ledge.room && mover.footingAt(next).hatch == ledge.hatch)
                    ledgeAt[places_.emplace_back(next)] = size();
            }
        }
        ledges_.push_back(ledge);
    }
}

void MoveGraph::addGaitChanges() {
    std::set<std::pair<int, int>> changes;
    for (int ledge = 0; ledge < size(); ++ledge)
        for (const int cell : ledges_[ledge].gait == 0 ? std::span<const int>() : cellsOf(ledge))
            // Where the plain gait stands, every change can go by way of it.
            for (int other = 0; other < (ledgeAt(0, cell) == none ? ledges_[ledge].gait : 1); ++other)
                if (ledgeAt(other, cell) != none)
                    changes.emplace(ledge, ledgeAt(other, cell));
    for (const auto& [one, other] : changes)
        edges_.insert(edges_.end(), {{one, other}, {other, one}});
}

void MoveGraph::applyDeclaredWays() {
    std::set<std::pair<int, int>> forbidden;
    std::vector<Edge> declared;
    for (const DeclaredWay& way : map().ways()) {
        for (int gait = 0; gait < std::ssize(movers_); ++gait) {
            const int start = landingBelow(way.from, gait);
            const int end = landingBelow(way.to, gait);
            if (start == none || end == none || (!way.needs.empty() && movement_.gaitOf(way.needs) != gait))
                continue;
            const auto add = [&](int from, int to) {
                if (way.isForbidden)
                    forbidden.emplace(ledgeAt(gait, from), ledgeAt(gait, to));
                else
                    declared.push_back({ledgeAt(gait, from), ledgeAt(gait, to), 0, from, to});
            };
            add(start, end);
            if (way.goesBothWays)
                add(end, start);
        }
    }
    std::erase_if(edges_, [&forbidden](const Edge& edge) {
        return forbidden.contains({edge.from, edge.to});
    });
    edges_.insert(edges_.end(), declared.begin(), declared.end());
}

void MoveGraph::addStairs(int door) {
    const MoveMap::Passage& passage = map().doors()[door];
    if (!passage.stairs)
        return;
    const std::array ends{map().cellAt(passage.tiles.origin()),
                          map().cellAt(passage.tiles.origin() + *passage.stairs)};
    for (std::size_t start = 0; start < (passage.way == Way::Forward ? 1U : 2U); ++start) {
        const bool isShortcut = passage.way == Way::Shortcut;
        const int doors = passage.isLocked || isShortcut ? sizeOf(doorSets_) : 0;
        if (doors != 0)
            doorSets_.push_back({{door, isShortcut && start == 1}});
        for (int gait = 0; gait < std::ssize(movers_); ++gait)
            if (ledgeAt(gait, ends[0]) != none && ledgeAt(gait, ends[1]) != none)
                edges_.push_back({ledgeAt(gait, ends[start]), ledgeAt(gait, ends[1 - start]), doors,
                                  ends[start], ends[1 - start]});
    }
}

int MoveGraph::ledgeAt(Point place, GaitSet gaits) const {
    for (int gait = 0; gait < std::ssize(movers_); ++gait)
        if (const int ledge = ledgeAt(gait, map().cellAt(place)); ledge != none && hasBit(gaits, gait))
            return ledge;
    return none;
}

int MoveGraph::landingBelow(Point tile, int gait) const {
    int cell = map().cellAt(tile);
    while (cell >= MoveMap::firstOpen && ledgeAt(gait, cell) == none && movement_.view == Viewpoint::Side)
        cell = map().beside(cell, Side::Bottom);
    return ledgeAt(gait, cell) == none ? none : cell;
}

Digraph MoveGraph::digraphOf(const EdgeFilter& isUsable) const {
    std::vector<Digraph::Arc> arcs;
    arcs.reserve(edges_.size());
    for (const Edge& edge : edges_)
        if (isUsable(edge))
            arcs.emplace_back(edge.from, edge.to);
    return {size(), std::move(arcs)};
}

} // namespace mortar
