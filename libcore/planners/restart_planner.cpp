#include "libcore/planners/restart_planner.h"

#include "libcore/planners/contacts.h"
#include "libcore/planners/link_order.h"
#include "libcore/planners/occupancy.h"
#include "libcore/progression/keys.h"

namespace mortar {
namespace {

/// The most chunks that a plan can span, across or down.
int longestSpan(const Recipe& recipe) {
    int span = 2 * recipe.mostRooms();
    for (const RoomSpec& room : recipe.rooms)
        if (room.size)
            span += std::max(room.size->width, room.size->height) - 2;
    return span;
}

/// Stands in for `Occupancy` in plans too large for it.
class RoomList {
public:
    void clear() { rooms_.clear(); }
    void add(int /*room*/, const Rect& box) { rooms_.push_back({box}); }
    int roomOver(const Rect& box) const { return latestRoomOver(rooms_, box); }
    bool isFree(const Rect& box) const { return roomOver(box) == none; }

private:
    std::vector<Room> rooms_;
};

template <typename Space>
class RestartPlanner : public Planner {
public:
    explicit RestartPlanner(const Recipe& recipe)
        : recipe_(recipe), footprints_(recipe), roomOfSpec_(recipe.rooms.size()),
          footprintOf_(recipe.mostRooms()), probed_(recipe.exitTries) {
        for (const LinkStep step : inRecipeOrder(recipe))
            order_.push_back({step, step.start(recipe), step.end(recipe)});
    }

    void layOut(Random random, Layout& layout, int lastStep) override {
        layout.clear();
        space_.clear();
        addRoom(footprints_.draw(0, random), {}, 0, none, layout.plan);
        for (Leg& leg : order_)
            if (!layLink(leg, random, layout, lastStep))
                return;
    }

    std::vector<Rect> placesFor(const Layout& layout) const override {
        std::vector<Rect> places;
        for (const Contact& contact : latest_->all())
            if (const Rect box =
                    layout.room.box.moved(layout.plan.rooms[layout.anchor].box.origin() + contact.origin());
                std::find(places.begin(), places.end(), box) == places.end())
                places.push_back(box);
        return places;
    }

private:
    static constexpr int shapes = Footprint::fillerShapes + 1;

    /// A link to lay, with the contacts that its rooms have needed so far.
    struct Leg {
        LinkStep step;
        int start = none;
        int end = none;
        /// By whether the door leads into the link's `to`, and by the shapes on its two sides.
        std::array<const Contacts*, 2 * shapes * shapes> contacts{};
    };

    const Contacts& contactsOf(Leg& leg, bool isEntrance, const Footprint& anchor, const Footprint& room) {
        const Contacts*& known =
            leg.contacts[((isEntrance ? shapes : 0) + anchor.shape) * shapes + room.shape];
        if (known == nullptr) [[unlikely]] {
            const Sides entrance =
                isEntrance ? recipe_.rooms[recipe_.links[leg.step.link].to].entrance : everySide;
            known =
                &*contacts_.emplace(anchor, room, leg.step.backwards ? entrance : opposites(entrance)).first;
        }
        return *known;
    }

    /// Returns whether planning goes on.
    bool layLink(Leg& leg, Random& random, Layout& layout, int lastStep) {
        Plan& plan = layout.plan;
        const Link& link = recipe_.links[leg.step.link];
        const int fillers = link.mostFillers == link.leastFillers
                                ? link.leastFillers
                                : random.between(link.leastFillers, link.mostFillers);
        int anchor = roomOfSpec_[leg.start];
        for (int index = 0; index <= fillers && layout.steps < lastStep; ++index) {
            const int spec = index == fillers ? leg.end : none;
            const bool isEntrance = index == (leg.step.backwards ? 0 : fillers);
            const Footprint& footprint = footprints_.draw(spec, random);
            const Contacts& contacts = contactsOf(leg, isEntrance, *footprintOf_[anchor], footprint);
            const Rect atAnchor = Rect::at(plan.rooms[anchor].box.origin(), footprint.size());
            const int tries =
                contacts.all().empty() ? 0 : std::min(recipe_.exitTries, lastStep - layout.steps);

            const Probing probing = probe(contacts, atAnchor, tries, random);
            layout.steps += probing.probes;
            if (probing.fit == nullptr || layout.steps == lastStep) {
                latest_ = &contacts;
                layout.room = footprint.roomAt({}, spec, leg.step.link);
                layout.anchor = anchor;
                layout.cornered = probing.fit == nullptr && (tries == 0 || tries == recipe_.exitTries);
                listProbes(atAnchor, probing.probes, layout);
            }
            if (probing.fit == nullptr)
                return false;

            const int id =
                addRoom(footprint, atAnchor.origin() + probing.fit->origin(), spec, leg.step.link, plan);
            Door& door = plan.doors.emplace_back();
            door.from = anchor;
            door.to = anchor = id;
            door.side = probing.fit->side();
            door.chunk = atAnchor.origin() + probing.fit->exit();
            door.position = probing.doorPosition;
            door.link = leg.step.link;
            door.locked = isLocked(link, isEntrance);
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
    Probing probe(const Contacts& contacts, const Rect& atAnchor, int tries, Random& random) {
        for (int index = 0; index < tries; ++index) {
            FourDice dice(random);
            const Contact& contact = contacts.pick(dice);
            probed_[index] = &contact;
            if (space_.isFree(atAnchor.moved(contact.origin())))
                return {index + 1, &contact, dice.next()};
        }
        return {tries};
    }

    void listProbes(const Rect& atAnchor, int count, Layout& layout) const {
        layout.probes.resize(count);
        for (int index = 0; index < count; ++index) {
            Probe& made = layout.probes[index];
            const Rect box = atAnchor.moved(probed_[index]->origin());
            made.side = probed_[index]->side();
            made.box = box;
            made.blockedBy = space_.roomOver(box);
        }
    }

    /// Rooms and doors are filled in where they lie: copying one that was just put together stalls the
    /// processor.
    int addRoom(const Footprint& footprint, Point origin, int spec, int link, Plan& plan) {
        const auto id = static_cast<int>(plan.rooms.size());
        if (spec != none)
            roomOfSpec_[spec] = id;
        footprintOf_[id] = &footprint;
        Room& room = plan.rooms.emplace_back(footprint.room);
        room.box.x = origin.x;
        room.box.y = origin.y;
        room.spec = spec;
        room.link = link;
        space_.add(id, Rect::at(origin, footprint.size()));
        return id;
    }

    const Recipe& recipe_;
    Footprints footprints_;
    std::vector<Leg> order_;
    std::set<Contacts> contacts_;
    std::vector<int> roomOfSpec_;
    std::vector<const Footprint*> footprintOf_;
    Space space_;
    /// What the latest room could try, and what it did.
    const Contacts* latest_ = nullptr;
    std::vector<const Contact*> probed_;
};

} // namespace

std::unique_ptr<Planner> makeRestartPlanner(const Recipe& recipe) {
    if (longestSpan(recipe) <= Occupancy::longestSpan && recipe.mostRooms() <= Occupancy::mostRooms)
        return std::make_unique<RestartPlanner<Occupancy>>(recipe);
    return std::make_unique<RestartPlanner<RoomList>>(recipe);
}

} // namespace mortar
