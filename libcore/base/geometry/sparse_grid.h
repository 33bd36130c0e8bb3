#pragma once

#include "libcore/base/geometry/grid.h"

namespace mortar {

/// An endless grid that is blank but for some places. It takes memory only for the pages that were written
/// to. A page is a square whose side is 2 to the power of `PageBits`.
template <typename T, int PageBits = 5>
class SparseGrid {
public:
    SparseGrid() : SparseGrid(T{}) {}
    explicit SparseGrid(T blank) : cells_(pageCells, blank) {}

    T operator[](Point p) const {
        return cells_[pages_.valueOr(pageOf(p), blankPage) * pageCells + within(p)];
    }

    /// Calls `visit(place, value)` for each place of `area` that is not blank, row by row.
    template <typename Visit>
    void forEachSet(const Rect& area, Visit visit) const {
        const T blank = cells_[0];
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right();) {
                const int end = std::min(area.right(), (x | ((1 << PageBits) - 1)) + 1);
                const std::size_t page = pages_.valueOr(pageOf({x, y}), blankPage);
                const T* cell = &cells_[page * pageCells + within({x, y})];
                for (; page != blankPage && x < end; ++x, ++cell)
                    if (*cell != blank)
                        visit(Point{x, y}, *cell);
                x = end;
            }
        }
    }

    void set(Point p, T value) {
        std::size_t page = pages_.valueOr(pageOf(p), blankPage);
        if (page == blankPage) [[unlikely]]
            page = addPage(p);
        cells_[page * pageCells + within(p)] = value;
    }
    void fill(const Rect& area, T value) {
        forEachPoint(area, [&](Point p) { set(p, value); });
    }
    /// Keeps its memory for what comes next.
    void clear() {
        cells_.resize(pageCells);
        pages_.fill(pages_.bounds(), blankPage);
    }

private:
    static constexpr std::size_t pageCells = 1U << (2 * PageBits);
    static constexpr std::uint32_t blankPage = 0;

    Point pageOf(Point p) const { return Point{p.x >> PageBits, p.y >> PageBits} - firstPage_; }
    static std::size_t within(Point p) {
        constexpr unsigned last = (1U << PageBits) - 1;
        return (p.y & last) << PageBits | (p.x & last);
    }

    std::size_t addPage(Point p) {
        if (!pages_.bounds().contains(pageOf(p))) {
            // With space to spare, so that a growing layout is not copied at every page.
            const Rect wanted = pages_.bounds().united(cellAt(pageOf(p)));
            const Point spare{wanted.width / 4 + 1, wanted.height / 4 + 1};
            Grid<std::uint32_t> larger({wanted.width + 2 * spare.x, wanted.height + 2 * spare.y});
            larger.paste(pages_, spare - wanted.origin());
            pages_ = std::move(larger);
            firstPage_ = firstPage_ + wanted.origin() - spare;
        }
        std::array<T, pageCells> blank;
        std::copy_n(cells_.begin(), pageCells, blank.begin());
        cells_.insert(cells_.end(), blank.begin(), blank.end());
        return pages_[pageOf(p)] = static_cast<std::uint32_t>(cells_.size() / pageCells - 1);
    }

    /// Page after page. The first stays blank.
    std::vector<T> cells_;
    Grid<std::uint32_t> pages_;
    Point firstPage_;
};

} // namespace mortar
