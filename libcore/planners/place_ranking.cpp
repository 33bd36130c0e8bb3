#include "libcore/planners/place_ranking.h"

#include <numeric>
#include <utility>

namespace mortar {
namespace {

// Weights of a place's score. They were found by a search over the benchmark's recipes, for the most layouts
// a second.
/// A branch pulls along its heading by this much for each of its rooms, so that trunks stretch and twigs fill
/// in.
constexpr float pullOfEachRoom = 0.18F;
constexpr float leastPull = 0.3F;
constexpr float mostPull = 8;
constexpr float pullRoundCycle = 0.55F;
/// Towards the side of a cycle that a room's branch leaves by.
constexpr float pullOfBranch = 0.38F;
/// By size. An L offers the most places to choose from, and takes the most space.
constexpr std::array<float, RoomShape::sizeClasses> favourOfSize{1.3F, 0, 0, -1.7F};
constexpr float sizeNoise = 1.2F;
constexpr float placeNoise = 0.45F;
constexpr float noiseOfEachFailure = 0.09F;

} // namespace

void PlaceRanking::reset() {
    fillersOfSize_ = {};
    ease_ = 1;
    turns_.assign(graph_.size(), 0);
}

void PlaceRanking::count(const RoomShape& shape, int change) {
    if (shape.sizeClass() != none)
        fillersOfSize_[shape.sizeClass()] += change;
}

/// The longer the result, the more it matters.
Direction PlaceRanking::steer(int node, Random& random) {
    const RoomToPlace& room = graph_[node];
    const WayBack& way = room.wayBack;
    if (way.target == none)
        return Direction::ofTurns(room.heading(ease_))
            .scaled(std::min(mostPull, leastPull + static_cast<float>(room.weight) * pullOfEachRoom));

    // A ring first goes the way round that its branches expect. Once it has been taken back, it may go either
    // way.
    const bool isRing = graph_[way.first].anchor == way.target;
    if (node == way.first)
        turns_[node] = (isRing && turns_[node] == 0) || random.coin() ? room.turn : -room.turn;
    const float turn = turns_[way.first];
    if (room.anchor == way.target)
        return Direction::ofTurns(room.heading(ease_) - turn / 4).scaled(pullRoundCycle);

    // Follow the arc that the rooms still to come would fill with ease.
    const Rect target = board_.placementOf(way.target).box();
    const Direction chord = Direction::between(board_.placementOf(room.anchor).box(), target);
    const float arc = 0.62F * way.length + 1.85F + static_cast<float>(target.width + target.height) / 4;
    return chord.alongArc(arc, turn).scaled(pullRoundCycle / chord.length());
}

Direction PlaceRanking::pullOfBranches(int node) const {
    const RoomToPlace& room = graph_[node];
    Direction pull;
    for (const int joint : room.later)
        if (const RoomToPlace& next = graph_[graph_.joints()[joint].later()];
            room.wayBack.target != none && next.wayBack.first != room.wayBack.first)
            pull = pull + Direction::ofTurns(next.heading(ease_)).scaled(pullOfBranch);
    return pull;
}

PlaceRanking::BySize PlaceRanking::favourSizes(int node, Random& random) const {
    const int fillers = std::accumulate(fillersOfSize_.begin(), fillersOfSize_.end(), 0);
    BySize favour{};
    for (std::size_t size = 0; size < favour.size(); ++size) {
        const bool crowdsOut = 2 * fillersOfSize_[size] > fillers;
        favour[size] = favourOfSize[size] + sizeNoise * random.sway() - (crowdsOut ? 3.0F : 0.0F);
    }
    // A single chunk has few edges to spare, and does not carry a trunk far.
    favour[0] -= 0.2F * static_cast<float>(graph_[node].later.size()) +
                 0.04F * static_cast<float>(std::min(graph_[node].weight, 12) - 4);
    return favour;
}

void PlaceRanking::rank(int node, int failures, Random& random) {
    const RoomToPlace& room = graph_[node];
    if (failures > 0)
        ease_ *= 1 - 0.5F / static_cast<float>(graph_.size());
    const Joint& joint = graph_.joints()[room.earlier[0]];
    const Placement& anchor = board_.placementOf(room.anchor);
    const std::vector<RoomShape>& shapes = shapes_.of(room.spec).shapes;
    const Direction heading = steer(node, random) + pullOfBranches(node);
    const BySize favour = favourSizes(node, random);
    const float noise = placeNoise + noiseOfEachFailure * static_cast<float>(std::min(failures, 12));

    placements_.clear();
    scores_.clear();
    covered_.clear();
    const Rect anchorBox = anchor.box();
    for (const Socket& exit : anchor.shape->sockets()) {
        if (!joint.allows(room.anchor, exit.side))
            continue;
        const Point entry = anchor.origin + exit.beyond().origin();
        if (const int owner = board_.owners().roomBeyond(exit, anchor.origin); owner != none) {
            const std::span<const Socket> facing = shapes[0].on(opposite(exit.side));
            covered_.push_back({exit.side,
                                Rect::at(facing.empty() ? entry : entry - facing[0].cell, shapes[0].size()),
                                owner});
            continue;
        }
        for (const RoomShape& shape : shapes) {
            const float favourOfShape = shape.sizeClass() == none ? 0 : favour[shape.sizeClass()];
            for (const Socket& socket : shape.on(opposite(exit.side))) {
                if (!exit.mates(socket))
                    continue;
                const Placement& place =
                    placements_.emplace_back(Placement{&shape, entry - socket.cell, &exit});
                scores_.push_back(heading.dot(Direction::between(anchorBox, place.box())) +
                                  noise * random.sway() + favourOfShape);
            }
        }
    }
}

std::optional<Placement> PlaceRanking::takeBest() {
    if (scores_.empty())
        return std::nullopt;
    const auto best = std::max_element(scores_.begin(), scores_.end()) - scores_.begin();
    const Placement placement = std::exchange(placements_[best], placements_.back());
    scores_[best] = scores_.back();
    placements_.pop_back();
    scores_.pop_back();
    return placement;
}

} // namespace mortar
