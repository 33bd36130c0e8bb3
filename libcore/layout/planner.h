#pragma once

#include "libcore/base/error.h"
#include "libcore/base/text/keywords.h"
#include "libcore/model/layout_problem.h"
#include "libcore/model/room_template.h"

#include <climits>
#include <memory>

namespace mortar {

/// Why a room cannot go in a place. "The other room" is the probe's `blockedBy`. The restart planner knows
/// only the first.
enum class Obstacle : std::uint8_t {
    Overlap,
    /// The other room would be left with fewer free sockets than it still needs doors.
    WallsIn,
    /// The new room would itself have fewer free sockets than it still needs doors.
    NoWayOn,
    /// The cycle could not be closed from here to the other room, which may be on another floor.
    OutOfReach,
    /// The layout would no longer fit in the problem's box.
    Outside,
    // Only the socket placer gives the rest.
    /// Nothing in the pool mates the socket, or leads on from it to the link's end.
    NoSocket,
    /// An unused socket would have no space for a cap.
    NoCap,
    Quota,
    /// It is the same prefab as the other room.
    Repeat,
    /// No corridor finds a way past the other room.
    NoRoute,
    /// A corridor would be longer or shorter than its link allows.
    Length,
};

template <>
struct Keywords<Obstacle> {
    static constexpr std::array<std::string_view, 11> all{"overlap", "walls-in",  "no-way-on", "out-of-reach",
                                                          "outside", "no-socket", "no-cap",    "quota",
                                                          "repeat",  "no-route",  "length"};
};

/// One place that was tried for a room. The room that it was to be joined to is called its anchor.
struct Probe {
    /// The side of the anchor that the door would be on.
    Side side = Side::Top;
    Rect box;
    /// The other room, or one of them; `none` if the probe fits.
    int blockedBy = none;
    Obstacle obstacle = Obstacle::Overlap;
    /// What was tried, if it was a prefab.
    Orientation orientation;
    PrefabId prefab;
    /// For `OutOfReach`, the cells by which the cycle would miss, or 0 if its ends do not face each other.
    /// For `Quota`, a position in the problem's quotas. For `Length`, the tiles that it would take.
    int amount = 0;
    int floor = 0;

    bool operator==(const Probe&) const = default;
};

/// Whether the probe fails because its cycle would not line up with a room on another floor.
inline bool missesStairs(const Layout& layout, const Probe& probe) {
    return probe.obstacle == Obstacle::OutOfReach && probe.blockedBy != none &&
           layout.rooms[probe.blockedBy].floor != probe.floor;
}

/// All rooms in the way of a probe, the nearest to its anchor first.
std::vector<int> blockersOf(const Layout& layout, int anchor, const Probe& probe);

/// The sockets between which the socket placer was working.
struct OpenEnd {
    /// The anchor's socket, and the one that the chain must come back to if it closes a cycle.
    Socket socket;

    std::optional<Socket> goal;
    int floor = 0;
    int floorOfGoal = 0;
    /// If a corridor was to be routed and none was found: the tiles that the search got to, on their floor.
    std::vector<Rect> reached;
    int floorOfSearch = 0;
};

/// A planner's work after some steps: all of it, for an attempt, or a part, for a replay. A step is one probe
/// of the restart planner, or all the probes that the backtracker makes for one room.
struct PlannerState {
    Layout layout;
    int steps = 0;
    /// Whether the planner has given up, because a room found no place. Users see the same word.
    bool cornered = false;

    // These describe the latest step, if there was one.
    /// The room that was being placed, and the room that it was to be placed against.
    Room room;
    int anchor = none;
    /// The probes that were made for this room, in order.
    std::vector<Probe> probes;
    std::optional<OpenEnd> openEnd;
    /// The rooms that are about to be taken back.
    std::vector<int> takenBack;

    /// In all steps so far.
    int roomsTakenBack = 0;

    bool hasPlacedRoom() const { return !probes.empty() && probes.back().blockedBy == none; }
    void move(Point by);
    void clear();
    /// Gives each floor its band of the plane. A planner leaves them on top of each other.
    /// `isLast` is false for an earlier step of a replay.
    void separateFloors(bool isLast);
};

/// Gives the rooms of a graph their templates and places. A graph room is one of `LevelGraph::rooms`, and is
/// known by its position there, its `spec`; the other rooms are fillers. The graph must have passed
/// `checkRecipe`. A planner keeps a reference to its problem, and serves one thread.
class Planner {
public:
    virtual ~Planner() = default;

    /// Makes one attempt, which depends only on `random`. It overwrites `state`, and pauses after the step
    /// `lastStep`. Throws `Stopped` on a stop.
    virtual void layOut(Random random, PlannerState& state, int lastStep, const StopToken& stop = {}) = 0;

    /// The caller promises to ask for exactly these attempts next, in order and to their end, and only to
    /// count them. The state of a cornered attempt may then be abridged: it has no probes and just one room,
    /// the most frequent blocker, and `anchor` is 0.
    virtual void planAhead(Seed /*seed*/, int /*first*/, int /*count*/) {}
    static constexpr int mostAhead = 64;

    /// For the cornered state that it has just made: every probe that it could have made for the last room.
    virtual std::vector<Probe> possibleProbes(const PlannerState& state) const = 0;
};

/// How long a step that fails takes, against one that only tries drawn pieces. Budgets of steps go by this.
inline std::int64_t workOfStep(const LevelGraph& graph) {
    return graph.hasCorridors() ? 10 : 1;
}

inline constexpr int toTheEnd = INT_MAX;

/// The planner that the problem asks for. The first rooms of the problem may be those of `kept`, which are
/// then the first of each layout, and are not moved. Their doors to each other are neither in the problem nor
/// in the layout.
std::unique_ptr<Planner> makePlanner(const LayoutProblem& problem, TemplateSet templates,
                                     const Layout& kept = {});

/// Places a graph chain by chain, and takes chains back when one finds no place, so it can close cycles. If
/// the problem asks for `restart`, it gives up at the first chain that fails.
std::unique_ptr<Planner> makeBacktracker(const LayoutProblem& problem, TemplateSet templates,
                                         const Layout& kept);

/// Places the rooms of a tree in the order of its links, each against its parent, and never takes one back.
std::unique_ptr<Planner> makeRestartPlanner(const LayoutProblem& problem, TemplateSet templates);

} // namespace mortar
