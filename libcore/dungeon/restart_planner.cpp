#include "libcore/dungeon/restart_planner.h"

#include <queue>

namespace mortar {
namespace {

int lengthOf(const Rect& box, Side side) {
    return isHorizontal(side) ? box.width : box.height;
}

Point chunkOnSide(const Rect& box, Side side, int along) {
    const int across = side == Side::Right ? box.width - 1 : side == Side::Bottom ? box.height - 1 : 0;
    return box.origin() + (isHorizontal(side) ? Point{along, across} : Point{across, along});
}

Point randomOpenChunk(const Room& room, Side side, Random& random) {
    const int along = random.below(lengthOf(room.box, side));
    const Point chunk = chunkOnSide(room.box, side, along);
    // Only an L has bricks, and its sides are two chunks long.
    return room.contentAt(chunk) == Content::Bricks ? chunkOnSide(room.box, side, 1 - along) : chunk;
}

Side randomSide(Sides sides, Random& random) {
    int skipped = random.below(sides.size());
    if (sides == everySide)
        return allSides[skipped];
    return *std::find_if(allSides.begin(), allSides.end(),
                         [&](Side side) { return sides.contains(side) && skipped-- == 0; });
}

Sides opposites(Sides sides) {
    Sides facing;
    for (const Side side : allSides)
        if (sides.contains(side))
            facing.insert(opposite(side));
    return facing;
}

} // namespace

std::vector<Rect> placesOf(const Unplaced& unplaced, const Plan& plan) {
    const Room& anchor = plan.rooms[unplaced.anchor];
    const Room& room = unplaced.room;
    std::vector<Rect> places;
    for (const Side side : allSides) {
        if (!unplaced.sides.contains(side))
            continue;
        for (int outer = 0; outer < lengthOf(anchor.box, side); ++outer) {
            for (int inner = 0; inner < lengthOf(room.box, side); ++inner) {
                const Point exit = chunkOnSide(anchor.box, side, outer);
                const Point entry = chunkOnSide(room.box, opposite(side), inner);
                const Rect box = room.box.moved(exit + stepTowards(side) - entry);
                if (anchor.isOpenAt(exit) && room.isOpenAt(entry) &&
                    std::find(places.begin(), places.end(), box) == places.end())
                    places.push_back(box);
            }
        }
    }
    return places;
}

RestartPlanner::RestartPlanner(const Recipe& recipe)
    : recipe_(recipe), roomOfSpec_(recipe.rooms.size(), none) {
    // Always the earliest link that touches a placed room: the recipe's own order, wherever that can work.
    std::vector<std::vector<int>> linksAt(recipe.rooms.size());
    for (int link = 0; link < std::ssize(recipe.links); ++link) {
        linksAt[recipe.links[link].from].push_back(link);
        linksAt[recipe.links[link].to].push_back(link);
    }
    std::vector<bool> placed(recipe.rooms.size());
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    const auto place = [&](int spec, int byLink) {
        placed[spec] = true;
        for (const int link : linksAt[spec])
            if (link != byLink)
                ready.push(link);
    };
    place(0, none);
    while (!ready.empty()) {
        const Link& link = recipe.links[ready.top()];
        const Step step{ready.top(), !placed[link.from]};
        ready.pop();
        steps_.push_back(step);
        place(step.backwards ? link.from : link.to, step.link);
    }
}

std::optional<Unplaced> RestartPlanner::layOut(Random random, Plan& plan) {
    plan.rooms.clear();
    plan.doors.clear();
    plan.probes.clear();
    occupancy_.clear();
    addRoom(drawRoom(0, none, random), plan);
    for (const Step step : steps_)
        if (std::optional<Unplaced> unplaced = layLink(step, random, plan))
            return unplaced;
    return std::nullopt;
}

std::optional<Unplaced> RestartPlanner::layLink(Step step, Random& random, Plan& plan) {
    const Link& link = recipe_.links[step.link];
    const int fillers = random.between(link.leastFillers, link.mostFillers);
    const int farEnd = step.backwards ? link.from : link.to;
    int anchor = roomOfSpec_[step.backwards ? link.to : link.from];
    for (int index = 0; index <= fillers; ++index) {
        Exit exit{.anchor = anchor, .backwards = step.backwards};
        if (const bool intoTarget = index == (step.backwards ? 0 : fillers); intoTarget) {
            const Sides entrance = recipe_.rooms[link.to].entrance;
            exit.sides = step.backwards ? entrance : opposites(entrance);
            exit.locked = !link.lock.empty();
        }
        const Room room = drawRoom(index == fillers ? farEnd : none, step.link, random);
        if (!attach(room, exit, random, plan))
            return Unplaced{room, anchor, exit.sides, recipe_.exitTries};
        anchor = static_cast<int>(plan.rooms.size()) - 1;
    }
    return std::nullopt;
}

Room RestartPlanner::drawRoom(int spec, int link, Random& random) const {
    Room room{.spec = spec, .link = link};
    if (spec != none && recipe_.rooms[spec].size) {
        room.box = Rect::of(*recipe_.rooms[spec].size);
        return room;
    }
    room.isFiller = true;
    room.box = {0, 0, random.between(1, 2), random.between(1, 2)};
    const int bricks = random.below(4);
    room.contents[bricks] = room.box.size().area() == 4 ? Content::Bricks : Content::Plain;
    return room;
}

bool RestartPlanner::attach(const Room& room, const Exit& exit, Random& random, Plan& plan) {
    const auto id = static_cast<int>(plan.rooms.size());
    for (int tries = 0; tries < recipe_.exitTries; ++tries) {
        const Side side = randomSide(exit.sides, random);
        const Point inside = randomOpenChunk(plan.rooms[exit.anchor], side, random);
        const Point outside = inside + stepTowards(side);
        const Rect box = room.box.moved(outside - randomOpenChunk(room, opposite(side), random));
        const int blocker = occupancy_.mayOverlap(box) ? plan.roomOver(box) : none;
        plan.probes.push_back({id, room.spec, exit.anchor, side, box, blocker});
        if (blocker != none)
            continue;

        Room placed = room;
        placed.box = box;
        addRoom(placed, plan);
        const auto position = static_cast<std::uint16_t>(random.next());
        plan.doors.push_back(
            exit.backwards ? Door{id, exit.anchor, opposite(side), outside, position, room.link, exit.locked}
                           : Door{exit.anchor, id, side, inside, position, room.link, exit.locked});
        return true;
    }
    return false;
}

void RestartPlanner::addRoom(const Room& room, Plan& plan) {
    if (room.spec != none)
        roomOfSpec_[room.spec] = static_cast<int>(plan.rooms.size());
    plan.rooms.push_back(room);
    occupancy_.add(room.box);
}

} // namespace mortar
