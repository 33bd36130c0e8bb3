#include "libcore/model/map/room_kit.h"

#include "libcore/base/text/phrases.h"

#include <list>
#include <utility>

namespace mortar {
namespace {

bool lookAlike(const MapLayer& one, const MapLayer& other) {
    return one.visible == other.visible && one.opacity == other.opacity && one.tint == other.tint &&
           one.parallax == other.parallax;
}

bool stackAlike(const RoomKit& one, const RoomKit& other) {
    return std::equal(one.layers.begin(), one.layers.end(), other.layers.begin(), other.layers.end(),
                      [](const MapLayer& a, const MapLayer& b) { return a.name == b.name; });
}

/// The first of those that most are like.
template <typename Value>
const Value& commonest(const std::vector<const Value*>& values,
                       bool (*areAlike)(const Value&, const Value&)) {
    std::vector<std::pair<const Value*, int>> votes;
    for (const Value* value : values) {
        const auto same =
            std::ranges::find_if(votes, [&](const auto& vote) { return areAlike(*vote.first, *value); });
        ++(same == votes.end() ? votes.emplace_back(value, 0) : *same).second;
    }
    return *std::ranges::max_element(votes, {}, [](const auto& item) { return item.second; })->first;
}

struct MergedLayer {
    std::vector<const MapLayer*> members;
    int place = 0;
};

class MergedLayers {
public:
    /// A layer that is new goes just above the one below it.
    std::vector<MergedLayer*> add(const std::vector<MapLayer>& layers) {
        std::vector<MergedLayer*> found;
        std::map<Key, int> namesakes;
        auto above = inOrder.begin();
        for (const MapLayer& layer : layers) {
            const Key key{layer.groups, layer.name, layer.holdsObjects, layer.grid};
            const auto known = known_.try_emplace({key, namesakes[key]++});
            if (known.second)
                known.first->second = inOrder.emplace(above);
            found.push_back(&*known.first->second);
            above = std::next(known.first->second);
        }
        return found;
    }

    std::list<MergedLayer> inOrder;

private:
    using Key = std::tuple<Names, std::string, bool, int>;
    /// With how many of the same key come before it in its room.
    std::map<std::pair<Key, int>, std::list<MergedLayer>::iterator> known_;
};

} // namespace

Properties RoomLayer::allProperties() const {
    Properties all;
    for (const Properties& group : groupProperties)
        all = overlaid(std::move(all), group);
    return overlaid(std::move(all), properties);
}

Rect RoomKit::tilesOf(const PlacedTile& placed) const {
    const Point half{tileSize / 2, tileSize / 2};
    const Point first = tileOf(placed.box.origin() + half);
    const Point end = tileOf(Point{placed.box.right(), placed.box.bottom()} + half);
    const Rect tiles{first.x, first.y, end.x - first.x, end.y - first.y};
    return tiles.empty() ? cellAt(tileOf(placed.box.centre())) : tiles;
}

void KitPlaces::move(DrawnRoom& room) const {
    for (RoomLayer& layer : room.layers) {
        layer.layer = layers[layer.layer];
        for (PlacedTile& placed : layer.tiles)
            placed.tileset = tilesets[placed.tileset];
        for (MapObject& object : layer.objects)
            object.tileset = object.tileset == none ? none : tilesets[object.tileset];
    }
}

std::vector<KitPlaces> mergeKits(const std::vector<const RoomKit*>& parts, RoomKit& whole) {
    std::vector<KitPlaces> places(parts.size());
    std::map<std::string, int> tilesets;
    MergedLayers layers;
    if (!parts.empty())
        layers.add(commonest(parts, stackAlike).layers);
    std::vector<std::vector<MergedLayer*>> layersOfPart;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const auto& tileset : parts[part]->tilesets) {
            const auto known = tilesets.try_emplace(tileset->identity, whole.tilesets.size());
            if (known.second)
                whole.tilesets.push_back(tileset);
            places[part].tilesets.push_back(known.first->second);
        }
        const MapLayer* layer = parts[part]->layers.data();
        for (MergedLayer* merged : layersOfPart.emplace_back(layers.add(parts[part]->layers)))
            merged->members.push_back(layer++);
    }
    for (MergedLayer& merged : layers.inOrder) {
        merged.place = sizeOf(whole.layers);
        whole.layers.push_back(commonest(merged.members, lookAlike));
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        KitPlaces& own = places[part];
        int below = none;
        for (const MapLayer& layer : parts[part]->layers) {
            const int place = own.layers.emplace_back(layersOfPart[part][own.layers.size()]->place);
            // Objects are mostly markers, whose layers are shown and hidden as the work needs.
            if (!layer.holdsObjects &&
                (std::exchange(below, place) > place || !lookAlike(layer, whole.layers[place])))
                own.looksDifferent = true;
        }
    }
    return places;
}

Message describeOddLayers(const Messages& parts) {
    return Message::tr("in %1, a layer has another visibility, opacity, tint, parallax or order than in the "
                       "other rooms. A dungeon draws each layer as most rooms have it.")
        .with(listSome(parts));
}

} // namespace mortar
