#include "libcore/rooms/prefabs/guessing.h"

#include "libcore/rooms/prefabs/sockets.h"

namespace mortar {
namespace {

bool soundsSolid(std::string_view name) {
    return mentions(name, {"wall", "solid", "colli", "block", "obstacle"});
}

bool soundsPassable(std::string_view name) {
    return !mentions(name, {"colli"}) && mentions(name, {"floor", "back", "shadow", "deco", "water", "lava",
                                                         "ladder", "spike", "door", "path", "walkable"});
}

bool soundsLikeDoor(std::string_view name) {
    return mentions(name, {"door", "socket", "exit", "entran", "gate", "connect", "portal", "passage",
                           "opening"}) ||
           hasWord(name, {"entry", "entries", "entryway"});
}

/// A guess is as good from some dozens of rooms as from all.
std::vector<const DrawnRoom*> someRoomsOf(const RoomKit& kit) {
    constexpr std::size_t enough = 48;
    std::vector<const DrawnRoom*> rooms;
    for (std::size_t index = 0; index < kit.rooms.size(); index += 1 + (kit.rooms.size() - 1) / enough)
        rooms.push_back(&kit.rooms[index]);
    return rooms;
}

/// The shares of the tiles at the edge of what is drawn, and of those within, that a pick makes solid.
struct Cover {
    double edge = 0;
    double inner = 0;

    double contrast() const { return edge - inner; }
};

class WallJudge {
public:
    explicit WallJudge(const RoomKit& kit) : kit_(kit), rooms_(someRoomsOf(kit)) {
        for (const DrawnRoom* room : rooms_) {
            const Surroundings around(groundOf(kit, *room, {}, Outline::Drawn));
            Grid<Zone>& zones = zones_.emplace_back(room->size);
            forEachPoint(zones.bounds(), [&](Point p) {
                const bool isEdge =
                    std::ranges::any_of(allSides, [&](Side side) { return around.isEdge(p, side); });
                zones[p] = isEdge ? Zone::Edge : around.contain(p) ? Zone::Beyond : Zone::Inner;
                ++tiles_[static_cast<std::size_t>(zones[p])];
            });
        }
    }

    Cover coverOf(const SolidPick& pick) const {
        std::array<double, 3> hits{};
        for (std::size_t room = 0; room < rooms_.size(); ++room) {
            const TileMask solid = solidTiles(kit_, *rooms_[room], pick);
            forEachPoint(solid.bounds(),
                         [&](Point p) { hits[static_cast<std::size_t>(zones_[room][p])] += solid[p]; });
        }
        return {hits[0] / std::max(1.0, tiles_[0]), hits[1] / std::max(1.0, tiles_[1])};
    }

private:
    enum class Zone : std::uint8_t { Edge, Inner, Beyond };

    const RoomKit& kit_;
    std::vector<const DrawnRoom*> rooms_;
    std::vector<Grid<Zone>> zones_;
    std::array<double, 3> tiles_{};
};

/// Empty if all are.
std::vector<int> solidValuesOf(const MapLayer& layer, const WallJudge& judge) {
    std::vector<int> values;
    for (const GridValue& value : layer.values) {
        const Cover cover = judge.coverOf({layer.name, {value.value}});
        if (soundsSolid(value.name) || (!soundsPassable(value.name) && 2 * cover.edge >= cover.inner))
            values.push_back(value.value);
    }
    return values.size() == layer.values.size() ? std::vector<int>() : values;
}

struct Yield {
    /// With at least one socket.
    int rooms = 0;
    int sockets = 0;
    /// Sockets that are a whole doorway.
    int framed = 0;
    int markers = 0;
    int strays = 0;
};

class SocketJudge {
public:
    SocketJudge(const RoomKit& kit, const SolidPick& solid, Outline outline)
        : kit_(kit), rooms_(someRoomsOf(kit)) {
        for (const DrawnRoom* room : rooms_)
            doorways_.push_back(findSockets(kit, *room, {SocketPick::By::WalledGaps}, {},
                                            grounds_.emplace_back(groundOf(kit, *room, solid, outline)))
                                    .sockets);
    }

    Yield yieldOf(const SocketPick& pick) const {
        Yield yield;
        for (std::size_t room = 0; room < rooms_.size(); ++room) {
            Grid<Terrain> ground = grounds_[room];
            const FoundSockets found = findSockets(kit_, *rooms_[room], pick, {}, ground);
            yield.rooms += found.sockets.empty() ? 0 : 1;
            yield.sockets += sizeOf(found.sockets);
            yield.markers += found.markers;
            yield.strays += found.strays;
            for (const Socket& socket : found.sockets)
                for (const Socket& doorway : doorways_[room])
                    yield.framed += doorway.liesAt(socket) && doorway.width == socket.width ? 1 : 0;
        }
        return yield;
    }

private:
    const RoomKit& kit_;
    std::vector<const DrawnRoom*> rooms_;
    std::vector<Grid<Terrain>> grounds_;
    std::vector<std::vector<Socket>> doorways_;
};

/// Those with a telling name first, since not all can be tried.
std::vector<SocketPick> markerPicks(const RoomKit& kit, const SolidPick& solid) {
    using By = SocketPick::By;
    const KitNames names = namesInKit(kit);
    std::vector<SocketPick> picks;
    for (const auto& [by, list] :
         {std::pair(By::Type, &names.objectTypes), std::pair(By::Layer, &names.layers),
          std::pair(By::Property, &names.objectProperties)})
        for (const std::string& name : *list)
            if (name != solid.layer && (by == By::Type || soundsLikeDoor(name)))
                picks.push_back({by, name});
    std::ranges::stable_partition(picks, [](const SocketPick& pick) { return soundsLikeDoor(pick.name); });
    constexpr std::size_t mostTried = 24;
    picks.resize(std::min(picks.size(), mostTried));
    return picks;
}

/// A property with a telling name, or else one whose texts repeat.
std::string guessTags(const RoomKit& kit, const Names& properties) {
    std::string best;
    std::size_t highest = 0;
    for (const std::string& name : properties) {
        std::set<std::string> texts;
        std::size_t rooms = 0;
        for (const DrawnRoom& room : kit.rooms) {
            const PropertyValue& value = propertyOf(room.properties, name);
            const auto* list = value.as<PropertyValue::List>();
            if (const auto* first =
                    (list == nullptr || list->empty() ? value : list->front()).as<std::string>();
                first != nullptr && !first->starts_with('#')) {
                texts.insert(value.text());
                ++rooms;
            }
        }
        const std::size_t score = mentions(name, {"tag", "type", "kind", "class", "categor", "pool", "role"})
                                      ? rooms * (kit.rooms.size() + 1)
                                  : texts.size() > 1 && 2 * texts.size() <= rooms ? rooms
                                                                                  : 0;
        if (score > highest)
            std::tie(best, highest) = std::tie(name, score);
    }
    return best;
}

bool markersHave(const RoomKit& kit, const SocketPick& pick, const std::string& property) {
    for (const DrawnRoom& room : kit.rooms)
        for (const RoomLayer& layer : room.layers)
            for (const MapObject& object : layer.objects)
                if (isMarker(object, kit.layers[layer.layer], pick) &&
                    !propertyOf(object.properties, property).isNull())
                    return true;
    return false;
}

} // namespace

KitNames namesInKit(const RoomKit& kit) {
    std::array<std::set<std::string>, 4> found;
    auto& [layers, types, ofObjects, ofRooms] = found;
    for (const MapLayer& layer : kit.layers) {
        layers.insert(layer.name);
        layers.insert(layer.groups.begin(), layer.groups.end());
    }
    for (const DrawnRoom& room : kit.rooms) {
        for (const Property& property : room.properties)
            ofRooms.insert(property.name);
        for (const RoomLayer& layer : room.layers) {
            for (const MapObject& object : layer.objects) {
                types.insert(object.type.empty() ? object.name : object.type);
                for (const Property& property : object.properties)
                    ofObjects.insert(property.name);
            }
        }
    }
    const auto listed = [](std::set<std::string>& names) {
        std::erase_if(names, [](const std::string& name) { return !faultOfName(name).empty(); });
        return Names(names.begin(), names.end());
    };
    return {listed(layers), listed(types), listed(ofObjects), listed(ofRooms)};
}

bool hasCollisionShapes(const RoomKit& kit) {
    return std::ranges::any_of(kit.tilesets, [](const auto& tileset) { return !tileset->solid.empty(); });
}

SolidPick guessSolid(const RoomKit& kit) {
    const WallJudge judge(kit);
    SolidPick best;
    double highest = hasCollisionShapes(kit) ? 0.6 + judge.coverOf({}).contrast() : 0.15;
    for (const MapLayer& layer : kit.layers) {
        if (!faultOfName(layer.name).empty())
            continue;
        const SolidPick pick{layer.name, solidValuesOf(layer, judge)};
        const Cover cover = judge.coverOf(pick);
        const double score = cover.contrast() +
                             (mentions(layer.name, {"colli", "solid", "block", "obstacle"}) ? 0.7
                              : soundsSolid(layer.name)                                     ? 0.4
                                                                                            : 0) -
                             (soundsPassable(layer.name) ? 0.6 : 0) + (layer.values.empty() ? 0 : 0.4);
        if (score > highest && cover.edge + cover.inner > 0) {
            best = pick;
            highest = score;
        }
    }
    return best;
}

SocketPick guessSockets(const RoomKit& kit, const SolidPick& solid, Outline outline) {
    using By = SocketPick::By;
    const SocketJudge judge(kit, solid, outline);
    const Yield doorways = judge.yieldOf({By::WalledGaps});
    SocketPick best{doorways.rooms == 0 || doorways.sockets == judge.yieldOf({By::Gaps}).sockets
                        ? By::Gaps
                        : By::WalledGaps};
    double highest = 0.5 * doorways.rooms;
    for (const SocketPick& pick : markerPicks(kit, solid)) {
        const Yield yield = judge.yieldOf(pick);
        // Without a telling name, only objects that are all in doorways will do.
        const bool isLikely = soundsLikeDoor(pick.name)
                                  ? yield.markers >= yield.strays
                                  : yield.strays == 0 && yield.framed == yield.sockets &&
                                        yield.sockets >= 0.8 * doorways.sockets;
        if (const double score =
                (yield.rooms + 0.001 * yield.sockets) * (soundsLikeDoor(pick.name) ? 1 : 0.7);
            isLikely && score > highest) {
            best = pick;
            highest = score;
        }
    }
    return best;
}

SourceSettings guessSettings(const std::string& path, const RoomKit& kit) {
    const SolidPick solid = guessSolid(kit);
    SourceSettings settings{.path = path};
    if (!solid.layer.empty())
        settings.solid = solid;
    std::pair<bool, int> most{false, none};
    for (const Outline outline : {Outline::Box, Outline::Drawn}) {
        const SocketPick pick = guessSockets(kit, solid, outline);
        const Yield yield = SocketJudge(kit, solid, outline).yieldOf(pick);
        // Where walls are all that is drawn, the outline of the drawing is no room's.
        const std::pair rank(pick.takesMarkers(), pick.takesMarkers() ? yield.sockets : yield.framed);
        if (rank > most)
            std::tie(settings.sockets, settings.outline, most) = std::tie(pick, outline, rank);
    }
    const KitNames names = namesInKit(kit);
    settings.tags = guessTags(kit, names.roomProperties);
    for (const std::string& name : names.roomProperties)
        if (mentions(name, {"weight", "chance", "probab", "frequen"}) &&
            std::ranges::any_of(kit.rooms, [&name](const DrawnRoom& room) {
                return propertyOf(room.properties, name).number().has_value();
            }))
            settings.weight = name;
    for (const std::string& name : settings.sockets->takesMarkers() ? names.objectProperties : Names())
        if (findName({"kind", "socket kind", "socket_kind", "door_kind"}, name) != none &&
            markersHave(kit, *settings.sockets, name))
            settings.kind = name;
    return settings;
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [letters = folded(name)](std::string_view word) {
        return letters.find(word) != std::string::npos;
    });
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size() && isCapital(name[end]);)
            ++end;
        while (end < name.size() && isSmall(name[end]))
            ++end;
        if (includes(words, folded(name.substr(start, end - start))))
            return true;
    }
    return false;
}

} // namespace mortar
