#include "libcore/verify/recipe/fit_search.h"

namespace mortar {
namespace {

/// Those that leave the least choice come first, so that a dead end shows early.
std::vector<LinkStep> tightestFirst(const Recipe& recipe) {
    std::vector<LinkStep> order;
    std::vector<bool> isLaid(recipe.links.size());
    std::vector<bool> stands(recipe.rooms.size());
    stands[recipe.links[0].from] = true;
    const auto rankOf = [&](LinkStep step) {
        const Link& link = recipe.links[step.link];
        const std::optional<Size>& size = recipe.rooms[step.end(recipe)].size;
        return std::tuple(link.mostFillers, !stands[step.end(recipe)], recipe.rooms[link.to].entrance.size(),
                          !size);
    };
    for (;;) {
        LinkStep best;
        for (int link = 0; link < std::ssize(recipe.links); ++link)
            for (const LinkStep step : {LinkStep{link, false}, LinkStep{link, true}})
                if (!isLaid[link] && stands[step.start(recipe)] &&
                    (best.link == none || rankOf(step) < rankOf(best)))
                    best = step;
        if (best.link == none)
            return order;
        isLaid[order.emplace_back(best).link] = true;
        stands[best.end(recipe)] = true;
    }
}

/// Each of its searches returns whether to stop: a layout is found, or the steps are used up.
class FitSearch {
public:
    FitSearch(const Recipe& recipe, int& stepsLeft)
        : recipe_(recipe), templates_(templatesOf(recipe)), order_(tightestFirst(recipe)),
          stepsLeft_(stepsLeft), placeOf_(recipe.rooms.size(), none) {
        for (const Size size : recipe.fillerSizes)
            fillerReach_ = std::max(fillerReach_, size.width + size.height - 1);
    }

    bool run() && {
        const int first = order_[0].start(recipe_);
        const TemplatePool& shapes = templates_.of(first);
        placeOf_[first] = 0;
        return std::ranges::any_of(shapes, [this](const RoomTemplate& shape) {
            placed_ = {{&shape, Rect::of(shape.size())}};
            return isFree({}) && layFrom(0);
        });
    }

private:
    struct Placed {
        const RoomTemplate* shape = nullptr;
        Rect box;
    };
    /// How far a link has got.
    struct Chain {
        std::size_t step = 0;
        int anchor = none;
        int fillers = 0;
    };
    /// The two cells of a door, added up.
    using Seam = Point;

    bool isFree(const Rect& box) const {
        Rect all = box;
        for (const Placed& other : placed_) {
            if (!box.empty() && other.box.overlaps(box))
                return false;
            all = all.united(other.box);
        }
        return !recipe_.box || (all.width <= recipe_.box->width && all.height <= recipe_.box->height);
    }

    bool layFrom(std::size_t step) {
        return step == order_.size() || extend({step, placeOf_[order_[step].start(recipe_)]});
    }

    bool extend(Chain chain) {
        const Link& link = recipe_.links[order_[chain.step].link];
        const int end = placeOf_[order_[chain.step].end(recipe_)];
        if (end != none && cellsBetween(placed_[chain.anchor].box, placed_[end].box) >
                               (link.mostFillers - chain.fillers) * fillerReach_)
            return false;
        return (chain.fillers >= link.leastFillers && chain.anchor != end && tryExits(chain, true)) ||
               (chain.fillers < link.mostFillers && tryExits(chain, false));
    }

    bool tryExits(Chain chain, bool isLast) {
        const LinkStep step = order_[chain.step];
        const Placed anchor = placed_[chain.anchor];
        const Sides entrance = recipe_.rooms[recipe_.links[step.link].to].entrance;
        const Sides sides = step.backwards ? (chain.fillers == 0 ? entrance : everySide)
                                           : (isLast ? opposites(entrance) : everySide);
        const int spec = isLast ? step.end(recipe_) : none;
        return std::ranges::any_of(anchor.shape->sockets, [&](const Socket& exit) {
            const Point cell = anchor.box.origin() + exit.cell;
            const Point entry = cell + stepTowards(exit.side);
            if (!sides.contains(exit.side) || includes(doors_, cell + entry))
                return false;
            doors_.push_back(cell + entry);
            if (spec != none && placeOf_[spec] != none
                    ? join(chain, placed_[placeOf_[spec]], entry, opposite(exit.side))
                    : place(chain, spec, entry, opposite(exit.side)))
                return true;
            doors_.pop_back();
            return false;
        });
    }

    bool join(Chain chain, Placed room, Point entry, Side side) {
        const std::span<const Socket> sockets = room.shape->on(side);
        return std::ranges::any_of(
                   sockets, [&](const Socket& socket) { return room.box.origin() + socket.cell == entry; }) &&
               layFrom(chain.step + 1);
    }

    bool place(Chain chain, int spec, Point entry, Side side) {
        for (const RoomTemplate& shape : templates_.of(spec))
            for (const Socket& socket : shape.on(side))
                if (--stepsLeft_ < 0 ||
                    goOnFrom(chain, spec, {&shape, Rect::at(entry - socket.cell, shape.size())}))
                    return true;
        return false;
    }

    bool goOnFrom(Chain chain, int spec, Placed room) {
        if (!isFree(room.box))
            return false;
        const auto place = sizeOf(placed_);
        placed_.push_back(room);
        if (spec != none)
            placeOf_[spec] = place;
        const bool stops =
            spec == none ? extend({chain.step, place, chain.fillers + 1}) : layFrom(chain.step + 1);
        if (spec != none)
            placeOf_[spec] = none;
        placed_.pop_back();
        return stops;
    }

    const Recipe& recipe_;
    TemplateSet templates_;
    std::vector<LinkStep> order_;
    int& stepsLeft_;
    int fillerReach_ = 0;
    std::vector<Placed> placed_;
    /// For each of the recipe's rooms, a position in `placed_`.
    std::vector<int> placeOf_;
    std::vector<Seam> doors_;
};

} // namespace

Fit searchFit(const Recipe& recipe, int& stepsLeft) {
    if (!recipe.links.empty() && !FitSearch(recipe, stepsLeft).run())
        return Fit::Impossible;
    return stepsLeft < 0 ? Fit::Undecided : Fit::Found;
}

} // namespace mortar
