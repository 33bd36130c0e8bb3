#include "libcore/recipe/part_edits.h"

#include "libcore/base/error.h"
#include "libcore/model/model_words.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/recipe/written_items.h"

namespace mortar {
namespace {

/// The links that join some rooms to the rest of a graph.
class Boundary {
public:
    Boundary(const Recipe& recipe, const std::set<int>& rooms) : rooms_(rooms) {
        if (rooms.empty() || rooms.contains(0) || rooms.contains(recipe.exitSpec()))
            throw InputError(Message::tr("select some rooms, but not the start or the exit."));
        for (int index = 0; index < std::ssize(recipe.links); ++index)
            if (const Link& link = recipe.links[index]; rooms.contains(link.from) != rooms.contains(link.to))
                links.push_back(index);
        if (links.empty() || links.size() > 2)
            throw InputError(Message::tr("a part has one link that enters it and at most one that leaves it, "
                                         "but these rooms have %1.")
                                 .with(links.size()));
        if (links.size() == 2 && rooms.contains(recipe.links[links[0]].from))
            std::swap(links[0], links[1]);
        // A row has one lock, one way and one flight of stairs, all on its last door.
        for (const int index : links) {
            const Link& link = recipe.links[index];
            const bool keepsGate =
                index == links.back() && rooms.contains(links.size() == 2 ? link.from : link.to);
            if (!link.via.empty() || link.chance < 1 ||
                ((link.gate != Gate() || link.rise != 0) && !keepsGate))
                throw InputError(
                    Message::tr(
                        "the link from %1 would lose its settings. Select the room at its other end too.")
                        .with(linkName(recipe, index)));
        }
    }

    int inner(const Link& link) const { return rooms_.contains(link.from) ? link.from : link.to; }
    int outer(const Link& link) const { return link.from + link.to - inner(link); }

    /// The way in, and then any way out.
    std::vector<int> links;

private:
    const std::set<int>& rooms_;
};

/// The rooms in this order, with the links between them.
Part partOf(const Recipe& recipe, const std::vector<int>& order) {
    Part part;
    for (const int room : order)
        part.rooms.push_back(recipe.rooms[room]);
    for (Link link : recipe.links) {
        link.from = positionOf(order, link.from);
        link.to = positionOf(order, link.to);
        if (link.from != none && link.to != none)
            part.links.push_back(std::move(link));
    }
    for (const auto& [name, key] : recipe.keys) {
        const auto inside =
            std::ranges::count_if(key.in, [&order](int room) { return includes(order, room); });
        if (inside > 0 && inside < std::ssize(key.in))
            throw InputError(
                Message::tr("the key \"%1\" may lie both in these rooms and in others.").with(name));
        if (inside > 0)
            for (int& room : (part.keys[name] = key).in)
                room = positionOf(order, room);
    }
    for (const Rule& rule : recipe.rules)
        for (const int room : order)
            if (includes(rule.values, RuleValue(RoomReference{room})))
                throw InputError(
                    Message::tr("the rule %1 is about %2, and a rule cannot name a room of a part.")
                        .with(rule.id, recipe.rooms[room].name));
    return part;
}

/// Gives the part the keys that nothing else in the recipe names.
void takeOwnKeys(Recipe& recipe, Part& part) {
    Recipe rest = withEveryPart(recipe);
    std::erase_if(rest.keys, [](const auto& key) { return key.second.in.empty(); });
    for (const Branch& branch : recipe.branches)
        rest.links.push_back(branch.link);
    const Names elsewhere = keyNames(rest);
    for (const std::string& name : keyNames(part)) {
        const bool isShared = includes(elsewhere, name) || recipe.movement.abilities.contains(name);
        if (isShared && part.keys.contains(name))
            throw InputError(
                Message::tr("the key \"%1\" may lie in any of these rooms, and is needed outside them.")
                    .with(name));
        if (isShared)
            continue;
        part.keys.try_emplace(name, recipe.keySpec(name));
        recipe.keys.erase(name);
    }
}

/// Hangs the row on the room that it started from, by a tag of that room's name.
void addBranch(Recipe& recipe, Link row, const RoomSpec& first) {
    if (!first.group.empty())
        throw InputError(Message::tr("%1 is in a group of which a dungeon has only one room, and as a branch "
                                     "it would appear beside the others.")
                             .with(first.name));
    RoomSpec& host = recipe.rooms[std::exchange(row.from, none)];
    if (!includes(host.tags, host.name))
        host.tags.push_back(host.name);
    row.to = none;
    row.chance = first.chance;
    recipe.branches.push_back({row, {host.name}});
}

} // namespace

int makePart(Recipe& recipe, const std::set<int>& rooms, const std::string& name) {
    const Boundary boundary(recipe, rooms);
    const Link in = recipe.links[boundary.links[0]];
    const Link out = recipe.links[boundary.links.back()];
    const bool leadsOn = boundary.links.size() == 2;
    if (leadsOn && rooms.size() > 1 && boundary.inner(in) == boundary.inner(out))
        throw InputError(Message::tr("a part of several rooms must be entered at one room and left at "
                                     "another. Select the next room too."));
    std::vector order(rooms.begin(), rooms.end());
    std::ranges::stable_sort(order, {}, [&](int room) {
        return room == boundary.inner(in)       ? 0
               : room == boundary.inner(out)    ? 3
               : recipe.rooms[room].isCertain() ? 2
                                                : 1;
    });
    Part part = partOf(recipe, order);

    // The chance of the way in becomes that of the whole part.
    const RoomSpec first = part.rooms.front();
    for (RoomSpec* end : {&part.rooms.front(), &part.rooms.back()}) {
        end->chance = 1;
        end->group.clear();
    }
    Link row{boundary.outer(in),
             boundary.outer(out),
             std::min(in.leastFillers, out.leastFillers),
             std::max(in.mostFillers, out.mostFillers),
             out.gate,
             out.rise,
             {name}};
    int link = none;
    if (leadsOn) {
        part.weight = first.group.empty() ? 1 : first.chance;
        row.count.least = first.group.empty() && first.chance < 1 ? 0 : 1;
        const auto twin = std::ranges::find_if(recipe.links, [&row](const Link& other) {
            return !other.via.empty() && other.from == row.from && other.to == row.to &&
                   other.gate == row.gate && other.rise == row.rise;
        });
        // The flows of one group become the parts of one link.
        if (first.group.empty() || twin == recipe.links.end())
            recipe.links.push_back(row);
        else
            twin->via.push_back(name);
    } else {
        addBranch(recipe, row, first);
    }
    for (const int room : std::vector(rooms.rbegin(), rooms.rend()))
        removeRoom(recipe, room);
    for (int index = 0; index < std::ssize(recipe.links); ++index)
        link = includes(recipe.links[index].via, name) ? index : link;
    takeOwnKeys(recipe, part);
    recipe.parts[name] = std::move(part);
    return link;
}

void renamePart(Recipe& recipe, const std::string& name, const std::string& newName) {
    if (auto part = recipe.parts.extract(name); part && !newName.empty())
        recipe.parts[newName] = std::move(part.mapped());
    forEachWrittenLink(recipe, [&](Link& link) {
        std::ranges::replace(link.via, name, newName);
        std::erase(link.via, "");
        link.count = link.via.empty() ? Link().count : link.count;
    });
    std::erase_if(recipe.branches, [](const Branch& branch) { return branch.link.via.empty(); });
}

} // namespace mortar
