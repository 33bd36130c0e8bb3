#include "libcore/verify/recipe/checks.h"

#include <algorithm>
#include <climits>
#include <queue>
#include <utility>

namespace mortar {
namespace {

/// Of the shapes that a room may have, as far as they fit in the recipe's box.
struct PoolExtent {
    std::int64_t leastCells = INT_MAX;
    /// How much further from a place its cells can be than those of the room before it.
    int reach = 0;
    Size largest;

    void add(const RoomTemplate& shape, const std::optional<Size>& box) {
        const Size size = shape.size();
        if (box && (size.width > box->width || size.height > box->height))
            return;
        std::int64_t cells = 0;
        for (const Rect& part : shape.footprint)
            cells += part.size().area();
        leastCells = std::min(leastCells, cells);
        reach = std::max(reach, size.width + size.height - 1);
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    }
};

class SpaceCheck {
public:
    /// Of one floor.
    SpaceCheck(const Recipe& recipe, const TemplateSet& templates, int floor, Findings& findings)
        : recipe_(recipe), findings_(findings), templates_(templates), floor_(floor),
          box_(recipe.boxOfFloor(floor)) {
        for (const TemplatePool& pool : templates_.pools) {
            PoolExtent& extent = ofPool_.emplace_back();
            for (const RoomTemplate& shape : pool)
                extent.add(shape, box_);
        }
        for (int room = 0; room < std::ssize(recipe.rooms); ++room)
            cells_ += isOnFloor(room) ? extentOf(room).leastCells : 0;
        for (int link = 0; link < std::ssize(recipe.links); ++link)
            cells_ +=
                needsFillers(link) ? recipe.links[link].leastFillers * extentOfFillers(link).leastCells : 0;
    }

    void run(const std::vector<std::vector<LinkStep>>& stepsFrom) && {
        if (box_ && !checkBox(*box_))
            return;
        for (int hub = 0; hub < std::ssize(recipe_.rooms) && stepsLeft_ > 0 && recipe_.traits().isOnGrid;
             ++hub)
            if (isOnFloor(hub) && stepsFrom[hub].size() > 2 && !checkGrowth(hub, stepsFrom))
                return;
    }

private:
    const PoolExtent& extentOf(int spec) const {
        return ofPool_[spec == none ? templates_.fillerPool : templates_.poolOfSpec[spec]];
    }

    /// Those after the first, which may be a gate.
    const PoolExtent& extentOfFillers(int link) const { return ofPool_[templates_.fillerPoolOf({link}, 1)]; }
    bool isOnFloor(int room) const { return templates_.floorOfSpec[room] == floor_; }
    bool needsFillers(int link) const {
        return recipe_.links[link].leastFillers > 0 && !templates_.fillersOfLink[link].corridor &&
               isOnFloor(recipe_.links[link].from);
    }

    bool fail(std::vector<int> rooms, const Message& words) {
        findings_.push_back({recipe_.hasStairs() ? Message::tr("on floor %1, %2").with(floor_, words) : words,
                             std::move(rooms)});
        return false;
    }

    bool checkBox(Size box) {
        const Message tooSmall = Message::tr("the bounding box of %1 is too small for %2.");
        for (int room = 0; room < std::ssize(recipe_.rooms); ++room)
            if (isOnFloor(room) && extentOf(room).reach == 0)
                return fail({room}, tooSmall.with(boxName(box), recipe_.rooms[room].name));
        for (int link = 0; link < std::ssize(recipe_.links); ++link)
            if (needsFillers(link) && extentOfFillers(link).reach == 0)
                return fail({}, tooSmall.with(boxName(box), Message::tr("any filler")));
        return cells_ <= box.area() ||
               fail({},
                    Message::tr("the bounding box of %1 has an area of %2, and the rooms need at least %3.")
                        .with(boxName(box), box.area(), cells_));
    }

    /// The chunks within some distance of a room grow with its square, and the rooms of a tree may grow
    /// faster.
    bool checkGrowth(int hub, const std::vector<std::vector<LinkStep>>& stepsFrom) {
        const Size size = extentOf(hub).largest;
        const auto chunksWithin = [size](std::int64_t distance) {
            return size.area() + 2 * distance * (size.width + size.height + distance - 1);
        };
        // The distance that a room cannot lie beyond, the room, and the fillers that there must be on the way
        // into it.
        using Arrival = std::tuple<int, int, int>;
        std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;
        arrivals.emplace(0, hub, 0);
        countedFor_.resize(recipe_.rooms.size(), none);
        std::int64_t needed = 0;
        for (int rooms = 0; !arrivals.empty() && chunksWithin(std::get<0>(arrivals.top())) < cells_;
             --stepsLeft_) {
            const auto [distance, room, fillers] = arrivals.top();
            arrivals.pop();
            if (std::exchange(countedFor_[room], hub) == hub)
                continue;
            needed += extentOf(room).leastCells + fillers * extentOf(none).leastCells;
            rooms += 1 + fillers;
            if (needed > chunksWithin(distance))
                return fail(
                    {hub},
                    Message::tr("too many rooms lie close to %1: %2 rooms must lie within %3 chunks of it, "
                                "where there is space for only %4 of their %5 chunks. Allow fillers on the "
                                "links near %1, or move a branch.")
                        .with(recipe_.rooms[hub].name, rooms, distance, chunksWithin(distance), needed));
            for (const LinkStep step : stepsFrom[room])
                if (const Link& link = recipe_.links[step.link];
                    countedFor_[step.end(recipe_)] != hub && link.rise == 0)
                    arrivals.emplace(distance + link.mostFillers * extentOf(none).reach +
                                         extentOf(step.end(recipe_)).reach,
                                     step.end(recipe_), link.leastFillers);
        }
        return true;
    }

    const Recipe& recipe_;
    Findings& findings_;
    const TemplateSet& templates_;
    int floor_;
    std::optional<Size> box_;
    std::vector<PoolExtent> ofPool_;

    /// The least that a layout takes.
    std::int64_t cells_ = 0;
    /// For each room, the latest hub that it was counted for.
    std::vector<int> countedFor_;
    int stepsLeft_ = 50'000;
};

} // namespace

void checkSteering(const Recipe& recipe, Findings& findings) {
    if (!recipe.usesRestartPlanner())
        return;
    if (recipe.box || recipe.floorSpec(0).box)
        findings.push_back(
            {Message::tr("the restart planner cannot keep to a bounding box. Use the backtrack planner.")});
    if (recipe.spread != Spread::Natural)
        findings.push_back(
            warning(Message::tr("the restart planner ignores the spread. Use the backtrack planner.")));
}

void checkSpace(const Recipe& recipe, Findings& findings) {
    const std::size_t before = findings.size();
    if (recipe.box || !recipe.floors.empty() || recipe.traits().isOnGrid) {
        const TemplateSet templates = templatesOf(recipe);
        const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(recipe);
        for (const int floor : std::set(templates.floorOfSpec.begin(), templates.floorOfSpec.end()))
            SpaceCheck(recipe, templates, floor, findings).run(stepsFrom);
    }
    if (findings.size() == before && recipe.traits().isOnGrid)
        checkFit(recipe, findings);
}

} // namespace mortar
