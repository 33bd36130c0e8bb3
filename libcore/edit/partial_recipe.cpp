#include "libcore/edit/partial_recipe.h"

#include "libcore/model/model_words.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

bool hasSameShape(const Room& one, const Room& other) {
    const auto bricksOf = [](const Room& room) {
        return std::ranges::find(room.contents, Content::Bricks) - room.contents.begin();
    };
    return one.box.size() == other.box.size() && one.spec == other.spec && one.prefab == other.prefab &&
           one.orientation == other.orientation && one.isCap == other.isCap &&
           one.corridor == other.corridor && bricksOf(one) == bricksOf(other);
}

} // namespace

PartialRecipe::PartialRecipe(const Draft& draft, const RoomSet& kept, bool keepsDrawings)
    : recipe_(draft.recipe), keptIds_(kept.begin(), kept.end()), placeOfRoom_(draft.rooms.size(), none),
      placeOfSpec_(draft.recipe.rooms.size(), none) {
    recipe_.planner = PlannerKind::Backtrack;
    recipe_.rooms.clear();
    recipe_.links.clear();
    addRooms(draft, keepsDrawings);
    for (Door door : draft.layout.doors) {
        // A planner has all floors on top of each other.
        door.cell = door.cell - offsetOfDoor(draft.layout.floors, door, draft.layout.rooms);
        door.from = placeOfRoom_[door.from];
        door.to = placeOfRoom_[door.to];
        if (door.from != none && door.to != none)
            kept_.doors.push_back(door);
        else if (door.from != none || door.to != none)
            kept_.looseDoors.push_back(door);
    }
    const LinkChains chains(draft.layout);
    for (int link = 0; link < std::ssize(draft.recipe.links); ++link)
        if (draft.layout.variant.has(draft.recipe.links[link]))
            addLink(draft, chains, link);
}

void PartialRecipe::addRooms(const Draft& draft, bool keepsDrawings) {
    const auto add = [&](int spec) {
        const auto place = sizeOf(specs_);
        specs_.push_back(spec);
        recipe_.rooms.push_back(spec == none ? RoomSpec() : draft.recipe.rooms[spec]);
        if (spec != none)
            placeOfSpec_[spec] = place;
        return place;
    };
    for (const int id : keptIds_) {
        Room& room = kept_.rooms.emplace_back(draft.layout.rooms[id]);
        room.box = draft.layout.boxOnFloor(room);
        room.spec = placeOfRoom_[id] = add(room.spec);
    }
    for (int spec = 0; spec < std::ssize(placeOfSpec_); ++spec)
        if (draft.layout.variant.has(spec) && placeOfSpec_[spec] == none)
            add(spec);
    // Kept rooms leave few layouts, so none is tried that such a rule would only reject.
    for (const Rule& rule : draft.recipe.rules) {
        const std::optional<ForbiddenEntrance> forbidden =
            rule.enabled ? entranceForbiddenBy(rule) : std::nullopt;
        if (!forbidden || placeOfSpec_[forbidden->spec] == none)
            continue;
        Sides& entrance = recipe_.rooms[placeOfSpec_[forbidden->spec]].entrance;
        entrance = entrance.without(forbidden->sides).empty() ? entrance : entrance.without(forbidden->sides);
    }
    for (const Room& room : draft.layout.rooms)
        if (keepsDrawings && room.drawingKind() == DrawingKind::Prefab && room.spec != none &&
            draft.recipe[room.prefab].weight > 0)
            recipe_.rooms[placeOfSpec_[room.spec]].pool = {
                drawingOf(draft.layout, room, DrawingKind::Prefab)};
}

void PartialRecipe::addLink(const Draft& draft, const LinkChains& chains, int index) {
    const Link& link = draft.recipe.links[index];
    const LinkChains::Chain& chain = chains.ofLink[index];
    // Each room along the link, and the door into it. Either may be missing.
    std::vector<std::pair<int, int>> stops;
    for (const int door : chain.head)
        stops.emplace_back(chains.doors[door].to, door);
    if (!chain.isWhole)
        stops.emplace_back(chain.tail.empty() ? none : chains.doors[chain.tail[0]].from, none);
    for (const int door : chain.tail)
        stops.emplace_back(chains.doors[door].to, door);

    const std::size_t first = recipe_.links.size();
    int previous = placeOfSpec_[link.from];
    int passed = 0;
    for (const auto& stop : stops) {
        const bool isLast = &stop == &stops.back();
        const int place = isLast ? placeOfSpec_[link.to] : placeOfRoom_[stop.first];
        if (place == none) {
            ++passed;
            continue;
        }
        if (passed > 0 || !isKept(previous) || !isKept(place) || stop.second == none ||
            chains.isLoose(stop.second)) {
            Link& segment =
                recipe_.links.emplace_back(Link{previous, place, passed, passed, {}, isLast ? link.rise : 0});
            segment.refusesCorridor = draft.recipe.corridorOf(link) == nullptr;
            segment.corridor = link.corridor;
            segments_.push_back({index, isLast});
        }
        previous = place;
        passed = 0;
    }
    if (recipe_.links.size() > first)
        shareFillers(draft, link, std::span(recipe_.links).subspan(first), sizeOf(stops) - 1,
                     stops.back().second != none);
}

/// The last open stretch may have as many fillers as the others leave it.
void PartialRecipe::shareFillers(const Draft& draft, const Link& link, std::span<Link> open, int present,
                                 bool hasLastDoor) {
    for (Link& segment : open) {
        segment.gate.way = link.gate.isDrop() ? Way::Forward : Way::Both;
        // A filler that is kept may be the gate already.
        if (segment.from == placeOfSpec_[link.from] && segment.to == placeOfSpec_[link.to])
            segment.gate.ability = link.gate.ability;
    }
    if (draft.recipe.corridorOf(link) != nullptr)
        return;
    int spare = link.mostFillers - present;
    for (Link& segment : open) {
        if (!isKept(segment.from) || !isKept(segment.to) || segment.mostFillers > 0)
            continue;
        if (--spare < 0)
            obstacle_ = Message::tr("The kept rooms %1 and %2 do not touch, and their link allows no further "
                                    "filler between them. Move one of them, or reroll it too.")
                            .with(roomName(draft.layout, keptIds_[segment.from]),
                                  roomName(draft.layout, keptIds_[segment.to]));
        segment.leastFillers = segment.mostFillers = 1;
    }
    Link& last = open.back();
    // A kept room keeps its stairs. A filler might find no place beside it.
    if (last.rise != 0 && last.mostFillers == 0 && isKept(last.from) && hasLastDoor)
        return;
    const int fewest = isKept(last.from) && isKept(last.to) ? 1 : 0;
    last.mostFillers = std::max(fewest, last.mostFillers + spare);
    last.leastFillers = std::max(fewest, last.mostFillers - (link.mostFillers - link.leastFillers));
}

std::vector<int> PartialRecipe::idsFor(const Draft& draft, const Layout& filled) const {
    std::vector<int> ofSpec(placeOfSpec_.size(), none);
    std::vector<int> unnamed;
    for (int id = sizeOf(draft.rooms) - 1; id >= 0; --id) {
        if (const int spec = draft.layout.rooms[id].spec; spec != none)
            ofSpec[spec] = id;
        else if (placeOfRoom_[id] == none)
            unnamed.push_back(id);
    }
    std::vector<int> ids = keptIds_;
    auto next = sizeOf(draft.rooms);
    for (const Room& room : std::span(filled.rooms).subspan(keptIds_.size())) {
        int& id = ids.emplace_back(room.spec == none ? none : ofSpec[specs_[room.spec]]);
        if (id == none && !unnamed.empty()) {
            id = unnamed.back();
            unnamed.pop_back();
        }
        id = id == none ? next++ : id;
    }
    return ids;
}

RoomSet PartialRecipe::merge(Draft& draft, const Layout& filled, bool keepsContents) const {
    const std::vector<int> ids = idsFor(draft, filled);
    Layout& layout = draft.layout;
    const auto isNew = [this](const Door& door) {
        return placeOfRoom_[door.from] == none || placeOfRoom_[door.to] == none;
    };
    std::erase_if(layout.doors, isNew);
    layout.looseDoors.clear();
    layout.rooms.resize(std::max(layout.rooms.size(), ids.size()));
    draft.rooms.resize(layout.rooms.size());
    for (std::size_t place = keptIds_.size(); place < ids.size(); ++place) {
        Room room = filled.rooms[place];
        room.box = room.box.moved(layout.floors.offsetOf(room.floor));
        room.spec = room.spec == none ? none : specs_[room.spec];
        room.link = room.link == none ? none : segments_[room.link].link;
        Room& present = layout.rooms[ids[place]];
        if (keepsContents && hasSameShape(room, present)) {
            std::tie(present.box, present.floor, present.link) = std::tie(room.box, room.floor, room.link);
        } else {
            present = room;
            draft.rooms[ids[place]] = {};
        }
    }
    for (Door door : filled.doors) {
        door.cell = door.cell + offsetOfDoor(layout.floors, door, filled.rooms);
        door.from = ids[door.from];
        door.to = ids[door.to];
        door.isGate = door.isGate && segments_[door.link].isLast;
        door.link = door.link == none ? none : segments_[door.link].link;
        door.position = recipe_.centredDoors && !door.isStairs() ? middleOfEdge : door.position;
        layout.doors.push_back(door);
    }

    const RoomSet used(ids.begin(), ids.end());
    RoomSet unused;
    RoomSet rolled;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        if (!used.contains(id))
            unused.insert(id);
        else if (id >= std::ssize(placeOfRoom_) || placeOfRoom_[id] == none)
            rolled.insert(id - sizeOf(unused));
    }
    draft.removeRooms(unused);
    return rolled;
}

} // namespace mortar
