#pragma once

#include "libcore/base/random.h"
#include "libcore/dungeon/occupancy.h"
#include "libcore/dungeon/recipe.h"

namespace mortar {

/// The room that planning stopped at.
struct Unplaced {
    /// Its box is at 0, 0.
    Room room;
    int anchor = none;
    /// The sides of the anchor that it was allowed on.
    Sides sides;
    /// How many probes it had. They are the last of the plan's.
    int probes = 0;
};

/// Every distinct box in which the room would touch its anchor with a door between them.
std::vector<Rect> placesOf(const Unplaced& unplaced, const Plan& plan);

/// Places rooms in the order of the recipe's links, each against the room before it, and never takes one
/// back. It keeps a reference to the recipe.
class RestartPlanner {
public:
    explicit RestartPlanner(const Recipe& recipe);

    /// Replaces `plan`, using its memory again. Returns the room for which every probe failed, if there is
    /// one.
    std::optional<Unplaced> layOut(Random random, Plan& plan);

private:
    /// A link, and the end that it is laid from: backwards if only its `to` has been placed by then.
    struct Step {
        int link = none;
        bool backwards = false;
    };

    /// What the door to the next room must be like.
    struct Exit {
        int anchor = none;
        Sides sides = everySide;
        bool backwards = false;
        bool locked = false;
    };

    std::optional<Unplaced> layLink(Step step, Random& random, Plan& plan);
    Room drawRoom(int spec, int link, Random& random) const;
    bool attach(const Room& room, const Exit& exit, Random& random, Plan& plan);
    void addRoom(const Room& room, Plan& plan);

    const Recipe& recipe_;
    std::vector<Step> steps_;
    std::vector<int> roomOfSpec_;
    Occupancy occupancy_;
};

} // namespace mortar
