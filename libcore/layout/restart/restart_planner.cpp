#include "libcore/layout/restart/restart_planner.h"

#include "libcore/layout/occupancy_grid.h"
#include "libcore/layout/restart/simd_restart_batch.h"

namespace mortar {
namespace {

class RestartPlanner : public Planner {
public:
    RestartPlanner(const Recipe& recipe, Shapes shapes)
        : recipe_(recipe), shapes_(std::move(shapes)), legs_(recipe, shapes_),
          roomOfSpec_(recipe.rooms.size()), shapeOf_(recipe.mostRooms()),
          canBatch_(SimdRestartBatch::suits(recipe, shapes_)) {}

    void layOut(Random random, PlannerState& state, int lastStep, const std::stop_token& /*stop*/) override {
        state.clear();
        if (batch_ && batch_->hasNext())
            batch_->writeNext(state);
        else
            walk(random, state, lastStep);
    }

    void planAhead(Seed seed, int first, int count) override {
        if (canBatch_)
            (batch_ ? *batch_ : batch_.emplace(recipe_, shapes_, legs_)).run(seed, first, count);
    }

    std::vector<Probe> possibleProbes(const PlannerState& state) const override {
        const Point movedBy = state.layout.rooms[state.anchor].box.origin() - latest_.anchorAt;
        std::vector<Probe> probes;
        for (const Contact& contact : latest_.contacts->all()) {
            Probe& probe = probes.emplace_back(probeAt(contact));
            probe.box = probe.box.moved(movedBy);
        }
        return probes;
    }

private:
    /// A room that looks for its place.
    struct Placing {
        const RoomShape* anchor = nullptr;
        Point anchorAt;
        const RoomShape* shape = nullptr;
        const Contacts* contacts = nullptr;
    };

    void walk(Random random, PlannerState& state, int lastStep) {
        owners_.clear();
        const ShapePool& starts = shapes_.of(0);
        shapeOf_[0] = starts.draw(random);
        addRoom(state.layout, starts.shapes[shapeOf_[0]], {}, 0, none);
        owners_.add(0, starts.shapes[shapeOf_[0]], {});
        for (const Leg& leg : legs_.all())
            if (!layLink(leg, random, state, lastStep))
                return;
    }

    /// Returns whether planning goes on.
    bool layLink(const Leg& leg, Random& random, PlannerState& state, int lastStep) {
        Layout& layout = state.layout;
        const int fillers = leg.drawFillers(random);
        int anchor = roomOfSpec_[leg.start];
        for (int index = 0; index <= fillers && state.steps < lastStep; ++index) {
            const std::size_t stage = Leg::stageOf(index == 0, index == fillers);
            const int spec = leg.specAt(stage);
            ContactTable& table = *leg.tables[stage];
            const int shape = table.rooms().draw(random);
            latest_ = {&table.anchors().shapes[shapeOf_[anchor]], layout.rooms[anchor].box.origin(),
                       &table.rooms().shapes[shape], &table.between(shapeOf_[anchor], shape)};
            const int tries =
                latest_.contacts->all().empty() ? 0 : std::min(recipe_.exitTries, lastStep - state.steps);
            const std::optional<std::uint16_t> doorPosition = probe(tries, random);
            state.steps += static_cast<int>(probed_.size());
            if (!doorPosition || state.steps == lastStep) {
                state.room = latest_.shape->roomAt({}, spec, leg.step.link);
                state.anchor = anchor;
                state.cornered = !doorPosition && (tries == 0 || tries == recipe_.exitTries);
                for (const Contact* contact : probed_)
                    state.probes.push_back(probeAt(*contact));
            }
            if (!doorPosition)
                return false;

            const auto id = static_cast<int>(layout.rooms.size());
            const Point origin = latest_.anchorAt + probed_.back()->origin();
            addRoom(layout, *latest_.shape, origin, spec, leg.step.link);
            owners_.add(id, *latest_.shape, origin);
            leg.addDoor(layout, anchor, id, probed_.back()->exitOf(*latest_.anchor), *doorPosition, stage);
            shapeOf_[anchor = id] = shape;
        }
        roomOfSpec_[leg.end] = anchor;
        return state.steps < lastStep;
    }

    /// If the last probe fits, it returns the position of its door.
    std::optional<std::uint16_t> probe(int tries, Random& random) {
        probed_.clear();
        while (std::ssize(probed_) < tries) {
            FourDice dice(random);
            const Contact* contact = probed_.emplace_back(&latest_.contacts->pick(dice));
            if (owners_.isFree(*latest_.shape, latest_.anchorAt + contact->origin()))
                return dice.next();
        }
        return std::nullopt;
    }

    Probe probeAt(const Contact& contact) const {
        const Point origin = latest_.anchorAt + contact.origin();
        return {contact.exitOf(*latest_.anchor).side, Rect::at(origin, latest_.shape->size()),
                owners_.roomOver(*latest_.shape, origin)};
    }

    const Recipe& recipe_;
    Shapes shapes_;
    Legs legs_;
    std::vector<int> roomOfSpec_;
    /// For each room, a place in its pool.
    std::vector<int> shapeOf_;
    OccupancyGrid owners_;
    /// What the latest room could try, and what it did.
    Placing latest_;
    std::vector<const Contact*> probed_;

    bool canBatch_;
    std::optional<SimdRestartBatch> batch_;
};

} // namespace

std::unique_ptr<Planner> makeRestartPlanner(const Recipe& recipe, Shapes shapes) {
    return std::make_unique<RestartPlanner>(recipe, std::move(shapes));
}

} // namespace mortar
