// Pattern Fill packs a region with rounded stones of random sizes, which keep a buffer from each other and
// from the region's edge. It is a greedy packing in the steps of `FillStep`: place random stones wherever
// they fit; slide each up and to the left, which gathers the free space; repeat both until few are added;
// grow each stone by a pixel; and fill the remaining gaps with small ones.
//
// Every change passes `FreeSpace::fits`, so the buffers hold after each step. A round tries each open place
// once, so it takes time in proportion to the region's area.

#include "libcore/image/fill/stone_packing.h"

#include "libcore/image/fill/open_places.h"

#include <climits>

namespace mortar {
namespace {

class Packer {
public:
    Packer(const Region& region, const FillSettings& settings, Seed seed, const FillWatch& watch)
        : region_(region), settings_(settings), watch_(watch), space_(region, settings),
          random_(seed, Stream::Fill) {}

    std::vector<Rect> pack() && {
        place();
        report(FillStep::Place);
        compact(stones_);
        report(FillStep::Compact);
        // On a large canvas, rounds would go on adding a handful of stones for a long time.
        constexpr std::size_t negligibleShare = 200;
        while (const std::size_t added = place()) {
            compact(stones_);
            if (added * negligibleShare < stones_.size())
                break;
        }
        report(FillStep::Repeat);
        expand(stones_);
        report(FillStep::Expand);
        fillAllGaps();
        report(FillStep::FillGaps);
        if (settings_.tight) {
            tighten(stones_, space_, region_, settings_, random_, watch_.stop);
            fillAllGaps();
            report(FillStep::Tighten);
        }
        return onImage();
    }

private:
    std::vector<Rect> onImage() const {
        std::vector<Rect> stones = stones_;
        for (Rect& stone : stones)
            stone = Rect::at(*space_.surface().place(stone.origin()) + space_.area().origin(), stone.size());
        return stones;
    }

    void report(FillStep step) const {
        if (watch_.afterStep)
            watch_.afterStep(step, onImage());
    }

    void fillAllGaps() {
        while (const std::size_t added = fillGaps()) {
            compact(std::span(stones_).last(added));
            expand(std::span(stones_).last(added));
        }
    }

    std::size_t place() {
        if (watch_.stop.isRequested())
            return 0;
        const std::size_t before = stones_.size();
        OpenPlaces places{space_, settings_.minSize, settings_.buffer};
        const auto nextPlace = [&] {
            return std::ssize(stones_) < settings_.clusterAfter ? places.takeAnywhere(random_)
                                                                : places.takeNearStones(random_);
        };
        // A new size at every place would crowd the region with small stones, which fit more often.
        constexpr int placesForEachSize = 64;
        Size size;
        int placesLeft = 0;
        while (const std::optional<Point> origin = nextPlace()) {
            if (placesLeft == 0) {
                size = {random_.between(settings_.minSize, settings_.maxSize),
                        random_.between(settings_.minSize, settings_.maxSize)};
                placesLeft = placesForEachSize;
            }
            --placesLeft;
            if (const Rect stone = Rect::at(*origin, size); space_.fits(stone)) {
                lay(stone, places);
                places.preferAround(space_.shapeOf(stone));
                placesLeft = 0;
            }
        }
        return stones_.size() - before;
    }

    std::size_t fillGaps() {
        if (watch_.stop.isRequested())
            return 0;
        const std::size_t before = stones_.size();
        OpenPlaces places{space_, settings_.gapMinSize, settings_.buffer};
        while (const std::optional<Point> origin = places.takeFirst()) {
            Rect stone = Rect::at(*origin, {settings_.gapMinSize, settings_.gapMinSize});
            if (!space_.fits(stone))
                continue;
            for (const Field side : {&Rect::width, &Rect::height})
                while (grow(stone, side)) {
                }
            lay(stone, places);
        }
        return stones_.size() - before;
    }

    void compact(std::span<Rect> stones) {
        // On a torus a stone could slide for ever.
        const int most = region_.canvas.wraps ? settings_.maxSize : INT_MAX;
        adjustEach(stones, Point{0, -1}, Point{-1, 0}, [this, most](Rect& stone, Point step) {
            for (int left = most; left > 0 && space_.fits(stone.moved(step)); --left)
                stone = stone.moved(step);
        });
    }

    void expand(std::span<Rect> stones) {
        adjustEach(stones, &Rect::width, &Rect::height,
                   [this](Rect& stone, Field side) { grow(stone, side); });
    }

    using Field = int Rect::*;

    /// Lifts each stone, adjusts it in two ways in the order that a coin decides, and lays it again.
    template <typename Way, typename Adjust>
    void adjustEach(std::span<Rect> stones, Way one, Way other, Adjust adjust) {
        constexpr std::size_t ahead = 4;
        for (std::size_t index = 0; index < stones.size(); ++index) {
            Rect& stone = stones[index];
            space_.expect(stones[std::min(index + ahead, stones.size() - 1)]);
            space_.giveBack(stone);
            const bool oneFirst = random_.coin();
            adjust(stone, oneFirst ? one : other);
            adjust(stone, oneFirst ? other : one);
            space_.take(stone);
        }
    }

    bool grow(Rect& stone, Field side) {
        Rect changed = stone;
        ++(changed.*side);
        if (!space_.fits(changed))
            return false;
        stone = changed;
        return true;
    }

    void lay(const Rect& stone, OpenPlaces& places) {
        stones_.push_back(stone);
        space_.take(stone);
        places.closeAround(space_.shapeOf(stone));
    }

    const Region& region_;
    FillSettings settings_;
    const FillWatch& watch_;
    FreeSpace space_;
    Random random_;
    std::vector<Rect> stones_;
};

} // namespace

std::vector<Rect> packStones(const Region& region, const FillSettings& settings, Seed seed,
                             const FillWatch& watch) {
    return Packer(region, settings, seed, watch).pack();
}

} // namespace mortar
