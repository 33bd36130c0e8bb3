#include "libcore/pixel/stone_packing.h"

#include "libcore/pixel/open_places.h"

namespace mortar {
namespace {

class Packer {
public:
    Packer(const Region& region, const FillSettings& settings, Seed seed)
        : settings_(settings), shapes_(settings.maxSize), space_(region, settings),
          random_(seed, Stream::Fill) {}

    std::vector<Rect> pack() && {
        // On a large canvas, rounds would go on adding a handful of stones for a long time.
        constexpr std::size_t negligibleShare = 200;
        for (std::size_t added = place(); added > 0; added = place()) {
            compact(stones_);
            if (added * negligibleShare < stones_.size())
                break;
        }
        expand(stones_);

        for (std::size_t added = fillGaps(); added > 0; added = fillGaps()) {
            compact(std::span(stones_).last(added));
            expand(std::span(stones_).last(added));
        }

        for (Rect& stone : stones_)
            stone = stone.moved(space_.area().origin());
        return std::move(stones_);
    }

private:
    std::size_t place() {
        const std::size_t before = stones_.size();
        OpenPlaces places = placesFor(settings_.minSize);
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
            if (const Rect stone = Rect::at(*origin, size); fits(stone)) {
                lay(stone, places);
                places.preferAround(shapes_.of(stone));
                placesLeft = 0;
            }
        }
        return stones_.size() - before;
    }

    std::size_t fillGaps() {
        const std::size_t before = stones_.size();
        OpenPlaces places = placesFor(settings_.gapMinSize);
        while (const std::optional<Point> origin = places.takeFirst()) {
            Rect stone = Rect::at(*origin, {settings_.gapMinSize, settings_.gapMinSize});
            if (!fits(stone))
                continue;
            changeFully(stone, &Rect::width, 1);
            changeFully(stone, &Rect::height, 1);
            lay(stone, places);
        }
        return stones_.size() - before;
    }

    void compact(std::span<Rect> stones) {
        adjustEach(stones, &Rect::y, &Rect::x,
                   [this](Rect& stone, Field axis) { changeFully(stone, axis, -1); });
    }

    void expand(std::span<Rect> stones) {
        adjustEach(stones, &Rect::width, &Rect::height,
                   [this](Rect& stone, Field side) { change(stone, side, 1); });
    }

    using Field = int Rect::*;

    /// Lifts each stone, adjusts two of its fields in the order that a coin decides, and lays it again.
    template <typename Adjust>
    void adjustEach(std::span<Rect> stones, Field one, Field other, Adjust adjust) {
        for (Rect& stone : stones) {
            space_.giveBack(shapes_.of(stone));
            const bool oneFirst = random_.coin();
            adjust(stone, oneFirst ? one : other);
            adjust(stone, oneFirst ? other : one);
            space_.take(shapes_.of(stone));
        }
    }

    bool change(Rect& stone, Field field, int by) const {
        Rect changed = stone;
        changed.*field += by;
        if (std::max(changed.width, changed.height) > settings_.maxSize || !fits(changed))
            return false;
        stone = changed;
        return true;
    }

    void changeFully(Rect& stone, Field field, int by) const {
        while (change(stone, field, by)) {
        }
    }

    bool fits(const Rect& stone) const { return space_.fits(shapes_.of(stone)); }

    OpenPlaces placesFor(int size) const {
        return {space_, shapes_.of({0, 0, size, size}), settings_.buffer};
    }

    void lay(const Rect& stone, OpenPlaces& places) {
        stones_.push_back(stone);
        space_.take(shapes_.of(stone));
        places.closeAround(shapes_.of(stone));
    }

    FillSettings settings_;
    StoneShapes shapes_;
    FreeSpace space_;
    Random random_;
    std::vector<Rect> stones_;
};

} // namespace

std::vector<Rect> packStones(const Region& region, const FillSettings& settings, Seed seed) {
    return Packer(region, settings, seed).pack();
}

} // namespace mortar
