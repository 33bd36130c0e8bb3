#pragma once

#include "libcore/base/geometry/geometry.h"

#include <span>
#include <vector>

namespace mortar {

/// A rectangle of values, stored row by row.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{})
        : size_(size), cells_(static_cast<std::size_t>(size.area()), value) {}

    /// `cells` must fill it.
    Grid(std::vector<T> cells, Size size) : size_(size), cells_(std::move(cells)) {}

    bool operator==(const Grid&) const = default;
    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rect bounds() const { return Rect::of(size_); }

    T& operator[](Point p) { return cells_[indexOf(p)]; }
    const T& operator[](Point p) const { return cells_[indexOf(p)]; }
    T valueOr(Point p, T outside) const {
        // A negative coordinate is a very large one, unsigned.
        const bool isInside = static_cast<unsigned>(p.x) < static_cast<unsigned>(size_.width) &&
                              static_cast<unsigned>(p.y) < static_cast<unsigned>(size_.height);
        return isInside ? (*this)[p] : outside;
    }

    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }
    std::span<T> row(int y) { return cells().subspan(indexOf({0, y}), size_.width); }
    std::span<const T> row(int y) const { return cells().subspan(indexOf({0, y}), size_.width); }

    /// Sets the part of `area` that lies on the grid.
    void fill(const Rect& area, const T& value) {
        const Rect inside = area.intersected(bounds());
        for (int y = inside.y; y < inside.bottom(); ++y)
            std::fill_n(row(y).begin() + inside.x, inside.width, value);
    }

    /// `area` must lie on the grid.
    Grid copy(const Rect& area) const {
        Grid part(area.size());
        for (int y = 0; y < area.height; ++y)
            std::copy_n(row(area.y + y).begin() + area.x, area.width, part.row(y).begin());
        return part;
    }

    /// `part` must fit on the grid at `origin`.
    void paste(const Grid& part, Point origin) {
        for (int y = 0; y < part.height(); ++y)
            std::copy_n(part.row(y).begin(), part.width(), row(origin.y + y).begin() + origin.x);
    }

    /// To the right and downward, as far as it takes to hold `area`.
    void growToHold(const Rect& area) {
        if (bounds().contains(area))
            return;
        Grid larger(bounds().united(area).size());
        larger.paste(*this, {});
        *this = std::move(larger);
    }

private:
    std::size_t indexOf(Point p) const { return static_cast<std::size_t>(p.y) * size_.width + p.x; }

    Size size_;
    std::vector<T> cells_;
};

} // namespace mortar
