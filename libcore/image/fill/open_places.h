#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/free_space.h"

namespace mortar {

/// The places that one round of placing has yet to try: the top lefts at which the smallest stone fits.
/// Each is handed out once, so a round ends when places run out and needs no guess at when it has stalled.
class OpenPlaces {
public:
    OpenPlaces(const FreeSpace& space, int side, int buffer);

    std::optional<Point> takeAnywhere(Random& random);
    /// A random place near a stone of this round or, when there is none, the first place that is left.
    std::optional<Point> takeNearStones(Random& random);
    std::optional<Point> takeFirst();

    /// Drops most of the places that a new stone rules out. The fit test catches the rest.
    void closeAround(const Shape& stone);
    /// Makes the places around a new stone count as near.
    void preferAround(const Shape& stone);

private:
    Shape smallest_;
    int buffer_;
    BitMask open_;
    /// The zones around this round's stones that may still have an open place, roughly oldest first.
    std::vector<Rect> zones_;
    /// No place before this one is open.
    Point first_;
};

} // namespace mortar
