#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

/// Searches a graph without one of its rooms or links.
class ChanceCheck {
public:
    ChanceCheck(const LevelGraph& graph, Findings& findings)
        : graph_(graph), findings_(findings), stepsFrom_(stepsFromEachRoom(graph)),
          beforeExit_(reached(none, none, false)) {}

    void run() && {
        if (!beforeExit_.back())
            return;
        std::map<std::string_view, int> members;
        for (const RoomSpec& room : graph_.rooms)
            ++members[room.group];
        // Each costs a search of the whole graph, and the window waits for the check after each edit.
        int searchesLeft = std::max(1, 1'000'000 / sizeOf(graph_.rooms) / 4);
        for (int room = 1; room < graph_.exitSpec(); ++room)
            if (const RoomSpec& spec = graph_.rooms[room];
                (spec.group.empty() ? spec.chance < 1 : members[spec.group] > 1) && searchesLeft-- > 0)
                checkRoom(room);
        for (int link = 0; link < std::ssize(graph_.links); ++link)
            if (graph_.links[link].chance < 1 && searchesLeft-- > 0 && !reached(none, link, false).back())
                findings_.push_back(
                    warning(Message::tr("the link from %1 is on the only way to the exit, so it is always "
                                        "there, whatever its chance. For a part that appears only sometimes, "
                                        "give the link a \"count\" of [0, 1].")
                                .with(linkName(graph_, link)),
                            {}, link));
    }

private:
    /// From the start. The search goes on beyond the exit only if it `passesExit`.
    std::vector<bool> reached(int absentRoom, int absentLink, bool passesExit) const {
        std::vector<bool> isReached(graph_.rooms.size());
        isReached[0] = true;
        for (std::vector<int> front{0}; !front.empty();) {
            const int room = front.back();
            front.pop_back();
            for (const LinkStep step : stepsFrom_[room])
                if (const int next = step.end(graph_);
                    !isReached[next] && next != absentRoom && step.link != absentLink) {
                    isReached[next] = true;
                    if (passesExit || next != graph_.exitSpec())
                        front.push_back(next);
                }
        }
        return isReached;
    }

    void checkRoom(int room) {
        const std::string& name = graph_.rooms[room].name;
        const std::vector<bool> before = reached(room, none, false);
        if (!before.back()) {
            findings_.push_back(warning(
                Message::tr(
                    "%1 is optional, but is on the only way: without it the exit is cut off. Make it a part, "
                    "and join its neighbours by a link with that \"via\" and a \"count\" of [0, 1].")
                    .with(name),
                {room}));
            return;
        }
        const std::vector<bool> beyond = reached(room, none, true);
        Messages hanging;
        for (int other = 0; other < graph_.exitSpec(); ++other)
            if (beforeExit_[other] && !before[other] && beyond[other] && graph_.rooms[other].isCertain())
                hanging.emplace_back(graph_.rooms[other].name);
        if (!hanging.empty())
            findings_.push_back(
                warning(Message::tr("when %1 is left out, %2 {is|are} still attached to the exit. Make each "
                                    "alternative route a part, and name them all in the \"via\" of one link.",
                                    nullptr, sizeOf(hanging))
                            .with(name, listSome(hanging)),
                        {room}));
    }

    const LevelGraph& graph_;
    Findings& findings_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
    std::vector<bool> beforeExit_;
};

} // namespace

void checkChances(const LevelGraph& graph, Findings& findings) {
    ChanceCheck(graph, findings).run();
}

} // namespace mortar
