#pragma once

#include "libcore/planners/jigsaw/piece_board.h"
#include "libcore/planners/link_order.h"

namespace mortar {

/// Links that are laid in one go, and taken back in one go.
struct Run : LinkRun {
    /// The runs that start or end at a room of this one.
    std::vector<int> dependents;
    /// The run that lays the room that it starts from.
    int parent = none;
    /// The run that leads into the rooms that lie on cycles with its own: itself, unless it closes one.
    int group = 0;
    /// For the first run of a group: the group's rooms, and the runs that lead out of it.
    std::vector<int> specs;
    std::vector<int> branches;
    /// Its rooms, and all that hang from them.
    int weight = 1;
};

/// A recipe's runs, in the order in which they are laid. The first has no links, and lays the start or so
/// many rooms that stand already.
std::vector<Run> runsOf(const Recipe& recipe, int standing);

/// Gives each branch a range of directions to grow in, as wide as the branch is large, so that branches keep
/// out of each other's way.
class Sectors {
public:
    Sectors(const Recipe& recipe, const std::vector<Run>& runs)
        : recipe_(recipe), runs_(runs), sectors_(runs.size()) {}

    void reset(Random& random);
    /// The rooms of the group that it starts from must stand, as `pieceOfSpec` has them.
    Direction headingOf(int run, const PieceBoard& board, const std::vector<int>& pieceOfSpec);

private:
    /// In turns.
    struct Sector {
        float start = 0;
        float width = 1;
        /// Orders the branches of one room.
        float luck = 0;

        Direction middle() const { return Direction::ofTurns(start + width / 2); }
    };

    Direction centreOf(int group, const PieceBoard& board, const std::vector<int>& pieceOfSpec) const;
    void shareSectorOf(int group, const PieceBoard& board, const std::vector<int>& pieceOfSpec);

    const Recipe& recipe_;
    const std::vector<Run>& runs_;
    std::vector<std::pair<float, int>> order_;
    std::vector<Sector> sectors_;
};

} // namespace mortar
