#include "libcore/planners/backtrack_planner.h"

#include "libcore/planners/place_ranking.h"

namespace mortar {
namespace {

class BacktrackPlanner : public Planner {
public:
    BacktrackPlanner(const Recipe& recipe, Shapes shapes, std::vector<Room> standing)
        : recipe_(recipe), shapes_(std::move(shapes)), standing_(std::move(standing)),
          graph_(recipe, shapes_, standing_), board_(graph_), ranking_(graph_, shapes_, board_) {}

    void layOut(Random random, Layout& layout, int lastStep) override {
        layout.clear();
        start(random);
        // The budget counts steps, never time, so that every machine gives up at the same point.
        constexpr int stepsForEachTry = 4;
        constexpr int failuresForEachTry = 10;
        const int budget = stepsForEachTry * recipe_.exitTries * graph_.size();
        int latest = none;
        for (int node = graph_.roots(); node < graph_.size() && layout.steps < lastStep;) {
            ++layout.steps;
            latest = node;
            if (!place(node, random)) {
                layout.cornered =
                    ++failures_[node] > failuresForEachTry * recipe_.exitTries || layout.steps > budget;
                if (layout.cornered)
                    break;
                chooseRoomsToTakeBack(node, random);
                if (layout.steps == lastStep)
                    break;
                layout.roomsTakenBack += static_cast<int>(doomed_.size());
                node = takeBack(node, random);
            }
            while (node < graph_.size() && board_.stands(node))
                ++node;
        }
        describe(latest, random, layout);
    }

    /// It leaves no place untried.
    std::vector<Probe> possibleProbes(const Layout& layout) const override { return layout.probes; }

private:
    void start(Random& random) {
        graph_.draw(random);
        board_.reset();
        ranking_.reset();
        failures_.assign(graph_.size(), 0);
        timesChosen_.assign(graph_.size(), 0);
        isDoomed_.assign(graph_.size(), false);
        doomed_.clear();
        probes_.clear();
        for (int node = 0; node < std::ssize(standing_); ++node)
            board_.setStanding(node, {shapes_.of(node).shapes.data(), standing_[node].box.origin()});
        if (standing_.empty())
            placeStart(random);
    }

    void placeStart(Random& random) {
        const ShapePool& starts = shapes_.of(0);
        const RoomShape* shape = nullptr;
        // The recipe's check has made sure that some shape has sockets enough.
        while (shape == nullptr || shape->sockets().size() < graph_[0].later.size())
            shape = &starts.shapes[starts.draw(random)];
        board_.tryToPlace(0, {shape});
        ranking_.count(*shape, 1);
    }

    bool place(int node, Random& random) {
        probes_.clear();
        ranking_.rank(node, failures_[node] + timesChosen_[node], random);
        while (const std::optional<Placement> placement = ranking_.takeBest()) {
            if (probes_.emplace_back(board_.tryToPlace(node, *placement)).blockedBy == none) {
                ranking_.count(*placement->shape, 1);
                return true;
            }
        }
        probes_.insert(probes_.end(), ranking_.coveredSockets().begin(), ranking_.coveredSockets().end());
        return false;
    }

    void spareAll() {
        for (const int node : doomed_)
            isDoomed_[node] = false;
        doomed_.clear();
    }

    /// Dooms a room and all that stand because of it. Returns false, with the list unfinished, if they are
    /// more than `most`, or the room is to stay.
    bool doom(int root, int most) {
        spareAll();
        if (root < std::ssize(standing_))
            return false;
        doomed_.push_back(root);
        for (std::size_t head = 0; head < doomed_.size(); ++head) {
            if (std::ssize(doomed_) > most)
                return false;
            for (const int joint : graph_[doomed_[head]].later) {
                if (const int next = graph_.joints()[joint].later();
                    board_.stands(next) && !isDoomed_[next]) {
                    isDoomed_[next] = true;
                    doomed_.push_back(next);
                }
            }
        }
        return true;
    }

    /// Either a room in the way or one that leads here, reaching further the more often this room has failed.
    void chooseRoomsToTakeBack(int node, Random& random) {
        const int reach = random.below(failures_[node] + 1);
        const int most = 2 + reach * reach / 4;
        for (int tries = 0; tries < 2 && !probes_.empty() && random.coin(); ++tries)
            if (doom(random.pick(probes_).blockedBy, most))
                return;
        int root = graph_[node].anchor;
        for (int climbed = 0;
             climbed < reach / 6 && root >= graph_.roots() && doom(graph_[root].anchor, most); ++climbed)
            root = graph_[root].anchor;
        doom(root, graph_.size());
    }

    /// Returns the first node that may not stand.
    int takeBack(int failed, Random& random) {
        if (doomed_.empty())
            return failed;
        for (const int node : doomed_) {
            ranking_.count(*board_.placementOf(node).shape, -1);
            board_.remove(node);
        }
        const int root = doomed_[0];
        ++timesChosen_[root];
        spareAll();
        if (root == 0)
            placeStart(random);
        return std::min(root, failed);
    }

    void describe(int latest, Random& random, Layout& layout) {
        Plan& plan = layout.plan;
        idOf_.assign(graph_.size(), none);
        for (int node = 0; node < graph_.size(); ++node) {
            if (!board_.stands(node))
                continue;
            idOf_[node] = static_cast<int>(plan.rooms.size());
            const Placement& placement = board_.placementOf(node);
            plan.rooms.push_back(
                placement.shape->roomAt(placement.origin, graph_[node].spec, graph_[node].link));
            for (const int joint : graph_[node].earlier) {
                Door& door = plan.doors.emplace_back(board_.doorOf(joint));
                door.from = idOf_[door.from];
                door.to = idOf_[door.to];
                door.position = FourDice(random).next();
            }
        }
        if (latest == none)
            return;
        const RoomToPlace& room = graph_[latest];
        layout.room = shapes_.of(room.spec).shapes[0].roomAt({}, room.spec, room.link);
        layout.anchor = idOf_[room.anchor];
        layout.probes = probes_;
        for (Probe& probe : layout.probes)
            probe.blockedBy = probe.blockedBy == none ? none : idOf_[probe.blockedBy];
        for (const int node : doomed_)
            layout.takenBack.push_back(idOf_[node]);
    }

    const Recipe& recipe_;
    Shapes shapes_;
    std::vector<Room> standing_;
    RoomGraph graph_;
    Board board_;
    PlaceRanking ranking_;
    /// For each node, how often it found no place, and how often it was chosen to make way. Without the
    /// second, it would go back to the same place.
    std::vector<int> failures_;
    std::vector<int> timesChosen_;
    /// The latest room's. They are blocked by nodes, not yet by room ids.
    std::vector<Probe> probes_;
    std::vector<int> doomed_;
    std::vector<bool> isDoomed_;
    std::vector<int> idOf_;
};

} // namespace

std::unique_ptr<Planner> makeBacktrackPlanner(const Recipe& recipe, Shapes shapes,
                                              std::vector<Room> standing) {
    return std::make_unique<BacktrackPlanner>(recipe, std::move(shapes), std::move(standing));
}

} // namespace mortar
