// Guesses what a source's walls and doors are by trying. Each likely pair of picks cuts a sample of the rooms
// into prefabs, and is rated by the result: whether their doors lead to one floor, have a door in another
// room to meet, and leave no other way out. Names only tip the balance. That is at most 5 x 2 x 18 cuts of
// 100,000 tiles.

#include "libcore/rooms/sources/guessing.h"

#include "libcore/rooms/sources/sockets.h"
#include "libcore/rooms/sources/wall_candidates.h"

namespace mortar {
namespace {

/// A guess is as good from some dozens of rooms as from all.
std::vector<const DrawnRoom*> someRoomsOf(const RoomKit& kit) {
    constexpr std::int64_t enoughRooms = 48;
    constexpr std::int64_t enoughTiles = 100'000;
    constexpr std::int64_t fewestRooms = 4;
    std::int64_t tiles = 1;
    for (const DrawnRoom& room : kit.rooms)
        tiles += room.size.area();
    const std::int64_t count = std::ssize(kit.rooms);
    const std::int64_t wanted =
        std::min(count, std::clamp(enoughTiles * count / tiles, fewestRooms, enoughRooms));
    std::vector<const DrawnRoom*> rooms;
    for (std::int64_t index = 0; index < wanted; ++index)
        rooms.push_back(&kit.rooms[index * count / wanted]);
    return rooms;
}

/// Gaps, and then markers with a telling name before others, since not all can be tried.
std::vector<SocketPick> socketCandidates(const KitNames& names) {
    using By = SocketPick::By;
    std::vector<SocketPick> picks;
    for (const auto& [by, list] :
         {std::pair(By::Type, &names.objectTypes), std::pair(By::Layer, &names.layers),
          std::pair(By::Property, &names.objectProperties), std::pair(By::Tiles, &names.tileTags)})
        for (const std::string& name : *list)
            if (by == By::Type || soundsLikeDoor(name))
                picks.push_back({by, name});
    // Some games have a type for each side, such as DoorNorth.
    for (const std::string word : {"door", "exit"})
        if (std::ranges::count_if(names.objectTypes,
                                  [&word](const std::string& type) { return mentions(type, {word}); }) > 1)
            picks.push_back({By::Type, '*' + word + '*'});
    std::ranges::stable_partition(picks, [](const SocketPick& pick) { return soundsLikeDoor(pick.name); });
    constexpr std::size_t mostTried = 16;
    picks.resize(std::min(picks.size(), mostTried));
    picks.insert(picks.begin(), {{By::Gaps}, {By::WalledGaps}});
    return picks;
}

/// What comes of one pick of sockets.
struct GuessTrial {
    /// From 0 up; more is better.
    double score = 0;
    bool needsCarving = false;
};

/// Tries picks of sockets on rooms whose walls and outline are given.
class SocketTrials {
public:
    SocketTrials(const RoomKit& kit, const std::vector<const DrawnRoom*>& rooms, const TerrainPick& solid,
                 Outline outline)
        : kit_(kit), rooms_(rooms) {
        for (const DrawnRoom* room : rooms_) {
            Grid<Terrain>& ground = grounds_.emplace_back(groundOf(kit, *room, solid, outline));
            doorways_.push_back(findSockets(kit, *room, {SocketPick::By::WalledGaps}, {}, ground).sockets);
        }
    }

    GuessTrial run(const SocketPick& pick) const {
        GuessTrial trial;
        std::vector<Prefab> prefabs;
        Counts counts;
        for (std::size_t room = 0; room < rooms_.size(); ++room) {
            Prefab& prefab = prefabs.emplace_back(Prefab{.ground = grounds_[room]});
            FoundSockets found = findSockets(kit_, *rooms_[room], pick, {}, prefab.ground);
            counts.add(found, doorways_[room]);
            if (found.sockets.empty() || std::ssize(found.sockets) > limits::prefabSockets)
                continue;
            prefab.sockets = std::move(found.sockets);
            for (Socket& socket : prefab.sockets)
                trial.needsCarving |= socket.carves =
                    prefab.ground[socket.tiles().centre()] == Terrain::Solid;
            analyseGround(prefab);
        }
        // The side and width of each socket that another could meet.
        std::set<std::pair<Side, int>> offered;
        for (const Prefab& prefab : prefabs)
            for (const Socket& socket : prefab.sockets)
                offered.emplace(opposite(socket.side), socket.width);
        for (std::size_t room = 0; room < prefabs.size(); ++room) {
            const auto worthOf = [&](const Socket& socket) {
                // A gap that has no wall at one end may well be sky, or a room that was never finished.
                const bool isDoorway = pick.takesMarkers() || includes(doorways_[room], socket);
                return !offered.contains({socket.side, socket.width}) ? 0 : isDoorway ? 1 : 0.2;
            };
            trial.score += walkabilityOf(prefabs[room], worthOf) / static_cast<double>(prefabs.size());
        }
        trial.score *= counts.credibilityOf(pick);
        return trial;
    }

private:
    struct Counts {
        double sockets = 0;
        double markers = 0;
        /// Markers that lie far from any edge.
        double strays = 0;
        double deep = 0;
        /// Gaps between two walls; those that a socket lies in; and sockets that lie in such a gap.
        double doorways = 0;
        double taken = 0;
        double framed = 0;

        void add(const FoundSockets& found, const std::vector<Socket>& gaps) {
            const auto countMeeting = [](const std::vector<Socket>& some, const std::vector<Socket>& others) {
                return static_cast<double>(std::ranges::count_if(some, [&others](const Socket& one) {
                    return std::ranges::any_of(others, [&one](const Socket& other) {
                        return one.side == other.side && one.tiles().overlaps(other.tiles());
                    });
                }));
            };
            sockets += sizeOf(found.sockets);
            markers += found.markers;
            strays += found.strays;
            deep += found.deep;
            doorways += sizeOf(gaps);
            taken += countMeeting(gaps, found.sockets);
            framed += countMeeting(found.sockets, gaps);
        }

        /// A factor on the score.
        double credibilityOf(const SocketPick& pick) const {
            if (sockets == 0)
                return 0;
            if (!pick.takesMarkers())
                return 0.8 + 0.2 * framed / sockets;
            // Without a telling name, only objects that are all in doorways will do.
            if (!soundsLikeDoor(pick.name))
                return strays + deep == 0 && framed == sockets && markers >= sockets &&
                               taken >= 0.8 * doorways
                           ? 1.05
                           : 0;
            // A doorway that is no socket is never sealed.
            return 1.5 * (1 - 0.5 * strays / (markers + strays)) * sockets / (sockets + doorways - taken);
        }
    };

    /// From 0 to 1, for the best of its parts: how many good doors it has, and how much of the room's floor.
    static double walkabilityOf(const Prefab& prefab, const std::function<double(const Socket&)>& worthOf) {
        const auto open = static_cast<double>(std::ranges::count(prefab.ground.cells(), Terrain::Safe));
        double best = 0;
        for (const PrefabPart& part : prefab.parts) {
            double doors = 0;
            double widths = 0;
            for (const int socket : part.sockets) {
                doors += worthOf(prefab.sockets[socket]);
                widths += prefab.sockets[socket].width;
            }
            const double floor = std::min(1.0, 2 * (part.floor + widths) / std::max(1.0, open));
            best = std::max(best, (0.1 + 0.5 * doors / sizeOf(prefab.sockets) + 0.2 * std::min(doors, 2.0)) *
                                      (0.4 + 0.6 * floor));
        }
        // Where only walls are drawn, the outline of the drawing leaves next to no floor.
        const double roominess = std::min(1.0, 8 * open / static_cast<double>(prefab.size().area()));
        return best * roominess * (prefab.walls == Walls::Found ? 1 : 0.05);
    }

    const RoomKit& kit_;
    const std::vector<const DrawnRoom*>& rooms_;
    std::vector<Grid<Terrain>> grounds_;
    std::vector<std::vector<Socket>> doorways_;
};

/// A property with a telling name, or else one whose texts say what rooms are for.
std::string guessTags(const RoomKit& kit, const Names& properties) {
    std::string best;
    std::pair<bool, int> highest{false, 0};
    for (const std::string& name : properties) {
        if (mentions(name, {"music", "sound", "audio", "song", "bgm", "track", "weather", "light"}))
            continue;
        int rooms = 0;
        bool namesRoles = false;
        for (const DrawnRoom& room : kit.rooms) {
            const PropertyValue& value = propertyOf(room.properties, name);
            const auto* list = value.as<PropertyValue::List>();
            if ((list == nullptr || list->empty() ? value : list->front()).as<std::string>() == nullptr)
                continue;
            ++rooms;
            namesRoles = namesRoles ||
                         hasWord(value.text(), {"start", "boss", "shop", "treasure", "corridor", "hallway"});
        }
        const bool isTelling = hasWord(name, {"tag", "tags"}) ||
                               mentions(name, {"type", "kind", "class", "categor", "pool", "role"});
        if (const std::pair rank(isTelling, rooms);
            rooms > 0 && rank > highest &&
            (isTelling ||
             (namesRoles && !includes(kit.linkProperties, name) && !mentions(name, {"name", "title"}))))
            std::tie(best, highest) = std::tie(name, rank);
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

SourceSettings guessPicks(const RoomKit& kit, SourceSettings settings, const std::vector<Outline>& outlines) {
    const KitNames names = namesInKit(kit);
    const std::vector<const DrawnRoom*> rooms = someRoomsOf(kit);
    const std::vector<SocketPick> doors =
        settings.sockets ? std::vector{*settings.sockets} : socketCandidates(names);
    std::vector<WallCandidate> walls =
        settings.solid ? std::vector{WallCandidate{*settings.solid}} : wallCandidates(kit, rooms, names);
    if (walls.empty())
        walls.emplace_back();
    double highest = -1;
    for (const auto& [solid, likelihood] : walls) {
        for (const Outline outline : outlines) {
            const SocketTrials trials(kit, rooms, solid, outline);
            for (const SocketPick& pick : doors) {
                const GuessTrial trial = trials.run(pick);
                // The box is the plainer reading, so what is drawn must do clearly better.
                const double score = likelihood * (0.01 + trial.score) * (outline == Outline::Box ? 1 : 0.9);
                if (score <= highest)
                    continue;
                highest = score;
                settings.solid = solid == TerrainPick() ? std::nullopt : std::optional(solid);
                std::tie(settings.sockets, settings.outline, settings.carve) =
                    std::tie(pick, outline, trial.needsCarving);
            }
        }
    }
    return settings;
}

bool isDoubtful(const Source& source) {
    const SourcePrefabs& read = *source.read;
    std::int64_t gaps = 0;
    std::int64_t doorways = 0;
    for (const Prefab& prefab :
         read.sockets.by == SocketPick::By::Gaps ? std::span(read.prefabs) : std::span<const Prefab>()) {
        Grid<Terrain> ground = prefab.ground;
        gaps += std::ssize(prefab.found);
        doorways += std::ssize(
            findSockets(*read.kit, read.kit->rooms[prefab.room], {SocketPick::By::WalledGaps}, {}, ground)
                .sockets);
    }
    return !read.solid.ids.empty() || 3 * doorways < gaps;
}

SourceSettings guessSettings(const std::string& path, const RoomKit& kit) {
    SourceSettings settings = guessPicks(kit, {.path = path}, {Outline::Box, Outline::Drawn});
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

} // namespace mortar
