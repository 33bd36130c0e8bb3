#include "libcore/layout/restart/simd_restart_batch.h"

#include "libcore/image/vectors.h"

#include <algorithm>
#include <bit>

namespace mortar {

bool SimdRestartBatch::suits(const Recipe& recipe, const Shapes& shapes) {
    constexpr std::size_t mostShapes = 16;
    bool areSmall = recipe.mostRooms() < mostRooms;
    const auto sideOf = [&](int spec) {
        int side = 0;
        for (const RoomShape& shape : shapes.of(spec).shapes) {
            side = std::max({side, shape.size().width, shape.size().height});
            areSmall = areSmall && shape.footprint().size() == 1;
        }
        areSmall = areSmall && side <= longestSide && shapes.of(spec).shapes.size() <= mostShapes;
        return side;
    };
    const auto specs = static_cast<int>(recipe.rooms.size());
    int span = (recipe.mostRooms() - specs) * sideOf(none);
    for (int spec = 0; spec < specs; ++spec)
        span += sideOf(spec);
    return areSmall && span < gridSide / 2;
}

SimdRestartBatch::SimdRestartBatch(const Recipe& recipe, const Shapes& shapes, const Legs& legs)
    : shapes_(shapes), tries_(recipe.exitTries), runners_(Planner::mostAhead),
      blockers_(std::size_t{Planner::mostAhead} * tries_) {
    for (int shape = 0; shape < std::ssize(shapes.of(0).shapes); ++shape)
        starts_.push_back(moveOf(shapes.of(0), shape));
    for (const Leg& leg : legs.all()) {
        std::array<Stage, 4>& stages = stagesOfLeg_.emplace_back();
        for (std::size_t number = 0; number < stages.size(); ++number) {
            ContactTable& table = *leg.tables[number];
            stages[number] = {&leg, number, table.rooms().draws, table.rooms().shapes.size(),
                              movesOf(table).data()};
        }
    }
}

SimdRestartBatch::Move SimdRestartBatch::moveOf(const ShapePool& pool, int shape) {
    Move move{.shapeInPool = static_cast<std::uint32_t>(shape), .shape = &pool.shapes[shape]};
    for (int line = 0; line < longestSide; ++line) {
        move.columns[line] = line < move.shape->size().width ? ~Rooms{0} : 0;
        move.rows[line] = line < move.shape->size().height ? ~Rooms{0} : 0;
    }
    return move;
}

const std::vector<SimdRestartBatch::Move>& SimdRestartBatch::movesOf(ContactTable& table) {
    const auto [known, isNew] = moves_.try_emplace(&table);
    for (int anchor = 0; isNew && anchor < std::ssize(table.anchors().shapes); ++anchor) {
        for (int shape = 0; shape < std::ssize(table.rooms().shapes); ++shape) {
            Move& move = known->second.emplace_back(moveOf(table.rooms(), shape));
            move.anchor = &table.anchors().shapes[anchor];
            for (const Side side : allSides) {
                std::vector<Offset>& offsets = offsets_.emplace_back();
                for (const Contact& contact : table.between(anchor, shape).all())
                    if (const Socket& exit = contact.exitOf(*move.anchor); exit.side == side)
                        offsets.push_back(
                            {static_cast<std::int16_t>(contact.origin().x),
                             static_cast<std::int16_t>(contact.origin().y),
                             static_cast<std::uint32_t>(&exit - move.anchor->sockets().data())});
                move.onSide[move.sides] = offsets.data();
                move.countOnSide[move.sides] = static_cast<std::uint32_t>(offsets.size());
                move.sides += offsets.empty() ? 0 : 1;
            }
        }
    }
    return known->second;
}

inline SimdRestartBatch::Rooms SimdRestartBatch::Runner::probe() {
    // As `Contacts::pick` reads them.
    const std::uint64_t bits = random.next();
    const auto side = static_cast<std::size_t>((bits >> 48U) * move->sides >> 16U);
    const Offset& tried =
        move->onSide[side]
                    [static_cast<std::size_t>((bits >> 32U & 0xffffU) * move->countOnSide[side] >> 16U)];
    const Lines across = vectorAt<Lines>(column + tried.x) & move->columns;
    const Lines down = vectorAt<Lines>(row + tried.y) & move->rows;
    const Lines halves =
        __builtin_shufflevector(across, down, 0, 4, 1, 5) | __builtin_shufflevector(across, down, 2, 6, 3, 7);
    const auto both = std::bit_cast<std::array<std::uint64_t, 2>>(
        halves | __builtin_shufflevector(halves, halves, 2, 3, 0, 1))[0];
    contact = &tried;
    dice = bits;
    return static_cast<Rooms>(both & both >> 32U);
}

inline void SimdRestartBatch::Runner::keepRoom(Point place) {
    const Lines bit = Lines{} + (Rooms{1} << (room - rooms.data()));
    const Lines across = vectorAt<Lines>(&inColumn[place.x]) | (bit & move->columns);
    const Lines down = vectorAt<Lines>(&inRow[place.y]) | (bit & move->rows);
    room->at = place;
    room->contact = contact;
    room->dice = dice;
    ++room;
    std::memcpy(&inColumn[place.x], &across, sizeof across);
    std::memcpy(&inRow[place.y], &down, sizeof down);
}

template <typename Work>
SimdRestartBatch::Runners SimdRestartBatch::forEach(Runners some, Work work) {
    Runner* const runners = runners_.data();
    Runners chosen = 0;
    for (; some != 0; some &= some - 1) {
        const auto index = static_cast<unsigned>(std::countr_zero(some));
        chosen |= Runners{work(runners[index])} << index;
    }
    return chosen;
}

void SimdRestartBatch::run(Seed seed, int first, int count) {
    count_ = count;
    next_ = 0;
    for (int index = 0; index < count; ++index) {
        Runner& runner = runners_[index];
        runner.inColumn.fill(0);
        runner.inRow.fill(0);
        runner.random = Random(seed, Stream::Layout, first + index);

        runner.blockers = &blockers_[static_cast<std::size_t>(index) * tries_];
        runner.roomOfSpec[0] = runner.room = runner.rooms.data();
        runner.room->move = runner.move = &starts_[shapes_.of(0).draw(runner.random)];
        runner.keepRoom({gridSide / 2, gridSide / 2});
    }
    finished_ = ~Runners{0} >> (Planner::mostAhead - count);
    for (const std::array<Stage, 4>& stages : stagesOfLeg_)
        finished_ = layLeg(finished_, stages);
}

SimdRestartBatch::Runners SimdRestartBatch::layLeg(Runners running, const std::array<Stage, 4>& stages) {
    const Leg leg = *stages[0].leg;
    Runners filling = leg.mostFillers == 0 ? 0 : forEach(running, [&leg](Runner& runner) {
        return (runner.fillers = leg.drawFillers(runner.random)) > 0;
    });
    Runners done = placeRooms(running & ~filling, stages[Leg::stageOf(true, true)], leg.start);
    for (int laid = 1; filling != 0; ++laid) {
        running = placeRooms(filling, stages[Leg::stageOf(laid == 1, false)], laid == 1 ? leg.start : none);
        filling = laid == leg.mostFillers
                      ? 0
                      : forEach(running, [laid](const Runner& runner) { return runner.fillers > laid; });
        done |= placeRooms(running & ~filling, stages[Leg::stageOf(false, true)], none);
    }
    return done;
}

SimdRestartBatch::Runners SimdRestartBatch::placeRooms(Runners running, const Stage& stage, int spec) {
    running = forEach(running, [&stage, spec, draws = stage.draws, moves = stage.moves,
                                shapes = stage.shapes](Runner& runner) {
        const Placed* anchor = spec == none ? runner.room - 1 : runner.roomOfSpec[spec];
        const Move* move =
            moves + anchor->move->shapeInPool * shapes + (draws.empty() ? 0 : runner.random.pick(draws));
        runner.column = &runner.inColumn[anchor->at.x];
        runner.row = &runner.inRow[anchor->at.y];
        runner.room->stage = &stage;
        runner.room->anchor = anchor;
        runner.room->move = runner.move = move;
        return move->sides != 0;
    });
    Runners probing = running;
    for (std::ptrdiff_t made = 0; made < tries_ && probing != 0; ++made)
        probing = forEach(probing,
                          [made](Runner& runner) { return (runner.blockers[made] = runner.probe()) != 0; });
    running &= ~probing;
    // A filler stands in for the leg's last room until that has come.
    forEach(running, [end = stage.leg->end](Runner& runner) {
        runner.roomOfSpec[end] = runner.room;
        runner.keepRoom(runner.room->anchor->at + Point{runner.contact->x, runner.contact->y});
        return false;
    });
    return running;
}

inline void SimdRestartBatch::addRoomTo(Layout& layout, const Placed& room) {
    const Stage* stage = room.stage;
    addRoom(layout, *room.move->shape, room.at - Point{gridSide / 2, gridSide / 2},
            stage == nullptr ? 0 : stage->leg->specAt(stage->number),
            stage == nullptr ? none : stage->leg->step.link);
}

void SimdRestartBatch::describeCornering(const Runner& runner, PlannerState& state) const {
    const Stage& stage = *runner.room->stage;
    state.room = runner.move->shape->roomAt({}, stage.leg->specAt(stage.number), stage.leg->step.link);
    const std::span<const Rooms> probes(runner.blockers, runner.move->sides == 0 ? 0 : tries_);
    std::array<int, mostRooms> hits{};
    for (const Rooms rooms : probes)
        ++hits[std::bit_width(rooms) - 1];
    std::size_t blocker = runner.room->anchor - runner.rooms.data();
    int most = 0;
    for (const Rooms rooms : probes) {
        const std::size_t room = std::bit_width(rooms) - 1;
        blocker = hits[room] > most ? room : blocker;
        most = std::max(most, hits[room]);
    }
    state.anchor = 0;
    addRoomTo(state.layout, runner.rooms[blocker]);
}

void SimdRestartBatch::writeNext(PlannerState& state) {
    state.cornered = (finished_ >> next_ & 1U) == 0;
    const Runner& runner = runners_[next_++];

    if (state.cornered) {
        describeCornering(runner, state);
        return;
    }
    const Placed* first = runner.rooms.data();
    addRoomTo(state.layout, *first);
    for (int id = 1; first + id != runner.room; ++id) {
        const Placed& room = first[id];
        addRoomTo(state.layout, room);
        room.stage->leg->addDoor(state.layout, static_cast<int>(room.anchor - first), id,
                                 room.move->anchor->sockets()[room.contact->exit],
                                 static_cast<std::uint16_t>(room.dice >> 16U), room.stage->number);
    }
}

} // namespace mortar
