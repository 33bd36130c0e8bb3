#include "libcore/rooms/prefabs/side_view.h"

#include "libcore/rooms/prefabs/door_choices.h"
#include "libcore/rooms/sources/kit_names.h"
#include "libcore/rooms/sources/sockets.h"

namespace mortar {
namespace {

bool soundsLike(Terrain terrain, const std::string& name) {
    // Scenery is often called after what it shows.
    if (mentions(name, {"background", "decor", "fall", "moving", "parallax"}) || hasWord(name, {"bg"}))
        return false;
    switch (terrain) {
    case Terrain::Hazard:
        return mentions(name, {"hazard", "spike", "lava", "acid", "deadly", "danger", "kill"});
    case Terrain::Ladder:
        return mentions(name, {"ladder", "climb"}) || hasWord(name, {"vine", "vines", "rope"});
    case Terrain::Platform:
        return mentions(name,
                        {"platform", "oneway", "one way", "one_way", "one-way", "jumpthr", "semisolid"});
    case Terrain::Slope: return mentions(name, {"slope"}) || hasWord(name, {"ramp", "ramps"});
    default: return mentions(name, {"water"});
    }
}

std::optional<TerrainPick> pickByName(const RoomKit& kit, const KitNames& names, Terrain terrain) {
    using By = TerrainPick::By;
    for (const MapLayer& layer : kit.layers) {
        TerrainPick pick{layer.name};
        for (const GridValue& value : layer.values)
            if (soundsLike(terrain, value.name))
                pick.values.push_back(value.value);
        if (!pick.values.empty())
            return pick;
    }
    for (const auto& [by, list] :
         {std::pair(By::Tiles, &names.tileTags), std::pair(By::Type, &names.objectTypes),
          std::pair(By::Layer, &names.layers)})
        for (const std::string& name : *list)
            if (soundsLike(terrain, name))
                return TerrainPick{.name = name, .by = by};
    return std::nullopt;
}

/// Votes on whether gravity has shaped some rooms. Seen from above, up and down come about equally.
struct GravityVotes {
    int down = 0;
    int up = 0;
    int all = 0;

    void count(bool hasFloor, bool hasCeiling) {
        down += hasFloor && !hasCeiling ? 1 : 0;
        up += hasCeiling && !hasFloor ? 1 : 0;
        ++all;
    }
    bool saysDown() const { return down >= 3 && down > 3 * up && 3 * down > all; }
};

bool isSolidAt(const Prefab& prefab, Point tile) {
    return prefab.ground.valueOr(tile, Terrain::Outside) == Terrain::Solid;
}

/// From the side, things rest on the ground.
void countObjects(const Source& source, const Prefab& prefab, GravityVotes& votes) {
    const RoomKit& kit = source.kit();
    for (const RoomLayer& layer : kit.rooms[prefab.room].layers) {
        for (const MapObject& object : layer.objects) {
            const Rect tiles = object.tiles(kit.tileSize);
            const Point foot{tiles.centre().x, tiles.bottom() - 1};
            if (prefab.ground.valueOr(foot, Terrain::Solid) == Terrain::Solid ||
                tiles.size().area() > limits::largestObject.area() ||
                isMarker(object, kit.layers[layer.layer], source.read->sockets))
                continue;
            votes.count(isSolidAt(prefab, foot + Point{0, 1}), isSolidAt(prefab, {foot.x, tiles.y - 1}));
        }
    }
}

/// From the side, the floor of a doorway goes on into the room, and its ceiling rises.
void countDoorways(const Prefab& prefab, GravityVotes& votes) {
    constexpr int depth = 4;
    for (const Socket& socket : prefab.sockets) {
        if (isHorizontal(socket.side))
            continue;
        const int x = socket.cell.x - depth * stepTowards(socket.side).x;
        votes.count(isSolidAt(prefab, {x, socket.tiles().bottom()}),
                    isSolidAt(prefab, {x, socket.cell.y - 1}));
    }
}

/// From the side, rooms are heavy at the bottom, and what stands in them is far wider than it is high.
bool hasLedges(const std::vector<Prefab>& prefabs) {
    GravityVotes weights;
    int tops = 0;
    int sides = 0;
    for (const Prefab& prefab : prefabs) {
        const int height = prefab.size().height;
        int upper = 0;
        int lower = 0;
        forEachPoint(prefab.ground.bounds(), [&](Point tile) {
            if (!isSolidAt(prefab, tile))
                return;
            upper += tile.y < height / 2 ? 1 : 0;
            lower += tile.y >= height - height / 2 ? 1 : 0;
            const bool isWithin = prefab.ground.bounds().grown(-2).contains(tile);
            tops += isWithin && !isSolidAt(prefab, tile - Point{0, 1}) ? 1 : 0;
            sides += isWithin && !isSolidAt(prefab, tile - Point{1, 0}) ? 1 : 0;
        });
        weights.count(7 * lower > 8 * upper, 7 * upper > 8 * lower);
    }
    return weights.saysDown() && tops > 3 * sides;
}

/// The pairs of sockets between which a room can be crossed both ways, as a share of all its pairs; summed
/// over the rooms.
double crossingsWith(const std::vector<Source>& sources, const Movement& movement) {
    // A guess is as good from some dozens of rooms as from all.
    constexpr int enoughRooms = 40;
    double sum = 0;
    for (const Source& source : sources) {
        const std::vector<Prefab>& prefabs = source.read->prefabs;
        for (std::size_t index = 0; index < prefabs.size(); index += 1 + prefabs.size() / enoughRooms) {
            if (!prefabs[index].isUsable())
                continue;
            const PrefabMoves moves(prefabs[index], {}, movement);
            const int sockets = sizeOf(moves.sockets());
            const RoomNeeds needs{.doors = std::min(sockets, 2), .floor = 1};
            sum += static_cast<double>(doorChoicesOf(moves, needs, UnusedSockets::Seal).size()) /
                   std::max(1, sockets * (sockets - 1) / 2);
        }
    }
    return sum;
}

} // namespace

std::map<Terrain, TerrainPick> guessTerrains(const RoomKit& kit) {
    const KitNames names = namesInKit(kit);
    std::map<Terrain, TerrainPick> picks;
    for (const auto& entry : pickedTerrains)
        if (const std::optional<TerrainPick> pick = pickByName(kit, names, entry.first))
            picks[entry.first] = *pick;
    for (const auto& tileset : kit.tilesets)
        if (std::ranges::any_of(tileset->tiles, [](const auto& tile) { return isSlanted(tile.second); }))
            picks.try_emplace(Terrain::Slope);
    return picks;
}

bool looksSideOn(const Source& source) {
    GravityVotes objects;
    GravityVotes doorways;
    for (const Prefab& prefab : source.read->prefabs) {
        countObjects(source, prefab, objects);
        countDoorways(prefab, doorways);
    }
    const std::map<Terrain, TerrainPick> terrains = guessTerrains(source.kit());
    const bool hasNames = terrains.contains(Terrain::Ladder) || terrains.contains(Terrain::Platform);
    return objects.saysDown() || hasLedges(source.read->prefabs) ||
           (doorways.saysDown() && objects.down >= objects.up) ||
           (hasNames && objects.down + doorways.down > 2 * (objects.up + doorways.up));
}

Source withGuessedTerrains(const Source& source) {
    SourceSettings settings = source.settings;
    if (!settings.terrains.empty())
        return source;
    settings.terrains = guessTerrains(source.kit());
    // A layer "Platforms" is often the ground itself.
    std::erase_if(settings.terrains, [&source](const auto& entry) {
        return entry.first != Terrain::Slope && entry.second == source.read->solid;
    });
    // An IntGrid of which every value was taken for solid has its ladders and its water among them.
    for (const MapLayer& layer : source.kit().layers) {
        if (!source.read->solid.isLayer(layer) || layer.values.empty())
            continue;
        TerrainPick solid{layer.name};
        for (const GridValue& value : layer.values)
            if ((source.read->solid.values.empty() || includes(source.read->solid.values, value.value)) &&
                std::ranges::none_of(settings.terrains, [&](const auto& entry) {
                    return entry.second.isLayer(layer) && includes(entry.second.values, value.value);
                }))
                solid.values.push_back(value.value);
        if (!solid.values.empty() && solid.values.size() < layer.values.size())
            settings.solid = solid;
    }
    return makeSource(std::move(settings), source.read->kit);
}

Movement smallestJumpFor(const std::vector<Source>& sources) {
    constexpr int highest = 8;
    constexpr double enough = 0.75;
    const auto movementOf = [](int height) {
        Movement movement = Movement::usualFor(Viewpoint::Side);
        std::tie(movement.gait.jumpHeight, movement.gait.jumpLength) = std::pair(height, height + 1);
        return movement;
    };
    const double most = crossingsWith(sources, movementOf(highest));
    int height = 1;
    while (height < highest && crossingsWith(sources, movementOf(height)) < enough * most)
        ++height;
    return movementOf(height);
}

} // namespace mortar
