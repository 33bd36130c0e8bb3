// Problem: place the rooms of one chain, each against the one before it, so that the last meets its goal if
// the chain closes a cycle.
//
// Method: the number of fillers of each link is drawn first, which fixes the list of rooms. A depth-first
// search then tries the places for each room in the order of `PlaceRanking`. A bridge follows its sector. A
// cycle follows the circular arc that its remaining rooms would just fill, and a place from which they could
// not reach the goal is pruned. That test uses the longest that rooms can be, so it prunes no place that
// could work, except on a tight chain's first try, which assumes the smallest templates.
//
// The search is cut short on purpose: it tries two or three places for a room, and takes at most 1.5 steps a
// room and 3 more. A fresh try with other numbers of fillers succeeds sooner than a deeper search does.

#include "libcore/layout/backtrack/grid/grid_chain_search.h"

namespace mortar {

namespace {

// These gave the most layouts a second on the rings and lattices of the benchmark.

/// How much the heading counts in a cycle, and the angle in turns at which a cycle leaves a room that it
/// comes back to.
constexpr float pullInCycle = 0.5F;
constexpr float angleOutOfGoal = 0.16F;
/// A cycle's arc is this share of its rooms' length, since rooms join at right angles, plus so many cells.
constexpr float arcPerLength = 0.63F;
constexpr float spareArc = 0.8F;
/// The noise in the ranking of places, which grows with each of the first retries.
constexpr float leastNoise = 0.45F;
constexpr float noisePerRetry = 0.035F;
constexpr int mostNoisyRetries = 12;

} // namespace

GridChainSearch::GridChainSearch(const LayoutProblem& problem, const TemplateSet& templates, GridBoard& board,
                                 const SectorSteering& steering)
    : problem_(problem), templates_(templates), board_(board), steering_(steering), ranking_(board) {
    for (const TemplatePool& pool : templates.pools) {
        int least = INT_MAX;
        int most = 0;
        for (const RoomTemplate& shape : pool) {
            least = std::min(least, shape.size().width + shape.size().height);
            most = std::max(most, shape.size().width + shape.size().height);
        }
        extents_.push_back({most - 1, static_cast<float>(least + most) / 4});
        shortestExtents_.push_back({least - 1, static_cast<float>(least) / 2});
    }
}

void GridChainSearch::begin(const LinkChain& chain, const ChainTry& request, Random& random) {
    request_ = request;
    drawFillerCounts(chain, random);
    listFrames(chain.links, chain.closes, random);
}

void GridChainSearch::begin(LinkStep step, int fillers, Random& random) {
    request_ = {};
    fillers_.assign(1, fillers);
    listFrames({&step, 1}, true, random);
}

void GridChainSearch::drawFillerCounts(const LinkChain& chain, Random& random) {
    fillers_.clear();
    int spare = 0;
    Extent span;
    for (const LinkStep& step : chain.links) {
        const Link& link = problem_.links[step.link];

        const int least = link.fewestFillers();
        // From the third try on, the chance of the fewest fillers is ignored, since those have not worked.
        int count = least;
        if (least < link.mostFillers && !request_.isTight &&
            (request_.retries > 1 || !random.chance(request_.sector.leastFillersChance)))
            count = !chain.closes && random.chance(request_.sector.mostFillersChance)
                        ? link.mostFillers
                        : random.between(least, link.mostFillers);
        spare += link.mostFillers - fillers_.emplace_back(count);
        const Extent room = &step == &chain.links.back() ? Extent() : extentOf(step.end(problem_));
        span = {span.reach + room.reach + count * extentOf(none).reach,
                span.length + room.length + static_cast<float>(count) * extentOf(none).length};
    }
    if (!chain.closes || spare == 0)
        return;

    // A cycle gets enough fillers to span the gap between its ends. A tight one that has failed gets a few
    // more.
    const int gap = cellsBetween(board_.boxOf(board_.slotOf(chain.links[0].start(problem_))),
                                 board_.boxOf(board_.slotOf(chain.links.back().end(problem_))));
    const float lacking =
        request_.isTight ? static_cast<float>(gap - span.reach) / static_cast<float>(extentOf(none).reach)
                         : (static_cast<float>(gap) - span.length) / extentOf(none).length;
    const int more = std::max(0, static_cast<int>(std::ceil(lacking))) +
                     (request_.isTight ? random.below(request_.retries + 1) : 0);
    for (int added = 0; added < std::min(more, spare); ++added) {
        std::size_t link = random.below(sizeOf(fillers_));
        while (fillers_[link] == problem_.links[chain.links[link].link].mostFillers)
            link = (link + 1) % fillers_.size();
        ++fillers_[link];
    }
}

/// For each room of a cycle, how far those after it can reach.
void GridChainSearch::measureRests() {
    Extent rest;
    for (auto index = std::ssize(frames_) - 1; index >= 0; --index) {
        // Two rooms that stairs join share a cell, which shortens the chain by one.
        const int shared =
            board_.isStairs(index + 1 == std::ssize(frames_) ? closing_ : frames_[index + 1].door) ? 1 : 0;
        rest = frames_[index].rest = {rest.reach - shared,
                                      std::max(0.0F, rest.length - static_cast<float>(shared))};
        const Extent room = extentOf(board_[frames_[index].door.to].spec);
        rest = {rest.reach + room.reach, rest.length + room.length};
    }
}

void GridChainSearch::listFrames(std::span<const LinkStep> steps, bool closes, Random& random) {
    frames_.clear();
    closing_ = {};
    int previous = board_.slotOf(steps[0].start(problem_));
    for (std::size_t link = 0; link < steps.size(); ++link) {
        const LinkStep step = steps[link];

        for (int index = 0; index <= fillers_[link]; ++index) {
            const bool isLast = index == fillers_[link];
            PendingDoor& door =
                closes && isLast && link + 1 == steps.size() ? closing_ : frames_.emplace_back().door;
            door = {previous, isLast ? board_.slotOf(step.end(problem_)) : board_.fillerOf(step.link, index),
                    step};
            if (step.backwards ? index == 0 : isLast)
                door.sides =
                    step.backwards ? step.sidesAtStart(problem_) : opposites(step.sidesAtEnd(problem_));
            previous = door.to;
        }
    }
    if (closes)
        measureRests();
    turn_ = closes && random.coin() ? 1 : -1;
    placed_ = 0;
    // There are only a few steps to spare for dead ends.
    const auto rooms = sizeOf(frames_);
    stepsLeft_ = rooms + (closes ? 2 : rooms / 2 + 3);
    isFinished_ = frames_.empty() && board_.tryToJoin(closing_);
}

Direction GridChainSearch::steer(Random& random) {
    Frame& frame = frames_[placed_];
    const Rect anchor = board_.boxOf(frame.door.from);
    frame.sector = placed_ == 0 ? request_.sector : frames_[placed_ - 1].sector;
    if (closing_.to == none)
        return steering_.steer(frame.sector, anchor, 1, random).scaled(frame.sector.pull);

    if (frame.door.from == closing_.to)
        return steering_.steer(frame.sector, anchor, 1, random)
            .turned(-turn_ * angleOutOfGoal)
            .scaled(pullInCycle);
    // Follow the arc that the rooms still to come would fill with ease.
    const Rect goal = board_.boxOf(closing_.to);
    const Direction chord = Direction::between(anchor, goal);
    const float arc =
        arcPerLength * frame.rest.length + spareArc + static_cast<float>(goal.width + goal.height) / 4;
    return chord.alongArc(arc, turn_).unit().scaled(pullInCycle);
}

/// A placed room that a room in `box` must be joined to, but is too far from, and by how many cells; or
/// `none`.
std::pair<int, int> GridChainSearch::findOutOfReach(const Frame& frame, const Rect& box) const {
    if (const int miss = cellsBetween(box, board_.boxOf(closing_.to)) - frame.rest.reach; miss > 0)
        return {closing_.to, miss};
    for (const LinkStep step : board_.stepsFrom(frame.door.to)) {
        const int other = board_.slotOf(step.end(problem_));
        if (!board_.isPlaced(other) || board_.doorsOf(step.link) > 0)
            continue;
        const int reach =
            problem_.links[step.link].mostFillers * extentOf(none).reach - std::abs(step.rise(problem_));
        if (const int miss = cellsBetween(box, board_.boxOf(other)) - reach; miss > 0)
            return {other, miss};
    }
    return {none, 0};
}

/// Whether the goal can still be reached from a place. If not, it adds the probe that says why.
bool GridChainSearch::isWithinReach(const Frame& frame, const Placement& place) {
    const auto [beyond, miss] = findOutOfReach(frame, place.box());
    if (beyond == none)
        return true;
    const int owner = board_.occupancyAt(frame.door.to).roomOver(*place.shape, place.origin);
    probes_.push_back({.side = place.side(),
                       .box = place.box(),
                       .blockedBy = owner == none ? beyond : owner,
                       .obstacle = owner == none ? Obstacle::OutOfReach : Obstacle::Overlap,
                       .amount = owner == none ? miss : 0,
                       .floor = board_[frame.door.to].floor});
    return false;
}

bool GridChainSearch::advance(Random& random) {
    probes_.clear();
    --stepsLeft_;
    if (frames_.empty()) {
        tried_ = closing_;
        const Rect box = board_.boxOf(closing_.from);
        probes_.push_back({.box = box,
                           .blockedBy = closing_.to,
                           .obstacle = Obstacle::OutOfReach,
                           .amount = std::max(0, cellsBetween(box, board_.boxOf(closing_.to)) +
                                                     (board_.isStairs(closing_) ? 1 : 0)),
                           .floor = board_[closing_.from].floor});
        return false;
    }
    const Direction heading = steer(random);
    Frame& frame = frames_[placed_];
    tried_ = frame.door;
    const float noise =
        leastNoise + noisePerRetry * static_cast<float>(std::min(request_.retries, mostNoisyRetries));
    ranking_.begin(frame.door, templates_.of(board_[frame.door.to].spec),
                   {heading, noise, request_.sector.leastFillersChance, request_.isTight}, random);
    const PendingDoor closing = placed_ + 1 == frames_.size() ? closing_ : PendingDoor();
    const std::span placesTried = std::span(frame.placesTried).first(frame.tries);
    while (const Placement* place = ranking_.next(random)) {
        if (std::ranges::any_of(placesTried, [place](const Placement& other) {
                return other.shape == place->shape && other.origin == place->origin;
            }))
            continue;
        if ((closing_.to == none || isWithinReach(frame, *place)) &&
            probes_.emplace_back(board_.tryToPlace(frame.door, *place, closing)).blockedBy == none) {
            frame.placesTried[frame.tries++] = *place;
            isFinished_ = ++placed_ == frames_.size();
            if (!isFinished_)
                frames_[placed_].tries = 0;
            return true;
        }
    }
    ranking_.listCovered(probes_);
    return false;
}

std::optional<std::size_t> GridChainSearch::roomsWorthKeeping() const {
    for (std::size_t kept = placed_; kept > 0 && stepsLeft_ > 0; --kept)
        if (const Frame& frame = frames_[kept - 1];
            frame.tries < (request_.isTight ? frame.placesTried.size() : 2))
            return kept - 1;
    return std::nullopt;
}

void GridChainSearch::listRooms(std::size_t kept, std::vector<int>& slots) const {
    for (; kept < placed_; ++kept)
        slots.push_back(frames_[kept].door.to);
}

void GridChainSearch::retreatTo(std::size_t kept) {
    while (placed_ > kept) {
        const PendingDoor& door = frames_[--placed_].door;
        board_.removeDoor(door.step.link);
        board_.remove(door.to);
    }
}

} // namespace mortar
