
#include "libcore/image/fill/slack_grid.h"
#include "libcore/image/fill/stone_index.h"
#include "libcore/image/fill/stone_packing.h"

namespace mortar {
namespace {

/// The box with one side moved outward.
Rect pushed(const Rect& box, Side side, int by) {
    static constexpr std::array<Rect, 4> steps{{{0, -1, 0, 1}, {0, 0, 1, 0}, {0, 0, 0, 1}, {-1, 0, 1, 0}}};
    const Rect& step = steps[static_cast<std::size_t>(side)];
    return {box.x + by * step.x, box.y + by * step.y, box.width + by * step.width,
            box.height + by * step.height};
}

class Tightener {
public:
    Tightener(std::vector<Rect>& stones, FreeSpace& space, const Region& region, const FillSettings& settings,
              Random& random)
        : stones_(stones), space_(space), settings_(settings), slack_(region, space, settings),
          index_(slack_.area(), std::max(12, settings.maxSize)),
          smallest_(std::min(settings.minSize, settings.gapMinSize)), random_(random) {
        for (const Rect& stone : stones)
            slack_.add(stone);
    }

    /// Stones move slowly, so an index serves for some passes.
    void findStones() { index_.fill(stones_, settings_.buffer + furthestNeighbour, space_.surface()); }

    /// A try is kept even if it adds up to `tolerated` slack pixels.
    void nudge(int tolerated) {
        forSomeSlack([&] {
            findNeighbours(cellAt(spot_).grown(settings_.buffer + random_.between(2, furthestNeighbour)));
            for (Neighbour& neighbour : neighbours_)
                loosen(neighbour);
            regrowNeighbours();
            recount() <= tolerated ? keep() : takeBack();
        });
    }

    /// Drives a new stone in wherever that leaves less slack.
    void wedge() {
        index_.fill(stones_, settings_.buffer + settings_.minSize, space_.surface());
        forSomeSlack([this] { tryWedge(); });
        findStones();
    }

private:
    static constexpr int furthestNeighbour = 4;

    struct Neighbour {
        int index = 0;
        Rect box;
        /// On a torus, to the repeat that is near the spot.
        Point shift;
    };

    /// About once for each stone, spread evenly and in reading order, which suits the cache.
    template <typename Try>
    void forSomeSlack(Try tryIt) {
        const BitMask slack = slack_.slack();
        const double chance = static_cast<double>(stones_.size()) /
                              static_cast<double>(std::max<std::int64_t>(slack.count(), 1));
        slack.forEachSet(slack.bounds(), [&](Point pixel) {
            spot_ = pixel + slack_.area().origin();
            if (slack_.isSlack(spot_) && random_.chance(chance))
                tryIt();
        });
    }

    void findNeighbours(const Rect& near) {
        neighbours_.clear();
        for (const StoneIndex::Entry entry : index_.near(spot_))
            if (stones_[entry.stone].moved(entry.shift).overlaps(near) &&
                (neighbours_.empty() || neighbours_.back().index != entry.stone))
                neighbours_.push_back({entry.stone, stones_[entry.stone], entry.shift});
    }

    /// Draws back a side that faces the spot, and lets the opposite one follow.
    void loosen(Neighbour& neighbour) {
        Rect& box = neighbour.box;
        FourDice dice(random_);
        const Point spot = spot_ - neighbour.shift;
        const bool isUpright = dice.below(2) == 0;
        const Side side = isUpright ? (spot.y < box.centre().y ? Side::Top : Side::Bottom)
                                    : (spot.x < box.centre().x ? Side::Left : Side::Right);
        space_.giveBack(box);
        change(box, pushed(box, side,
                           -std::min(1 + dice.below(3), (isUpright ? box.height : box.width) - smallest_)));
        change(box, pushed(box, opposite(side), 1));
        space_.take(box);
    }

    void regrow(Rect& box) {
        space_.giveBack(box);
        const int first = random_.below(4);
        for (int turn = 0; turn < 4; ++turn)
            while (change(box, pushed(box, allSides[(first + turn) % 4], 1))) {
            }
        space_.take(box);
    }

    void regrowNeighbours() {
        for (std::size_t count = neighbours_.size(); count > 0; --count) {
            std::swap(neighbours_[random_.below(static_cast<int>(count))], neighbours_[count - 1]);
            regrow(neighbours_[count - 1].box);
        }
    }

    /// Forgets the neighbours that have not changed, and returns by how much the others let the slack grow.
    int recount() {
        std::erase_if(neighbours_, [this](const Neighbour& neighbour) {
            return neighbour.box == stones_[neighbour.index];
        });
        int added = 0;
        for (const Neighbour& neighbour : neighbours_) {
            added += slack_.remove(stones_[neighbour.index]);
            added += slack_.add(neighbour.box);
        }
        return added;
    }

    /// Cuts off whichever side leaves the most of it, if any leaves enough.
    void makeWay(Neighbour& neighbour, const Rect& kept) {
        Rect& box = neighbour.box;
        const Rect way = kept.moved(-neighbour.shift);
        const std::array depths{way.bottom() - box.y, box.right() - way.x, box.bottom() - way.y,
                                way.right() - box.x};
        Rect best;
        for (const Side side : allSides)
            if (const Rect cut = pushed(box, side, -depths[static_cast<std::size_t>(side)]);
                std::min(cut.width, cut.height) >= smallest_ && cut.size().area() > best.size().area())
                best = cut;
        if (best.empty())
            return;
        space_.giveBack(box);
        change(box, best);
        space_.take(box);
    }

    void tryWedge() {
        const int side = settings_.minSize;
        Rect stone{spot_.x - random_.between(1, side - 2), spot_.y - random_.between(1, side - 2), side,
                   side};
        if (const Surface surface = space_.surface(); !surface.wraps)
            stone = Rect::at({std::max(0, std::min(stone.x, surface.box.width - side)),
                              std::max(0, std::min(stone.y, surface.box.height - side))},
                             stone.size());
        const Rect kept = stone.grown(settings_.buffer);
        findNeighbours(kept);
        for (Neighbour& neighbour : neighbours_)
            makeWay(neighbour, kept);
        if (!space_.fits(stone)) {
            recount();
            takeBack();
            return;
        }
        space_.take(stone);
        regrowNeighbours();
        regrow(stone);
        if (const int added = recount(); added + slack_.add(stone) < 0) {
            stones_.push_back(stone);
            keep();
            return;
        }
        space_.giveBack(stone);
        slack_.remove(stone);
        takeBack();
    }

    /// A smaller stone has sharper corners, so even shrinking needs the fit test.
    bool change(Rect& box, const Rect& changed) {
        const bool fits = space_.fits(changed);
        box = fits ? changed : box;
        return fits;
    }

    void keep() {
        for (const Neighbour& neighbour : neighbours_)
            stones_[neighbour.index] = neighbour.box;
    }

    void takeBack() {
        for (const Neighbour& neighbour : neighbours_) {
            space_.giveBack(neighbour.box);
            slack_.remove(neighbour.box);
            slack_.add(stones_[neighbour.index]);
        }
        for (const Neighbour& neighbour : neighbours_)
            space_.take(stones_[neighbour.index]);
    }

    std::vector<Rect>& stones_;
    FreeSpace& space_;
    const FillSettings& settings_;
    SlackGrid slack_;
    StoneIndex index_;
    int smallest_;
    Random& random_;
    /// Of the current try.
    Point spot_;
    std::vector<Neighbour> neighbours_;
};

} // namespace

void tighten(std::vector<Rect>& stones, FreeSpace& space, const Region& region, const FillSettings& settings,
             Random& random, const StopToken& stop) {
    constexpr int passes = 20;
    // Early passes accept a little more slack, which lets the search leave local minima.
    constexpr int firstTolerance = 5;
    // New stones cost coverage, so they come once, and only for what nudging has not soon mended.
    constexpr int wedgingPass = 6;
    Tightener tightener(stones, space, region, settings, random);
    for (int pass = 0; pass < passes && !stop.isRequested(); ++pass) {
        if (pass % 4 == 0)
            tightener.findStones();
        pass == wedgingPass ? tightener.wedge()
                            : tightener.nudge(firstTolerance * (passes - 1 - pass) / passes);
    }
}

} // namespace mortar
