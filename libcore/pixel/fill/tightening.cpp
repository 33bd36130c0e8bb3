#include "libcore/pixel/fill/tightening.h"

#include <string_view>

namespace mortar {
namespace {

/// The box with one side moved outward.
Rect pushed(Rect box, Side side, int by) {
    (isHorizontal(side) ? box.height : box.width) += by;
    box.x -= side == Side::Left ? by : 0;
    box.y -= side == Side::Top ? by : 0;
    return box;
}

class Tightener {
public:
    Tightener(std::vector<Rect>& stones, FreeSpace& space, const Region& region, const FillSettings& settings,
              Random& random)
        : stones_(stones), space_(space), margin_(space.surface().wraps ? 0 : settings.buffer),
          surface_{Rect::of(space.area().grown(margin_).size()), space.surface().wraps},
          buffer_(settings.buffer), smallest_(std::min(settings.minSize, settings.gapMinSize)),
          random_(random), reach_(surface_.box.size(), 1), owner_(surface_.box.size(), noStone) {
        const Point origin = space.area().grown(margin_).origin();
        forEachPoint(surface_.box, [&](Point p) {
            if (region.contains(p + origin)) {
                reach_[p] = 0;
                ++slack_;
            }
        });
        for (int index = 0; index < std::ssize(stones); ++index) {
            surface_.forEachPiece(reachOf(stones[index]),
                                  [this](Point start, int length) { addReach<1>(start, length); });
            setOwner(stones[index], index);
        }
    }

    /// Makes about `tries` tries, spread evenly over the slack and in reading order, which suits the cache.
    /// A try is kept even if it adds up to `tolerated` slack pixels.
    void pass(std::int64_t tries, int tolerated) {
        const double chance =
            static_cast<double>(tries) / static_cast<double>(std::max<std::int64_t>(slack_, 1));
        for (int y = 0; y < reach_.height(); ++y) {
            const std::string_view row(reinterpret_cast<const char*>(reach_.row(y).data()), reach_.width());
            for (std::size_t x = 0; (x = row.find('\0', x)) != std::string_view::npos; ++x)
                if (random_.chance(chance))
                    tryAt({static_cast<int>(x), y}, tolerated);
        }
    }

private:
    static constexpr int noStone = -1;

    struct Neighbour {
        int index = noStone;
        Rect box;
    };

    void tryAt(Point spot, int tolerated) {
        findNeighbours(spot);
        for (Neighbour& neighbour : neighbours_)
            loosen(neighbour.box);
        for (std::size_t count = neighbours_.size(); count > 0; --count) {
            std::swap(neighbours_[random_.below(static_cast<int>(count))], neighbours_[count - 1]);
            regrow(neighbours_[count - 1].box);
        }
        std::erase_if(neighbours_, [this](const Neighbour& neighbour) {
            return neighbour.box == stones_[neighbour.index];
        });

        const std::int64_t slackBefore = slack_;
        for (const Neighbour& neighbour : neighbours_)
            moveReach(stones_[neighbour.index], neighbour.box);
        if (slack_ <= slackBefore + tolerated)
            keep();
        else
            takeBack();
    }

    void findNeighbours(Point spot) {
        neighbours_.clear();
        // Beyond the buffer a stone lies somewhere on a ring of a few pixels; sampling that finds it.
        const int radius = buffer_ + random_.between(2, 3);
        const int stride = std::max(1, radius / 2);
        for (int dy = -radius; dy <= radius; dy += stride) {
            for (int dx = -radius; dx <= radius; dx += stride) {
                const std::optional<Point> p = surface_.place(spot + Point{dx, dy});
                const int index = p ? owner_[*p] : noStone;
                if (index != noStone &&
                    std::none_of(neighbours_.begin(), neighbours_.end(),
                                 [index](const Neighbour& known) { return known.index == index; }))
                    neighbours_.push_back({index, stones_[index]});
            }
        }
    }

    /// Draws one side back and, half of the time, lets the opposite one follow.
    void loosen(Rect& box) {
        const Side side = random_.pick(allSides);
        const int length = isHorizontal(side) ? box.height : box.width;
        space_.giveBack(box);
        change(box, pushed(box, side, -std::min(random_.between(1, 3), length - smallest_)));
        if (random_.coin())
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

    /// A smaller stone has sharper corners, so even shrinking needs the fit test.
    bool change(Rect& box, const Rect& changed) const {
        const bool fits = space_.fits(changed);
        box = fits ? changed : box;
        return fits;
    }

    void keep() {
        for (const Neighbour& neighbour : neighbours_)
            setOwner(stones_[neighbour.index], noStone);
        for (const Neighbour& neighbour : neighbours_)
            setOwner(stones_[neighbour.index] = neighbour.box, neighbour.index);
    }

    void takeBack() {
        for (const Neighbour& neighbour : neighbours_) {
            space_.giveBack(neighbour.box);
            moveReach(neighbour.box, stones_[neighbour.index]);
        }
        for (const Neighbour& neighbour : neighbours_)
            space_.take(stones_[neighbour.index]);
    }

    Rect onGrids(const Rect& stone) const { return stone.moved({margin_, margin_}); }

    Shape reachOf(const Rect& stone) const {
        return {onGrids(stone).grown(buffer_), space_.shapeOf(stone).corner};
    }

    template <int By>
    void addReach(Point start, int length) {
        int crossed = 0;
        for (std::uint8_t& count : std::span(&reach_[start], length)) {
            crossed += count == (By > 0 ? 0 : 1) ? 1 : 0;
            count = static_cast<std::uint8_t>(count + By);
        }
        slack_ -= std::int64_t{By} * crossed;
    }

    /// A stone changes by a pixel or two at its sides, so this touches only the ends of rows.
    void moveReach(const Rect& from, const Rect& to) {
        const Shape before = reachOf(from);
        const Shape after = reachOf(to);
        const Rect both = before.box.united(after.box);
        for (int y = both.y; y < both.bottom(); ++y) {
            const auto endsOf = [&](const Shape& shape) {
                if (y < shape.box.y || y >= shape.box.bottom())
                    return std::pair(both.x, both.x);
                const int inset = shape.inset(y - shape.box.y);
                return std::pair(shape.box.x + inset, shape.box.right() - inset);
            };
            const std::pair<int, int> old = endsOf(before);
            const std::pair<int, int> now = endsOf(after);
            addReachBeyond<1>(y, now, old);
            addReachBeyond<-1>(y, old, now);
        }
    }

    /// Over the part of one stretch of a row that is not in the other.
    template <int By>
    void addReachBeyond(int y, std::pair<int, int> stretch, std::pair<int, int> other) {
        const auto add = [this, y](int left, int right) {
            if (left < right)
                surface_.forEachPiece({left, y}, right - left,
                                      [this](Point start, int length) { addReach<By>(start, length); });
        };
        add(stretch.first, std::min(stretch.second, other.first));
        add(std::max(stretch.first, other.second), stretch.second);
    }

    void setOwner(const Rect& stone, int index) {
        surface_.forEachPiece(space_.shapeOf(onGrids(stone)),
                              [&](Point start, int length) { std::fill_n(&owner_[start], length, index); });
    }

    std::vector<Rect>& stones_;
    FreeSpace& space_;
    /// The grids reach this far beyond where stones may lie, since slack in the edge buffer counts too.
    int margin_;
    Surface surface_;
    int buffer_;
    int smallest_;
    Random& random_;
    /// How many stones have each pixel within their buffer; one more outside the region. Slack is where it is
    /// 0.
    Grid<std::uint8_t> reach_;
    Grid<int> owner_;
    std::int64_t slack_ = 0;
    std::vector<Neighbour> neighbours_;
};

} // namespace

void tighten(std::vector<Rect>& stones, FreeSpace& space, const Region& region, const FillSettings& settings,
             Random& random, const std::stop_token& stop) {
    constexpr int triesForEachStone = 64;
    // Early passes accept a little more slack, which lets stones out of jams that no single gain would.
    constexpr int firstTolerance = 5;
    Tightener tightener(stones, space, region, settings, random);
    for (int pass = 0; pass < triesForEachStone && !stop.stop_requested(); ++pass)
        tightener.pass(std::ssize(stones),
                       firstTolerance * (triesForEachStone - 1 - pass) / triesForEachStone);
}

} // namespace mortar
