#include "libcore/rooms/sources/source.h"

#include "libcore/base/text/phrases.h"
#include "libcore/base/text/spelling.h"
#include "libcore/model/map/references.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/rooms/sources/guessing.h"
#include "libcore/rooms/sources/kit_names.h"
#include "libcore/rooms/sources/sockets.h"

#include <boost/algorithm/string/split.hpp>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// From a list, or from text with commas in it.
void addTags(Names& tags, const PropertyValue& value) {
    Names parts;
    if (const auto* list = value.as<PropertyValue::List>())
        for (const PropertyValue& item : *list)
            addTags(tags, item);
    else if (value.as<std::string>() != nullptr || value.number())
        boost::split(parts, value.text(), [](char letter) { return letter == ',' || letter == ';'; });
    for (const std::string& part : parts)
        if (const std::string tag = printable(part); faultOfName(tag).empty() && !includes(tags, tag))
            tags.push_back(tag);
}

class PrefabCutter {
public:
    PrefabCutter(const SourceSettings& settings, std::shared_ptr<const RoomKit> kit)
        : settings_(settings),
          kit_(*kit), result_{.kit = std::move(kit), .failure = kit_.failure, .notes = kit_.notes} {}

    SourcePrefabs cut() && {
        if (!kit_.failure.empty()) {
            result_.solid = settings_.solid.value_or(TerrainPick());
            result_.sockets = settings_.sockets.value_or(SocketPick());
            return std::move(result_);
        }
        SourceSettings picked = settings_;
        if (!picked.solid && hasCollisionShapes(kit_))
            picked.solid = TerrainPick();
        if (!picked.solid || !picked.sockets)
            picked = guessPicks(kit_, picked, {picked.outline});
        result_.solid = picked.solid.value_or(TerrainPick());
        result_.sockets = picked.sockets.value_or(SocketPick());
        for (int room = 0; room < std::ssize(kit_.rooms); ++room)
            result_.prefabs.push_back(cutRoom(room));
        // Without rooms every name is unknown, and the cause is among those that were left out.
        if (!kit_.rooms.empty())
            checkNames();
        result_.materials = findMaterials(result_, settings_);
        findDoorObjects();
        if (!kit_.rooms.empty() && result_.failure.empty())
            result_.failure = faultOfSourceArt(result_, settings_);
        addNotes();
        return std::move(result_);
    }

private:
    Prefab cutRoom(int index) {
        const DrawnRoom& room = kit_.rooms[index];
        Prefab prefab{.name = room.name,
                      .room = index,
                      .tags = {room.name},
                      .ground = groundOf(kit_, room, result_.solid, settings_.outline)};
        if (result_.solid.by == TerrainPick::By::Layer &&
            std::ranges::none_of(room.layers, [this](const RoomLayer& layer) {
                return result_.solid.isLayer(kit_.layers[layer.layer]);
            }))
            withoutWalls_.emplace_back(room.name);
        addTags(prefab.tags, listOf(room.folders));
        addTags(prefab.tags, propertyOf(room.properties, settings_.tags));
        readWeight(prefab, propertyOf(room.properties, settings_.weight));
        FoundSockets found = findSockets(kit_, room, result_.sockets, settings_.kind, prefab.ground);
        hasMarkers_ = hasMarkers_ || found.markers + found.strays > 0;
        if (found.strays > 0)
            withStrays_.emplace_back(room.name);
        prefab.sockets = std::move(found.sockets);
        addTerrains(prefab.ground, kit_, room, settings_.terrains);
        // The bottom of a pit of spikes is no gap for a door.
        std::erase_if(prefab.sockets, [&prefab](const Socket& socket) {
            return prefab.ground.copy(socket.tiles()) ==
                   Grid<Terrain>(socket.tiles().size(), Terrain::Hazard);
        });
        for (Socket& socket : prefab.sockets)
            socket.carves = settings_.carve;
        prefab.found = prefab.sockets;
        if (const auto correction = settings_.corrections.find(room.name);
            correction != settings_.corrections.end())
            correct(prefab, correction->second);
        if (std::ranges::any_of(prefab.sockets, [&prefab](const Socket& socket) {
                return !socket.carves && prefab.ground[socket.tiles().centre()] == Terrain::Solid;
            }))
            withWalledSockets_.emplace_back(room.name);
        analyseGround(prefab);
        analyseStyle(prefab, room);
        if (prefab.sockets.empty())
            prefab.fault = Message::tr("it has no socket, so no door could lead into it.");
        else if (std::ssize(prefab.sockets) > limits::prefabSockets)
            prefab.fault = Message::tr("it has %1 sockets, and the limit is %2.")
                               .with(prefab.sockets.size(), limits::prefabSockets);
        return prefab;
    }

    static void readWeight(Prefab& prefab, const PropertyValue& value) {
        // Tiled makes a new property text unless it is told otherwise.
        const Json number = Json::parse(value.text(), nullptr, false);
        if (number.is_number() && number >= 0 && number <= limits::prefabWeight)
            prefab.weight = number.get<double>();
        else if (!value.isNull())
            prefab.fault = Message::tr("its weight is %1, which is not a number from 0 to %2.")
                               .with(startOf(valueJson(value).dump(), limits::nameLength),
                                     withSeparators(static_cast<int>(limits::prefabWeight)));
    }

    void correct(Prefab& prefab, const Correction& correction) {
        addTags(prefab.tags, listOf(correction.tags));
        if (correction.weight)
            std::tie(prefab.weight, prefab.fault) = std::pair(*correction.weight, Message());
        const auto take = [&prefab](const Socket& place) {
            std::optional<Socket> taken;
            std::erase_if(prefab.sockets,
                          [&](const Socket& socket) { return socket.liesAt(place) && (taken = socket); });
            return taken;
        };
        bool fits = true;
        for (const Socket& place : correction.ignored)
            fits = take(place) && fits;
        for (const Socket& place : correction.closed) {
            const std::optional<Socket> socket = take(place);
            if (socket)
                prefab.closed.push_back(*socket);
            fits = fits && socket;
        }
        const Surroundings around(prefab.ground);
        for (Socket socket : correction.added) {
            const auto isInWay = [&socket](const Socket& other) {
                return other.side == socket.side && !other.liesAt(socket) &&
                       other.tiles().overlaps(socket.tiles());
            };
            if (!around.isEdge(socket.tiles(), socket.side) || std::ranges::any_of(prefab.sockets, isInWay)) {
                fits = false;
                continue;
            }
            if (const std::optional<Socket> before = take(socket)) {
                socket.markers = before->markers;
                // What a narrower socket leaves of the old one is walled up.
                if (before->width > socket.width)
                    prefab.closed.push_back({before->side, before->cell, before->width});
            }
            socket.carves = true;
            prefab.sockets.push_back(std::move(socket));
        }
        for (const DeclaredWay& way : correction.ways) {
            if (prefab.ground.bounds().contains(way.from) && prefab.ground.bounds().contains(way.to))
                prefab.ways.push_back(way);
            else
                fits = false;
        }
        if (!fits)
            outdated_.emplace_back(prefab.name);
    }

    void checkNames() {
        const KitNames names = namesInKit(kit_);
        const auto require = [this](const std::string& name, const Names& known, const Message& complaint) {
            if (!name.empty() && findName(known, name) == none)
                result_.failure =
                    complaint.with(name, known.empty() ? Message() : suggestInsteadOf(name, known))
                        .at({settings_.path});
        };
        for (const std::string& property : {settings_.tags, settings_.weight})
            if (!property.empty() && findName(names.roomProperties, property) == none)
                result_.notes.push_back(Message::tr("no room has a field or property \"%1\".")
                                            .with(property)
                                            .at({settings_.path}));
        const Message noLayer = Message::tr("no room has a layer \"%1\". %2");
        const Message noTag = Message::tr("no tile has the class, tag or property \"%1\". %2");
        if (const TerrainPick& solid = result_.solid; solid.by == TerrainPick::By::Layer)
            require(solid.name, names.layers, noLayer);
        else if (solid.by == TerrainPick::By::Tiles)
            require(solid.name, names.tileTags, noTag);
        else if (std::ranges::none_of(result_.prefabs,
                                      [](const Prefab& prefab) { return prefab.walls == Walls::Found; }))
            require(solid.name, names.objectTypes,
                    Message::tr("no object has the type \"%1\", so nothing is solid. %2"));
        for (const auto& entry : settings_.terrains) {
            const TerrainPick& pick = entry.second;
            if (pick.by == TerrainPick::By::Type && !pick.name.starts_with('*'))
                require(pick.name, names.objectTypes, Message::tr("no object has the type \"%1\". %2"));
            else if (pick.by != TerrainPick::By::Type)
                require(pick.name, pick.by == TerrainPick::By::Layer ? names.layers : names.tileTags,
                        pick.by == TerrainPick::By::Layer ? noLayer : noTag);
        }
        const auto requireMarkers = [&](const SocketPick& pick, const Message& noType,
                                        const Message& noProperty) {
            switch (pick.by) {
            case SocketPick::By::Type: require(pick.name, names.objectTypes, noType); break;
            case SocketPick::By::Layer: require(pick.name, names.layers, noLayer); break;
            case SocketPick::By::Tiles: require(pick.name, names.tileTags, noTag); break;
            default: require(pick.name, names.objectProperties, noProperty);
            }
        };
        if (!hasMarkers_)
            requireMarkers(result_.sockets,
                           Message::tr("no object has the type \"%1\", so there are no sockets. %2"),
                           Message::tr("no object has the property \"%1\", so there are no sockets. %2"));
        if (settings_.stairs && std::ranges::all_of(kit_.rooms, [this](const DrawnRoom& room) {
                return markedTiles(kit_, room, *settings_.stairs).empty();
            }))
            requireMarkers(
                *settings_.stairs,
                Message::tr("no object has the type \"%1\", so there is no place for stairs. %2"),
                Message::tr("no object has the property \"%1\", so there is no place for stairs. %2"));
    }

    void findDoorObjects() {
        for (const DoorLook& look : settings_.doors)
            for (const DrawnRoom& room :
                 look.by == DoorLook::By::Object ? std::span(kit_.rooms) : std::span<const DrawnRoom>())
                for (const RoomLayer& layer : room.layers)
                    for (const MapObject& object : layer.objects)
                        if (isOfType(object, look.name) && !result_.doorObjects.contains(look.name))
                            (result_.doorObjects[look.name] = object).layer = kit_.layers[layer.layer].name;
    }

    void addNotes() {
        for (const auto& entry : settings_.corrections)
            if (!includes(kit_.rooms, entry.first, &DrawnRoom::name))
                outdated_.emplace_back(entry.first);
        const auto note = [this](const Messages& rooms, const Message& sentence) {
            if (!rooms.empty())
                result_.notes.push_back(
                    sentence.with(listSome(rooms), result_.solid.name).at({settings_.path}));
        };
        note(withoutWalls_, Message::tr("in %1, there is no layer \"%2\", so nothing is solid."));
        note(withStrays_,
             Message::tr("in %1, a marker does not lie at the room's edge, and so is no socket."));
        note(withWalledSockets_, Message::tr("in %1, a socket lies on solid tiles. A door there is left for "
                                             "the game to open, unless the source says \"carve\"."));
        if (!kit_.linkProperties.empty())
            result_.notes.push_back(describeOldLinks(kit_.linkProperties).at({settings_.path}));
        for (const auto& [property, words] : kit_.directions)
            if (settings_.rotate && includes(words, ""))
                result_.notes.push_back(Message::tr("the enum of %1 lacks a value for some sides, so it "
                                                    "cannot always be turned with its room.")
                                            .with(property)
                                            .at({settings_.path}));
        note(outdated_,
             Message::tr("a correction to %1 no longer matches the room as it is drawn, and has no effect."));
    }

    const SourceSettings& settings_;
    const RoomKit& kit_;
    SourcePrefabs result_;
    bool hasMarkers_ = false;
    Messages withoutWalls_;
    Messages withStrays_;
    Messages withWalledSockets_;
    Messages outdated_;
};

} // namespace

std::vector<Orientation> Source::orientations() const {
    std::vector<Orientation> all;
    for (int mirrored = 0; mirrored < (settings.mirror ? 2 : 1); ++mirrored)
        for (int turns = 0; turns < (settings.rotate ? 4 : 1); ++turns)
            all.push_back({mirrored == 1, static_cast<std::uint8_t>(turns)});
    return all;
}

Messages Source::leftOut() const {
    Messages all = kit().leftOut;
    for (const Prefab& prefab : read->prefabs)
        if (!prefab.fault.empty())
            all.push_back(prefab.fault.at({kit().rooms[prefab.room].file, prefab.name}));
    return all;
}

Source makeSource(SourceSettings settings, std::shared_ptr<const RoomKit> kit) {
    auto read = std::make_shared<const SourcePrefabs>(PrefabCutter(settings, std::move(kit)).cut());
    return {std::move(settings), std::move(read)};
}

} // namespace mortar
