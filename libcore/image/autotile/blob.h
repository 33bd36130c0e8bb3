#pragma once

#include "libcore/base/geometry/geometry.h"

namespace mortar {

/// Which of a tile's eight neighbours it joins: one of the 47 tiles of a "blob" autotile set.
/// A diagonal neighbour counts only if both straight neighbours beside it do.
class Blob {
public:
    static constexpr int count = 47;

    static Blob numbered(int number);
    /// With a bit for each of `eightSteps`, from the lowest.
    explicit Blob(unsigned bits);

    bool operator==(const Blob&) const = default;

    /// `joins` is asked about each of `eightSteps`.
    template <typename Joins>
    static Blob where(Joins joins) {
        unsigned bits = 0;
        for (unsigned bit = 0; bit < eightSteps.size(); ++bit)
            bits |= joins(eightSteps[bit]) ? 1U << bit : 0U;
        return Blob(bits);
    }

    /// 0 to 46.
    int number() const;
    /// `offset` is one of `eightSteps`, or 0, 0 for the tile itself.
    bool joins(Point offset) const {
        // The bit of each neighbour, row by row. The built-in art asks millions of times.
        static constexpr std::array<unsigned, 9> masks = [] {
            std::array<unsigned, 9> all{};
            for (std::size_t bit = 0; bit < eightSteps.size(); ++bit)
                all[3 * eightSteps[bit].y + eightSteps[bit].x + 4] = 1U << bit;
            return all;
        }();
        const unsigned mask = masks[3 * offset.y + offset.x + 4];
        return (bits_ & mask) == mask;
    }
    /// Whether a pixel of this tile, or of the tiles around it, belongs to the joined mass.
    bool holdsPixel(Point pixel, int tileSize) const;

    /// At how many of the neighbours.
    int differencesFrom(Blob other) const { return std::popcount(bits_ ^ other.bits_); }

private:
    unsigned bits_;
};

} // namespace mortar
