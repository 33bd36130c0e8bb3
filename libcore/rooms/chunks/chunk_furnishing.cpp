
#include "libcore/base/error.h"
#include "libcore/base/random.h"
#include "libcore/rooms/chunks/chunk_maker.h"
#include "libcore/rooms/chunks/chunk_room_builder.h"
#include "libcore/rooms/chunks/room_drawing.h"
#include "libcore/rooms/shapes/room_shapes.h"
#include "libcore/rooms/spawning.h"

#include <algorithm>

namespace mortar {
namespace {

/// Places what is least dispensable first: the player, the keys and the exit; then the spawns that a `min`
/// asks for; then, room by room, what must be reached; and last the rest, on the ground that the cleared ways
/// have left.
class Furnisher {
public:
    Furnisher(const RoomSettings& settings, const Layout& layout, Random random)
        : settings_(settings), layout_(layout), random_(random), essentials_(essentialsOf(layout)) {}

    std::vector<RoomContents> furnish(const FurnishingTask& task) && {
        const std::vector<Doorways> doorways = doorwaysOf(layout_);
        rooms_.reserve(layout_.rooms.size());
        for (int id = 0; id < std::ssize(layout_.rooms); ++id) {
            if (task.furnished.contains(id))
                continue;
            throwIfStopped(task.stop);
            Template drawing = drawingOfRoom(settings_, layout_, id, doorways[id], random_, task.stop);
            placeEssentials(rooms_.emplace_back(
                OpenRoom{id,
                         std::move(drawing.spots),
                         {std::move(drawing.tiles), layout_.rooms[id], settings_, doorways[id]}}));
        }
        drawTables(task.present);
        std::vector<RoomContents> contents(layout_.rooms.size());
        for (OpenRoom& open : rooms_) {
            throwIfStopped(task.stop);
            // Each is freed here, since freeing all at the end would take milliseconds.
            OpenRoom room = std::move(open);
            fillSpots(room, task.stop);
            contents[room.id] = std::move(room.builder).finish();
            if (layout_.rooms[room.id].shape)
                trim(contents[room.id].tiles, layout_.rooms[room.id], task.stop);
        }
        return contents;
    }

private:
    using ShutIn = ChunkRoomBuilder::ShutIn;

    struct OpenRoom {
        int id = none;
        std::vector<Spot> spots;
        ChunkRoomBuilder builder;
        /// For the spots of tables, by their positions in `spots`.
        std::map<std::size_t, const SpawnEntry*> spawns;
    };

    template <typename Item>
    const Item& drawn(std::map<std::string, Item> Drawings::*list, const std::string& name) const {
        return *findDrawn(settings_.own, list, name);
    }

    bool place(OpenRoom& room, MapObject object, Point wanted, ShutIn shutIn = ShutIn::Never) const {
        const ObjectType& type = drawn(&Drawings::objectTypes, object.type);
        return room.builder.place(std::move(object), type, wanted, shutIn);
    }

    /// An L keeps the corner of its bricks, as a pier, since its chunk is said to hold some.
    void trim(TileMap& tiles, const Room& room, const StopToken& stop) const {
        trimRock(tiles, layout_.maker->isNatural(*layout_.graph, room) ? 2 : 1, stop);
        const int bricks = positionOf(room.contents, Content::Bricks);
        if (bricks == none)
            return;
        const Point corner{settings_.chunk.width - 1 + bricks % 2, settings_.chunk.height - 1 + bricks / 2};
        const Point inward{1 - 2 * (bricks % 2), 1 - 2 * (bricks / 2)};
        for (Point tile = corner + inward; tiles.valueOr(tile, Tile::Wall) == Tile::Empty;
             tile = tile + inward)
            forEachPoint(cellAt(tile).grown(1).intersected(tiles.bounds()), [&](Point near) {
                tiles[near] = tiles[near] == Tile::Empty && near != tile + inward ? Tile::Wall : tiles[near];
            });
        tiles[corner] = Tile::Bricks;
    }

    void placeEssentials(OpenRoom& room) const {
        if (room.id == essentials_.player)
            placeEssential(room, playerType);
        for (const std::string& key : essentials_.keys[room.id])
            placeEssential(room, keyType, key);
        if (room.id == essentials_.exit)
            placeEssential(room, exitType);
    }

    void placeEssential(OpenRoom& room, std::string_view typeName, const std::string& name = {}) const {
        // Several keys take the spots for them in turn.
        const Spot* best = nullptr;
        for (const Spot& spot : room.spots)
            if (!spot.types.empty() && spot.types[0] == typeName &&
                (best == nullptr || (room.builder.isTaken(best->at) && !room.builder.isTaken(spot.at))))
                best = &spot;
        // A recipe may describe these types too, but cannot take them off the player's way.
        ObjectType type = drawn(&Drawings::objectTypes, std::string(typeName));
        type.mustBeReached = true;
        type.swims = false;
        room.builder.place({.type = std::string(typeName),
                            .name = name,
                            .properties = best == nullptr ? Properties() : best->properties},
                           type, best == nullptr ? room.builder.centre() : best->at, ShutIn::Never);
    }

    static MapObject spawnOf(const SpawnEntry& entry, const Spot& spot) {
        return {.type = entry.type, .properties = overlaid(entry.properties, spot.properties)};
    }

    void drawTables(std::span<const MapObject> present) {
        std::vector<SpawnPlace> places;
        std::vector<std::pair<OpenRoom*, std::size_t>> spots;
        for (OpenRoom& room : rooms_) {
            for (std::size_t spot = 0; spot < room.spots.size(); ++spot) {
                if (const std::string& table = room.spots[spot].table; !table.empty()) {
                    places.push_back({room.id, &settings_.spawnTables.at(table)});
                    spots.emplace_back(&room, spot);
                }
            }
        }
        const std::vector<const SpawnEntry*> entries =
            drawSpawns(settings_.spawnTables, layout_, places, random_.fork("spawns"), present,
                       [&](std::size_t index, const SpawnEntry& entry) {
                           OpenRoom& room = *spots[index].first;
                           const Spot& spot = room.spots[spots[index].second];
                           return place(room, spawnOf(entry, spot), spot.at);
                       });
        for (std::size_t index = 0; index < entries.size(); ++index)
            if (entries[index] != nullptr)
                spots[index].first->spawns[spots[index].second] = entries[index];
    }

    void fillSpots(OpenRoom& room, const StopToken& stop) {
        const Room& placed = layout_.rooms[room.id];
        // The built-in filler templates hold enemies, and no designer has asked for those beside the player.
        if (room.id == essentials_.player && placed.isFiller &&
            !settings_.own.patterns.contains(drawingOf(layout_, placed)))
            return;
        std::vector<std::pair<MapObject, const Spot*>> objects;
        for (std::size_t index = 0; index < room.spots.size(); ++index) {
            const Spot& spot = room.spots[index];
            MapObject object{.properties = spot.properties};
            if (spot.table.empty())
                object.type = dealFrom(drawingOf(layout_, placed), spot.types);
            else if (room.spawns.contains(index))
                object = spawnOf(*room.spawns[index], spot);
            if (!object.type.empty() && !isEssential(object.type))
                objects.emplace_back(std::move(object), &spot);
        }
        std::ranges::stable_partition(objects, [this](const auto& entry) {
            return drawn(&Drawings::objectTypes, entry.first.type).mustBeReached;
        });
        // A designer who draws a prisoner in a closed cell means it. Patterns close nooks by chance, as they
        // are joined.
        for (auto& [object, spot] : objects) {
            throwIfStopped(stop);
            place(room, std::move(object), spot->at,
                  !placed.isFiller && spot->table.empty() ? ShutIn::IfDrawnThere : ShutIn::Never);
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
            known = bags_.try_emplace({drawing, types}, Bag(sizeOf(types)), random).first;
        }
        return types[known->second.first.draw(known->second.second)];
    }

    const RoomSettings& settings_;
    const Layout& layout_;

    Random random_;
    EssentialRooms essentials_;
    std::vector<OpenRoom> rooms_;
    std::map<std::tuple<std::string, Names>, std::pair<Bag, Random>, std::less<>> bags_;
};

} // namespace

std::vector<RoomContents> ChunkMaker::furnish(const Layout& layout, Random random,
                                              const FurnishingTask& task) const {
    return Furnisher(settings, layout, random).furnish(task);
}

const ObjectType* ChunkMaker::objectType(const std::string& name) const {
    return findDrawn(settings.own, &Drawings::objectTypes, name);
}

} // namespace mortar
