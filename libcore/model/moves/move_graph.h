#pragma once

#include "libcore/base/digraph.h"
#include "libcore/base/stop_token.h"
#include "libcore/model/moves/mover.h"

#include <functional>

namespace mortar {

/// Where a player can stand on a map, and which moves lead from there to where.
class MoveGraph {
public:
    /// Places of one room and one gait, between which plain steps lead both ways: a stretch of floor, with
    /// the ladders and the water that it touches.
    struct Ledge {
        int room = none;
        int gait = 0;
        /// The locked door that is its floor, and takes it away by opening; otherwise `none`.
        int hatch = none;
        int firstPlace = 0;
        int places = 0;
    };

    /// A step, a jump, a fall, stairs or a declared way from one ledge to another; or, if their gaits differ,
    /// a change of gait at a place that they share.
    struct Edge {
        int from = none;
        int to = none;
        /// Stands for the doors that must be open; 0 if there are none.
        int doors = 0;
        /// The cells at which stairs or a declared way start and end; otherwise `none`.
        int start = none;
        int end = none;
    };

    using EdgeFilter = std::function<bool(const Edge&)>;

    /// Throws `Stopped` on a stop. Ledges are numbered the same whatever the jumps are.
    MoveGraph(std::shared_ptr<const MoveMap> map, Movement movement, const StopToken& stop = {});

    const MoveMap& map() const { return *map_; }
    const Movement& movement() const { return movement_; }
    const Mover& moverOf(int gait) const { return movers_[gait]; }
    /// The same map with other jumps.
    MoveGraph with(Movement movement) const { return {map_, std::move(movement)}; }

    int size() const { return sizeOf(ledges_); }
    const Ledge& operator[](int ledge) const { return ledges_[ledge]; }
    std::span<const int> cellsOf(int ledge) const {
        return std::span(places_).subspan(ledges_[ledge].firstPlace, ledges_[ledge].places);
    }
    Point placeOf(int ledge) const { return map()[cellsOf(ledge)[0]].at; }
    /// `none` where that gait cannot rest.
    int ledgeAt(int gait, int cell) const { return ledgeAt_[gait][cell]; }
    /// That of the first of these gaits which rests there, or `none`.
    int ledgeAt(Point place, GaitSet gaits) const;
    /// The first cell at or below a tile at which a gait can rest, or `none`.
    int landingBelow(Point tile, int gait) const;

    const std::vector<Edge>& edges() const { return edges_; }
    const std::vector<DoorUse>& doorsOf(const Edge& edge) const { return doorSets_[edge.doors]; }
    /// Whether a player with these gaits may take it, if its doors are open.
    bool suits(const Edge& edge, GaitSet gaits) const { return hasBit(gaits, ledges_[edge.to].gait); }
    bool touchesHatch(const Edge& edge) const {
        return ledges_[edge.from].hatch != none || ledges_[edge.to].hatch != none;
    }
    Digraph digraphOf(const EdgeFilter& isUsable) const;

private:
    class FlightSearch;

    void findLedges(int gait, const StopToken& stop);
    void addGaitChanges();
    void applyDeclaredWays();
    void addStairs(int door);

    std::shared_ptr<const MoveMap> map_;
    Movement movement_;
    std::vector<Mover> movers_;
    std::vector<Ledge> ledges_;
    /// The cells of one ledge after another.
    std::vector<int> places_;
    /// By gait and cell.
    std::vector<std::vector<int>> ledgeAt_;
    std::vector<Edge> edges_;
    std::vector<std::vector<DoorUse>> doorSets_{1};
};

} // namespace mortar
