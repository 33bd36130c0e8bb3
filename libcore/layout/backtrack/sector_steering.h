#pragma once

#include "libcore/base/random.h"
#include "libcore/layout/backtrack/direction.h"
#include "libcore/layout/backtrack/chains.h"

#include <functional>
#include <span>

namespace mortar {

/// Where a branch is to grow. Each has a wedge round a pole to itself, as wide as the branch is large. One
/// that would crowd its wedge hurries outward, and a long one sweeps it from side to side, in lanes.
struct Sector {
    /// The start or, for a branch that is most of the layout, a fork further on.
    Direction pole;
    /// In turns. A twig has no wedge, and so no width.
    float start = 0;
    float width = 1;
    /// The middle of the wedge, or the way that a twig goes.
    Direction course;
    float drift = 0;
    /// The cells that the branch is yet to take, and the length of its way to the next large fork.
    float area = 0;
    float stem = 0;
    /// How much its heading counts; and the chances that a link takes its most fillers, or its fewest.
    float pull = 0;
    float stretch = 0;
    float thrift = 0;
    bool folds = false;
    /// The lane's distance from the pole, 1 or -1 for the way along it, and the share of the wedge at which
    /// it turns back.
    float lane = 0;
    float sweep = 1;
    float turn = 1;
};

class SectorSteering {
public:
    /// The mean number of cells that rooms take.
    struct Areas {
        std::vector<float> ofSpec;
        float ofFiller = 1;
    };

    /// `boxOf` gives the place of one of the recipe's rooms that stands. So many of the first stand from the
    /// start.
    SectorSteering(const Recipe& recipe, const std::vector<Run>& runs, const Areas& areas,
                   std::function<Rect(int)> boxOf, int standing);

    /// The first run must stand.
    void reset(Random& random);
    /// For a run that closes a cycle it is that of its group. `strain` says how often the run has been tried
    /// before.
    Sector setOut(int run, int strain, Random& random);
    /// For the next room, of about unit length. The bearing moves on by so many rooms.
    Direction steer(Sector& bearing, const Rect& anchor, float rooms, Random& random) const;
    /// Its branches go on from there.
    void arrive(int run, const Sector& bearing) { arrived_[run] = bearing; }

private:
    /// Of a run that closes no cycle, with all that hangs from it.
    struct Load {
        float area = 0;
        float rooms = 0;
        /// The sum over those rooms of the ways there.
        float ways = 0;
        float stem = 0;
        /// Its own, up to its branches; and how densely the corridors would lie further out, if all ran
        /// straight from the start.
        float length = 0;
        float crowding = 0;
        /// Too small beside the largest branch of its group to need a wedge.
        bool isTwig = false;
        /// Orders the branches of one room.
        float luck = 0;
    };

    void weigh(int run, const Areas& areas);
    void measureCrowding();
    Direction centreOf(std::span<const int> specs) const;
    bool forks(const Run& group) const;
    /// From the pole, on a plane that is stretched so that the recipe's box is a square.
    Direction placeOf(const Rect& box, const Sector& bearing) const;
    Direction startOf(int run, const Sector& bearing) const {
        return placeOf(boxOf_(runs_[run].steps[0].start(recipe_)), bearing);
    }
    void shareWedge(int run, Sector& bearing) const;
    Direction sweep(Sector& bearing, Direction place, Random& random) const;

    const Recipe& recipe_;
    const std::vector<Run>& runs_;
    std::function<Rect(int)> boxOf_;
    int standing_;
    std::vector<Load> loads_;
    /// The cells of a mean room, and how far a filler takes a chain.
    float cells_;
    float stride_;
    /// The cells that the layout spreads over for each that it takes, the radius which that gives it, and the
    /// width of a lane.
    float slack_;
    float radius_ = 0;
    float laneWidth_ = 0;
    float thrift_ = 0;
    float aspect_ = 1;
    /// In turns: how far this attempt's branches stray from leading straight away from the rooms that stand.
    float stray_ = 0;

    std::vector<Sector> arrived_;
};

} // namespace mortar
