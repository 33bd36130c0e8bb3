#include "libcore/layout/backtrack/grid/place_ranking.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace mortar {
namespace {

template <typename Scored>
auto takeBest(std::vector<Scored>& list) {
    auto best = list.begin();
    for (auto other = best + 1; other != list.end(); ++other)
        best = other->score > best->score ? other : best;
    const auto item = std::exchange(*best, list.back()).item;
    list.pop_back();
    return item;
}

/// Eight numbers from -1 to 1 for the price of one.
class Jitter {
public:
    explicit Jitter(Random& random) : bits_(random.next()) {}
    float next() { return static_cast<float>(static_cast<std::int8_t>(bits_ = std::rotl(bits_, 7))) / 128; }

private:
    std::uint64_t bits_;
};

/// From the middle of a shape to that of one of its cells.
Direction offCentre(const RoomTemplate& shape, Point cell) {
    return {static_cast<float>(2 * cell.x + 1 - shape.size().width) / 2,
            static_cast<float>(2 * cell.y + 1 - shape.size().height) / 2};
}

} // namespace

void PlaceRanking::begin(const PendingDoor& door, const TemplatePool& pool, const Preferences& preferences,
                         Random& random) {
    door_ = door;
    pool_ = &pool;
    preferences_ = preferences;
    places_.clear();
    exits_.clear();
    scoreSizes(board_[door.to].doors, random);
    const GridBoard::Slot& anchor = board_[door.from];
    const RoomTemplate& shape = *anchor.placement.shape;
    Jitter jitter(random);
    for (const Socket& exit : shape.sockets) {
        if (!door.sides.contains(exit.side))
            continue;
        const bool goesStraight =
            preferences.isOrderly && anchor.spec == none && anchor.placement.exit->side == exit.side;
        exits_.push_back({&exit, preferences.heading.dot(offCentre(shape, exit.cell) +
                                                         Direction::of(stepTowards(exit.side)).scaled(2)) +
                                     preferences.noise * jitter.next() + (goesStraight ? 10.0F : 0.0F)});
    }
}

void PlaceRanking::scoreSizes(int doors, Random& random) {
    // An L offers the most places to choose from, and takes the most space.
    const std::array<float, RoomTemplate::sizeClasses> usual{0.55F, 0, 0, -1.4F};
    const std::array<int, RoomTemplate::sizeClasses>& counts = board_.fillersOfSize();
    const int fillers = std::accumulate(counts.begin(), counts.end(), 0);
    Jitter jitter(random);
    for (std::size_t size = 0; size < sizeBonus_.size(); ++size)
        sizeBonus_[size] = usual[size] * (1 + 2 * preferences_.leastFillersChance) + 1.2F * jitter.next() -
                           (2 * counts[size] > fillers && !preferences_.isOrderly ? 8.0F : 0.0F);
    // A single chunk has few edges to spare.
    sizeBonus_[0] += preferences_.isOrderly ? 10 : -0.5F * static_cast<float>(doors - 1);
}

void PlaceRanking::listPlaces(const Socket& exit, Random& random) {
    const Placement& anchor = board_[door_.from].placement;
    const Point entry = anchor.origin + exit.cell + stepTowards(exit.side);
    Jitter jitter(random);
    for (const RoomTemplate& shape : *pool_) {
        const float bonus = shape.sizeClass == none ? 0 : sizeBonus_[shape.sizeClass];
        for (const Socket& socket : shape.on(opposite(exit.side))) {
            if (!exit.mates(socket))
                continue;
            const Point origin = entry - socket.cell;
            const bool isFlush =
                preferences_.isOrderly &&
                (isHorizontal(exit.side) ? origin.x == anchor.origin.x : origin.y == anchor.origin.y);
            places_.push_back({{&shape, origin, &exit},
                               bonus - preferences_.heading.dot(offCentre(shape, socket.cell)) +
                                   preferences_.noise * jitter.next() + (isFlush ? 5.0F : 0.0F)});
        }
    }
}

const Placement* PlaceRanking::next(Random& random) {
    while (places_.empty() && !exits_.empty())
        if (const Socket& exit = *takeBest(exits_);
            board_.occupancy().roomBeyond(exit, board_[door_.from].placement.origin) == none)
            listPlaces(exit, random);
    return places_.empty() ? nullptr : &(latest_ = takeBest(places_));
}

void PlaceRanking::listCovered(std::vector<Probe>& probes) const {
    const Placement& anchor = board_[door_.from].placement;
    const RoomTemplate& shape = (*pool_)[0];
    for (const Socket& exit : anchor.shape->sockets) {
        const int owner = board_.occupancy().roomBeyond(exit, anchor.origin);
        if (owner == none || !door_.sides.contains(exit.side))
            continue;
        const Point entry = anchor.origin + exit.beyond().origin();
        const std::span<const Socket> facing = shape.on(opposite(exit.side));
        probes.push_back(
            {exit.side, Rect::at(facing.empty() ? entry : entry - facing[0].cell, shape.size()), owner});
    }
}

} // namespace mortar
