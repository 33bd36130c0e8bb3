#pragma once

#include "libcore/layout/backtrack/branch_sizes.h"
#include "libcore/layout/backtrack/direction.h"
#include "libcore/model/layout_problem.h"

#include <functional>
#include <map>

namespace mortar {

/// The area over which the rooms of one floor are to spread.
struct Disc {
    /// The cells that it has for each cell that the rooms take.
    float areaFactor = 0;
    float radius = 0;
    /// The distance between two arcs of a zigzag.
    float arcSpacing = 0;
    /// The least chance that a link takes its fewest fillers.
    float compactness = 0;
    /// The factor by which it is stretched across, and squeezed down.
    float aspect = 1;
    /// Whether a box leaves it less space than usual.
    bool isCramped = false;
    /// Whether it is a floor behind stairs that has only a few rooms.
    bool isSmallFloor = false;
};

/// The wedge of the plane in which one branch is to grow, and how it is to grow there. Angles are in turns,
/// so that a full circle is 1. Lengths are in cells.
struct Sector {
    /// The tip of the wedge: the start or, for a branch that is most of the layout, a fork further on.
    Direction apex;
    float startAngle = 0;
    /// 0 for a small branch, which has no wedge.
    float width = 1;
    /// The middle of the wedge, or the way that a small branch goes.
    Direction axis;
    /// A random walk around 0, which makes corridors wind.
    float drift = 0;
    // What is left of the branch's `BranchSize`.
    float area = 0;
    float lengthToFork = 0;

    /// The weight of the heading in the score of a place, from 0 to 15. Only the grid placer uses it.
    float pull = 0;
    // The chances that a link takes as many fillers as it may, or as few.
    float mostFillersChance = 0;
    float leastFillersChance = 0;

    /// Whether it stays over or under the start, and ignores its wedge.
    bool staysAtCentre = false;

    /// Whether the branch crosses its wedge from side to side in arcs, as a plough does, instead of running
    /// out.
    bool zigzags = false;
    float arcRadius = 0;
    /// 1 while it follows the arc clockwise, and otherwise -1.
    float arcDirection = 1;
    /// The share of the way to the wedge's edge at which it turns back.
    float turningPoint = 1;

    const Disc* disc = nullptr;
};

/// Tells each chain in which direction to grow. It keeps references to the problem and the chains.
class SectorSteering {
public:
    /// `boxOf` gives the box of one of the graph's rooms that is placed.
    SectorSteering(const LayoutProblem& problem, const std::vector<Chain>& chains,
                   const TemplateSet& templates, std::function<Rect(int)> boxOf);

    /// Whenever chain 0 has been placed.
    void reset(Random& random);
    /// For a try at a chain that has been tried `retries` times before. A chain that closes a cycle gets the
    /// sector of its group.
    Sector sectorOf(int chain, int retries, Random& random) const;
    /// The heading, of unit length, for the next room after the one at `anchor`. The sector moves on by so
    /// many rooms.
    Direction steer(Sector& sector, const Rect& anchor, float rooms, Random& random) const;
    /// The sector as it is at the end of a chain, from where that chain's branches go on.
    void noteEnd(int chain, const Sector& sector) { endOf_[chain] = sector; }

private:
    Direction centreOf(std::span<const int> specs) const;
    /// From the sector's apex, on a plane that is scaled so that the problem's box is a square.
    static Direction offsetOf(const Rect& box, const Sector& sector);
    Direction startOf(int chain, const Sector& sector) const {
        return offsetOf(boxOf_(chains_[chain].links[0].start(problem_)), sector);
    }
    Disc discFor(const BranchSize& size, std::optional<Size> box) const;
    /// The sector from which the chains at the rooms of a group go on.
    Sector sectorAfter(int group) const;
    Direction towardsCentre(int spec, float tieBreak) const;
    bool movesApex(int group, const Sector& sector) const;
    void takeShare(int chain, Sector& sector) const;
    void chooseGrowth(Sector& sector, const BranchSize& size, float distance, float retries) const;
    Direction zigzag(Sector& sector, Direction position, Random& random) const;

    const LayoutProblem& problem_;
    const std::vector<Chain>& chains_;
    std::function<Rect(int)> boxOf_;
    int keptRooms_;
    std::vector<BranchSize> sizes_;
    // The area and the side of an average room.
    float roomArea_;
    float stride_;
    /// For chain 0, and for each bridge that leads to another floor.
    std::map<int, Disc> discs_;

    // Drawn for each attempt.
    /// For each chain, from -1 to 1. It orders the branches of one room.
    std::vector<float> order_;
    /// The angle by which branches deviate from leading straight away from the kept rooms.
    float deviation_ = 0;
    std::vector<Sector> endOf_;
};

} // namespace mortar
