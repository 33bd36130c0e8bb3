// Problem: lay out a tree of rooms on a grid, as Rogue Legacy's castle is made.
//
// Method: rejection sampling. Links are placed in the graph's order. For each room a template is drawn, and
// then up to `exitTries` random contacts with its parent in the tree; the first that overlaps nothing is
// taken. If none does, the attempt is cornered. Nothing is ever taken back, so the caller restarts with the
// next attempt.
//
// A probe costs a few look-ups in a grid. The share of cornered attempts grows quickly with the rooms, so the
// method suits only small graphs. The order in which random numbers are drawn must never change, since each
// seed of the castle keeps its layout.

#include "libcore/layout/occupancy_grid.h"
#include "libcore/layout/planner.h"
#include "libcore/layout/restart/simd_restart_batch.h"

namespace mortar {
namespace {

class RestartPlanner : public Planner {
public:
    RestartPlanner(const LayoutProblem& problem, TemplateSet templates)
        : problem_(problem), templates_(std::move(templates)), links_(problem, templates_),
          roomOfSpec_(problem.rooms.size()), shapeOf_(problem.mostRooms()),
          canBatch_(SimdRestartBatch::suits(problem, templates_)) {}

    void layOut(Random random, PlannerState& state, int lastStep, const StopToken& /*stop*/) override {
        state.clear();
        if (batch_ && batch_->hasNext())
            batch_->writeNext(state);
        else
            walk(random, state, lastStep);
    }

    void planAhead(Seed seed, int first, int count) override {
        if (canBatch_)
            (batch_ ? *batch_ : batch_.emplace(problem_, templates_, links_)).run(seed, first, count);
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
        const RoomTemplate* anchor = nullptr;
        Point anchorAt;
        const RoomTemplate* shape = nullptr;
        const Contacts* contacts = nullptr;
    };

    void walk(Random random, PlannerState& state, int lastStep) {
        occupancy_.clear();
        const TemplatePool& starts = templates_.of(0);
        shapeOf_[0] = starts.draw(random);
        addRoom(state.layout, starts[shapeOf_[0]], {}, 0, none);
        occupancy_.add(0, starts[shapeOf_[0]], {});
        for (const LinkTable& link : links_.all())
            if (!layLink(link, random, state, lastStep))
                return;
    }

    /// Returns whether planning goes on.
    bool layLink(const LinkTable& link, Random& random, PlannerState& state, int lastStep) {
        Layout& layout = state.layout;
        const int fillers = link.drawFillers(random);
        int anchor = roomOfSpec_[link.start];
        for (int index = 0; index <= fillers && state.steps < lastStep; ++index) {
            const std::size_t doorKind = LinkTable::doorKindOf(index == 0, index == fillers);
            const int spec = link.specAt(doorKind);
            ContactTable& table = *link.tables[doorKind];
            const int shape = table.rooms().draw(random);
            latest_ = {&table.anchors()[shapeOf_[anchor]], layout.rooms[anchor].box.origin(),
                       &table.rooms()[shape], &table.between(shapeOf_[anchor], shape)};
            const int tries =
                latest_.contacts->all().empty() ? 0 : std::min(problem_.exitTries, lastStep - state.steps);
            const std::optional<std::uint16_t> doorPosition = probe(tries, random);
            state.steps += sizeOf(probed_);
            if (!doorPosition || state.steps == lastStep) {
                state.room = latest_.shape->roomAt({}, spec, link.step.link);
                state.anchor = anchor;
                state.cornered = !doorPosition && (tries == 0 || tries == problem_.exitTries);
                for (const Contact* contact : probed_)
                    state.probes.push_back(probeAt(*contact));
            }
            if (!doorPosition)
                return false;

            const auto id = sizeOf(layout.rooms);
            const Point origin = latest_.anchorAt + probed_.back()->origin();
            addRoom(layout, *latest_.shape, origin, spec, link.step.link);
            occupancy_.add(id, *latest_.shape, origin);
            link.addDoor(layout, anchor, id, probed_.back()->exitOf(*latest_.anchor), *doorPosition,
                         doorKind);
            shapeOf_[anchor = id] = shape;
        }
        roomOfSpec_[link.end] = anchor;
        return state.steps < lastStep;
    }

    /// If the last probe fits, it returns the position of its door.
    std::optional<std::uint16_t> probe(int tries, Random& random) {
        probed_.clear();
        while (std::ssize(probed_) < tries) {
            FourDice dice(random);
            const Contact* contact = probed_.emplace_back(&latest_.contacts->pick(dice));
            if (occupancy_.isFree(*latest_.shape, latest_.anchorAt + contact->origin()))
                return dice.next();
        }
        return std::nullopt;
    }

    Probe probeAt(const Contact& contact) const {
        const Point origin = latest_.anchorAt + contact.origin();
        return {contact.exitOf(*latest_.anchor).side, Rect::at(origin, latest_.shape->size()),
                occupancy_.roomOver(*latest_.shape, origin)};
    }

    const LayoutProblem& problem_;
    TemplateSet templates_;
    LinkTables links_;
    std::vector<int> roomOfSpec_;
    /// For each room, a position in its pool.
    std::vector<int> shapeOf_;
    OccupancyGrid occupancy_;
    /// What the latest room could try, and what it did.
    Placing latest_;
    std::vector<const Contact*> probed_;

    bool canBatch_;
    std::optional<SimdRestartBatch> batch_;
};

} // namespace

std::unique_ptr<Planner> makeRestartPlanner(const LayoutProblem& problem, TemplateSet templates) {
    return std::make_unique<RestartPlanner>(problem, std::move(templates));
}

} // namespace mortar
