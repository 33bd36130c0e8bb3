#pragma once

#include "libcore/base/random.h"
#include "libcore/layout/backtrack/direction.h"
#include "libcore/layout/backtrack/grid/grid_board.h"

namespace mortar {

/// Hands out the ways to place a room against its anchor: the best of the anchor's sockets first, and at each
/// socket the best template first.
class PlaceRanking {
public:
    /// What makes a place good.
    struct Preferences {
        /// The longer this vector is, the more it matters.
        Direction heading;
        float noise = 0;
        /// From 0 to 1: how much small fillers are wanted.
        float compactness = 0;
        /// For rooms that lie flush with each other, as in a lattice.
        bool isTight = false;
    };

    explicit PlaceRanking(const GridBoard& board) : board_(board) {}

    void begin(const PendingDoor& door, const TemplatePool& pool, const Preferences& preferences,
               Random& random);
    /// Null when there is none left. It is valid until the next call.
    const Placement* next(Random& random);
    /// Appends a failed probe for each of the anchor's sockets that another room covers.
    void listCovered(std::vector<Probe>& probes) const;

private:
    template <typename Item>
    struct Scored {
        Item item;
        float score = 0;
    };

    void scoreSizes(int doors, Random& random);
    void listPlaces(const Socket& exit, Random& random);
    void listPlacesOnOtherFloor(Random& random);

    const GridBoard& board_;
    PendingDoor door_;
    const TemplatePool* pool_ = nullptr;
    Preferences preferences_;
    std::array<float, RoomTemplate::sizeClasses> sizeBonus_{};
    std::vector<Scored<const Socket*>> exits_;
    std::vector<Scored<Placement>> places_;
    Placement latest_;
};

} // namespace mortar
