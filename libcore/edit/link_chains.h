#pragma once

#include "libcore/model/layout.h"

#include <algorithm>

namespace mortar {

/// The doors of a layout by the recipe's links, however unfinished or changed the layout is.
struct LinkChains {
    /// Positions in `doors`, in the link's direction.
    struct Chain {
        /// Those that lead on from its first room and, if they stop short, those that lead into its last.
        std::vector<int> head;
        std::vector<int> tail;
        bool isWhole = false;
    };

    LinkChains(const Layout& layout);

    bool isLoose(int door) const { return door >= firstLoose; }
    /// Whether it is whole, and has no loose door.
    bool joins(const Chain& chain) const {
        return chain.isWhole && *std::ranges::max_element(chain.head) < firstLoose;
    }

    /// The layout's, and then its loose ones.
    std::vector<Door> doors;
    int firstLoose = 0;
    /// For each door, whether a chain has it.
    std::vector<bool> isChained;
    std::vector<Chain> ofLink;
    /// `none` for a room that the layout lacks.
    std::vector<int> roomOfSpec;
};

} // namespace mortar
