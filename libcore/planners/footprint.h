#pragma once

#include "libcore/base/limits.h"
#include "libcore/base/random.h"
#include "libcore/plan/plan.h"

namespace mortar {

/// The chunks along one side of a room in which a door may go.
struct DoorChunks {
    int count = 0;
    std::array<Point, limits::roomSide> chunks{};

    const Point* begin() const { return chunks.data(); }
    const Point* end() const { return chunks.data() + count; }
};

/// A shape that a room may have, with its top left at 0, 0.
struct Footprint {
    /// The most that a filler can have: three boxes and four Ls.
    static constexpr int fillerShapes = 7;

    Room room;
    /// Its place among the fillers' footprints; `fillerShapes` for an event room's.
    int shape = fillerShapes;
    std::array<DoorChunks, allSides.size()> doorChunks;

    Size size() const { return room.box.size(); }
    const DoorChunks& on(Side side) const { return doorChunks[static_cast<std::size_t>(side)]; }
    bool takesDoor(Point chunk, Side side) const {
        return std::find(on(side).begin(), on(side).end(), chunk) != on(side).end();
    }
    int edgesOn(Sides wanted) const;

    Room roomAt(Point origin, int spec, int link) const {
        return {room.box.moved(origin), spec, link, room.isFiller, none, room.contents};
    }
};

/// The footprints of a recipe's rooms. A `spec` of `none` stands for a filler that a link inserts.
class Footprints {
public:
    explicit Footprints(const Recipe& recipe);

    std::span<const Footprint> of(int spec) const {
        return isFiller(spec) ? std::span(fillers_) : std::span(events_).subspan(eventOfSpec_[spec], 1);
    }

    /// Each filler size is equally likely, and so is each turn of an L.
    const Footprint& draw(int spec, Random& random) const {
        return isFiller(spec) ? fillers_[random.pick(fillerDraws_)] : events_[eventOfSpec_[spec]];
    }

private:
    bool isFiller(int spec) const { return spec == none || eventOfSpec_[spec] == none; }

    std::vector<Footprint> fillers_;
    std::vector<int> fillerDraws_;
    std::vector<Footprint> events_;
    std::vector<int> eventOfSpec_;
};

} // namespace mortar
