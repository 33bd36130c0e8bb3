#pragma once

#include "libcore/layout/backtrack/sockets/box_index.h"
#include "libcore/model/corridor.h"

#include <optional>

namespace mortar {

/// Finds the way with the fewest bends between two sockets, and of those the shortest.
class CorridorRouter {
public:
    /// A place where the search met an obstacle, and the obstacle's owner.
    struct Stop {
        Rect box;
        int owner = none;
    };

    explicit CorridorRouter(const CorridorStyle& style) : style_(style) {}

    /// Starts a search, and returns the area whose obstacles it needs. It tries no way that is more than
    /// `detour` tiles longer than a way could be without obstacles.
    Rect prepare(const Socket& from, const Socket& to, const CorridorSpec& spec, int detour);
    std::optional<Route> find(std::span<const BoxIndex::Entry> obstacles);

    // After a search has failed.

    /// The length that the way would have with nothing in it, if that is what the spec does not allow; else
    /// 0.
    int wrongLength() const;
    /// The tiles that the search has swept.
    std::vector<Rect> reached() const;
    /// One for each owner, the nearest to the goal first.
    std::vector<Stop> stops() const;

private:
    /// A straight stretch that the square can go along.
    struct Ray {
        Point from;
        Side way = Side::Top;
        /// The steps that it can take, and those of the path up to `from`.
        int reach = 0;
        int travelled = 0;
        /// Positions in `rays_` and `blocked_`.
        int parent = none;
        int stoppedBy = none;

        Point after(int steps) const { return from + stepTowards(way) * steps; }
    };

    std::optional<Route> straightRoute(std::span<const BoxIndex::Entry> obstacles) const;
    Ray cast(Point from, Side way, int travelled, int parent) const;
    void castFrom(const CorridorEnd& end, std::vector<Ray>& rays) const;
    /// The steps along `ray` to where it meets a ray from the goal; `none` if it does not.
    static int meeting(const Ray& ray, const Ray& fromGoal);
    std::optional<Route> bestArrival(std::size_t firstRay) const;
    std::uint8_t& branchesAt(Point place) {
        return hasBranched_[place - ends_[0].square + hasBranched_.bounds().centre()];
    }
    std::optional<Route> search();
    void branch(int parent);
    Route routeAlong(std::vector<Point> path) const;
    Rect squareAt(Point place) const { return Rect::at(place, {width_, width_}); }

    const CorridorStyle& style_;
    std::vector<CorridorEnd> ends_;
    int width_ = 1;
    Range length_;
    /// The steps that the square may take: the length without the two ends.
    Range steps_;
    /// Each obstacle, grown to the places where the square's top left may not be.
    std::vector<BoxIndex::Entry> blocked_;
    std::optional<Stop> blockedMouth_;
    std::vector<Ray> rays_;
    std::vector<Ray> goalRays_;
    /// Not 0 where rays have branched, across or up and down. It is counted from the start, which lies in its
    /// middle.
    Grid<std::uint8_t> hasBranched_;
};

} // namespace mortar
