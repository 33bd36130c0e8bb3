#include "libcore/rooms/sources/kit_names.h"

#include "libcore/base/text/paths.h"
#include "libcore/base/text/unicode.h"
#include "libcore/model/map/oriented_room.h"

namespace mortar {
namespace {

class LinkFinder {
public:
    explicit LinkFinder(const RoomKit& kit) {
        for (const DrawnRoom& room : kit.rooms)
            rooms_.insert(folded(fileNameOf(room.name)));
    }

    void note(Properties properties, const DrawnRoom& room, bool isOnDoor) {
        forEachValue(properties, [&](const PropertyValue& value, const std::string& path) {
            const std::string name = path.substr(0, path.find('/'));
            if (isLink(value, path, room, isOnDoor))
                found.insert(name);
        });
    }

    std::set<std::string> found;

private:
    bool isLink(const PropertyValue& value, const std::string& path, const DrawnRoom& room,
                bool isOnDoor) const {
        const bool isText = value.as<std::string>() != nullptr || value.as<FilePath>() != nullptr;
        if (isOnDoor && hasWord(path, {"level", "map", "room", "scene"}) &&
            (isText ? !value.text().empty() : value.number().has_value()))
            return true;
        if (!isText)
            return false;
        const std::string file = folded(fileNameOf(value.text()));
        const std::string stem = file.substr(0, file.rfind('.'));
        if (stem == folded(fileNameOf(room.name)))
            return false;
        // A plain word may be a tag that happens to be a room's name too.
        return file.ends_with(".tmx") || file.ends_with(".tmj") ||
               (rooms_.contains(stem) &&
                (isOnDoor || file.ends_with(".json") || sideNamedBy(path) || soundsLikeDoor(path) ||
                 hasWord(path, {"level", "map", "to", "next", "prev", "previous", "link", "target", "dest",
                                "destination"})));
    }

    std::set<std::string> rooms_;
};

} // namespace

KitNames namesInKit(const RoomKit& kit) {
    std::array<std::set<std::string>, 5> found;
    auto& [layers, types, ofObjects, ofRooms, tags] = found;
    for (const MapLayer& layer : kit.layers) {
        layers.insert(layer.name);
        layers.insert(layer.groups.begin(), layer.groups.end());
        for (const GridValue& value : layer.values)
            tags.insert(value.name);
    }
    for (const auto& tileset : kit.tilesets)
        for (const auto& tile : tileset->tiles)
            for (const std::string& tag : tile.second.tags())
                tags.insert(tag);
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
    return {listed(layers), listed(types), listed(ofObjects), listed(ofRooms), listed(tags)};
}

bool hasCollisionShapes(const RoomKit& kit) {
    return std::ranges::any_of(kit.tilesets, [](const auto& tileset) {
        return std::ranges::any_of(tileset->tiles, [](const auto& tile) { return tile.second.isSolid(); });
    });
}

bool soundsLikeDoor(std::string_view name) {
    return !hasWord(name, {"button", "switch", "lever", "key", "plate"}) &&
           (mentions(name, {"door", "socket", "exit", "entran", "gate", "connect", "portal", "passage",
                            "opening", "teleport", "transition", "warp"}) ||
            hasWord(name, {"entry", "entries", "entryway", "enter", "enterance"}));
}

Names findLinkProperties(const RoomKit& kit) {
    LinkFinder finder(kit);
    for (const DrawnRoom& room : kit.rooms) {
        finder.note(room.properties, room, false);
        for (const RoomLayer& layer : room.layers) {
            for (const MapObject& object : layer.objects) {
                const bool isDoor =
                    soundsLikeDoor(object.type + ' ' + object.name + ' ' + kit.layers[layer.layer].name);
                finder.note(object.properties, room, isDoor);
                if (isDoor)
                    finder.note({{"name", object.name}}, room, true);
            }
        }
    }
    return {finder.found.begin(), finder.found.end()};
}

} // namespace mortar
