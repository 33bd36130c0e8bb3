// Grows a mission graph by edge replacement, as a context-free graph grammar does. It starts with a copy of
// the recipe's own graph. Each link with a `via` is replaced by a row of parts, whose links may have a `via`
// in turn. Links are replaced breadth first, so that the size limit does not favour the first of them. Then
// the branches are hung on the result, one after another.
//
// Growth never takes a choice back. It looks ahead instead: a part is drawn only if the fewest rooms that it
// can grow into still fit, together with the fewest that all unfinished rows owe; if it can end within the
// limit of nesting; and if its way in and way out have a door to spare. What that cannot foresee, such as a
// graph that ends too small, fails the draw, and the caller makes another.
//
// A part touches the rest of the graph only at its two ends, and a branch that rejoins runs beside a path
// that is already there. So the grown graph is planar if each part is planar with a further link from its way
// out to its way in. A draw takes time linear in the size of the graph for the rows, and for each branch.

#include "libcore/recipe/growth.h"

#include "libcore/base/text/phrases.h"
#include "libcore/base/text/unicode.h"
#include "libcore/model/floors.h"

namespace mortar {
namespace {

using Cause = GrowthFailure::Cause;

/// The name itself the first time, and then with 2, 3 and so on. `taken` has the latest number of each name.
std::string numberedName(const std::string& base, std::map<std::string, int>& taken) {
    const auto [entry, isFree] = taken.try_emplace(base, 1);
    if (isFree)
        return base;
    constexpr int spaceForNumber = 7;
    const std::string stem = startOf(base, limits::nameLength - spaceForNumber) + ' ';
    while (true)
        if (std::string name = stem + std::to_string(++entry->second); taken.try_emplace(name, 1).second)
            return name;
}

class Growth {
public:
    Growth(const GrowthTables& tables, Random random, int eagerness, std::vector<GrowthStep>* steps)
        : tables_(tables), bounds_(tables.bounds), random_(random), eagerness_(eagerness), steps_(steps),
          roomNames_(tables.roomNames), keyNames_(tables.keyNames) {
        grown_.derivation.uses.resize(tables.recipe.parts.size());
        graph_.corridors = tables.recipe.corridors;
    }

    GrownGraph grow() && {
        const std::vector<Branch>& branches = tables_.recipe.branches;
        const int firstBranch = sizeOf(bounds_.links) - sizeOf(branches);
        std::vector<int> drawn;
        for (int branch = 0; branch < std::ssize(branches); ++branch)
            if (random_.chance(branches[branch].link.chance))
                owed_ += bounds_.links[firstBranch + drawn.emplace_back(branch)].leastRooms;
        exit_ = addCopyOf(0, 0).second;
        if (steps_ != nullptr)
            record(Message::tr("The recipe's own rooms and links."));
        replaceLinks();
        for (const int branch : drawn)
            hangParts(branches[branch], firstBranch + branch);
        if (!grown_.failure)
            finish();
        return std::move(grown_);
    }

private:
    /// The grown rooms that are a copy's way in and way out.
    using Ends = std::pair<int, int>;

    void fail(Cause cause, int subject) {
        if (!grown_.failure)
            grown_.failure = {cause, subject};
    }

    int rooms() const { return sizeOf(graph_.rooms); }
    int spareDoors(int room) const { return tables_.mostDoors[grown_.derivation.rooms[room]] - doors_[room]; }

    /// Decides which rooms and links of a section are there, so that its way out is joined to its way in. It
    /// returns for each room whether it is, and leaves the links in `present`.
    std::vector<bool> drawShape(int section, std::vector<int>& present) {
        constexpr int mostDraws = 30;
        const LevelGraph& written = *bounds_.sections[section].section.graph;
        std::vector<bool> isThere;
        for (int draw = 0; draw < mostDraws && (isThere.empty() || !isThere.back()); ++draw) {
            const Variant variant = tables_.varieties[section].draw(random_.fork(random_.next()));
            present.clear();
            for (int link = 0; link < std::ssize(written.links); ++link)
                if (variant.has(written.links[link]) && random_.chance(written.links[link].chance))
                    present.push_back(link);
            isThere.assign(written.rooms.size(), false);
            isThere[0] = true;
            for (bool hasSpread = true; std::exchange(hasSpread, false);)
                for (const int index : present)
                    if (const Link& link = written.links[index]; isThere[link.from] != isThere[link.to])
                        isThere[link.from] = isThere[link.to] = hasSpread = true;
        }
        std::erase_if(present, [&](int link) { return !isThere[written.links[link].from]; });
        return isThere;
    }

    /// Adds a copy of the recipe's own graph or of a part, within so many other parts.
    Ends addCopyOf(int index, int nesting) {
        const Section& section = bounds_.sections[index].section;
        const LevelGraph& written = *section.graph;
        std::vector<int> links;
        const std::vector<bool> isThere = drawShape(index, links);
        if (!isThere.back())
            fail(Cause::CutOff, section.firstRoom + written.exitSpec());

        std::map<std::string_view, std::string> ownKeys;
        for (const auto& [name, key] : written.keys)
            graph_.keys[ownKeys[name] = index == 0 ? name : numberedName(name, keyNames_)] = {
                key.spent, {}, key.taken};
        const auto rename = [&ownKeys](std::string& key) {
            if (const auto own = ownKeys.find(key); own != ownKeys.end())
                key = own->second;
        };
        const int first = rooms();
        std::vector<int> places(written.rooms.size(), none);
        for (int room = 0; room < std::ssize(places); ++room) {
            if (!isThere[room])
                continue;
            places[room] = rooms();
            std::ranges::for_each(addRoom(section, room).gives, rename);
        }
        for (const auto& [name, key] : written.keys) {
            std::vector<int> holders = key.in;
            std::erase_if(holders, [&isThere](int room) { return !isThere[room]; });
            if (!holders.empty())
                graph_.rooms[places[random_.pick(holders)]].gives.push_back(ownKeys[name]);
        }
        for (const int link : links) {
            const Link& original = written.links[link];
            Gate& gate =
                addWholeLink(places[original.from], places[original.to], original, section.firstLink + link)
                    .gate;
            std::ranges::for_each(gate.lock, rename);
            rename(gate.ability);
            if (!original.via.empty()) {
                unfinished_.push_back({sizeOf(graph_.links) - 1, nesting});
                owed_ += bounds_.links[section.firstLink + link].leastRooms;
            }
        }
        return {first, rooms() - 1};
    }

    RoomSpec& addRoom(const Section& section, int room) {
        RoomSpec& copy = graph_.rooms.emplace_back(section.graph->rooms[room]);
        grown_.derivation.rooms.push_back(section.firstRoom + room);
        doors_.push_back(0);
        copy.chance = 1;
        copy.group.clear();
        copy.at.reset();
        if (!section.part.empty()) {
            copy.name = numberedName(copy.name, roomNames_);
            copy.part = section.part;
        }
        return copy;
    }

    /// The new link has the fillers of `like` and a plain door, and is a copy of the written link of this
    /// number.
    Link& addLink(int from, int to, const Link& like, int written) {
        grown_.derivation.links.push_back(written);
        ++doors_[from];
        ++doors_[to];
        return graph_.links.emplace_back(Link{.from = from,
                                              .to = to,
                                              .leastFillers = like.leastFillers,
                                              .mostFillers = like.mostFillers,
                                              .corridor = like.corridor,
                                              .refusesCorridor = like.refusesCorridor});
    }

    /// The same with the door of `like`, which may be stairs.
    Link& addWholeLink(int from, int to, const Link& like, int written) {
        Link& link = addLink(from, to, like, written);
        link.gate = like.gate;
        link.rise = like.rise;
        doors_[to] -= std::abs(like.rise);
        return link;
    }

    int drawCount(Range count) {
        int drawn = count.least;
        for (int draw = 0; draw <= eagerness_; ++draw)
            drawn = std::max(drawn, random_.between(count.least, count.most));
        return drawn;
    }

    /// Whether a part has a door to spare at its way in and, if it `leadsOn`, at its way out.
    bool hasDoorsFor(const GrowthBounds::OfSection& part, bool leadsOn) const {
        const auto spare = [&](int room) {
            return tables_.mostDoors[part.section.firstRoom + room] - part.sure.doors[room];
        };
        const int last = part.section.graph->exitSpec();
        return last == 0 ? spare(0) >= (leadsOn ? 2 : 1) : spare(0) >= 1 && spare(last) >= (leadsOn ? 1 : 0);
    }

    /// The next part of a row or a branch that has so many already, as a section; `none` if none may come.
    int drawPart(int written, int laid, int nesting, bool leadsOn) {
        const GrowthBounds::OfLink& row = bounds_.links[written];
        if (laid < row.count.least)
            owed_ -= row.leastRoomsOfPart;
        constexpr int eagernessForEachPower = 4;
        weights_.clear();
        for (const int index : row.parts) {
            const GrowthBounds::OfSection& part = bounds_.sections[index];
            const bool fits = grown_.derivation.uses[index - 1] < part.mostUses &&
                              rooms() + owed_ + part.leastRooms <= tables_.size.most &&
                              nesting + part.leastNesting <= limits::partNesting &&
                              hasDoorsFor(part, leadsOn);
            double& weight = weights_.emplace_back(fits ? part.weight : 0);
            for (int power = 0; power < eagerness_ / eagernessForEachPower; ++power)
                weight *= part.leastRooms;
        }
        const int chosen = random_.weighted(weights_);
        if (chosen == none) {
            if (laid < row.count.least)
                fail(Cause::NoPart, written);
            return none;
        }
        ++grown_.derivation.uses[row.parts[chosen] - 1];
        return row.parts[chosen];
    }

    void replaceLinks() {
        while (finished_ < unfinished_.size() && !grown_.failure) {
            const auto [index, nesting] = unfinished_[finished_++];
            const int written = grown_.derivation.links[index];
            const Link fillers = graph_.links[index];
            const int from = graph_.links[index].from;
            Messages names;
            for (int laid = 0, count = drawCount(bounds_.links[written].count); laid < count; ++laid) {
                const int part = drawPart(written, laid, nesting, true);
                if (part == none)
                    break;
                // The link itself stays the last of its row, and so keeps its lock on the door into `to`.
                const auto [in, out] = addCopyOf(part, nesting + 1);
                const int before = std::exchange(graph_.links[index].from, out);
                addLink(before, in, fillers, written);
                --doors_[before];
                ++doors_[out];
                if (steps_ != nullptr)
                    names.emplace_back(bounds_.sections[part].section.part);
            }
            if (steps_ != nullptr)
                record((names.empty() ? Message::tr("The link from %1 to %2 stays as it is.")
                                      : Message::tr("The link from %1 to %2 becomes a row: %3."))
                           .with(graph_.rooms[from].name, graph_.rooms[graph_.links[index].to].name,
                                 joined(names, ", ")));
        }
    }

    /// The rooms that a branch may hang on. The exit is one only if no other is.
    std::vector<int> hostsOf(const Branch& branch) const {
        const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(graph_);
        std::vector<int> distance(rooms(), none);
        std::vector<int> queue{0};
        distance[0] = 0;
        for (std::size_t head = 0; head < queue.size(); ++head)
            for (const LinkStep step : stepsFrom[queue[head]])
                if (const int next = step.end(graph_); distance[next] == none) {
                    distance[next] = distance[queue[head]] + 1;
                    queue.push_back(next);
                }
        std::vector<int> hosts;
        for (int room = 0; room < rooms(); ++room) {
            const double depth =
                std::min(1.0, static_cast<double>(distance[room]) / std::max(1, distance[exit_]));
            if (depth >= branch.leastDepth && depth <= branch.mostDepth &&
                isTagged(graph_.rooms[room], branch.on))
                hosts.push_back(room);
        }
        if (hosts.size() > 1)
            std::erase(hosts, exit_);
        return hosts;
    }

    static bool isTagged(const RoomSpec& room, const Names& tags) {
        return tags.empty() || std::ranges::any_of(tags, [&room](const std::string& tag) {
                   return findName(room.tags, tag) != none || findName(room.pool, tag) != none ||
                          folded(room.templateName) == folded(tag);
               });
    }

    /// It leans to rooms with few doors, which are the easiest to lay out. `none` if all are full.
    int drawHost(const std::vector<int>& hosts) {
        weights_.clear();
        for (const int room : hosts)
            weights_.push_back(
                spareDoors(room) > 0 ? 1.0 / std::max(4, doors_[room] * doors_[room] * doors_[room]) : 0);
        const int chosen = random_.weighted(weights_);
        return chosen == none ? none : hosts[chosen];
    }

    void hangParts(const Branch& branch, int written) {
        if (grown_.failure)
            return;
        const std::vector<int> hosts = hostsOf(branch);
        const Range count = bounds_.links[written].count;
        const int wanted = drawCount(count);
        // A graph that would be too small takes more parts than were drawn.
        for (int laid = 0;
             !grown_.failure && laid < (rooms() + owed_ < tables_.size.least ? count.most : wanted); ++laid) {
            const int host = drawHost(hosts);
            if (host == none && laid < count.least)
                fail(Cause::NoHost, written);
            const int part = host == none ? none : drawPart(written, laid, 0, false);
            if (part == none)
                return;
            const std::size_t firstLink = graph_.links.size();
            const auto [in, out] = addCopyOf(part, 1);
            addWholeLink(host, in, branch.link, written);
            if (steps_ != nullptr)
                record(Message::tr("A branch attaches %1 to %2.")
                           .with(bounds_.sections[part].section.part, graph_.rooms[host].name));
            replaceLinks();
            if (random_.chance(branch.rejoins) && spareDoors(out) > 0)
                rejoin(host, out, firstLink, written);
        }
    }

    /// Leads from a branch's way out to a neighbour of its host. It opens no way round a lock: that neighbour
    /// is joined to the host by a plain door, and a branch with any other door comes back by a shortcut. It
    /// takes stairs if it ends one floor away.
    void rejoin(int host, int out, std::size_t firstLink, int written) {
        std::vector<int> neighbours;
        for (const Link& link : std::span(graph_.links).first(firstLink))
            if (const int other = link.from + link.to - host; (link.from == host || link.to == host) &&
                                                              link.gate.isOpen() && other != host &&
                                                              other != exit_)
                neighbours.push_back(other);
        const std::vector<int> floors = floorsOf(graph_);
        std::erase_if(neighbours, [&](int room) { return std::abs(floors[room] - floors[out]) > 1; });
        const int target = drawHost(neighbours);
        if (target == none)
            return;
        const bool isOpen =
            std::ranges::all_of(std::span(graph_.links).subspan(firstLink), &Gate::isOpen, &Link::gate);
        Link& back = addLink(out, target, writtenLink(tables_.recipe, written), written);
        back.gate.way = isOpen ? Way::Both : Way::Shortcut;
        back.rise = floors[target] - floors[out];
        if (steps_ != nullptr)
            record(Message::tr("The branch leads back to %1.").with(graph_.rooms[target].name));
    }

    void finish() {
        if (rooms() < tables_.size.least)
            fail(Cause::TooSmall, rooms());
        for (int room = 0; room < rooms(); ++room)
            if (spareDoors(room) < 0)
                fail(Cause::TooManyDoors, grown_.derivation.rooms[room]);
        const Names used = keyNames({graph_.rooms, graph_.links});
        std::erase_if(graph_.keys,
                      [&used](const auto& key) { return !std::ranges::binary_search(used, key.first); });
        if (rooms() > tables_.size.most || graph_.mostRooms() > limits::rooms ||
            std::ssize(used) > limits::keys)
            fail(Cause::TooLarge, rooms());
        moveExitLast(graph_);
        if (std::vector<int>& origins = grown_.derivation.rooms; exit_ > 0)
            std::rotate(origins.begin() + exit_, origins.begin() + exit_ + 1, origins.end());
    }

    /// A recipe of one room has no exit but its start, so there the last grown room becomes the exit.
    void moveExitLast(LevelGraph& graph) const {
        if (exit_ == 0)
            return;
        std::rotate(graph.rooms.begin() + exit_, graph.rooms.begin() + exit_ + 1, graph.rooms.end());
        for (Link& link : graph.links)
            for (int* end : {&link.from, &link.to})
                *end = *end == exit_ ? graph.exitSpec() : *end - (*end > exit_ ? 1 : 0);
    }

    void record(Message words) const {
        LevelGraph& graph = steps_->emplace_back(GrowthStep{std::move(words), graph_}).graph;
        for (const Unfinished& row : std::span(unfinished_).subspan(finished_)) {
            const Link& written = writtenLink(tables_.recipe, grown_.derivation.links[row.link]);
            graph.links[row.link].via = written.via;
            graph.links[row.link].count = written.count;
        }
        moveExitLast(graph);
    }

    struct Unfinished {
        int link = none;
        /// How many parts it lies within.
        int nesting = 0;
    };

    const GrowthTables& tables_;
    const GrowthBounds& bounds_;
    Random random_;
    int eagerness_;
    std::vector<GrowthStep>* steps_;
    std::map<std::string, int> roomNames_;
    std::map<std::string, int> keyNames_;
    GrownGraph grown_;
    LevelGraph& graph_ = grown_.graph;
    int exit_ = 0;
    /// By grown room.
    std::vector<int> doors_;
    /// The links that have a `via`, of which the first `finished_` have been replaced.
    std::vector<Unfinished> unfinished_;
    std::size_t finished_ = 0;
    /// The fewest rooms that the unfinished rows and branches will add.
    std::int64_t owed_ = 0;
    std::vector<double> weights_;
};

} // namespace

GrowthTables::GrowthTables(const Recipe& grown, const std::function<int(const RoomSpec&)>& doorsOf)
    : recipe(grown), bounds(grown), size(grown.size.value_or(Range{1, limits::grownRooms})) {
    for (const GrowthBounds::OfSection& entry : bounds.sections) {
        const LevelGraph& graph = *entry.section.graph;
        varieties.emplace_back(graph);
        std::ranges::transform(graph.rooms, std::back_inserter(mostDoors), doorsOf);
        for (const std::string& key : mortar::keyNames(graph))
            if (entry.section.part.empty() || !graph.keys.contains(key))
                keyNames[key] = 1;
    }
    for (const Branch& branch : recipe.branches)
        for (const std::string& key : branch.link.gate.keys())
            keyNames[key] = 1;
    for (const RoomSpec& room : recipe.rooms)
        roomNames[room.name] = 1;
}

GrownGraph growGraph(const GrowthTables& tables, Random random, int eagerness,
                     std::vector<GrowthStep>* steps) {
    return Growth(tables, random, eagerness, steps).grow();
}

} // namespace mortar
