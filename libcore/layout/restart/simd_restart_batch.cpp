// Problem: a survey of the castle makes millions of attempts, and one attempt alone spends most of its time
// on branches that no processor can predict.
//
// Method: run up to 64 attempts, called lanes, in lockstep. All lanes make each probe in turn, and its result
// only sets a bit in the mask of the lanes that go on. A lane keeps, for each column and each row, a mask of
// the rooms that lie in it. Two boxes overlap if and only if they share a column and a row, so a probe is two
// vector loads, ORs across each, and one AND.
//
// Each lane draws the same random numbers in the same order as the restart planner, and so gives the same
// layout; a test compares the two. The masks limit it to 31 rooms of at most 4 cells a side.

#include "libcore/layout/restart/simd_restart_batch.h"

#include "libcore/base/simd.h"

namespace mortar {

bool SimdRestartBatch::suits(const LayoutProblem& problem, const TemplateSet& templates) {
    constexpr std::size_t mostShapes = 16;
    bool areSmall = problem.mostRooms() < mostRooms;
    const auto sideOf = [&](int spec) {
        int side = 0;
        for (const RoomTemplate& shape : templates.of(spec)) {
            side = std::max({side, shape.size().width, shape.size().height});
            areSmall = areSmall && shape.footprint.size() == 1;
        }
        areSmall = areSmall && side <= longestSide && templates.of(spec).members.size() <= mostShapes;
        return side;
    };
    const auto specs = sizeOf(problem.rooms);
    int span = (problem.mostRooms() - specs) * sideOf(none);
    for (int spec = 0; spec < specs; ++spec)
        span += sideOf(spec);
    // Each access to a lane covers as many lines as the longest side, wherever the room ends.
    return areSmall && span + longestSide <= gridSide / 2;
}

SimdRestartBatch::SimdRestartBatch(const LayoutProblem& problem, const TemplateSet& templates,
                                   const LinkTables& links)
    : templates_(templates), tries_(problem.exitTries), lanes_(Planner::mostAhead), blockers_(tries_) {
    for (int shape = 0; shape < templates.of(0).size(); ++shape)
        starts_.push_back(moveOf(templates.of(0), shape));
    for (const LinkTable& link : links.all()) {
        std::array<Stage, 4>& stages = stagesOfLink_.emplace_back();
        for (std::size_t kind = 0; kind < stages.size(); ++kind) {
            ContactTable& table = *link.tables[kind];
            stages[kind] = {&link,
                            kind,
                            link.specAt(kind),
                            link.step.link,
                            table.rooms().draws,
                            table.rooms().members.size(),
                            movesOf(table).data()};
        }
    }
}

SimdRestartBatch::Move SimdRestartBatch::moveOf(const TemplatePool& pool, int shape) {
    Move move{.shapeInPool = static_cast<std::uint32_t>(shape), .shape = &pool[shape]};
    for (int line = 0; line < longestSide; ++line) {
        move.columns[line] = line < move.shape->size().width ? ~Rooms{0} : 0;
        move.rows[line] = line < move.shape->size().height ? ~Rooms{0} : 0;
    }
    return move;
}

const std::vector<SimdRestartBatch::Move>& SimdRestartBatch::movesOf(ContactTable& table) {
    const auto [known, isNew] = moves_.try_emplace(&table);
    for (int anchor = 0; isNew && anchor < table.anchors().size(); ++anchor) {
        for (int shape = 0; shape < table.rooms().size(); ++shape) {
            Move& move = known->second.emplace_back(moveOf(table.rooms(), shape));
            for (const Side side : allSides) {
                std::vector<Offset>& offsets = offsets_.emplace_back();
                for (const Contact& contact : table.between(anchor, shape).all())
                    if (const Socket& exit = contact.exitOf(table.anchors()[anchor]); exit.side == side)
                        offsets.push_back({contact.origin().x, contact.origin().y, &exit});
                move.onSide[move.sides] = offsets.data();
                move.countOnSide[move.sides] = static_cast<std::uint32_t>(offsets.size());
                move.sides += offsets.empty() ? 0 : 1;
            }
        }
    }
    return known->second;
}

[[gnu::always_inline]] inline SimdRestartBatch::Rooms SimdRestartBatch::Lane::probe() {
    // As `Contacts::pick` reads them.
    const std::uint64_t bits = random.next();
    const auto side = static_cast<std::size_t>((bits >> 48U) * move->sides >> 16U);
    const Offset& tried =
        move->onSide[side]
                    [static_cast<std::size_t>((bits >> 32U & 0xffffU) * move->countOnSide[side] >> 16U)];
    const Lines across = vectorAt<Lines>(column + tried.x) & move->columns;
    const Lines down = vectorAt<Lines>(row + tried.y) & move->rows;
    // OR the four column masks and the four row masks, side by side, and then AND the two results.
    const Lines halves = shuffled<0, 4, 1, 5>(across, down) | shuffled<2, 6, 3, 7>(across, down);
    const auto both =
        std::bit_cast<std::array<std::uint64_t, 2>>(halves | shuffled<2, 3, 0, 1>(halves, halves))[0];
    room->contact = &tried;
    room->dice = bits;
    return static_cast<Rooms>(both & both >> 32U);
}

inline void SimdRestartBatch::Lane::keepRoom(Rooms* firstColumn, Rooms* firstRow) {
    const Lines bits = Lines{} + bit;
    const Lines across = vectorAt<Lines>(firstColumn) | (bits & move->columns);
    const Lines down = vectorAt<Lines>(firstRow) | (bits & move->rows);
    room->column = firstColumn;
    room->row = firstRow;
    ++room;
    bit <<= 1U;
    std::memcpy(firstColumn, &across, sizeof across);
    std::memcpy(firstRow, &down, sizeof down);
}

template <typename Work>
SimdRestartBatch::Lanes SimdRestartBatch::forEach(Lanes some, Work work) {
    Lane* const lanes = lanes_.data();
    Lanes chosen = 0;
    for (; some != 0; some &= some - 1) {
        const std::size_t index = static_cast<unsigned>(std::countr_zero(some));
        chosen |= Lanes{work(lanes[index], index)} << index;
    }
    return chosen;
}

void SimdRestartBatch::run(Seed seed, int first, int count) {
    count_ = count;
    next_ = 0;
    for (int index = 0; index < count; ++index) {
        Lane& lane = lanes_[index];
        lane.inColumn.fill(0);
        lane.inRow.fill(0);
        lane.random = Random(seed, Stream::Layout, first + index);
        lane.bit = 1;

        lane.roomOfSpec[0] = lane.room = lane.rooms.data();
        lane.room->stage = &startStage_;
        lane.room->move = lane.move = &starts_[templates_.of(0).draw(lane.random)];
        lane.keepRoom(&lane.inColumn[gridSide / 2], &lane.inRow[gridSide / 2]);
    }
    finished_ = ~Lanes{0} >> (Planner::mostAhead - count);
    for (const std::array<Stage, 4>& stages : stagesOfLink_)
        finished_ = placeLink(finished_, stages);
}

SimdRestartBatch::Lanes SimdRestartBatch::placeLink(Lanes running, const std::array<Stage, 4>& stages) {
    const LinkTable link = *stages[0].link;
    Lanes filling = link.mostFillers == 0 ? 0 : running;
    if (link.leastFillers < link.mostFillers)
        filling = forEach(running, [&link](Lane& lane, std::size_t /*index*/) {
            return (lane.fillers = link.drawFillers(lane.random)) > 0;
        });
    Lanes done = placeRooms(running & ~filling, stages[LinkTable::doorKindOf(true, true)], link.start);
    for (int laid = 1; filling != 0; ++laid) {
        running = placeRooms(filling, stages[LinkTable::doorKindOf(laid == 1, false)],
                             laid == 1 ? link.start : link.end);
        if (laid == link.mostFillers)
            filling = 0;
        else if (laid < link.leastFillers)
            filling = running;
        else
            filling = forEach(
                running, [laid](const Lane& lane, std::size_t /*index*/) { return lane.fillers > laid; });
        done |= placeRooms(running & ~filling, stages[LinkTable::doorKindOf(false, true)], link.end);
    }
    return done;
}

SimdRestartBatch::Lanes SimdRestartBatch::placeRooms(Lanes running, const Stage& stage, int spec) {
    // The lanes whose room has no side to be entered by.
    Lanes sideless = 0;
    Lanes probing =
        forEach(running, [blockers = blockers_[0].data(), &sideless, &stage, spec, draws = stage.draws,
                          moves = stage.moves, poolSize = stage.poolSize](Lane& lane, std::size_t index) {
            const Placed* anchor = lane.roomOfSpec[spec];
            const Move* move =
                moves + anchor->move->shapeInPool * poolSize + (draws.empty() ? 0 : lane.random.pick(draws));
            lane.column = anchor->column;
            lane.row = anchor->row;
            lane.room->stage = &stage;
            lane.room->anchor = anchor;
            lane.room->move = lane.move = move;
            if (move->sides == 0) [[unlikely]] {
                sideless |= Lanes{1} << index;
                return false;
            }
            return (blockers[index] = lane.probe()) != 0;
        });
    for (std::ptrdiff_t made = 1; made < tries_ && probing != 0; ++made)
        probing = forEach(probing, [blockers = blockers_[made].data()](Lane& lane, std::size_t index) {
            return (blockers[index] = lane.probe()) != 0;
        });
    running &= ~(probing | sideless);
    forEach(running, [end = stage.link->end](Lane& lane, std::size_t /*index*/) {
        lane.roomOfSpec[end] = lane.room;
        lane.keepRoom(lane.column + lane.room->contact->x, lane.row + lane.room->contact->y);
        return false;
    });
    return running;
}

inline void SimdRestartBatch::Lane::addRoomTo(Layout& layout, const Placed& placed) const {
    addRoom(layout, *placed.move->shape,
            {static_cast<int>(placed.column - &inColumn[gridSide / 2]),
             static_cast<int>(placed.row - &inRow[gridSide / 2])},
            placed.stage->spec, placed.stage->placingLink);
}

void SimdRestartBatch::describeCornering(int index, PlannerState& state) const {
    const Lane& lane = lanes_[index];
    const Stage& stage = *lane.room->stage;
    state.room = lane.move->shape->roomAt({}, stage.spec, stage.placingLink);
    const auto probes = std::span(blockers_).first(lane.move->sides == 0 ? 0 : tries_);
    std::array<std::uint16_t, mostRooms> hits{};
    for (const auto& rooms : probes)
        ++hits[std::bit_width(rooms[index]) - 1];
    std::size_t blocker = lane.room->anchor - lane.rooms.data();
    int most = 0;
    for (const auto& rooms : probes) {
        const std::size_t room = std::bit_width(rooms[index]) - 1;
        blocker = hits[room] > most ? room : blocker;
        most = std::max<int>(most, hits[room]);
    }
    state.anchor = 0;
    lane.addRoomTo(state.layout, lane.rooms[blocker]);
}

void SimdRestartBatch::writeNext(PlannerState& state) {
    const int index = next_++;
    state.cornered = (finished_ >> index & 1U) == 0;
    if (state.cornered) {
        describeCornering(index, state);
        return;
    }
    const Lane& lane = lanes_[index];
    const Placed* first = lane.rooms.data();
    lane.addRoomTo(state.layout, *first);
    for (int id = 1; first + id != lane.room; ++id) {
        const Placed& room = first[id];
        lane.addRoomTo(state.layout, room);
        room.stage->link->addDoor(state.layout, static_cast<int>(room.anchor - first), id,
                                  *room.contact->exit, static_cast<std::uint16_t>(room.dice >> 16U),
                                  room.stage->doorKind);
    }
}

} // namespace mortar
