#pragma once

#include "libcore/layout/backtrack/sockets/moves.h"

#include <functional>

namespace mortar {

/// The cursors from which some pieces could get a chain to its goal, if nothing were in their way. It may
/// allow a cursor that cannot, but never refuses one that can.
class ReachTable {
public:
    explicit ReachTable(int ports) : byPort_(ports) {}

    /// `toGoal` runs from a cursor's cell to the goal's.
    bool allows(Port port, Point toGoal) const {
        const Offsets& offsets = byPort_[port];
        return (offsets.rows[toGoal.y & 63] >> (toGoal.x & 63) & 1U) != 0 && offsets.enclose(toGoal);
    }

    /// The distance in tiles to the nearest offset that it allows; 0 if it allows none for this port.
    int missOf(Port port, Point toGoal) const;
    /// An offset that it allows, if a few hundred random tries find one; otherwise any.
    Point drawOffset(Port port, Random& random) const;

private:
    friend class ReachTableCache;

    struct Offsets {
        /// A bit for each offset, modulo 64. So the table's size does not depend on that of the pieces.
        std::array<std::uint64_t, 64> rows{};
        /// The bounding octagon: how far the offsets go in each of eight directions.
        std::array<int, 8> bounds{nowhere, nowhere, nowhere, nowhere, nowhere, nowhere, nowhere, nowhere};

        bool empty() const { return bounds[0] == nowhere; }
        static std::array<int, 8> spansOf(Point p) {
            return {p.x, -p.x, p.y, -p.y, p.x + p.y, -p.x - p.y, p.x - p.y, p.y - p.x};
        }

        /// The same as a distance of 0 or less. Compilers vectorise that loop, which makes it slower.
        bool enclose(Point p) const {
            return p.x <= bounds[0] && -p.x <= bounds[1] && p.y <= bounds[2] && -p.y <= bounds[3] &&
                   p.x + p.y <= bounds[4] && -p.x - p.y <= bounds[5] && p.x - p.y <= bounds[6] &&
                   p.y - p.x <= bounds[7];
        }
        int distanceTo(Point p) const {
            const std::array<int, 8> spans = spansOf(p);
            int most = nowhere;
            for (std::size_t way = 0; way < spans.size(); ++way)
                most = std::max(most, spans[way] - bounds[way]);
            return most;
        }

        void add(const Offsets& other, Point by);
    };
    static constexpr int nowhere = -(1 << 29);

    std::vector<Offsets> byPort_;
    /// The most pieces that it stands for.
    int depth_ = 0;
};

/// Builds tables from a chain's end backwards, and keeps them. Null stands for a table of more pieces than
/// are worth tabulating, and allows anything.
class ReachTableCache {
public:
    ReachTableCache(const TemplateSet& templates, Moves& moves) : templates_(templates), moves_(moves) {}

    const ReachTable* arrivalAt(Port goal);
    /// The table for one piece of a pool, followed by what `rest` stands for.
    const ReachTable* through(int pool, const ReachTable* rest);
    const ReachTable* either(const ReachTable* one, const ReachTable* other);

    /// If the tables take much memory, it forgets them all and returns true.
    bool trim();

private:
    /// A pool or a port, and what comes after.
    using Key = std::tuple<int, const ReachTable*, const ReachTable*>;

    const ReachTable* remembered(const Key& key, const std::function<void(ReachTable&)>& fill);

    const TemplateSet& templates_;
    Moves& moves_;
    std::map<Key, ReachTable> known_;
};

} // namespace mortar
