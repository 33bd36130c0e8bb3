#include "libcore/planners/restart_planner.h"

#include "libcore/planners/contacts.h"
#include "libcore/planners/link_order.h"
#include "libcore/planners/occupancy.h"
#include "libcore/planners/owners.h"

namespace mortar {
namespace {

bool fitsOccupancy(const Recipe& recipe, const Shapes& shapes) {
    bool areBoxes = true;
    const auto longestSide = [&](int spec) {
        int side = 0;
        for (const RoomShape& shape : shapes.of(spec).shapes) {
            side = std::max({side, shape.size().width, shape.size().height});
            areBoxes = areBoxes && shape.footprint().size() == 1;
        }
        return side;
    };
    const auto specs = static_cast<int>(recipe.rooms.size());
    int span = (recipe.mostRooms() - specs) * longestSide(none);
    for (int spec = 0; spec < specs; ++spec)
        span += longestSide(spec);
    return areBoxes && span <= Occupancy::longestSpan && recipe.mostRooms() <= Occupancy::mostRooms;
}

/// The contacts between the shapes of two pools, each worked out when it is first needed.
class ContactTable {
public:
    ContactTable(const ShapePool& anchors, const ShapePool& rooms, Sides allowed)
        : anchors_(anchors), rooms_(rooms), allowed_(allowed), columns_(rooms.shapes.size()),
          known_(anchors.shapes.size() * columns_) {}

    const ShapePool& anchors() const { return anchors_; }
    const ShapePool& rooms() const { return rooms_; }
    const Contacts& between(int anchor, int room) {
        std::optional<Contacts>& contacts = known_[anchor * columns_ + room];
        if (!contacts) [[unlikely]]
            contacts.emplace(anchors_.shapes[anchor], rooms_.shapes[room], allowed_);
        return *contacts;
    }

private:
    const ShapePool& anchors_;
    const ShapePool& rooms_;
    Sides allowed_;
    std::size_t columns_;
    std::vector<std::optional<Contacts>> known_;
};

template <typename Space>
class RestartPlanner : public Planner {
public:
    RestartPlanner(const Recipe& recipe, Shapes shapes)
        : recipe_(recipe), shapes_(std::move(shapes)), roomOfSpec_(recipe.rooms.size()),
          shapeOf_(recipe.mostRooms()), probed_(recipe.exitTries) {
        for (const LinkStep step : inRecipeOrder(recipe)) {
            Leg& leg = order_.emplace_back(Leg{step, step.start(recipe), step.end(recipe)});
            for (const bool isFirst : {false, true})
                for (const bool isLast : {false, true})
                    leg.tables[stageOf(isFirst, isLast)] = &tableFor(leg, isFirst, isLast);
        }
    }

    void layOut(Random random, Layout& layout, int lastStep) override {
        layout.clear();
        space_.clear();
        const ShapePool& starts = shapes_.of(0);
        shapeOf_[0] = starts.draw(random);
        addRoom(starts.shapes[shapeOf_[0]], {}, 0, none, layout.plan);
        for (const Leg& leg : order_)
            if (!layLink(leg, random, layout, lastStep))
                return;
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
    /// A link to lay.
    struct Leg {
        LinkStep step;
        int start = none;
        int end = none;
        /// By `stageOf` a door.
        std::array<ContactTable*, 4> tables{};
    };

    /// A room that looks for its place.
    struct Placing {
        const RoomShape* anchor = nullptr;
        Point anchorAt;
        const RoomShape* shape = nullptr;
        const Contacts* contacts = nullptr;
    };

    /// By whether a door is the first that its link lays, and whether the last.
    static std::size_t stageOf(bool isFirst, bool isLast) { return (isFirst ? 2 : 0) + (isLast ? 1 : 0); }

    ContactTable& tableFor(const Leg& leg, bool isFirst, bool isLast) {
        const ShapePool& anchors = shapes_.of(isFirst ? leg.start : none);
        const ShapePool& rooms = shapes_.of(isLast ? leg.end : none);
        const Sides entrance = (leg.step.backwards ? isFirst : isLast)
                                   ? recipe_.rooms[recipe_.links[leg.step.link].to].entrance
                                   : everySide;
        const Sides allowed = leg.step.backwards ? entrance : opposites(entrance);
        return tables_.try_emplace({&anchors, &rooms, allowed}, anchors, rooms, allowed).first->second;
    }

    /// Returns whether planning goes on.
    bool layLink(const Leg& leg, Random& random, Layout& layout, int lastStep) {
        Plan& plan = layout.plan;
        const Link& link = recipe_.links[leg.step.link];
        const int fillers = link.mostFillers == link.leastFillers
                                ? link.leastFillers
                                : random.between(link.leastFillers, link.mostFillers);
        int anchor = roomOfSpec_[leg.start];
        for (int index = 0; index <= fillers && layout.steps < lastStep; ++index) {
            const int spec = index == fillers ? leg.end : none;
            ContactTable& table = *leg.tables[stageOf(index == 0, index == fillers)];
            const int shape = table.rooms().draw(random);
            const Placing placing{&table.anchors().shapes[shapeOf_[anchor]], plan.rooms[anchor].box.origin(),
                                  &table.rooms().shapes[shape], &table.between(shapeOf_[anchor], shape)};
            const int tries =
                placing.contacts->all().empty() ? 0 : std::min(recipe_.exitTries, lastStep - layout.steps);

            const Probing probing = probe(placing, tries, random);
            layout.steps += probing.probes;
            if (probing.fit == nullptr || layout.steps == lastStep) {
                latest_ = placing;
                layout.room = placing.shape->roomAt({}, spec, leg.step.link);
                layout.anchor = anchor;
                layout.cornered = probing.fit == nullptr && (tries == 0 || tries == recipe_.exitTries);
                listProbes(probing.probes, layout);
            }
            if (probing.fit == nullptr)
                return false;

            const int id =
                addRoom(*placing.shape, placing.anchorAt + probing.fit->origin(), spec, leg.step.link, plan);
            shapeOf_[id] = shape;
            const Socket& exit = probing.fit->exitOf(*placing.anchor);
            Door& door = plan.doors.emplace_back();
            door.from = anchor;
            door.to = anchor = id;
            door.side = exit.side;
            door.cell = placing.anchorAt + exit.cell;
            door.width = exit.width;
            door.position = probing.doorPosition;
            door.link = leg.step.link;
            door.isGate = index == (leg.step.backwards ? 0 : fillers);
            if (leg.step.backwards)
                door.reverse();
        }
        return layout.steps < lastStep;
    }

    struct Probing {
        int probes = 0;
        const Contact* fit = nullptr;
        std::uint16_t doorPosition = 0;
    };

    /// A survey spends most of its time here, so a probe notes no more than which contact it tried.
    Probing probe(const Placing& placing, int tries, Random& random) {
        for (int index = 0; index < tries; ++index) {
            FourDice dice(random);
            const Contact& contact = placing.contacts->pick(dice);
            probed_[index] = &contact;
            if (space_.isFree(*placing.shape, placing.anchorAt + contact.origin()))
                return {index + 1, &contact, dice.next()};
        }
        return {tries};
    }

    Probe probeAt(const Contact& contact) const {
        const Point origin = latest_.anchorAt + contact.origin();
        return {contact.exitOf(*latest_.anchor).side, Rect::at(origin, latest_.shape->size()),
                space_.roomOver(*latest_.shape, origin)};
    }

    void listProbes(int count, Layout& layout) const {
        layout.probes.resize(count);
        for (int index = 0; index < count; ++index)
            layout.probes[index] = probeAt(*probed_[index]);
    }

    /// Rooms and doors are filled in where they lie: copying one that was just put together stalls the
    /// processor.
    int addRoom(const RoomShape& shape, Point origin, int spec, int link, Plan& plan) {
        const auto id = static_cast<int>(plan.rooms.size());
        if (spec != none)
            roomOfSpec_[spec] = id;
        Room& room = plan.rooms.emplace_back(shape.room());
        room.box.x = origin.x;
        room.box.y = origin.y;
        room.spec = spec;
        room.link = link;
        space_.add(id, shape, origin);
        return id;
    }

    const Recipe& recipe_;
    Shapes shapes_;
    std::map<std::tuple<const ShapePool*, const ShapePool*, Sides>, ContactTable> tables_;
    std::vector<Leg> order_;
    std::vector<int> roomOfSpec_;
    /// For each room, a place in its pool.
    std::vector<int> shapeOf_;
    Space space_;
    /// What the latest room could try, and what it did.
    Placing latest_;
    std::vector<const Contact*> probed_;
};

} // namespace

std::unique_ptr<Planner> makeRestartPlanner(const Recipe& recipe, Shapes shapes) {
    if (fitsOccupancy(recipe, shapes))
        return std::make_unique<RestartPlanner<Occupancy>>(recipe, std::move(shapes));
    return std::make_unique<RestartPlanner<Owners>>(recipe, std::move(shapes));
}

} // namespace mortar
