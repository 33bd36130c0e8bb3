#include "libcore/layout/backtrack/grid/grid_chain_search.h"

#include <algorithm>
#include <climits>

namespace mortar {

RunLayer::RunLayer(const Recipe& recipe, const Shapes& shapes, Board& board, const SectorSteering& steering)
    : recipe_(recipe), shapes_(shapes), board_(board), steering_(steering), ranking_(board) {
    for (const ShapePool& pool : shapes.pools) {
        int least = INT_MAX;
        int most = 0;
        for (const RoomShape& shape : pool.shapes) {
            least = std::min(least, shape.size().width + shape.size().height);
            most = std::max(most, shape.size().width + shape.size().height);
        }
        spans_.push_back({most - 1, static_cast<float>(least + most) / 4});
        shortestSpans_.push_back({least - 1, static_cast<float>(least) / 2});
    }
}

void RunLayer::begin(const LinkRun& run, const Manner& manner, Random& random) {
    manner_ = manner;
    countFillers(run, random);
    listFrames(run.steps, run.closes, random);
}

void RunLayer::begin(LinkStep step, int fillers, Random& random) {
    manner_ = {};
    fillers_.assign(1, fillers);
    listFrames({&step, 1}, true, random);
}

void RunLayer::countFillers(const LinkRun& run, Random& random) {
    fillers_.clear();
    int spare = 0;
    Span span;
    for (const LinkStep& step : run.steps) {
        const Link& link = recipe_.links[step.link];

        const int least = link.fewestFillers();
        int count = least;
        if (least < link.mostFillers && !manner_.isTight &&
            (manner_.strain > 1 || !random.chance(manner_.bearing.thrift)))
            count = !run.closes && random.chance(manner_.bearing.stretch)
                        ? link.mostFillers
                        : random.between(least, link.mostFillers);
        spare += link.mostFillers - fillers_.emplace_back(count);
        const Span room = &step == &run.steps.back() ? Span() : spanOf(step.end(recipe_));
        span = {span.reach + room.reach + count * spanOf(none).reach,
                span.length + room.length + static_cast<float>(count) * spanOf(none).length};
    }
    if (!run.closes || spare == 0)
        return;

    // A cycle gets the fillers that it takes to get back and, if it has failed with few, some more.
    const int gap = cellsBetween(board_.boxOf(board_.slotOf(run.steps[0].start(recipe_))),
                                 board_.boxOf(board_.slotOf(run.steps.back().end(recipe_))));
    const float lacking = manner_.isTight
                              ? static_cast<float>(gap - span.reach) / static_cast<float>(spanOf(none).reach)
                              : (static_cast<float>(gap) - span.length) / spanOf(none).length;
    const int more = std::max(0, static_cast<int>(std::ceil(lacking))) +
                     (manner_.isTight ? random.below(manner_.strain + 1) : 0);
    for (int added = 0; added < std::min(more, spare); ++added) {
        std::size_t link = random.below(static_cast<int>(fillers_.size()));
        while (fillers_[link] == recipe_.links[run.steps[link].link].mostFillers)
            link = (link + 1) % fillers_.size();
        ++fillers_[link];
    }
}

void RunLayer::listFrames(std::span<const LinkStep> steps, bool closes, Random& random) {
    frames_.clear();
    closing_ = {};
    int previous = board_.slotOf(steps[0].start(recipe_));
    for (std::size_t link = 0; link < steps.size(); ++link) {
        const LinkStep step = steps[link];
        const Sides entrance = recipe_.rooms[recipe_.links[step.link].to].entrance;
        for (int index = 0; index <= fillers_[link]; ++index) {
            const bool isLast = index == fillers_[link];
            Joint& joint =
                closes && isLast && link + 1 == steps.size() ? closing_ : frames_.emplace_back().joint;
            joint = {previous, isLast ? board_.slotOf(step.end(recipe_)) : board_.fillerOf(step.link, index),
                     step};
            if (step.backwards ? index == 0 : isLast)
                joint.sides = step.backwards ? entrance : opposites(entrance);
            previous = joint.to;
        }
    }
    for (auto index = std::ssize(frames_) - 1; index > 0 && closes; --index) {
        const Span room = spanOf(board_[frames_[index].joint.to].spec);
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

Direction RunLayer::steer(Random& random) {
    Frame& frame = frames_[placed_];
    const Rect anchor = board_.boxOf(frame.joint.from);
    frame.bearing = placed_ == 0 ? manner_.bearing : frames_[placed_ - 1].bearing;
    if (closing_.to == none)
        return steering_.steer(frame.bearing, anchor, 1, random).scaled(frame.bearing.pull);
    constexpr float pullRoundCycle = 0.5F;
    if (frame.joint.from == closing_.to)
        return steering_.steer(frame.bearing, anchor, 1, random)
            .turned(-turn_ * 0.16F)
            .scaled(pullRoundCycle);
    // Follow the arc that the rooms still to come would fill with ease.
    const Rect goal = board_.boxOf(closing_.to);
    const Direction chord = Direction::between(anchor, goal);
    const float arc = 0.63F * frame.rest.length + 0.8F + static_cast<float>(goal.width + goal.height) / 4;
    return chord.alongArc(arc, turn_).unit().scaled(pullRoundCycle);
}

/// A room that stands, and could not be joined to one that lies here.
int RunLayer::findOutOfReach(const Frame& frame, const Rect& box) const {
    if (cellsBetween(box, board_.boxOf(closing_.to)) > frame.rest.reach)
        return closing_.to;
    for (const LinkStep step : board_.stepsFrom(frame.joint.to))
        if (const int other = board_.slotOf(step.end(recipe_));
            board_.stands(other) && board_.doorsOf(step.link) == 0 &&
            cellsBetween(box, board_.boxOf(other)) >
                recipe_.links[step.link].mostFillers * spanOf(none).reach)
            return other;
    return none;
}

bool RunLayer::advance(Random& random) {
    probes_.clear();
    --stepsLeft_;
    if (frames_.empty()) {
        tried_ = closing_;
        probes_.push_back({Side::Top, board_.boxOf(closing_.from), closing_.to, Obstacle::OutOfReach});
        return false;
    }
    const Direction heading = steer(random);
    Frame& frame = frames_[placed_];
    tried_ = frame.joint;
    const float noise = 0.45F + 0.035F * static_cast<float>(std::min(manner_.strain, 12));
    ranking_.begin(frame.joint, shapes_.of(board_[frame.joint.to].spec),
                   {heading, noise, manner_.bearing.thrift, manner_.isTight}, random);
    const Joint closing = placed_ + 1 == frames_.size() ? closing_ : Joint();
    const std::span before = std::span(frame.before).first(frame.tries);
    while (const Placement* place = ranking_.next(random)) {
        if (std::any_of(before.begin(), before.end(), [place](const Placement& other) {
                return other.shape == place->shape && other.origin == place->origin;
            }))
            continue;
        if (const int beyond = closing_.to == none ? none : findOutOfReach(frame, place->box());
            beyond != none) {
            const int owner = board_.owners().roomOver(*place->shape, place->origin);
            probes_.push_back({place->exit->side, place->box(), owner == none ? beyond : owner,
                               owner == none ? Obstacle::OutOfReach : Obstacle::Overlap});
        } else if (probes_.emplace_back(board_.tryToPlace(frame.joint, *place, closing)).blockedBy == none) {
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

std::optional<std::size_t> RunLayer::worthKeeping() const {
    for (std::size_t kept = placed_; kept > 0 && stepsLeft_ > 0; --kept)
        if (const Frame& frame = frames_[kept - 1]; frame.tries < (manner_.isTight ? frame.before.size() : 2))
            return kept - 1;
    return std::nullopt;
}

void RunLayer::listRooms(std::size_t kept, std::vector<int>& slots) const {
    for (; kept < placed_; ++kept)
        slots.push_back(frames_[kept].joint.to);
}

void RunLayer::retreatTo(std::size_t kept) {
    while (placed_ > kept) {
        const Joint& joint = frames_[--placed_].joint;
        board_.removeDoor(joint.step.link);
        board_.remove(joint.to);
    }
}

} // namespace mortar
