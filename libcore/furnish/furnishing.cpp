#include "libcore/furnish/furnishing.h"

#include "libcore/base/bag.h"
#include "libcore/furnish/clear_ways.h"
#include "libcore/furnish/spawning.h"

#include <climits>

namespace mortar {
namespace {

/// A room while it is furnished, in its own tile coordinates.
struct RoomDraft {
    int id = none;
    /// Where it lies on the map.
    Point origin;
    TileMap tiles;
    /// Not 0 within the room's walls.
    Grid<std::uint8_t> inside;
    /// Not 0 under an object, and just inside a door.
    Grid<std::uint8_t> taken;
    std::vector<Spot> spots;
    /// The tiles that must be joined by a safe way.
    std::vector<Point> stops;
    const TileKinds& kinds;
};

void stamp(RoomDraft& draft, const Template& drawing, const Rect& area) {
    const Template fitted = stretched(drawing, area.size(), draft.kinds);
    draft.tiles.paste(fitted.tiles, area.origin());
    for (const Spot& spot : fitted.spots)
        draft.spots.emplace_back(spot).at = spot.at + area.origin();
}

bool canStand(const RoomDraft& draft, const ObjectType& type, Point origin, bool anyGround) {
    bool fits = true;
    forEachPoint(Rect::at(origin, type.size), [&](Point p) {
        fits =
            fits && draft.inside.valueOr(p, 0) != 0 && draft.taken[p] == 0 &&
            (anyGround || (type.swims ? draft.tiles[p] == Tile::Water : draft.kinds.isSafe(draft.tiles[p])));
    });
    return fits;
}

std::optional<Point> nearestStand(const RoomDraft& draft, const ObjectType& type, Point wanted,
                                  bool anyGround = false) {
    if (canStand(draft, type, wanted, anyGround))
        return wanted;
    std::optional<Point> nearest;
    int least = INT_MAX;
    forEachPoint(draft.tiles.bounds(), [&](Point p) {
        const Point off = p - wanted;
        if (const int distance = off.x * off.x + off.y * off.y;
            distance < least && canStand(draft, type, p, anyGround)) {
            least = distance;
            nearest = p;
        }
    });
    return nearest;
}

class Furnisher {
public:
    Furnisher(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library, Random random)
        : recipe_(recipe), plan_(plan), library_(library), random_(random) {}

    /// Also draws the rooms on `tiles`, unless that is null.
    std::vector<Entity> furnish(TileMap* tiles) && {
        std::vector<std::vector<const Door*>> doorsOf(plan_.rooms.size());
        for (const Door& door : plan_.doors) {
            doorsOf[door.from].push_back(&door);
            doorsOf[door.to].push_back(&door);
        }
        drawTables();
        for (int id = 0; id < std::ssize(plan_.rooms); ++id) {
            RoomDraft draft = draftOf(id);
            buildWalls(draft);
            for (const Door* door : doorsOf[id])
                openDoor(draft, *door);
            placeObjects(draft);
            if (tiles == nullptr)
                continue;
            clearWays(draft.tiles, draft.kinds, draft.inside, draft.stops);
            tiles->paste(draft.tiles, draft.origin);
        }
        return std::move(objects_);
    }

private:
    void drawTables() {
        std::vector<SpawnPlace> places;
        for (int id = 0; id < std::ssize(plan_.rooms) && !recipe_.spawnTables.empty(); ++id)
            for (const Spot& spot : draftOf(id).spots)
                if (!spot.table.empty())
                    places.push_back({id, &recipe_.spawnTables.at(spot.table)});
        spawns_ = drawSpawns(recipe_, plan_, places, random_.fork("spawns"));
    }

    RoomDraft draftOf(int id) const {
        const Room& room = plan_.rooms[id];
        const Rect area = room.box.scaled(recipe_.chunk);
        const Grid<std::uint8_t> blank(area.size());
        RoomDraft draft{id, area.origin(), TileMap(area.size(), Tile::Floor), blank, blank, {},
                        {}, library_.tiles};
        if (room.isFiller)
            drawFiller(draft, random_.fork(id));
        else if (const std::string& name = templateOf(recipe_, room); !name.empty())
            stamp(draft, library_.templates.at(name), draft.tiles.bounds());
        return draft;
    }

    void drawFiller(RoomDraft& draft, Random random) const {
        const Room& room = plan_.rooms[draft.id];
        const Template& pattern = library_.patterns.at(patternOf(recipe_, room));
        forEachPoint(Rect::of(room.box.size()), [&](Point chunk) {
            const Rect area = cellAt(chunk).scaled(recipe_.chunk);
            switch (room.contentAt(chunk + room.box.origin())) {
            case Content::Plain: stamp(draft, mirrored(pattern, chunk.x == 1, chunk.y == 1), area); break;
            case Content::Water: stamp(draft, randomFeature(library_.water, random), area); break;
            case Content::Coins: stamp(draft, randomFeature(library_.coins, random), area); break;
            case Content::Bricks: draft.tiles.fill(area, Tile::Bricks); break;
            }
        });
    }

    static Template randomFeature(const std::vector<Template>& drawings, Random& random) {
        const Template& drawing = random.pick(drawings);
        const bool leftToRight = random.coin();
        return mirrored(drawing, leftToRight, random.coin());
    }

    void buildWalls(RoomDraft& draft) const {
        const Room& room = plan_.rooms[draft.id];
        const auto isOpen = [&](Point p) {
            return draft.tiles.bounds().contains(p) &&
                   room.isOpenAt(room.box.origin() +
                                 Point{p.x / recipe_.chunk.width, p.y / recipe_.chunk.height});
        };
        forEachPoint(draft.tiles.bounds(), [&](Point p) {
            if (!isOpen(p))
                return;
            // Chunks are far wider than three tiles, so a closed neighbour always shows on a diagonal too.
            if (isOpen(p + Point{-1, -1}) && isOpen(p + Point{1, -1}) && isOpen(p + Point{-1, 1}) &&
                isOpen(p + Point{1, 1}))
                draft.inside[p] = 1;
            else
                draft.tiles[p] = Tile::Wall;
        });
    }

    void openDoor(RoomDraft& draft, const Door& door) const {
        const bool leadsIn = door.to == draft.id;
        const Rect gap =
            doorTiles(door, recipe_.chunk).moved(-draft.origin).intersected(draft.tiles.bounds());
        draft.tiles.fill(gap, leadsIn && !gateOf(recipe_, plan_, door).lock.empty() ? Tile::LockedDoor
                                                                                    : Tile::Door);
        forEachPoint(gap.moved(stepTowards(leadsIn ? door.side : opposite(door.side))), [&draft](Point p) {
            draft.stops.push_back(p);
            draft.taken[p] = 1;
        });
    }

    void placeObjects(RoomDraft& draft) {
        const int spec = plan_.rooms[draft.id].spec;
        if (spec == 0)
            placeStoryObject(draft, playerType);
        for (const std::string& gift : giftsIn(recipe_, plan_, draft.id))
            placeStoryObject(draft, keyType, gift);
        if (spec == recipe_.exitSpec())
            placeStoryObject(draft, exitType);

        for (const Spot& spot : draft.spots) {
            Entity object{.properties = spot.properties};
            if (spot.table.empty())
                object.type = dealFrom(spot.types);
            else if (const SpawnEntry* entry = spawns_[nextSpawn_++])
                object = {.type = entry->type, .properties = overlaid(entry->properties, spot.properties)};
            if (!object.type.empty() && !isStoryType(object.type))
                place(draft, std::move(object), spot.at);
        }
    }

    /// Each bag has a stream of its own.
    const std::string& dealFrom(const Names& types) {
        Random random = random_;
        for (const std::string& type : bags_.contains(types) ? Names() : types)
            random = random.fork(type);
        auto& [bag, dice] =
            bags_.try_emplace(types, Bag(static_cast<int>(types.size())), random).first->second;
        return types[bag.draw(dice)];
    }

    void placeStoryObject(RoomDraft& draft, std::string_view type, const std::string& name = {}) {
        // Several keys take the spots for them in turn.
        const Spot* best = nullptr;
        for (const Spot& spot : draft.spots)
            if (!spot.types.empty() && spot.types[0] == type &&
                (best == nullptr || (draft.taken[best->at] != 0 && draft.taken[spot.at] == 0)))
                best = &spot;
        place(draft,
              {.type = std::string(type),
               .name = name,
               .properties = best == nullptr ? Properties() : best->properties},
              best == nullptr ? draft.tiles.bounds().centre() : best->at);
    }

    /// Leaves the object out if the room has no ground for it, as a fish in a pond that has shrunk away. One
    /// that must be reached goes anywhere, and gets its ground when ways are cleared.
    void place(RoomDraft& draft, Entity object, Point wanted) {
        const ObjectType& type = library_.objectTypes.at(object.type);
        std::optional<Point> origin = nearestStand(draft, type, wanted);
        if (!origin && type.mustBeReached)
            origin = nearestStand(draft, type, wanted, true);
        if (!origin)
            return;
        draft.taken.fill(Rect::at(*origin, type.size), 1);
        if (type.mustBeReached)
            draft.stops.push_back(*origin);
        object.room = draft.id;
        object.box = Rect::at(*origin + draft.origin, type.size);
        object.properties = overlaid(type.properties, object.properties);
        objects_.push_back(std::move(object));
    }

    const Recipe& recipe_;
    const Plan& plan_;
    const TemplateLibrary& library_;
    Random random_;
    std::map<Names, std::pair<Bag, Random>> bags_;
    /// For each spot of a table, in the order in which they are met.
    std::vector<const SpawnEntry*> spawns_;
    std::size_t nextSpawn_ = 0;
    std::vector<Entity> objects_;
};

} // namespace

Legend chunkLegend(const TileKinds& kinds) {
    Legend legend{.collisions = {{"solid", {0xff8b93a8}},
                                 {"water", {0xff3f8fe0}},
                                 {"spikes", {0xffff5d5d}},
                                 {"locked door", {0xffffd84d}}}};
    for (const OwnTile& tile : kinds.own)
        if (tile.footing == Footing::Hazard)
            legend.collisions.push_back({tile.name, tile.colour});
    for (int number = 0; number < kinds.count(); ++number) {
        const TileTraits tile = kinds[static_cast<Tile>(number)];
        const std::string_view collision = tile.footing == Footing::Solid ? "solid" : tile.name;
        TileKind& kind = legend.kinds.emplace_back(TileKind{tile.sign, std::string(tile.name), tile.footing});
        for (int index = 0; index < std::ssize(legend.collisions); ++index)
            if (legend.collisions[index].name == collision)
                kind.collision = index + 1;
    }
    return legend;
}

Furnishing furnish(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library, Random random) {
    Furnishing result{TileMap(plan.bounds().scaled(recipe.chunk).size()), {}, chunkLegend(library.tiles)};
    result.objects = Furnisher(recipe, plan, library, random).furnish(&result.tiles);
    return result;
}

std::vector<Entity> placeObjects(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library,
                                 Random random) {
    return Furnisher(recipe, plan, library, random).furnish(nullptr);
}

} // namespace mortar
