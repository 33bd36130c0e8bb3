#include "libcore/edit/structure.h"

#include "libcore/base/error.h"
#include "libcore/edit/link_chains.h"
#include "libcore/edit/room_edits.h"
#include "libcore/model/model_words.h"
#include "libcore/recipe/recipe_edits.h"

namespace mortar {
namespace {

template <typename Renumber>
void renumberLinks(Layout& layout, Renumber renumber) {
    for (Room& room : layout.rooms)
        room.link = room.link == none ? none : renumber(room.link);
    for (std::vector<Door>* doors : {&layout.doors, &layout.looseDoors}) {
        for (Door& door : *doors) {
            door.link = door.link == none ? none : renumber(door.link);
            door.isGate = door.isGate && door.link != none;
        }
    }
}

/// Replaces the recipe's chances by what this dungeon drew. Its variant refers to rooms by their positions,
/// which the edit is about to change.
void settleChance(Draft& draft) {
    if (!draft.recipe.varies())
        return;
    const Expansion present = expand(draft.recipe, draft.layout.variant);
    draft.recipe = withoutChance(draft.recipe, std::exchange(draft.layout.variant, {}));
    for (Room& room : draft.layout.rooms)
        room.spec = room.spec == none ? none : positionOf(present.specs, room.spec);
    renumberLinks(draft.layout, [&present](int link) { return positionOf(present.links, link); });
    attach(draft.recipe, draft.layout);
}

/// Returns its position, which is just before the exit.
int addSpec(Draft& draft, const std::string& name, Names pool) {
    Recipe& recipe = draft.recipe;
    const int exit = recipe.exitSpec();
    recipe.rooms.push_back({.name = uniqueName(name, roomNames(recipe)), .pool = std::move(pool)});
    if (recipe.mostRooms() > limits::rooms)
        throw InputError(Message::tr("with its fillers the recipe has up to %1 rooms, and the limit is %2.")
                             .with(recipe.mostRooms(), limits::rooms));
    // A lone room is the start, and stays that.
    if (exit > 0) {
        moveRoom(recipe, exit, exit + 1);
        for (Room& room : draft.layout.rooms)
            room.spec += room.spec == exit ? 1 : 0;
    }
    attach(recipe, draft.layout);
    return std::max(1, exit);
}

/// Makes a filler a named room, which splits its link in two.
void nameRoom(Draft& draft, int id) {
    Layout& layout = draft.layout;
    if (layout.rooms[id].spec != none || layout.rooms[id].isCap || layout.rooms[id].corridor)
        return;
    const int index = layout.rooms[id].link;
    const LinkChains chains(layout);
    const std::vector<int> head = index == none ? std::vector<int>() : chains.ofLink[index].head;
    const int before = positionOf(head, id, [&chains](int door) { return chains.doors[door].to; });
    const bool isOnGrid = layout.maker->traits.isOnGrid;
    const int spec = addSpec(draft, roomName(layout, id).in(english),
                             isOnGrid ? Names() : Names{drawingOf(layout, layout.rooms[id])});
    layout.rooms[id].spec = spec;
    layout.rooms[id].isFiller = isOnGrid;
    if (before == none)
        return;
    std::vector<Link>& links = draft.recipe.links;
    Link& rest = links[index];
    Link first{std::exchange(rest.from, spec), spec, std::min(before, rest.leastFillers), before};
    first.refusesCorridor = rest.refusesCorridor;
    rest.leastFillers = std::max(0, rest.leastFillers - before - 1);
    rest.mostFillers = std::max(0, rest.mostFillers - before - 1);
    for (const int place : std::span(head).first(before + 1)) {
        Door& door =
            chains.isLoose(place) ? layout.looseDoors[place - chains.firstLoose] : layout.doors[place];
        door.link = layout.rooms[door.to].link = sizeOf(links);
        door.isGate = door.to == id;
    }
    links.push_back(first);
    attach(draft.recipe, layout);
}

void eraseLink(Draft& draft, int index) {
    draft.recipe.links.erase(draft.recipe.links.begin() + index);
    renumberLinks(draft.layout,
                  [index](int link) { return link == index ? none : link - (link > index ? 1 : 0); });
    attach(draft.recipe, draft.layout);
}

/// With its links. The layout's room is left without a name.
void eraseSpec(Draft& draft, int spec) {
    for (auto link = sizeOf(draft.recipe.links) - 1; link >= 0; --link)
        if (draft.recipe.links[link].from == spec || draft.recipe.links[link].to == spec)
            eraseLink(draft, link);
    removeRoom(draft.recipe, spec);
    for (Room& room : draft.layout.rooms)
        room.spec = room.spec == spec ? none : room.spec - (room.spec > spec ? 1 : 0);
    attach(draft.recipe, draft.layout);
}

/// Names a room that is to get another door.
void prepareForDoor(Draft& draft, int id) {
    const Layout& layout = draft.layout;
    const Room& room = layout.rooms[id];
    const bool isInLink = room.spec == none && room.link != none;
    const Message obstacle =
        room.corridor ? Message::tr("%1 is a routed corridor, which has a door only at each end. Use the "
                                    "room before or behind it.")
        : room.isCap  ? Message::tr("%1 only closes a socket. Delete it, and use its room instead.")
        : isInLink && !LinkChains(layout).ofLink[room.link].isWhole
            ? Message::tr("%1 belongs to a link that is not finished. Press Finish Layout first.")
        : isInLink && !draft.recipe.links[room.link].gate.ability.empty()
            ? Message::tr("%1 belongs to a gate, and another door could lead round that. Use a room before "
                          "or behind it.")
            : Message();
    if (!obstacle.empty())
        throw InputError(obstacle.with(roomName(layout, id)));
    nameRoom(draft, id);
}

/// Lays out a link that has just been added, and leaves all else where it is.
Rerolled layOutNewLink(Draft draft, const Link& link, Seed seed, const StopToken& stop) {
    draft.recipe.links.push_back(link);
    draft.recipe.planner = PlannerKind::Backtrack;
    attach(draft.recipe, draft.layout);
    return reroll(draft, allBut(draft.layout, {}), seed, Rolling::All, stop);
}

} // namespace

Rerolled addRoom(Draft draft, int beside, int rise, Seed seed, const StopToken& stop) {
    settleChance(draft);
    prepareForDoor(draft, beside);
    const int spec = addSpec(draft, "new room", usualPool(draft.recipe));
    Link link = usualLink(draft.recipe, draft.layout.rooms[beside].spec, spec);
    link.rise = rise;
    // Stairs are to be in the room that the designer has chosen.
    if (rise != 0)
        std::tie(link.leastFillers, link.mostFillers, link.refusesCorridor) =
            std::tuple(0, 0, draft.recipe.corridors.has_value());
    return layOutNewLink(std::move(draft), link, seed, stop);
}

Rerolled joinRooms(Draft draft, int from, int to, Seed seed, const StopToken& stop) {
    Layout& layout = draft.layout;
    const int rise = layout.rooms[to].floor - layout.rooms[from].floor;
    if (std::abs(rise) > 1)
        throw InputError(Message::tr("%1 and %2 are %3 floors apart, and stairs lead only to the next.")
                             .with(roomName(layout, from), roomName(layout, to), std::abs(rise)));
    settleChance(draft);
    for (const int room : {from, to})
        prepareForDoor(draft, room);
    Link link{.from = layout.rooms[from].spec, .to = layout.rooms[to].spec, .rise = rise};
    const Door wanted{.from = from,
                      .to = to,
                      .position = static_cast<std::uint16_t>(rise == 0 ? middleOfEdge : 0),
                      .link = sizeOf(draft.recipe.links),
                      .isGate = true,
                      .rise = rise};
    const std::vector<Door> fits = freeFitsOf(layout, wanted);
    if (fits.empty()) {
        link.mostFillers = fillersOfDetour(draft.recipe);
        const Link reversed{.from = link.to, .to = link.from, .mostFillers = link.mostFillers, .rise = -rise};
        // Fillers lie on the floor that a link starts from, and either floor may be the one with space for
        // them.
        Rerolled result = layOutNewLink(draft, link, seed, stop);
        if (!result.dungeon && rise != 0)
            result = layOutNewLink(std::move(draft), reversed, seed, stop);
        return result;
    }
    layout.doors.push_back(fits[fits.size() / 2]);
    link.refusesCorridor = draft.recipe.corridors.has_value();
    draft.recipe.links.push_back(link);
    draft.recipe.planner = PlannerKind::Backtrack;
    return {.dungeon = std::move(draft).finish(stop), .rolled = {from, to}};
}

void removeRoomsAndDoors(Draft& draft, const RoomSet& rooms, const std::set<int>& doors) {
    Layout& layout = draft.layout;
    for (const int room : rooms)
        if (const int spec = layout.rooms[room].spec; spec == 0 || spec == draft.recipe.exitSpec())
            throw InputError(Message::tr("%1 is the start or the exit, and cannot be deleted.")
                                 .with(roomName(layout, room)));
    settleChance(draft);
    RoomSet gone = rooms;
    const LinkChains chains(layout);
    // A routed corridor is its whole link, and goes with either of its doors.
    for (int index = 0; index < std::ssize(chains.doors); ++index)
        if (const Door& door = chains.doors[index];
            doors.contains(index) || rooms.contains(door.from) || rooms.contains(door.to))
            for (const int room : {door.from, door.to})
                if (layout.rooms[room].corridor)
                    gone.insert(room);
    std::vector<bool> isCut;
    for (const Door& door : chains.doors) {
        const auto goes = [&](int room) {
            return rooms.contains(room) || (layout.rooms[room].corridor && gone.contains(room));
        };
        isCut.push_back(doors.contains(sizeOf(isCut)) || goes(door.from) || goes(door.to));
        if (isCut.back() && layout.rooms[door.to].isCap) {
            gone.insert(door.to);
        } else if (isCut.back() && door.link != none && chains.ofLink[door.link].isWhole) {
            // That makes the door a link of its own. An unfinished link stays in the recipe, to be laid out
            // later.
            draft.recipe.links[door.link].gate.ability.clear();
            nameRoom(draft, door.from);
            nameRoom(draft, door.to);
        }
    }
    for (auto index = sizeOf(layout.doors) - 1; index >= 0; --index) {
        if (!isCut[index])
            continue;
        const Door door = layout.doors[index];
        layout.doors.erase(layout.doors.begin() + index);
        if (door.isGate && (layout.rooms[door.from].corridor ||
                            draft.recipe.links[door.link].from == layout.rooms[door.from].spec))
            eraseLink(draft, door.link);
    }
    for (const int room : gone)
        if (layout.rooms[room].spec != none)
            eraseSpec(draft, layout.rooms[room].spec);
    draft.removeRooms(gone);
}

} // namespace mortar
