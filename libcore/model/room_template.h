#pragma once

#include "libcore/base/random.h"
#include "libcore/base/range.h"
#include "libcore/model/layout.h"
#include "libcore/model/socket.h"

#include <deque>
#include <functional>
#include <span>

namespace mortar {

/// A class of sockets: those of one width and kind that face one way. Ports are numbered from 0, four for
/// each width and kind, so that whether two sockets can make a door is one comparison.
using Port = int;
/// For each port, whether it is in the set.
using Ports = std::vector<bool>;

/// A template's openings are its sockets, numbered from 0, and its places for stairs, numbered from this.
inline constexpr int firstStairs = 32;
constexpr bool isStairs(int opening) {
    return opening >= firstStairs;
}
/// A set of sockets has no bit for stairs.
constexpr std::uint32_t bitOfSocket(int opening) {
    return isStairs(opening) ? 0 : 1U << opening;
}

constexpr Port mateOf(Port port) {
    return port ^ 2;
}

constexpr Side sideOf(Port port) {
    return static_cast<Side>(port & 3);
}

/// The fewest cells that would join two boxes.
inline int cellsBetween(const Rect& one, const Rect& other) {
    return std::max({0, other.x - one.right() + 1, one.x - other.right() + 1}) +
           std::max({0, other.y - one.bottom() + 1, one.y - other.bottom() + 1}) - 1;
}

/// What some sockets of a template are used for. Each is a bit mask, by their positions in the template.
struct DoorRoles {
    /// Those by which a player comes in, and those by which a player leaves.
    std::uint32_t enters = 0;
    std::uint32_t leaves = 0;
    /// Those that lie towards their link's `from`. It matters in a filler that asks for an ability from one
    /// side.
    std::uint32_t fronts = 0;

    /// Of one socket that has a door of a link.
    static DoorRoles of(int socket, const Gate& gate, bool liesTowardsFrom) {
        const std::uint32_t bit = bitOfSocket(socket);
        const std::uint32_t against = gate.isDrop() ? 0 : bit;
        return liesTowardsFrom ? DoorRoles{bit, against, bit} : DoorRoles{against, bit};
    }

    std::uint32_t sockets() const { return enters | leaves; }
    DoorRoles operator|(const DoorRoles& other) const {
        return {enters | other.enters, leaves | other.leaves, fronts | other.fronts};
    }
    DoorRoles within(std::uint32_t kept) const { return {enters & kept, leaves & kept, fronts & kept}; }
    bool covers(const DoorRoles& other) const {
        return ((other.enters & ~enters) | (other.leaves & ~leaves) | (other.fronts & ~fronts)) == 0;
    }
};

/// All that a planner knows of a room: the cells that it takes, its sockets, and which of those lead to
/// which. Its top left is at 0, 0.
struct RoomTemplate {
    static constexpr int sizeClasses = 4;
    /// How a filler next to its link's stairs is passed. Such a filler has one door and the stairs.
    enum class Landing : std::uint8_t { No, ToStairs, FromStairs };

    RoomTemplate(Room prototype, std::vector<Rect> boxes, std::vector<Socket> doors);

    /// What a layout gets for it. Its box is the one around `footprint`.
    Room room;
    /// Other rooms may lie in what these boxes leave of the room's box.
    std::vector<Rect> footprint;
    /// In the order of `Side`; and the port of each, once the template is in a set.
    std::vector<Socket> sockets;
    std::vector<Port> ports;
    /// How likely it is among the others of a pool. The orientations of one prefab share its weight.
    float weight = 1;
    /// From 0 for the smallest of a pool, or `none` if size is nothing to choose by.
    int sizeClass = none;
    /// The quotas that it counts for.
    std::vector<int> quotas;
    /// The open tiles that its sockets lead to.
    int floor = 0;
    /// False if walls divide its drawing, and it stands for only one part of that.
    bool isWhole = true;
    /// The choices of sockets with which it can be played. Without any, a player can walk between any two of
    /// its sockets.
    std::vector<DoorRoles> doorChoices;
    /// For the socket placer: the cells where it may have stairs. On a grid, any open cell may.
    std::vector<Point> stairs;
    Landing landing = Landing::No;

    Size size() const { return room.box.size(); }
    int socketCount() const { return sizeOf(sockets); }
    std::vector<int> openings() const;
    Point cellOf(int opening) const {
        return isStairs(opening) ? stairs[opening - firstStairs] : sockets[opening].cell;
    }
    Socket socketAt(int opening) const {
        return isStairs(opening) ? Socket{.cell = cellOf(opening), .isStairs = true} : sockets[opening];
    }
    /// The cell that the next room's opening would have.
    Point cellBeyond(int opening) const {
        return cellOf(opening) + (isStairs(opening) ? Point() : stepTowards(sockets[opening].side));
    }
    /// Whether some choice has these doors.
    bool allows(const DoorRoles& doors) const {
        return doorChoices.empty() || std::ranges::any_of(doorChoices, [&doors](const DoorRoles& choice) {
                   return choice.covers(doors);
               });
    }
    /// Whether a chain may enter it by one opening and leave by the other, with some choice of doors.
    bool joins(int entry, int exit) const;
    int socketsOn(Sides sides) const;
    Room roomAt(Point origin, int spec, int link) const;

    std::span<const Socket> on(Side side) const {
        const auto index = static_cast<std::size_t>(side);
        return {sockets.data() + firstOnSide_[index], sockets.data() + firstOnSide_[index + 1]};
    }

private:
    std::array<int, allSides.size() + 1> firstOnSide_{};
};

/// The templates that one room may have.
struct TemplatePool {
    std::vector<std::reference_wrapper<const RoomTemplate>> members;
    /// For rooms on a grid: positions in `members`, each as often as it is likely. Without any, the first is
    /// taken.
    std::vector<int> draws;

    const RoomTemplate& operator[](std::size_t index) const { return members[index]; }
    int size() const { return sizeOf(members); }
    bool empty() const { return members.empty(); }
    auto begin() const { return members.begin(); }
    auto end() const { return members.end(); }
    int draw(Random& random) const { return draws.empty() ? 0 : random.pick(draws); }
};

/// The templates for all rooms of a graph. Rooms that ask for the same share a pool, and so share what a
/// planner works out for it.
class TemplateSet {
public:
    /// The pools of one link's fillers, in the order in which they are placed. The last is for all further
    /// ones.
    using FillerPools = std::vector<int>;
    struct LinkFillers {
        Range count;
        FillerPools forward;
        FillerPools backward;
        /// If it is set, its one filler is routed, and is from no pool.
        std::optional<CorridorSpec> corridor;
        bool hasStairs = false;
    };

    /// The graph's first rooms are those of `keptRooms`.
    explicit TemplateSet(const LevelGraph& graph, std::span<const Room> keptRooms = {});
    // Pools point into `all`, so a set can be moved but not copied.
    TemplateSet(TemplateSet&&) noexcept = default;

    /// Gives its sockets their ports.
    const RoomTemplate& add(RoomTemplate made);
    /// The template of a routed corridor, in the style of the prefab `beside` unless it needs footholds.
    /// `ends` are its two ports.
    RoomTemplate corridorTemplate(const Route& route, PrefabId beside, std::array<Port, 2> ends) const;
    /// Call it once all pools are there.
    void findPassages();

    std::deque<RoomTemplate> all;
    /// One for each room that is kept from an earlier layout. No pool has them.
    TemplatePool kept;
    /// The first is empty.
    std::vector<TemplatePool> pools{1};
    // For each room of the graph: its pool, its floor, and how many doors and stairs it is sure to need.
    std::vector<int> poolOfSpec;
    std::vector<int> floorOfSpec;
    std::vector<int> doorsOfSpec;
    std::vector<int> stairsOfSpec;
    int fillerPool = 0;
    /// For each link. Without pools, its fillers are from `fillerPool`.
    std::vector<LinkFillers> fillersOfLink;
    /// The dead ends that close unused sockets, if `capsUnusedSockets`.
    int capPool = 0;
    bool capsUnusedSockets = false;
    /// The ports whose sockets need no door.
    Ports mayStayUnused;
    /// Whether all templates take a few cells each, so that the planners for a grid can be used.
    bool isOnGrid = false;
    CorridorStyle corridorStyle;
    /// For the prefab that a corridor starts at, the one of the same style that is the best example of walls.
    std::map<PrefabId, PrefabId> corridorStylePrefabs;
    /// For each of those, the most similar prefab that has the style's ladders or platforms, if any
    /// has.
    std::map<PrefabId, PrefabId> prefabsWithFootholds;

    /// The pool of one of the graph's rooms or, for `none`, of the fillers.
    const TemplatePool& of(int spec) const { return pools[spec == none ? fillerPool : poolOfSpec[spec]]; }
    /// The pool of a link's next filler, when it has so many.
    int fillerPoolOf(LinkStep step, int laid) const {
        const FillerPools& own =
            step.backwards ? fillersOfLink[step.link].backward : fillersOfLink[step.link].forward;
        return own.empty() ? fillerPool : own[std::min(laid, sizeOf(own) - 1)];
    }
    // Whether the first door of a link, or its last, is sure to be stairs.
    bool startsWithStairs(const LevelGraph& graph, LinkStep step) const {
        return step.rise(graph) != 0 && (step.backwards || fillersOfLink[step.link].count.most == 0);
    }
    bool endsWithStairs(const LevelGraph& graph, LinkStep step) const {
        return startsWithStairs(graph, {step.link, !step.backwards});
    }
    /// Those of all links' fillers.
    std::set<int> fillerPools() const;
    int ports() const { return 4 * sizeOf(types_); }
    /// One with the port's side, width and kind.
    Socket socketOf(Port port) const {
        return {.side = sideOf(port),
                .width = types_[port / 4].first,
                .kind = types_[port / 4].second,
                .isStairs = port == stairsPort_};
    }
    /// All places for stairs have one port, which mates itself.
    Port portOf(const RoomTemplate& shape, int opening) const {
        return isStairs(opening) ? stairsPort_ : shape.ports[opening];
    }
    bool isStairsPort(Port port) const { return port == stairsPort_; }
    /// The port by which a room is entered if the one before it is left by this.
    Port after(Port exit) const { return exit == stairsPort_ ? exit : mateOf(exit); }
    /// Those of a pool's sockets on these sides.
    Ports portsOf(int pool, Sides sides = everySide) const;
    /// Those by which a link may enter the room that it ends at.
    Ports portsAtEnd(const LevelGraph& graph, LinkStep step) const;
    /// For each number of fillers that a link has so far: the ports by which the next room or filler may be
    /// entered, so that the link can still end at one of `ends`.
    std::vector<Ports> entriesAlong(LinkStep step, const Ports& ends) const;

private:
    /// Each width and kind of socket.
    std::vector<std::pair<int, std::string>> types_;
    /// `none` in a graph without stairs.
    Port stairsPort_ = none;
    /// By pool: each pair of ports by which one of its fillers can be entered and left.
    std::map<int, std::set<std::pair<Port, Port>>> passages_;
};

} // namespace mortar
