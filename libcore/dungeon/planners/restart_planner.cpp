#include "libcore/dungeon/planners/restart_planner.h"

#include "libcore/dungeon/planners/footprint.h"
#include "libcore/dungeon/planners/link_order.h"
#include "libcore/dungeon/planners/occupancy.h"

namespace mortar {
namespace {

Side nthSide(Sides sides, int skipped) {
    if (sides == everySide)
        return allSides[skipped];
    return *std::find_if(allSides.begin(), allSides.end(),
                         [&](Side side) { return sides.contains(side) && skipped-- == 0; });
}

/// The most chunks that a plan can span, across or down.
int longestSpan(const Recipe& recipe) {
    int span = 2 * recipe.mostRooms();
    for (const RoomSpec& room : recipe.rooms)
        if (room.size)
            span += std::max(room.size->width, room.size->height) - 2;
    return span;
}

class RestartPlanner : public Planner {
public:
    explicit RestartPlanner(const Recipe& recipe)
        : recipe_(recipe), footprints_(recipe), order_(inRecipeOrder(recipe)),
          mayFold_(longestSpan(recipe) > Occupancy::side), roomOfSpec_(recipe.rooms.size()),
          footprintOf_(recipe.mostRooms()) {}

    void layOut(Random random, Layout& layout, int lastStep) override {
        layout.clear();
        occupancy_.clear();
        addRoom(footprints_.draw(0, random), {}, 0, none, layout.plan);
        for (const LinkStep step : order_)
            if (!layLink(step, random, layout, lastStep))
                return;
    }

    std::vector<Rect> placesFor(const Layout& layout) const override {
        std::vector<Rect> places;
        for (const Side side : allSides) {
            if (!latest_.sides.contains(side))
                continue;
            for (const Point exit : footprintOf_[layout.anchor]->on(side)) {
                const Point outside =
                    layout.plan.rooms[layout.anchor].box.origin() + exit + stepTowards(side);
                for (const Point entry : latest_.footprint->on(opposite(side)))
                    if (const Rect box = Rect::at(outside - entry, latest_.footprint->size());
                        std::find(places.begin(), places.end(), box) == places.end())
                        places.push_back(box);
            }
        }
        return places;
    }

private:
    /// A room to be placed, and what the door to it must be like.
    struct Exit {
        const Footprint* footprint = nullptr;
        int spec = none;
        LinkStep step;
        int anchor = none;
        Sides sides;
        bool locked = false;
    };

    /// Returns whether planning goes on.
    bool layLink(LinkStep step, Random& random, Layout& layout, int lastStep) {
        const Link& link = recipe_.links[step.link];
        const int fillers = link.mostFillers == link.leastFillers
                                ? link.leastFillers
                                : random.between(link.leastFillers, link.mostFillers);
        int anchor = roomOfSpec_[step.start(recipe_)];
        for (int index = 0; index <= fillers; ++index) {
            if (layout.steps == lastStep)
                return false;
            const int spec = index == fillers ? step.end(recipe_) : none;
            Exit exit{&footprints_.draw(spec, random), spec, step, anchor};
            exit.sides = footprintOf_[anchor]->sides & opposites(exit.footprint->sides);
            if (index == (step.backwards ? 0 : fillers)) {
                const Sides entrance = recipe_.rooms[link.to].entrance;
                exit.sides = exit.sides & (step.backwards ? entrance : opposites(entrance));
                exit.locked = !link.lock.empty();
            }
            const Random beforeProbes = random;
            const int stepsBefore = layout.steps;
            const int tries = exit.sides.empty() ? 0 : std::min(recipe_.exitTries, lastStep - layout.steps);
            const bool placed = attach(exit, tries, random, layout);
            if (!placed || layout.steps == lastStep) {
                describe(exit, beforeProbes, layout.steps - stepsBefore, placed, layout);
                layout.cornered = !placed && (exit.sides.empty() || tries == recipe_.exitTries);
                return false;
            }
            anchor = static_cast<int>(layout.plan.rooms.size()) - 1;
        }
        return true;
    }

    struct Pick {
        Side side = Side::Top;
        /// The anchor's chunk.
        Point inside;
        Rect box;
        std::uint16_t position = 0;
    };

    Pick pickPlace(const Exit& exit, const Plan& plan, Random& random) const {
        FourDice dice(random);
        const Side side = exit.sides == everySide ? allSides[dice.below(4)]
                                                  : nthSide(exit.sides, dice.below(exit.sides.size()));
        const DoorChunks& exits = footprintOf_[exit.anchor]->on(side);
        const DoorChunks& entries = exit.footprint->on(opposite(side));
        const Point inside = plan.rooms[exit.anchor].box.origin() + exits.chunks[dice.below(exits.count)];
        const Point origin = inside + stepTowards(side) - entries.chunks[dice.below(entries.count)];
        return {side, inside, Rect::at(origin, exit.footprint->size()), dice.next()};
    }

    bool attach(const Exit& exit, int tries, Random& random, Layout& layout) {
        Plan& plan = layout.plan;
        for (; tries > 0; --tries) {
            ++layout.steps;
            const Pick pick = pickPlace(exit, plan, random);
            if (occupancy_.mayOverlap(pick.box) && (!mayFold_ || plan.roomOver(pick.box) != none))
                continue;
            const auto id = static_cast<int>(plan.rooms.size());
            const int link = exit.step.link;
            addRoom(*exit.footprint, pick.box.origin(), exit.spec, link, plan);
            plan.doors.push_back(
                exit.step.backwards
                    ? Door{id, exit.anchor, opposite(pick.side), pick.inside + stepTowards(pick.side),
                           pick.position, link, exit.locked}
                    : Door{exit.anchor, id, pick.side, pick.inside, pick.position, link, exit.locked});
            return true;
        }
        return false;
    }

    /// Makes the last room's probes again, which is cheaper than keeping those of every room.
    void describe(const Exit& exit, Random random, int probes, bool placed, Layout& layout) {
        latest_ = exit;
        layout.room = exit.footprint->roomAt({}, exit.spec, exit.step.link);
        layout.anchor = exit.anchor;
        const std::span<const Room> others =
            std::span(layout.plan.rooms).first(layout.plan.rooms.size() - (placed ? 1 : 0));
        for (; probes > 0; --probes) {
            const Pick pick = pickPlace(exit, layout.plan, random);
            layout.probes.push_back({pick.side, pick.box, latestRoomOver(others, pick.box)});
        }
    }

    void addRoom(const Footprint& footprint, Point origin, int spec, int link, Plan& plan) {
        if (spec != none)
            roomOfSpec_[spec] = static_cast<int>(plan.rooms.size());
        footprintOf_[plan.rooms.size()] = &footprint;
        plan.rooms.push_back(footprint.roomAt(origin, spec, link));
        occupancy_.add(Rect::at(origin, footprint.size()));
    }

    const Recipe& recipe_;
    Footprints footprints_;
    std::vector<LinkStep> order_;
    bool mayFold_;
    std::vector<int> roomOfSpec_;
    std::vector<const Footprint*> footprintOf_;
    Occupancy occupancy_;
    Exit latest_;
};

} // namespace

std::unique_ptr<Planner> makeRestartPlanner(const Recipe& recipe) {
    return std::make_unique<RestartPlanner>(recipe);
}

} // namespace mortar
