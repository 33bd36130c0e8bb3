#include "libcore/furnish/chunk_rooms.h"

#include "libcore/base/bag.h"
#include "libcore/furnish/clear_ways.h"
#include "libcore/furnish/spawning.h"

#include <climits>

namespace mortar {
namespace {

/// A room while it is furnished, in its own tile coordinates.
struct RoomDraft {
    int id = none;

    TileMap tiles;
    /// Not 0 within the room's walls.
    Grid<std::uint8_t> inside;
    /// Not 0 under an object, and just inside a door.
    Grid<std::uint8_t> taken;
    std::vector<Spot> spots;
    /// The tiles that must be joined by a safe way.
    std::vector<Point> stops;
    std::vector<Entity> objects;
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
    Furnisher(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library, Random random,
              const Furnished& furnished)
        : recipe_(recipe), plan_(plan), library_(library), random_(random), furnished_(furnished),
          story_(whereaboutsOf(recipe, plan)) {}

    std::vector<RoomContents> furnish(bool withTiles) && {
        const std::vector<Doorways> doorways = doorwaysOf(recipe_, plan_);
        std::vector<RoomContents> rooms(plan_.rooms.size());
        drawTables();
        for (int id = 0; id < std::ssize(plan_.rooms); ++id) {
            if (furnished_.rooms.contains(id))
                continue;
            RoomDraft draft = draftOf(id);
            buildWalls(draft);
            for (const Doorway& doorway : doorways[id])
                openDoor(draft, doorway);
            placeObjects(draft);
            if (withTiles)
                clearWays(draft.tiles, draft.kinds, draft.inside, draft.stops);
            rooms[id] = {withTiles ? std::move(draft.tiles) : TileMap(), std::move(draft.objects)};
        }
        return rooms;
    }

private:
    void drawTables() {
        std::vector<SpawnPlace> places;
        for (int id = 0; id < std::ssize(plan_.rooms) && !recipe_.spawnTables.empty(); ++id)
            for (const Spot& spot : draftOf(id).spots)
                if (!spot.table.empty() && !furnished_.rooms.contains(id))
                    places.push_back({id, &recipe_.spawnTables.at(spot.table)});
        spawns_ = drawSpawns(recipe_, plan_, places, random_.fork("spawns"), furnished_.objects);
    }

    RoomDraft draftOf(int id) const {
        const Room& room = plan_.rooms[id];
        const Size size = room.box.scaled(recipe_.chunk).size();
        RoomDraft draft{.id = id,
                        .tiles = TileMap(size, Tile::Floor),
                        .taken = Grid<std::uint8_t>(size),
                        .kinds = library_.tiles};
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
        draft.inside = insideOf(room, recipe_.chunk);
        forEachPoint(Rect::of(room.box.size()), [&](Point chunk) {
            if (room.isOpenAt(room.box.origin() + chunk))
                forEachPoint(cellAt(chunk).scaled(recipe_.chunk), [&draft](Point p) {
                    if (draft.inside[p] == 0)
                        draft.tiles[p] = Tile::Wall;
                });
        });
    }

    static void openDoor(RoomDraft& draft, const Doorway& doorway) {
        draft.tiles.fill(doorway.tiles, doorway.tile());
        forEachPoint(doorway.inside(), [&draft](Point p) {
            draft.stops.push_back(p);
            draft.taken[p] = 1;
        });
    }

    void placeObjects(RoomDraft& draft) {
        const Room& room = plan_.rooms[draft.id];
        if (draft.id == story_.player)
            placeStoryObject(draft, playerType);
        for (const std::string& gift : story_.gifts[draft.id])
            placeStoryObject(draft, keyType, gift);
        if (draft.id == story_.exit)
            placeStoryObject(draft, exitType);

        for (const Spot& spot : draft.spots) {
            Entity object{.properties = spot.properties};
            if (spot.table.empty())
                object.type = dealFrom(room.isFiller ? patternOf(recipe_, room) : templateOf(recipe_, room),
                                       spot.types);
            else if (const SpawnEntry* entry = spawns_[nextSpawn_++])
                object = {.type = entry->type, .properties = overlaid(entry->properties, spot.properties)};
            if (!object.type.empty() && !isStoryType(object.type))
                place(draft, std::move(object), spot.at);
        }
    }

    /// Each drawing has bags of its own, and each bag its own stream, so that changing one drawing changes no
    /// other's rooms.
    const std::string& dealFrom(const std::string& drawing, const Names& types) {
        auto known = bags_.find(std::tie(drawing, types));
        if (known == bags_.end()) {
            Random random = random_.fork(drawing);
            for (const std::string& type : types)
                random = random.fork(type);
            known = bags_.try_emplace({drawing, types}, Bag(static_cast<int>(types.size())), random).first;
        }
        return types[known->second.first.draw(known->second.second)];
    }

    void placeStoryObject(RoomDraft& draft, std::string_view type, const std::string& name = {}) const {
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
    void place(RoomDraft& draft, Entity object, Point wanted) const {
        const ObjectType& type = library_.objectTypes.at(object.type);
        std::optional<Point> origin = nearestStand(draft, type, wanted);
        if (!origin && type.mustBeReached)
            origin = nearestStand(draft, type, wanted, true);
        if (!origin)
            return;
        draft.taken.fill(Rect::at(*origin, type.size), 1);
        if (type.mustBeReached)
            draft.stops.push_back(*origin);
        object.box = Rect::at(*origin, type.size);
        object.properties = overlaid(type.properties, object.properties);
        draft.objects.push_back(std::move(object));
    }

    const Recipe& recipe_;
    const Plan& plan_;
    const TemplateLibrary& library_;
    Random random_;
    const Furnished& furnished_;
    Whereabouts story_;
    std::map<std::tuple<std::string, Names>, std::pair<Bag, Random>, std::less<>> bags_;
    /// For each spot of a table, in the order in which they are met.
    std::vector<const SpawnEntry*> spawns_;
    std::size_t nextSpawn_ = 0;
};

} // namespace

std::vector<RoomContents> furnishChunkRooms(const Recipe& recipe, const Plan& plan,
                                            const TemplateLibrary& library, Random random,
                                            const Furnished& furnished) {
    return Furnisher(recipe, plan, library, random, furnished).furnish(true);
}

std::vector<Entity> placeObjects(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library,
                                 Random random) {
    const std::vector<RoomContents> rooms = Furnisher(recipe, plan, library, random, {}).furnish(false);
    std::vector<Entity> objects;
    for (int id = 0; id < std::ssize(rooms); ++id)
        addObjectsOf(recipe, plan, id, rooms[id].objects, objects);
    return objects;
}

Grid<std::uint8_t> insideOf(const Room& room, Size chunk) {
    Grid<std::uint8_t> inside(room.box.scaled(chunk).size());
    inside.fill(inside.bounds().grown(-1), 1);
    forEachPoint(room.box, [&](Point cell) {
        if (!room.isOpenAt(cell))
            inside.fill(cellAt(cell - room.box.origin()).scaled(chunk).grown(1), 0);
    });
    return inside;
}

} // namespace mortar
