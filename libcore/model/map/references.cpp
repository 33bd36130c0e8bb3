#include "libcore/model/map/references.h"

#include "libcore/base/text/phrases.h"

#include <utility>

namespace mortar {

int References::doorAt(int room, const MapObject& marker) const {
    const Rect tiles = marker.socket.moved(map_.rooms[room].box.origin());
    return marker.socket.empty() ? none : positionOf(map_.doors, true, [&](const MapDoor& door) {
        return (door.from == room || door.to == room) && door.box.overlaps(tiles);
    });
}

void References::index() const {
    int next = sizeOf(map_.objects);
    for (int room = 0; room < std::ssize(map_.rooms); ++room) {
        const std::vector<RoomLayer>& layers = map_.rooms[room].drawn->layers;
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            for (int place = 0; place < std::ssize(layers[layer].objects); ++place) {
                const MapObject& object = layers[layer].objects[place];
                const ReferenceTarget& target = places_[object.id].emplace_back(ReferenceTarget{
                    room, layer, place, object.isMarker ? none : next++, doorAt(room, object)});
                if (target.door != none)
                    markers_.try_emplace({target.door, room}, target);
            }
        }
    }
}

ReferenceTarget References::find(const std::string& id, int room, const MapObject* owner) const {
    if (!std::exchange(isIndexed_, true))
        index();
    const std::vector<ReferenceTarget>& copies = places_[id];
    if (const auto own = std::ranges::lower_bound(copies, room, {}, &ReferenceTarget::room);
        own != copies.end() && own->room == room)
        return *own;
    // Tiled numbers the objects of each map anew, so its ids say nothing of other rooms.
    if (Reference{id}.isNumber())
        return {};
    if (owner != nullptr && !owner->socket.empty()) {
        const int door = doorAt(room, *owner);
        const auto facing = door == none
                                ? markers_.end()
                                : markers_.find({door, map_.doors[door].from + map_.doors[door].to - room});
        return facing == markers_.end() ? ReferenceTarget() : facing->second;
    }
    const auto nearest = std::ranges::min_element(copies, {}, [&](const ReferenceTarget& target) {
        const Point way = map_.rooms[target.room].box.centre() - map_.rooms[room].box.centre();
        return std::abs(way.x) + std::abs(way.y);
    });
    return nearest == copies.end() ? ReferenceTarget() : *nearest;
}

Properties References::follow(Properties properties, int room, const MapObject* owner) const {
    forEachValue(properties, [&](PropertyValue& value, const std::string& /*path*/) {
        auto* reference = std::get_if<Reference>(&value);
        if (reference == nullptr || !reference->isSet())
            return;
        const ReferenceTarget& target = reference->target = find(reference->id, room, owner);
        reference->id = target.room != none
                            ? map_.rooms[target.room].drawn->layers[target.layer].objects[target.object].id
                        : reference->isNumber() ? "0"
                                                : "";
    });
    return properties;
}

Messages References::warnings() const {
    std::set<std::string> withLooseEnds;
    std::set<std::string> links;
    for (int room = 0; room < std::ssize(map_.rooms); ++room) {
        const MapRoom& placed = map_.rooms[room];
        const auto check = [&](Properties properties, const MapObject* owner) {
            forEachValue(properties, [&](const PropertyValue& value, const std::string& /*path*/) {
                if (const auto* reference = value.as<Reference>();
                    reference != nullptr && reference->isSet() &&
                    find(reference->id, room, owner).room == none)
                    withLooseEnds.insert(placed.drawn->name);
            });
        };
        check(placed.drawn->properties, nullptr);
        for (const RoomLayer& layer : placed.drawn->layers) {
            check(layer.allProperties(), nullptr);
            for (const MapObject& object : layer.objects)
                check(object.properties, &object);
        }
        if (placed.source)
            links.insert(placed.source->linkProperties.begin(), placed.source->linkProperties.end());
    }
    Messages warnings;
    if (!withLooseEnds.empty())
        warnings.push_back(
            Message::tr("in %1, a reference leads to an object that is not in the dungeon, and so is "
                        "left empty.")
                .with(listSome(messagesOf(withLooseEnds))));
    if (!links.empty())
        warnings.push_back(describeOldLinks({links.begin(), links.end()}));
    return warnings;
}

Message describeOldLinks(const Names& properties) {
    return Message::tr(
               "the values of %1 name a room's old neighbours, which are not those in the dungeon. A game "
               "must take its links from Mortar's doors.")
        .with(listSome(messagesOf(properties)));
}

} // namespace mortar
