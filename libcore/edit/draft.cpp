#include "libcore/edit/draft.h"

#include "libcore/edit/flaws.h"
#include "libcore/generate/generation.h"
#include "libcore/model/room_index.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/rooms/nearest_place.h"
#include "libcore/rooms/shapes/room_shapes.h"

namespace mortar {

namespace {

/// Moves each object that lies on stairs to the nearest free floor.
void clearStairs(RoomContents& room, const Doorways& doorways, const TileKinds& kinds) {
    const auto isOnStairs = [&doorways](const Rect& box) {
        return std::ranges::any_of(
            doorways, [&box](const Doorway& way) { return way.isStairs && way.tiles.overlaps(box); });
    };
    for (MapObject& object : room.objects) {
        const auto fits = [&](Point origin) {
            const Rect box = Rect::at(origin, object.box.size());
            bool isFree = !isOnStairs(box) && std::ranges::none_of(room.objects, [&](const MapObject& other) {
                return &other != &object && other.box.overlaps(box);
            });
            forEachPoint(box, [&](Point tile) {
                isFree = isFree && kinds.isSafe(room.tiles.valueOr(tile, Tile::Empty));
            });
            return isFree;
        };
        if (isOnStairs(object.box))
            object.box = Rect::at(NearestPlace()
                                      .find(room.tiles.size(), object.box.origin(), fits)
                                      .value_or(object.box.origin()),
                                  object.box.size());
    }
}

} // namespace

Draft::Draft(const Dungeon& dungeon)
    : recipe(dungeon.recipe),
      layout(dungeon.layout()), rest_{.attempt = {dungeon.attempt.seed, dungeon.attempt.number},
                                      .edits = {.isEdited = true, .shift = dungeon.edits.shift},
                                      .rejectedBefore = dungeon.rejectedBefore,
                                      .generator = dungeon.generator,
                                      .parameters = dungeon.parameters} {
    std::vector<RoomContents> contents = takeApart(layout, dungeon.contents, dungeon.edits.coveredRooms);
    std::vector<Doorways> doorways = doorwaysOf(layout);
    for (int id = 0; id < std::ssize(contents); ++id)
        rooms.push_back({std::move(contents[id]), std::move(doorways[id]), std::move(layout.objectEdits[id]),
                         dungeon.edits.lockedRooms.contains(id)});
    layout.objectEdits.clear();
    layout.essentials.reset();
    const RoomIndex index(layout);
    const FloorBands& floors = dungeon.contents.floors;
    forEachPoint(dungeon.contents.tiles.bounds(), [&](Point p) {
        if (dungeon.contents.tiles[p] != Tile::Empty && index.atTile(p) == none)
            strays_.push_back({{floors.placeOnFloor(p), dungeon.contents.tiles[p]}, floors.floorAt(p)});
    });
}

void Draft::setRules(std::vector<Rule> rules) {
    std::vector<Outcome> kept;
    for (const Outcome reason : rest_.rejectedBefore) {
        if (reason.rule() == none)
            kept.push_back(reason);
        else if (const int rule = positionOf(rules, reason.id(recipe), &Rule::id); rule != none)
            kept.push_back(Outcome::brokenRule(rule));
        else
            kept.clear();
    }
    rest_.rejectedBefore = std::move(kept);
    recipe.rules = std::move(rules);
}

void Draft::fitDoorways() {
    layout.maker->chooseStairsTiles(layout,
                                    Random(rest_.attempt.seed, Stream::Furnishing, rest_.attempt.number));
    const std::vector<Doorways> wanted = doorwaysOf(layout);
    for (std::size_t id = 0; id < rooms.size(); ++id) {
        if (rooms[id].doorways != wanted[id])
            layout.maker->changeDoorways(layout.rooms[id], rooms[id].contents.tiles, rooms[id].doorways,
                                         wanted[id]);
        clearStairs(rooms[id].contents, wanted[id], layout.maker->tileKinds);
    }
}

/// Gives the floors new bands too, since rooms may have left the old ones. Returns the map's tiles.
Rect Draft::moveToOrigin() {
    layout.setBands(floorRangeOf(layout.rooms));
    std::erase_if(strays_, [this](const Stray& stray) { return !layout.floors.has(stray.floor); });
    Rect cells = layout.bounds();
    for (const Stray& stray : strays_)
        cells = cells.united(cellAt(cellHolding(stray.at, recipe.chunk)));
    const FloorBands bands = layout.bandsFor(Rect::of(cells.size()));
    const Rect plane = bands.spanOf(Rect::of(cells.size()));
    requireMapFits(recipe, plane.size());
    layout.move(-cells.origin());
    layout.setBands(bands);
    const Point shift = cells.scaled(recipe.chunk).origin();
    rest_.edits.shift = rest_.edits.shift - shift;
    for (Stray& stray : strays_)
        stray.at = stray.at - shift + layout.tileBands().offsetOf(stray.floor);
    return plane.scaled(recipe.chunk);
}

Dungeon Draft::finish(const StopToken& stop) && {
    attach(recipe, layout);
    fitDoorways();
    const Rect bounds = moveToOrigin();
    Dungeon dungeon = std::move(rest_);
    std::vector<RoomContents> contents;
    for (int id = 0; id < std::ssize(rooms); ++id) {
        contents.push_back(std::move(rooms[id].contents));
        if (rooms[id].isLocked)
            dungeon.edits.lockedRooms.insert(id);
        if (!rooms[id].objectEdits.empty())
            layout.objectEdits[id] = std::move(rooms[id].objectEdits);
    }
    const RoomIndex index(layout);
    for (const auto& overlap : index.overlaps())
        dungeon.edits.coveredRooms.emplace(overlap.first, contents[overlap.first].tiles);
    dungeon.contents = assemble(layout, contents);
    dungeon.contents.tiles.growToHold(bounds);
    for (const PaintedTile& stray : strays_)
        if (index.atTile(stray.at) == none)
            dungeon.contents.tiles[stray.at] = stray.tile;
    // A file may have put one outside its room.
    for (MapObject& object : dungeon.contents.objects) {
        object.box.x = std::max(0, std::min(object.box.x, bounds.width - object.box.width));
        object.box.y = std::max(0, std::min(object.box.y, bounds.height - object.box.height));
    }
    dungeon.ownArt = layout.maker->artOf(layout, contents, {});
    dungeon.recipe = std::move(recipe);
    dungeon.attempt.layout = std::move(layout);
    judgeDungeon(dungeon, stop);
    return dungeon;
}

void Draft::paint(const TilePatch& patch) {
    const RoomIndex index(layout);
    for (const PaintedTile& painted : patch) {
        const int room = index.atTile(painted.at);
        if (room == none)
            continue;
        const Point at = painted.at - originOf(room);
        Tile& tile = rooms[room].contents.tiles[at] = painted.tile;
        for (const Doorway& doorway : rooms[room].doorways)
            if (doorway.tiles.contains(at) && recipe.tileKinds().isSafe(tile))
                tile = doorway.tile();
    }
    for (int room = 0; room < std::ssize(rooms); ++room)
        if (layout.rooms[room].shape)
            wallInOpenTiles(rooms[room].contents.tiles);
}

void Draft::removeRooms(const RoomSet& gone) {
    std::vector<int> idOf(rooms.size(), none);
    int count = 0;
    for (int id = 0; id < std::ssize(idOf); ++id) {
        if (gone.contains(id))
            continue;
        layout.rooms[count] = layout.rooms[id];
        std::swap(rooms[count], rooms[id]);
        idOf[id] = count++;
    }
    layout.rooms.resize(count);
    rooms.resize(count);
    for (std::vector<Door>* doors : {&layout.doors, &layout.looseDoors}) {
        for (Door& door : *doors)
            std::tie(door.from, door.to) = std::pair(idOf[door.from], idOf[door.to]);
        std::erase_if(*doors, [](const Door& door) { return door.from == none || door.to == none; });
    }
}

Gate& Draft::gateOf(int door) {
    Door& changed = layout.doors[door];
    if (changed.ownGate == none) {
        layout.ownGates.push_back(mortar::gateOf(layout, changed));
        changed.ownGate = static_cast<std::int16_t>(layout.ownGates.size() - 1);
    }
    return layout.ownGates[changed.ownGate];
}

void Draft::removePropertyType(const std::string& name) {
    mortar::removePropertyType(recipe, name);
    const auto isGone = [&name](const Property& property) { return property.name == name; };
    for (Gate& gate : layout.ownGates)
        std::erase_if(gate.properties, isGone);
    for (RoomWork& room : rooms)
        for (MapObject& object : room.contents.objects)
            std::erase_if(object.properties, isGone);
}

void Draft::takePrefabsFrom(const Recipe& current) {
    for (int index = 0; index < std::ssize(recipe.sources); ++index) {
        Source& stored = recipe.sources[index];
        const auto same = std::ranges::find_if(current.sources, [&stored](const Source& other) {
            return other.settings.path == stored.settings.path;
        });
        if (same == current.sources.end() || same->read == stored.read ||
            same->kit().tileSize != stored.kit().tileSize)
            continue;
        const Source whole =
            same->settings == stored.settings ? *same : makeSource(stored.settings, same->read->kit);
        const std::vector<Prefab>& prefabs = whole.read->prefabs;
        std::vector<Room> renumbered = layout.rooms;
        const bool hasAll = std::ranges::all_of(renumbered, [&](Room& room) {
            if (room.prefab.source != index)
                return true;
            const Prefab& used = recipe[room.prefab];
            const auto found = std::ranges::find_if(prefabs, [&used](const Prefab& other) {
                return other.name == used.name && other.ground == used.ground &&
                       other.sockets == used.sockets;
            });
            room.prefab.index = static_cast<std::int16_t>(found - prefabs.begin());
            return found != prefabs.end();
        });
        // Painted tiles know their materials by number.
        if (hasAll && (whole.read->materials == stored.read->materials ||
                       (stored.read->materials.empty() && recipe.sources.size() == 1)))
            std::tie(stored, layout.rooms) = std::tie(whole, renumbered);
    }
    attach(recipe, layout);
}

} // namespace mortar
