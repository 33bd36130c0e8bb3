#include "libcore/prefab/room_kit.h"

#include <list>

namespace mortar {
namespace {

struct MergedLayer {
    const KitLayer* first = nullptr;
    int place = 0;
};

class MergedLayers {
public:
    /// A layer that is new goes just above the one below it.
    std::vector<const MergedLayer*> add(const std::vector<KitLayer>& layers) {
        std::vector<const MergedLayer*> found;
        std::map<Key, int> namesakes;
        auto above = inOrder.begin();
        for (const KitLayer& layer : layers) {
            const Key key{layer.groups, layer.name, layer.holdsObjects, layer.grid};
            const auto known = known_.try_emplace({key, namesakes[key]++});
            if (known.second)
                known.first->second = inOrder.insert(above, {&layer});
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

Cutout KitTileset::cutoutOf(int id) const {
    if (columns == 0)
        return singles.at(id);
    return {image, Rect::at({margin + id % columns * (tile.width + spacing),
                             margin + id / columns * (tile.height + spacing)},
                            tile)};
}

Point RoomKit::tileOf(Point pixel) const {
    return cellHolding(pixel, {tileSize, tileSize});
}

Rect RoomKit::tilesOf(const Stamp& stamp) const {
    const Point half{tileSize / 2, tileSize / 2};
    const Point first = tileOf(stamp.box.origin() + half);
    const Point end = tileOf(Point{stamp.box.right(), stamp.box.bottom()} + half);
    const Rect tiles{first.x, first.y, end.x - first.x, end.y - first.y};
    return tiles.empty() ? cellAt(tileOf(stamp.box.centre())) : tiles;
}

void KitPlaces::move(DrawnRoom& room) const {
    for (RoomLayer& layer : room.layers) {
        layer.layer = layers[layer.layer];
        for (Stamp& stamp : layer.stamps)
            stamp.tileset = tilesets[stamp.tileset];
        for (RoomObject& object : layer.objects)
            object.tileset = object.tileset == none ? none : tilesets[object.tileset];
    }
}

std::vector<KitPlaces> mergeKits(const std::vector<const RoomKit*>& parts, RoomKit& whole) {
    std::vector<KitPlaces> places(parts.size());
    std::map<std::string, int> tilesets;
    MergedLayers layers;
    std::vector<std::vector<const MergedLayer*>> layersOfPart;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const auto& tileset : parts[part]->tilesets) {
            const auto known = tilesets.try_emplace(tileset->identity, whole.tilesets.size());
            if (known.second)
                whole.tilesets.push_back(tileset);
            places[part].tilesets.push_back(known.first->second);
        }
        layersOfPart.push_back(layers.add(parts[part]->layers));
    }
    for (MergedLayer& merged : layers.inOrder) {
        merged.place = static_cast<int>(whole.layers.size());
        whole.layers.push_back(*merged.first);
    }
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (const MergedLayer* merged : layersOfPart[part])
            places[part].layers.push_back(merged->place);
    return places;
}

DrawnRoom oriented(DrawnRoom room, Orientation orientation, const RoomKit& kit) {
    if (orientation == Orientation())
        return room;
    const Size pixels = kit.inPixels(room.size);
    room.properties = withPointsOriented(room.properties, orientation, room.size);
    room.size = orientation.of(room.size);
    for (RoomLayer& layer : room.layers) {
        for (Stamp& stamp : layer.stamps) {
            stamp.box = orientation.of(stamp.box, pixels);
            stamp.anchor = orientation.of(stamp.anchor, pixels);
            stamp.flips = orientation.of(stamp.flips);
        }
        layer.values = orientation.of(layer.values);
        for (RoomObject& object : layer.objects)
            object = oriented(std::move(object), orientation, pixels, kit.layers[layer.layer].grid);
    }
    return room;
}

} // namespace mortar
