// Problem: find a corridor of some width, with its own walls, from one socket to another among boxes. It is
// to bend as little as it can, and its length must lie in a range.
//
// Method: line search, as Mikami and Tabuchi route wires. The corridor is the path of a square. Each obstacle
// is grown by that square and its walls, which leaves a point to be routed. Level 0 is the ray from the
// start. Each ray of level n sends rays of level n + 1 to both sides, and the first level with a ray that
// meets the goal's ray has the fewest bends. A path can always be slid until it touches an obstacle or lines
// up with the goal, so rays branch only at those coordinates; and halfway to the goal, which looks best.
//
// Cost: each ray is tested against each obstacle. Most corridors need one or two rays. The search gives up
// after 5 bends or 1,500 rays, and the planner then moves a room.

#include "libcore/layout/backtrack/sockets/corridor_router.h"

#include <algorithm>

namespace mortar {
namespace {

constexpr int mostBends = 5;
constexpr std::size_t mostRays = 1500;

/// How far a point lies in one direction.
int towards(Side way, Point point) {
    return stepTowards(way).x * point.x + stepTowards(way).y * point.y;
}

/// The least and the most of that for a box's cells.
std::pair<int, int> spanTowards(Side way, const Rect& box) {
    const auto [first, last] =
        isHorizontal(way) ? std::pair(box.y, box.bottom() - 1) : std::pair(box.x, box.right() - 1);
    return way == Side::Right || way == Side::Bottom ? std::pair(first, last) : std::pair(-last, -first);
}

Side turnedRight(Side side) {
    return Orientation{.turns = 1}.of(side);
}

} // namespace

Rect CorridorRouter::prepare(const Socket& from, const Socket& to, const CorridorSpec& spec, int detour) {
    width_ = style_.widthBetween(from, to, spec.width);
    ends_ = {{from, width_, style_}, {to, width_, style_}};
    length_ = spec.length;
    const int ofEnds = ends_[0].depth + ends_[1].depth + width_;
    const int direct = manhattanDistance(ends_[0].square, ends_[1].square);
    steps_ = {length_.least - ofEnds, std::min(length_.most - ofEnds, direct + detour)};
    return style_.walled(squareAt(ends_[0].square).united(squareAt(ends_[1].square)))
        .grown(std::max(0, steps_.most - direct) / 2)
        .united(ends_[0].mouthWithWalls)
        .united(ends_[1].mouthWithWalls);
}

/// Sockets of the corridor's own width that face each other need no mouths, and so may be closer.
std::optional<Route> CorridorRouter::straightRoute(std::span<const BoxIndex::Entry> obstacles) const {
    const Socket& from = ends_[0].socket;
    const Socket& to = ends_[1].socket;
    const Rect open = from.beyond().united(to.beyond());
    const int length = towards(from.side, to.cell - from.cell) - 1;
    if (from.isStairs || to.isStairs || to.side != opposite(from.side) || from.width != width_ ||
        to.width != width_ || lengthOf(open.size(), from.side) != width_ || length < length_.least ||
        length > length_.most)
        return std::nullopt;
    const Rect walled = style_.walled(open);
    const Rect box = isHorizontal(from.side) ? Rect{walled.x, open.y, walled.width, open.height}
                                             : Rect{open.x, walled.y, open.width, walled.height};
    if (std::ranges::any_of(obstacles,
                            [&box](const BoxIndex::Entry& other) { return other.box.overlaps(box); }))
        return std::nullopt;
    return Route{{from, to}, width_, {from.beyond().origin(), to.beyond().origin()}, {open}, {box}};
}

CorridorRouter::Ray CorridorRouter::cast(Point from, Side way, int travelled, int parent) const {
    Ray ray{from, way, steps_.most - travelled, travelled, parent};
    const Side across = turnedRight(way);
    for (int index = 0; index < std::ssize(blocked_); ++index) {
        const auto [left, right] = spanTowards(across, blocked_[index].box);
        if (towards(across, from) < left || towards(across, from) > right)
            continue;
        const auto [near, far] = spanTowards(way, blocked_[index].box);
        if (const int steps = near - 1 - towards(way, from); far >= towards(way, from) && steps < ray.reach)
            std::tie(ray.reach, ray.stoppedBy) = std::pair(std::max(steps, none), index);
    }
    return ray;
}

void CorridorRouter::castFrom(const CorridorEnd& end, std::vector<Ray>& rays) const {
    // Seen from the side, stairs need a floor, which the top of a shaft has not.
    for (const Side way : allSides)
        if (end.socket.isStairs ? !style_.isSideOn || !isHorizontal(way) : way == end.socket.side)
            rays.push_back(cast(end.square, way, 0, none));
}

int CorridorRouter::meeting(const Ray& ray, const Ray& fromGoal) {
    const int steps = towards(ray.way, fromGoal.from - ray.from);
    const Point place = ray.after(steps);
    const int back = towards(fromGoal.way, place - fromGoal.from);
    const bool meets = steps >= 0 && steps <= ray.reach && fromGoal.way != ray.way && back >= 0 &&
                       back <= fromGoal.reach && fromGoal.after(back) == place;
    return meets ? steps : none;
}

std::optional<Route> CorridorRouter::bestArrival(std::size_t firstRay) const {
    const Point goal = ends_[1].square;
    std::pair<bool, int> least(true, INT_MAX);
    std::vector<Point> path;
    for (const Ray& ray : std::span(rays_).subspan(firstRay)) {
        for (const Ray& fromGoal : goalRays_) {
            const int steps = meeting(ray, fromGoal);
            const int last = manhattanDistance(ray.after(steps), goal);
            const std::pair rank(fromGoal.way != opposite(ray.way), ray.travelled + steps + last);
            if (steps == none || rank >= least || rank.second < steps_.least || rank.second > steps_.most ||
                (ends_[1].socket.isStairs && rank.first && last < width_))
                continue;
            least = rank;
            path = {goal, ray.after(steps), ray.from};
            for (int parent = ray.parent; parent != none; parent = rays_[parent].parent)
                path.push_back(rays_[parent].from);
        }
    }
    if (path.empty())
        return std::nullopt;
    std::ranges::reverse(path);
    path.erase(std::unique(path.begin(), path.end()), path.end());
    return routeAlong(std::move(path));
}

void CorridorRouter::branch(int parent) {
    const Ray ray = rays_[parent];
    const Point goal = ends_[1].square;
    const int first = ray.parent != none ? 1 : ends_[0].socket.isStairs ? width_ : 0;
    const Side across = turnedRight(ray.way);
    const auto turnAfter = [&](int steps) {
        const Point place = ray.after(steps);
        if (steps < first || steps > ray.reach ||
            ray.travelled + steps + manhattanDistance(place, goal) > steps_.most)
            return;
        const std::uint8_t axis = isHorizontal(ray.way) ? 1 : 2;
        if (std::uint8_t& branches = branchesAt(place); (branches & axis) == 0 && rays_.size() < mostRays) {
            branches |= axis;
            for (const Side way : {across, opposite(across)})
                rays_.push_back(cast(place, way, ray.travelled + steps, parent));
        }
    };
    const int start = towards(ray.way, ray.from);
    for (const int steps : {(towards(ray.way, goal) - start) / 2, towards(ray.way, goal) - start, first})
        turnAfter(steps);
    for (const BoxIndex::Entry& obstacle : blocked_) {
        const auto [near, far] = spanTowards(ray.way, obstacle.box);
        turnAfter(near - 1 - start);
        turnAfter(far + 1 - start);
    }
}

Route CorridorRouter::routeAlong(std::vector<Point> path) const {
    Route route{{ends_[0].socket, ends_[1].socket}, width_, std::move(path)};
    for (std::size_t index = 0; index == 0 || index + 1 < route.path.size(); ++index) {
        const Point next = route.path[std::min(index + 1, route.path.size() - 1)];
        route.footprint.push_back(
            style_.walled(route.open.emplace_back(squareAt(route.path[index]).united(squareAt(next)))));
    }
    for (const CorridorEnd& end : ends_) {
        if (end.socket.isStairs)
            continue;
        route.open.push_back(end.mouth);
        route.footprint.push_back(end.mouthWithWalls);
    }
    return route;
}

std::optional<Route> CorridorRouter::find(std::span<const BoxIndex::Entry> obstacles) {
    rays_.clear();
    goalRays_.clear();

    blocked_.clear();
    blockedMouth_.reset();
    if (std::optional<Route> straight = straightRoute(obstacles))
        return straight;

    const Rect body = style_.walled(squareAt({}));
    for (const BoxIndex::Entry& obstacle : obstacles) {
        for (const CorridorEnd& end : ends_)
            if (!end.socket.isStairs && end.mouthWithWalls.overlaps(obstacle.box))
                blockedMouth_ = {end.mouthWithWalls, obstacle.owner};
        blocked_.emplace_back(obstacle).box = {
            obstacle.box.x - body.right() + 1, obstacle.box.y - body.bottom() + 1,
            obstacle.box.width + body.width - 1, obstacle.box.height + body.height - 1};
    }
    if (blockedMouth_ || manhattanDistance(ends_[0].square, ends_[1].square) > steps_.most)
        return std::nullopt;

    if (const int side = 2 * steps_.most + 3; hasBranched_.width() < side)
        hasBranched_ = Grid<std::uint8_t>({side, side});
    std::optional<Route> route = search();
    for (const Ray& ray : rays_)
        branchesAt(ray.from) = 0;
    return route;
}

std::optional<Route> CorridorRouter::search() {
    castFrom(ends_[0], rays_);
    castFrom(ends_[1], goalRays_);
    const bool isGoalOpen = std::ranges::any_of(goalRays_, [](const Ray& ray) { return ray.reach != none; });
    std::size_t level = 0;
    for (int bends = 0; bends < mostBends && isGoalOpen; ++bends) {
        if (std::optional<Route> route = bestArrival(level))
            return route;
        for (const std::size_t end = rays_.size(); level < end && bends + 1 < mostBends; ++level)
            branch(static_cast<int>(level));
    }
    return std::nullopt;
}

int CorridorRouter::wrongLength() const {
    const int direct = manhattanDistance(ends_[0].square, ends_[1].square) + length_.least - steps_.least;
    return direct > length_.most || (direct < length_.least && !blockedMouth_) ? direct : 0;
}

std::vector<Rect> CorridorRouter::reached() const {
    std::vector<Rect> swept;
    const Point goal = ends_[1].square;
    for (const Ray& ray : rays_) {
        // Past this, it could not have come back to the goal within its length.
        const int spare = steps_.most - ray.travelled - manhattanDistance(ray.from, goal);
        const int useful = std::max(0, towards(ray.way, goal - ray.from)) + spare / 2;
        if (ray.reach != none)
            swept.push_back(squareAt(ray.from).united(squareAt(ray.after(std::min(ray.reach, useful)))));
    }
    return swept;
}

std::vector<CorridorRouter::Stop> CorridorRouter::stops() const {
    if (blockedMouth_)
        return {*blockedMouth_};
    std::vector<Stop> all;
    for (const std::vector<Ray>* rays : {&goalRays_, &rays_})
        for (const Ray& ray : *rays)
            if (ray.stoppedBy != none)
                all.push_back({squareAt(ray.after(std::max(0, ray.reach))), blocked_[ray.stoppedBy].owner});
    std::ranges::stable_sort(
        all, {}, [this](const Stop& stop) { return manhattanDistance(stop.box.origin(), ends_[1].square); });
    std::vector<Stop> nearest;
    for (const Stop& stop : all)
        if (!includes(nearest, stop.owner, &Stop::owner))
            nearest.push_back(stop);
    return nearest;
}

} // namespace mortar
