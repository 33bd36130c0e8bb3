// Holds the moves of a level against its layout, in three steps. Each is reported only if those before it
// found nothing, since one ledge that is too high would otherwise be reported three times.
//
// 1. A player who has every key must get into every room, and to every object that matters.
// 2. The proof of keys and locks must find no soft lock in the `MoveGame`. A pit is a one-way door there.
// 3. Each link must be passable as its way says, by its own fillers. And all rooms that two-way links join
//    must share one strongly connected component, or a drop in one of them would make those links one-way.
//
// Each step is a few searches of the move graph, and so costs less than building it.

#include "libcore/verify/tiles/move_flaws.h"

#include "libcore/base/error.h"
#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"

namespace mortar {
namespace {

class MoveJudge {
public:
    MoveJudge(const Layout& layout, const MoveGraph& graph, std::span<const MapObject> objects, Detail detail)
        : layout_(layout), graph_(graph), objects_(objects), detail_(detail), game_(layout, graph, objects),
          open_(graph.digraphOf([this](const Edge& edge) { return isOpenEdge(edge); })),
          ledgesIn_(layout.rooms.size()) {}

    MoveFindings judge(const StopToken& stop) && {
        if (game_.player() == nullptr)
            return {};
        start_ = game_.ledgeOf(*game_.player());
        if (start_ == none) {
            found_.unreachable.sentences = {Message::tr("The player is not where one can stand.")};
            found_.unreachable.tiles = {game_.player()->box};
            return std::move(found_);
        }
        isReached_ = open_.reachableFrom({start_});
        for (int ledge = 0; ledge < graph_.size(); ++ledge)
            if (isReached_[ledge])
                ledgesIn_[graph_[ledge].room].push_back(ledge);
        found_.bypass = findMoveBypass(layout_, graph_, game_, detail_);
        if (judgeRooms() && judgeObjects() && judgeProof(stop) && judgeLinks() && judgeWaysBack())
            judgeHatches();
        return std::move(found_);
    }

private:
    using Edge = MoveGraph::Edge;

    /// For a player who has every key, and so has opened every hatch.
    bool isOpenEdge(const Edge& edge) const {
        return graph_.suits(edge, game_.gaits()) && graph_[edge.to].hatch == none;
    }

    Message nameOfRoom(int room) const { return roomName(layout_, room); }

    bool isDropFiller(int room) const {
        const Room& placed = layout_.rooms[room];
        return placed.spec == none && placed.link != none && layout_.graph->links[placed.link].gate.isDrop();
    }

    /// Notes that no way leads from a ledge to a goal, with the walk to the jump that is missed. Returns
    /// false.
    bool fail(Message sentence, const Rect& tiles, std::vector<int> blamed, int from,
              const std::function<bool(int)>& isGoal) {
        Flaw& flaw = found_.unreachable;
        flaw.sentences.push_back(std::move(sentence));
        flaw.tiles.push_back(tiles);
        flaw.blamed = std::move(blamed);
        if (detail_ == Detail::Numbers)
            return false;
        const auto isUsable = [this](const Edge& edge) { return isOpenEdge(edge); };
        MoveWalker walker(graph_, start_, placeOf(*game_.player()));
        walker.goTo([from](int ledge) { return ledge == from; }, isUsable);
        if (!showMissedJump(flaw, walker, game_.gaits(), isGoal))
            walker.goTo([&](int ledge) { return includes(flaw.blamed, graph_[ledge].room); }, isUsable);
        flaw.walk = walker.places();
        return false;
    }

    /// Takes the walker to the place from which the jump is missed, and returns whether there is one.
    bool showMissedJump(Flaw& flaw, MoveWalker& walker, GaitSet gaits,
                        const std::function<bool(int)>& isGoal) {
        flaw.missedJump = findMissedJump(graph_, walker, gaits, isGoal);
        if (!flaw.missedJump)
            return false;
        const MissedJump& jump = *flaw.missedJump;
        flaw.advice = describeMissedJump(layout_, jump);
        walker.goTo([&jump](int ledge) { return ledge == jump.ledge; },
                    [&](const Edge& edge) { return graph_.suits(edge, gaits); });
        walker.stepTo(jump.from);
        return true;
    }

    std::function<bool(int)> liesIn(int room) const {
        return [this, room](int ledge) { return graph_[ledge].room == room && graph_[ledge].hatch == none; };
    }

    bool judgeRooms() {
        // A filler that is only fallen through need have no place to stand.
        const auto isCutOff = [this](int room) { return ledgesIn_[room].empty() && !isDropFiller(room); };
        for (int room = 0; room < std::ssize(layout_.rooms); ++room)
            if (isCutOff(room))
                found_.unreachable.rooms.push_back(room);
        for (const Door& door : layout_.doors) {
            if (isCutOff(door.from) == isCutOff(door.to))
                continue;
            const int beyond = isCutOff(door.to) ? door.to : door.from;
            found_.unreachable.link = door.link;
            return fail(Message::tr("No way leads from %1 to a place to stand in %2.")
                            .with(nameOfRoom(door.from + door.to - beyond), nameOfRoom(beyond)),
                        layout_.tilesOf(door), {door.from + door.to - beyond, beyond}, start_,
                        liesIn(beyond));
        }
        // Rooms that no doors join are a flaw of the links.
        return found_.unreachable.rooms.empty();
    }

    bool judgeObjects() {
        for (const MapObject& object : objects_) {
            const ObjectType* type = layout_.maker->objectType(object.type);
            const int goal = game_.ledgeOf(object);
            if ((!isEssential(object.type) && (type == nullptr || !type->mustBeReached)) ||
                (goal != none && isReached_[goal]))
                continue;
            return fail((goal == none ? Message::tr("The %1 in %2 is not where one can stand.")
                                      : Message::tr("No safe way leads to the %1 in %2."))
                            .with(object.type == keyType && !object.name.empty() ? object.name : object.type,
                                  nameOfRoom(object.room)),
                        object.box, {object.room}, start_, [goal](int ledge) { return ledge == goal; });
        }
        return true;
    }

    bool judgeProof(const StopToken& stop) {
        if (game_.exit() == nullptr)
            return false;
        Budget budget(Budget::defaultLimit / 10, stop);
        const Proof proof = prove(game_.lockGraph(), budget);
        throwIfStopped(stop);
        found_.canBeWon = proof.canBeWon;
        if (game_.ambiguousDoor() != none) {
            const Door& door = layout_.doors[game_.ambiguousDoor()];
            found_.stuck = {Outcome::undecided(),
                            {Message::tr("The door from %1 to %2 stays open once it is passed, and leads to "
                                         "several ledges that are not joined. That cannot be proved safe.")
                                 .with(nameOfRoom(door.from), nameOfRoom(door.to))},
                            {door.from, door.to},
                            {layout_.tilesOf(door)}};
        } else if (proof.verdict == Safety::Undecided) {
            found_.stuck = {Outcome::undecided(),
                            {Message::tr("There are too many ways to play its tiles to prove them safe.")}};
        } else if (proof.verdict != Safety::Safe) {
            noteStuck(proof);
        }
        return found_.stuck.sentences.empty();
    }

    void noteStuck(const Proof& proof) {
        const LockGraph& lockGraph = game_.lockGraph();
        const int end = proof.walk.empty() ? lockGraph.start : proof.walk.back().to;
        int ledge = proof.walk.empty() ? start_ : 0;
        while (game_.roomOf(ledge) != end)
            ++ledge;
        Flaw& flaw = found_.stuck;
        flaw.blamed = {graph_[ledge].room};
        flaw.link = layout_.rooms[graph_[ledge].room].link;
        Point place = graph_.placeOf(ledge);
        const Names held = progressAfter(lockGraph, proof, sizeOf(proof.walk)).held;
        if (detail_ == Detail::WithEvidence) {
            MoveGame::Follower player(game_, start_, placeOf(*game_.player()));
            for (std::size_t step = 0; step < proof.pickups.size(); ++step) {
                if (step > 0)
                    player.take(proof.walk[step - 1]);
                for (const std::string& key : proof.pickups[step])
                    player.fetch(key);
            }
            MoveWalker walker = player.walker();
            std::tie(ledge, place) = std::pair(walker.ledge(), walker.places().back());
            flaw.walk = walker.places();
            showMissedJump(flaw, walker, graph_.movement().gaitsOf(held), [&](int other) {
                return other == (proof.walk.empty() ? game_.ledgeOf(*game_.exit()) : start_);
            });
        }
        flaw.rooms = {graph_[ledge].room};
        flaw.tiles = {cellAt(place)};
        place = layout_.tileBands().placeOnFloor(place);
        flaw.sentences = {
            (!proof.canBeWon ? Message::tr("No player can reach the exit: a key lies behind its own lock.")
             : held.empty()
                 ? Message::tr("A player who gets to %2, %3 in %1 can no longer reach the exit.")
                 : Message::tr("A player who gets to %2, %3 in %1 with only %4 can no longer reach "
                               "the exit."))
                .with(nameOfRoom(graph_[ledge].room), place.x, place.y, keysName(held))};
    }

    /// Whether a player gets from one of a link's rooms to the other, by way of its fillers alone.
    bool travels(int link, int from, int to) {
        seenBy_.resize(graph_.size());
        ++search_;
        std::vector<int> queue = ledgesIn_[from];
        for (std::size_t head = 0; head < queue.size(); ++head) {
            if (graph_[queue[head]].room == to)
                return true;
            for (const int next : open_.successorsOf(queue[head]))
                if (std::exchange(seenBy_[next], search_) != search_ &&
                    liesOnLink(layout_, graph_[next].room, link))
                    queue.push_back(next);
        }
        return false;
    }

    bool judgeLinks() {
        std::vector<int> roomOfSpec(layout_.graph->rooms.size(), none);
        for (int room = 0; room < std::ssize(layout_.rooms); ++room)
            if (layout_.rooms[room].spec != none)
                roomOfSpec[layout_.rooms[room].spec] = room;
        for (const Door& door : layout_.doors) {
            if (!door.isGate || door.link == none)
                continue;
            const int first = roomOfSpec[layout_.graph->links[door.link].from];
            if (first != none &&
                (!judgeLink(door, first, door.to) ||
                 (gateOf(layout_, door).way != Way::Forward && !judgeLink(door, door.to, first))))
                return false;
        }
        return true;
    }

    bool judgeLink(const Door& door, int from, int to) {
        if (travels(door.link, from, to))
            return true;
        std::vector<int> rooms;
        for (int room = 0; room < std::ssize(layout_.rooms); ++room)
            if (liesOnLink(layout_, room, door.link))
                rooms.push_back(room);
        found_.unreachable.link = door.link;
        return fail(
            Message::tr("The link cannot be travelled from %1 to %2.").with(nameOfRoom(from), nameOfRoom(to)),
            layout_.tilesOf(door), std::move(rooms), ledgesIn_[from][0], liesIn(to));
    }

    bool judgeWaysBack() {
        std::vector<Digraph::Arc> arcs;
        for (const Door& door : layout_.doors)
            if (door.link == none || layout_.graph->links[door.link].gate.way != Way::Forward)
                arcs.insert(arcs.end(), {{door.from, door.to}, {door.to, door.from}});
        const std::vector<int> zones = Digraph(sizeOf(layout_.rooms), std::move(arcs)).components();
        const std::vector<int> components = open_.components();
        // By zone: the components that each of its rooms so far has a ledge of, and the first of those rooms.
        std::map<int, std::pair<std::vector<int>, int>> shared;
        for (int room = 0; room < std::ssize(layout_.rooms); ++room) {
            std::vector<int> own;
            // The player must be able to come back to the very start.
            for (const int ledge :
                 room == graph_[start_].room ? std::span<const int>(&start_, 1) : ledgesIn_[room])
                own.push_back(components[ledge]);
            const auto known = shared.try_emplace(zones[room], own, room);
            std::vector<int>& common = known.first->second.first;
            std::erase_if(common, [&own](int component) { return !includes(own, component); });
            if (known.second || !common.empty())
                continue;
            const int first = known.first->second.second;
            return fail(
                Message::tr("No way leads from %1 to %2 and back.").with(nameOfRoom(first), nameOfRoom(room)),
                layout_.tilesOf(room), {room}, ledgesIn_[room][0], liesIn(first));
        }
        return true;
    }

    /// The proof counts on a closed hatch as floor even after it is opened, so it must never be needed.
    void judgeHatches() {
        std::vector<Edge> onto;
        for (const Edge& edge : graph_.edges())
            if (graph_[edge.to].hatch != none && graph_[edge.from].hatch == none &&
                game_.roomOf(edge.from) != none && graph_.suits(edge, game_.gaits()))
                onto.push_back(edge);
        for (const Edge& first : onto) {
            const int hatch = graph_[first.to].hatch;
            const GaitSet gaits = plainGait | 1U << graph_[first.to].gait;
            const auto isUsable = [&](const Edge& edge) {
                return graph_.suits(edge, gaits) && graph_[edge.to].hatch != hatch &&
                       (edge.doors == 0 || edge.doors == first.doors ||
                        includes(graph_.doorsOf(edge), hatch, &DoorUse::door));
            };
            const std::vector<bool> isReached = graph_.digraphOf(isUsable).reachableFrom({first.from});
            for (const Edge& second : graph_.edges()) {
                if (second.from != first.to || !isUsable(second) || isReached[second.to])
                    continue;
                const Door& door = layout_.doors[hatch];
                fail(Message::tr("Once the door from %1 to %2 is open, no way leads across it.")
                         .with(nameOfRoom(door.from), nameOfRoom(door.to)),
                     layout_.tilesOf(door), {graph_[first.to].room}, first.from,
                     [&second](int ledge) { return ledge == second.to; });
                return;
            }
        }
    }

    const Layout& layout_;
    const MoveGraph& graph_;
    std::span<const MapObject> objects_;
    Detail detail_;
    MoveGame game_;
    Digraph open_;
    int start_ = none;
    /// By ledge, and by room: what a player with every key can reach.
    std::vector<bool> isReached_;
    std::vector<std::vector<int>> ledgesIn_;
    /// By ledge: the latest search of `travels` that saw it.
    std::vector<int> seenBy_;
    int search_ = 0;
    MoveFindings found_;
};

} // namespace

MoveFindings findMoveFlaws(const Layout& layout, const MoveGraph& graph, std::span<const MapObject> objects,
                           Detail detail, const StopToken& stop) {
    return MoveJudge(layout, graph, objects, detail).judge(stop);
}

} // namespace mortar
