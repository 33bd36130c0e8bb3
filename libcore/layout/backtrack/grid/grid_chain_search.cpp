#include "libcore/layout/backtrack/grid/grid_chain_search.h"

#include <algorithm>
#include <climits>

namespace mortar {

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
        spans_.push_back({most - 1, static_cast<float>(least + most) / 4});
        shortestSpans_.push_back({least - 1, static_cast<float>(least) / 2});
    }
}

void GridChainSearch::begin(const LinkChain& chain, const ChainTry& request, Random& random) {
    request_ = request;
    countFillers(chain, random);
    listFrames(chain.steps, chain.closes, random);
}

void GridChainSearch::begin(LinkStep step, int fillers, Random& random) {
    request_ = {};
    fillers_.assign(1, fillers);
    listFrames({&step, 1}, true, random);
}

void GridChainSearch::countFillers(const LinkChain& chain, Random& random) {
    fillers_.clear();
    int spare = 0;
    Span span;
    for (const LinkStep& step : chain.steps) {
        const Link& link = problem_.links[step.link];

        const int least = link.fewestFillers();
        int count = least;
        if (least < link.mostFillers && !request_.isTight &&
            (request_.retries > 1 || !random.chance(request_.sector.leastFillersChance)))
            count = !chain.closes && random.chance(request_.sector.mostFillersChance)
                        ? link.mostFillers
                        : random.between(least, link.mostFillers);
        spare += link.mostFillers - fillers_.emplace_back(count);
        const Span room = &step == &chain.steps.back() ? Span() : spanOf(step.end(problem_));
        span = {span.reach + room.reach + count * spanOf(none).reach,
                span.length + room.length + static_cast<float>(count) * spanOf(none).length};
    }
    if (!chain.closes || spare == 0)
        return;

    // A cycle gets the fillers that it takes to get back and, if it has failed with few, some more.
    const int gap = cellsBetween(board_.boxOf(board_.slotOf(chain.steps[0].start(problem_))),
                                 board_.boxOf(board_.slotOf(chain.steps.back().end(problem_))));
    const float lacking = request_.isTight
                              ? static_cast<float>(gap - span.reach) / static_cast<float>(spanOf(none).reach)
                              : (static_cast<float>(gap) - span.length) / spanOf(none).length;
    const int more = std::max(0, static_cast<int>(std::ceil(lacking))) +
                     (request_.isTight ? random.below(request_.retries + 1) : 0);
    for (int added = 0; added < std::min(more, spare); ++added) {
        std::size_t link = random.below(static_cast<int>(fillers_.size()));
        while (fillers_[link] == problem_.links[chain.steps[link].link].mostFillers)
            link = (link + 1) % fillers_.size();
        ++fillers_[link];
    }
}

void GridChainSearch::listFrames(std::span<const LinkStep> steps, bool closes, Random& random) {
    frames_.clear();
    closing_ = {};
    int previous = board_.slotOf(steps[0].start(problem_));
    for (std::size_t link = 0; link < steps.size(); ++link) {
        const LinkStep step = steps[link];
        const Sides entrance = problem_.rooms[problem_.links[step.link].to].entrance;
        for (int index = 0; index <= fillers_[link]; ++index) {
            const bool isLast = index == fillers_[link];
            PendingDoor& door =
                closes && isLast && link + 1 == steps.size() ? closing_ : frames_.emplace_back().door;
            door = {previous, isLast ? board_.slotOf(step.end(problem_)) : board_.fillerOf(step.link, index),
                    step};
            if (step.backwards ? index == 0 : isLast)
                door.sides = step.backwards ? entrance : opposites(entrance);
            previous = door.to;
        }
    }
    for (auto index = std::ssize(frames_) - 1; index > 0 && closes; --index) {
        const Span room = spanOf(board_[frames_[index].door.to].spec);
        frames_[index - 1].rest = {frames_[index].rest.reach + room.reach,
                                   frames_[index].rest.length + room.length};
    }
    turn_ = closes && random.coin() ? 1 : -1;
    placed_ = 0;
    // A search that is in trouble does better to begin again.
    const auto rooms = static_cast<int>(frames_.size());
    stepsLeft_ = rooms + (closes ? 2 : rooms / 2 + 3);
    isFinished_ = frames_.empty() && board_.tryToJoin(closing_);
}

Direction GridChainSearch::steer(Random& random) {
    Frame& frame = frames_[placed_];
    const Rect anchor = board_.boxOf(frame.door.from);
    frame.sector = placed_ == 0 ? request_.sector : frames_[placed_ - 1].sector;
    if (closing_.to == none)
        return steering_.steer(frame.sector, anchor, 1, random).scaled(frame.sector.pull);
    constexpr float pullRoundCycle = 0.5F;
    if (frame.door.from == closing_.to)
        return steering_.steer(frame.sector, anchor, 1, random).turned(-turn_ * 0.16F).scaled(pullRoundCycle);
    // Follow the arc that the rooms still to come would fill with ease.
    const Rect goal = board_.boxOf(closing_.to);
    const Direction chord = Direction::between(anchor, goal);
    const float arc = 0.63F * frame.rest.length + 0.8F + static_cast<float>(goal.width + goal.height) / 4;
    return chord.alongArc(arc, turn_).unit().scaled(pullRoundCycle);
}

/// A room that stands, and could not be joined to one that lies here.
int GridChainSearch::findOutOfReach(const Frame& frame, const Rect& box) const {
    if (cellsBetween(box, board_.boxOf(closing_.to)) > frame.rest.reach)
        return closing_.to;
    for (const LinkStep step : board_.stepsFrom(frame.door.to))
        if (const int other = board_.slotOf(step.end(problem_));
            board_.isPlaced(other) && board_.doorsOf(step.link) == 0 &&
            cellsBetween(box, board_.boxOf(other)) >
                problem_.links[step.link].mostFillers * spanOf(none).reach)
            return other;
    return none;
}

bool GridChainSearch::advance(Random& random) {
    probes_.clear();
    --stepsLeft_;
    if (frames_.empty()) {
        tried_ = closing_;
        probes_.push_back({Side::Top, board_.boxOf(closing_.from), closing_.to, Obstacle::OutOfReach});
        return false;
    }
    const Direction heading = steer(random);
    Frame& frame = frames_[placed_];
    tried_ = frame.door;
    const float noise = 0.45F + 0.035F * static_cast<float>(std::min(request_.retries, 12));
    ranking_.begin(frame.door, templates_.of(board_[frame.door.to].spec),
                   {heading, noise, request_.sector.leastFillersChance, request_.isTight}, random);
    const PendingDoor closing = placed_ + 1 == frames_.size() ? closing_ : PendingDoor();
    const std::span before = std::span(frame.before).first(frame.tries);
    while (const Placement* place = ranking_.next(random)) {
        if (std::any_of(before.begin(), before.end(), [place](const Placement& other) {
                return other.shape == place->shape && other.origin == place->origin;
            }))
            continue;
        if (const int beyond = closing_.to == none ? none : findOutOfReach(frame, place->box());
            beyond != none) {
            const int owner = board_.occupancy().roomOver(*place->shape, place->origin);
            probes_.push_back({place->exit->side, place->box(), owner == none ? beyond : owner,
                               owner == none ? Obstacle::OutOfReach : Obstacle::Overlap});
        } else if (probes_.emplace_back(board_.tryToPlace(frame.door, *place, closing)).blockedBy == none) {
            frame.before[frame.tries++] = *place;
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
            frame.tries < (request_.isTight ? frame.before.size() : 2))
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
