#include "libcore/planners/restart/restart_planner.h"

#include "libcore/planners/owners.h"
#include "libcore/planners/restart/squad.h"

namespace mortar {
namespace {

class RestartPlanner : public Planner {
public:
    RestartPlanner(const Recipe& recipe, Shapes shapes)
        : recipe_(recipe), shapes_(std::move(shapes)), legs_(recipe, shapes_),
          roomOfSpec_(recipe.rooms.size()), shapeOf_(recipe.mostRooms()),
          suitsSquad_(Squad::suits(recipe, shapes_)) {}

    void layOut(Random random, Layout& layout, int lastStep, const std::stop_token& /*stop*/) override {
        layout.clear();
        if (squad_ && squad_->hasNext())
            squad_->writeNext(layout);
        else
            walk(random, layout, lastStep);
    }

    void planAhead(Seed seed, int first, int count) override {
        if (suitsSquad_)
            (squad_ ? *squad_ : squad_.emplace(recipe_, shapes_, legs_)).plan(seed, first, count);
    }

    std::vector<Probe> possibleProbes(const Layout& layout) const override {
        const Point movedBy = layout.plan.rooms[layout.anchor].box.origin() - latest_.anchorAt;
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

    void walk(Random random, Layout& layout, int lastStep) {
        owners_.clear();
        const ShapePool& starts = shapes_.of(0);
        shapeOf_[0] = starts.draw(random);
        addRoom(layout.plan, starts.shapes[shapeOf_[0]], {}, 0, none);
        owners_.add(0, starts.shapes[shapeOf_[0]], {});
        for (const Leg& leg : legs_.all())
            if (!layLink(leg, random, layout, lastStep))
                return;
    }

    /// Returns whether planning goes on.
    bool layLink(const Leg& leg, Random& random, Layout& layout, int lastStep) {
        Plan& plan = layout.plan;
        const int fillers = leg.drawFillers(random);
        int anchor = roomOfSpec_[leg.start];
        for (int index = 0; index <= fillers && layout.steps < lastStep; ++index) {
            const std::size_t stage = Leg::stageOf(index == 0, index == fillers);
            const int spec = leg.specAt(stage);
            ContactTable& table = *leg.tables[stage];
            const int shape = table.rooms().draw(random);
            latest_ = {&table.anchors().shapes[shapeOf_[anchor]], plan.rooms[anchor].box.origin(),
                       &table.rooms().shapes[shape], &table.between(shapeOf_[anchor], shape)};
            const int tries =
                latest_.contacts->all().empty() ? 0 : std::min(recipe_.exitTries, lastStep - layout.steps);
            const std::optional<std::uint16_t> doorPosition = probe(tries, random);
            layout.steps += static_cast<int>(probed_.size());
            if (!doorPosition || layout.steps == lastStep) {
                layout.room = latest_.shape->roomAt({}, spec, leg.step.link);
                layout.anchor = anchor;
                layout.cornered = !doorPosition && (tries == 0 || tries == recipe_.exitTries);
                for (const Contact* contact : probed_)
                    layout.probes.push_back(probeAt(*contact));
            }
            if (!doorPosition)
                return false;

            const auto id = static_cast<int>(plan.rooms.size());
            const Point origin = latest_.anchorAt + probed_.back()->origin();
            addRoom(plan, *latest_.shape, origin, spec, leg.step.link);
            owners_.add(id, *latest_.shape, origin);
            leg.addDoor(plan, anchor, id, probed_.back()->exitOf(*latest_.anchor), *doorPosition, stage);
            shapeOf_[anchor = id] = shape;
        }
        roomOfSpec_[leg.end] = anchor;
        return layout.steps < lastStep;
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
    Owners owners_;
    /// What the latest room could try, and what it did.
    Placing latest_;
    std::vector<const Contact*> probed_;

    bool suitsSquad_;
    std::optional<Squad> squad_;
};

} // namespace

std::unique_ptr<Planner> makeRestartPlanner(const Recipe& recipe, Shapes shapes) {
    return std::make_unique<RestartPlanner>(recipe, std::move(shapes));
}

} // namespace mortar
