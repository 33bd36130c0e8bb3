#include "libcore/verify/tiles/reach_flaws.h"

#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/model/shortest_paths.h"
#include "libcore/verify/connectivity.h"

#include <boost/pending/disjoint_sets.hpp>

// Holds a level's tiles against the graph of its rooms, by union-find.
//
// A zone is a set of rooms that plain doors join, so the locks and one-way doors are the only ways between
// zones. The regions that matter are anchors: a room's main region, and those with a door or an essential
// object. The regions are united along plain doors and gaps. If one set then holds anchors of two zones, a
// gap leads round a gate: that is a bypass. If each zone has just one set, the tiles and the graph are the
// same game, and the graph's proof holds for both. Last, the sets are united along the gates too, and all
// that is not in the player's set is unreachable.
//
// It costs about one union for each door and gap.

namespace mortar {
namespace {

using Crossing = RegionGraph::Crossing;

class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : sets_(size) {}

    int find(int item) { return static_cast<int>(sets_.find_set(static_cast<std::size_t>(item))); }
    void unite(int one, int other) { sets_.union_set<std::size_t>(one, other); }

private:
    boost::disjoint_sets_with_storage<> sets_;
};

class ReachJudge {
public:
    ReachJudge(const Layout& layout, const RegionGraph& graph, std::span<const MapObject> objects)
        : layout_(layout), graph_(graph), objects_(objects), zones_(layout.rooms.size()), sets_(graph.size()),
          anchors_(graph.size(), none) {}

    ReachFindings judge() && {
        findZones();
        findBypasses();
        findSplit();
        for (const Crossing& crossing : graph_.crossings())
            sets_.unite(crossing.from, crossing.to);
        const auto player = std::ranges::find(objects_, playerType, &MapObject::type);
        if (player != objects_.end())
            findUnreachable(*player);
        return std::move(found_);
    }

private:
    Message nameOfRoom(int room) const { return roomName(layout_, room); }
    const Gate& gateAt(int door) const { return gateOf(layout_, layout_.doors[door]); }
    /// The room of an anchor in the region's set, or `none`.
    int& anchorOf(int region) { return anchors_[sets_.find(region)]; }

    void markAnchor(int region) {
        if (region != none)
            anchors_[region] = graph_.roomOf(region);
    }

    void findZones() {
        for (int door = 0; door < std::ssize(layout_.doors); ++door)
            if (gateAt(door).isOpen())
                zones_.unite(layout_.doors[door].from, layout_.doors[door].to);
        for (int room = 0; room < std::ssize(layout_.rooms); ++room)
            markAnchor(graph_.mainOf(room));
        for (const MapObject& object : objects_)
            if (isEssential(object.type))
                markAnchor(graph_.at(object));
        for (const Crossing& crossing : graph_.crossings()) {
            if (crossing.door != none) {
                markAnchor(crossing.from);
                markAnchor(crossing.to);
            }
        }
    }

    void findBypasses() {
        for (const Crossing& crossing : graph_.crossings()) {
            if (crossing.door != none && !gateAt(crossing.door).isOpen())
                continue;
            const int one = anchorOf(crossing.from);
            const int other = anchorOf(crossing.to);
            if (one != none && other != none && zones_.find(one) != zones_.find(other)) {
                noteBypass(crossing, one, other);
            } else {
                sets_.unite(crossing.from, crossing.to);
                anchorOf(crossing.from) = one == none ? other : one;
            }
        }
        // A locked door may open onto more than its two rooms, as long as that is nothing which lies behind
        // another gate.
        for (const Crossing& exit : graph_.sideExits()) {
            const Door& door = layout_.doors[exit.door];
            const int room = graph_.roomOf(exit.from);
            int& beside = anchorOf(exit.to);
            beside = beside == none ? room : beside;
            const int zone = zones_.find(beside);
            if (zone != zones_.find(room) &&
                (gateAt(exit.door).way != Way::Both || zone != zones_.find(door.from + door.to - room)))
                noteBypass(exit, room, beside);
        }
    }

    /// The crossing joins a set that is anchored in one room to a set that is anchored in the other.
    void noteBypass(const Crossing& crossing, int one, int other) {
        Flaw& flaw = found_.bypass;
        const Rect beyond = crossing.tiles.moved(crossing.step);
        flaw.tiles.push_back(crossing.tiles.united(beyond));
        if (!bypassedZones_.insert(std::minmax({zones_.find(one), zones_.find(other)})).second)
            return;
        const std::vector<int> depths = depthsOf(layout_);
        const bool isOnward = depths[one] <= depths[other];
        const std::optional<Step> gate = lastGateBetween(isOnward ? one : other, isOnward ? other : one);
        // Rooms that no doors join are a flaw of the links.
        if (!gate)
            return;
        const Door& door = layout_.doors[gate->door];
        flaw.rooms.insert(flaw.rooms.end(), {graph_.roomOf(crossing.from), graph_.roomOf(crossing.to)});
        flaw.sentences.push_back(
            (crossing.door == none
                 ? Message::tr("A gap between %1 and %2 leads round the door from %3 to %4 (%5).")
                 : Message::tr("In %1, a locked doorway touches the way to another door, and leads round the "
                               "door from %3 to %4 (%5)."))
                .with(nameOfRoom(graph_.roomOf(crossing.from)), nameOfRoom(graph_.roomOf(crossing.to)),
                      nameOfRoom(door.from), nameOfRoom(door.to),
                      gateName({gateAt(gate->door).lock, gateAt(gate->door).way})));
        flaw.advice = crossing.door != none ? Message::tr("Keep a wall between the sockets of that room.")
                                            : layout_.maker->adviceOnGaps();
        if (!flaw.waypoints.empty())
            return;
        flaw.waypoints = {crossing.tiles.origin(), beyond.origin()};
        if (!isOnward)
            std::swap(flaw.waypoints[0], flaw.waypoints[1]);
        // One tile past the door, since its own may be locked.
        const Point past = door.isStairs() ? Point{0, 1} : stepTowards(door.side);
        flaw.waypoints.push_back(gate->to == door.to ? layout_.farTilesOf(door).centre() + past
                                                     : layout_.nearTilesOf(door).centre() - past);
    }

    /// On the shortest way through the doors, whatever their locks and ways.
    std::optional<Step> lastGateBetween(int from, int to) const {
        const LockGraph lockGraph = lockGraphOf(layout_);
        std::vector<std::optional<Step>> lastGate(layout_.rooms.size());
        std::vector<bool> isSeen(layout_.rooms.size());
        isSeen[from] = true;
        std::vector queue{from};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const Step step : lockGraph.stepsFrom(queue[head])) {
                if (isSeen[step.to])
                    continue;
                isSeen[queue.emplace_back(step.to)] = true;
                lastGate[step.to] = gateAt(step.door).isOpen() ? lastGate[queue[head]] : step;
            }
        }
        return lastGate[to];
    }

    void findSplit() {
        std::vector<int> setOfZone(layout_.rooms.size(), none);
        const auto note = [&](int region) {
            if (region == none)
                return;
            int& set = setOfZone[zones_.find(graph_.roomOf(region))];
            found_.isSplit = found_.isSplit || (set != none && set != sets_.find(region));
            set = sets_.find(region);
        };
        for (const MapObject& object : objects_)
            if (isEssential(object.type))
                note(graph_.at(object));
        for (const Crossing& crossing : graph_.crossings()) {
            if (crossing.door != none) {
                note(crossing.from);
                note(crossing.to);
            }
        }
    }

    bool isReached(int region) { return region != none && sets_.find(region) == playersSet_; }

    void noteUnreachable(const Message& sentence, const Rect& tiles) {
        Flaw& flaw = found_.unreachable;
        flaw.sentences.push_back(sentence);
        flaw.tiles.push_back(tiles);
        if (flaw.waypoints.empty())
            flaw.waypoints = {tiles.centre()};
    }

    /// Of what is cut off, it names only the nearest.
    void findUnreachable(const MapObject& player) {
        if (graph_.at(player) == none) {
            noteUnreachable(Message::tr("The player stands in a wall or on a hazard."), player.box);
            return;
        }
        playersSet_ = sets_.find(graph_.at(player));
        isEntered_.resize(layout_.rooms.size());
        for (int region = 0; region < graph_.size(); ++region)
            isEntered_[graph_.roomOf(region)] = isEntered_[graph_.roomOf(region)] || isReached(region);
        judgeDoors();
        judgeObjects();
        judgeRooms();
    }

    void judgeDoors() {
        std::vector<bool> isPassed(layout_.doors.size());
        for (const Crossing& crossing : graph_.crossings())
            if (crossing.door != none && isReached(crossing.from))
                isPassed[crossing.door] = true;
        for (std::size_t index = 0; index < isPassed.size(); ++index)
            if (const Door& door = layout_.doors[index];
                !isPassed[index] && (isEntered_[door.from] || isEntered_[door.to]))
                noteUnreachable((door.isStairs()
                                     ? Message::tr("No safe way leads over the stairs from %1 to %2.")
                                     : Message::tr("No safe way leads through the door from %1 to %2."))
                                    .with(nameOfRoom(door.from), nameOfRoom(door.to)),
                                layout_.tilesOf(door));
    }

    void judgeObjects() {
        for (const MapObject& object : objects_) {
            if (!isEntered_[object.room] || isReached(graph_.at(object)))
                continue;
            const ObjectType* type = layout_.maker->objectType(object.type);
            if (isEssential(object.type) || (type != nullptr && type->mustBeReached))
                noteUnreachable(
                    Message::tr("No safe way leads to the %1 in %2.")
                        .with(object.type == keyType && !object.name.empty() ? object.name : object.type,
                              nameOfRoom(object.room)),
                    object.box);
        }
    }

    void judgeRooms() {
        const bool hasCause = !found_.unreachable.sentences.empty();
        Messages cutOff;
        for (int room = 0; room < std::ssize(layout_.rooms); ++room) {
            if (!isEntered_[room])
                cutOff.push_back(nameOfRoom(found_.unreachable.rooms.emplace_back(room)));
            else if (!hasCause && !layout_.rooms[room].isCap)
                judgeInside(room);
        }
        if (!cutOff.empty())
            found_.unreachable.sentences.push_back(Message::tr("Cut off: %1.").with(listSome(cutOff)));
    }

    void judgeInside(int id) {
        const Room& room = layout_.rooms[id];
        const RoomRegions& regions = graph_.regionsIn(id);
        const RoomRegions::Region main =
            isReached(graph_.mainOf(id)) ? regions.all()[regions.main()] : RoomRegions::Region();
        // A link is travelled through its fillers, even where a cycle leads to both of their doors.
        if (room.spec == none && main.doors < regions.doors())
            noteUnreachable(Message::tr("No safe way leads across %1.").with(nameOfRoom(id)),
                            layout_.tilesOf(room));
        else if (main.floor == 0 && main.doors < 2)
            noteUnreachable(Message::tr("No safe way leads from the doorway into %1.").with(nameOfRoom(id)),
                            layout_.tilesOf(room));
    }

    const Layout& layout_;
    const RegionGraph& graph_;
    std::span<const MapObject> objects_;
    /// Of rooms, and of regions.
    DisjointSets zones_;
    DisjointSets sets_;
    /// By the region that stands for a set.
    std::vector<int> anchors_;
    std::set<std::pair<int, int>> bypassedZones_;
    int playersSet_ = none;
    /// By room.
    std::vector<bool> isEntered_;
    ReachFindings found_;
};

} // namespace

ReachFindings findReachFlaws(const Layout& layout, const RegionGraph& graph,
                             std::span<const MapObject> objects) {
    return ReachJudge(layout, graph, objects).judge();
}

Flaw findMissingWalls(const Layout& layout) {
    Flaw flaw{Outcome::leak()};
    const auto wallsOf = [&layout](const Room& room) { return layout.maker->wallsOf(room); };
    const bool hasAny = std::ranges::any_of(
        layout.rooms, [&wallsOf](const Room& room) { return wallsOf(room) == Walls::Found; });
    Messages names;
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        if (!hasAny || wallsOf(layout.rooms[room]) == Walls::Missing)
            names.push_back(roomName(layout, flaw.rooms.emplace_back(room)));
    if (!names.empty())
        flaw.sentences = {
            Message::tr("Nothing is solid in %1, so no wall keeps a player in.").with(listSome(names))};
    return flaw;
}

} // namespace mortar
