// Method: a place's score is how far it moves the chain along its heading, plus a bonus for the size of a
// filler, plus noise. The sockets of the anchor are ranked first, and only the templates at the socket in
// hand are scored, since most rooms take the first place that they are offered. The numbers are in the units
// of a score, and were tuned together with those of the steering.

#include "libcore/layout/backtrack/grid/place_ranking.h"

namespace mortar {
namespace {

/// By size class: 1x1, 2x1, 1x2, and the L that a 2x2 filler is. The L offers the most places to choose from,
/// so it needs a handicap to come no more often than the others.
constexpr std::array<float, RoomTemplate::sizeClasses> usualSizeBonus{0.55F, 0, 0, -1.4F};
constexpr float sizeNoise = 1.2F;
/// For a size that more than half of all fillers have.
constexpr float commonSizePenalty = 8;
/// For a single chunk, and each further door that it needs: it has few edges to spare.
constexpr float singleChunkPenalty = 0.5F;
/// In a tight cycle: for going straight on and for a single chunk, and for lying flush with the anchor. These
/// outweigh the heading.
constexpr float straightBonus = 10;
constexpr float flushBonus = 5;

template <typename Scored>
auto takeBest(std::vector<Scored>& list) {
    auto best = list.begin();
    for (auto other = best + 1; other != list.end(); ++other)
        best = other->score > best->score ? other : best;
    const auto item = std::exchange(*best, list.back()).item;
    list.pop_back();
    return item;
}

/// Numbers from -1 to 1, all cut from one draw of the generator, which is cheaper than a draw each.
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
    if (board_.isStairs(door)) {
        listPlacesOnOtherFloor(random);
        return;
    }
    const GridBoard::Slot& anchor = board_[door.from];
    const RoomTemplate& shape = *anchor.placement.shape;
    Jitter jitter(random);
    for (const Socket& exit : shape.sockets) {
        if (!door.sides.contains(exit.side))
            continue;
        const bool goesStraight = preferences.isTight && anchor.spec == none &&
                                  anchor.placement.exit != nullptr &&
                                  anchor.placement.exit->side == exit.side;
        exits_.push_back({&exit, preferences.heading.dot(offCentre(shape, exit.cell) +
                                                         Direction::of(stepTowards(exit.side)).scaled(2)) +
                                     preferences.noise * jitter.next() + (goesStraight ? straightBonus : 0)});
    }
}

void PlaceRanking::scoreSizes(int doors, Random& random) {
    const std::array<int, RoomTemplate::sizeClasses>& counts = board_.fillersOfSize();
    const int fillers = std::accumulate(counts.begin(), counts.end(), 0);
    Jitter jitter(random);
    for (std::size_t size = 0; size < sizeBonus_.size(); ++size)
        sizeBonus_[size] = usualSizeBonus[size] * (1 + 2 * preferences_.compactness) +
                           sizeNoise * jitter.next() -
                           (2 * counts[size] > fillers && !preferences_.isTight ? commonSizePenalty : 0);

    sizeBonus_[0] +=
        preferences_.isTight ? straightBonus : -singleChunkPenalty * static_cast<float>(doors - 1);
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
                preferences_.isTight &&
                (isHorizontal(exit.side) ? origin.x == anchor.origin.x : origin.y == anchor.origin.y);
            places_.push_back({{&shape, origin, &exit},
                               bonus - preferences_.heading.dot(offCentre(shape, socket.cell)) +
                                   preferences_.noise * jitter.next() + (isFlush ? flushBonus : 0)});
        }
    }
}

void PlaceRanking::listPlacesOnOtherFloor(Random& random) {
    const Placement& anchor = board_[door_.from].placement;
    const Rect box = anchor.box();
    for (const RoomTemplate& shape : *pool_) {
        const float bonus = shape.sizeClass == none ? 0 : sizeBonus_[shape.sizeClass];
        const Point reach{shape.size().width - 1, shape.size().height - 1};
        forEachPoint(box.united(box.moved(-reach)), [&](Point origin) {
            if (const Placement place{&shape, origin}; place.linesUpWith(anchor))
                places_.push_back({place, bonus +
                                              preferences_.heading.dot(Direction::between(box, place.box())) +
                                              preferences_.noise * random.sway()});
        });
    }
}

const Placement* PlaceRanking::next(Random& random) {
    while (places_.empty() && !exits_.empty())
        if (const Socket& exit = *takeBest(exits_);
            board_.occupancyAt(door_.from).roomBeyond(exit, board_[door_.from].placement.origin) == none)
            listPlaces(exit, random);
    return places_.empty() ? nullptr : &(latest_ = takeBest(places_));
}

void PlaceRanking::listCovered(std::vector<Probe>& probes) const {
    if (board_.isStairs(door_))
        return;
    const Placement& anchor = board_[door_.from].placement;
    const RoomTemplate& shape = (*pool_)[0];
    for (const Socket& exit : anchor.shape->sockets) {
        const int owner = board_.occupancyAt(door_.from).roomBeyond(exit, anchor.origin);
        if (owner == none || !door_.sides.contains(exit.side))
            continue;
        const Point entry = anchor.origin + exit.beyond().origin();
        const std::span<const Socket> facing = shape.on(opposite(exit.side));
        probes.push_back({.side = exit.side,
                          .box = Rect::at(facing.empty() ? entry : entry - facing[0].cell, shape.size()),
                          .blockedBy = owner,
                          .floor = board_[door_.from].floor});
    }
}

} // namespace mortar
