// A Tiled layer has one tile in each cell, one opacity, and draws its cells in a fixed order. A room's tiles
// may be stacked, faded, off the grid, cut off, or overlap in another order once the room is mirrored. So:
// - Each tile goes on the lowest plane on which it is drawn after all the tiles that it covers.
// - A tile that is off the grid comes from a copy of its tileset with another offset, and so keeps its class,
//   collision shapes and animation.
// - Only what is left is baked: drawn into new tiles, which are mere pictures.

#include "libcore/serialize/tiled/tile_planes.h"

namespace mortar {
namespace {

class PlaneStack {
public:
    PlaneStack(const Map& map, Point way) : map_(map), way_(way) {}

    /// `box` is what the tile covers, in pixels.
    void add(const TilePlanes::Entry& entry, Point cell, const Rect& box, int opacity) {
        const Rect covered = cellAt(map_.kit.tileOf(box.origin()))
                                 .united(cellAt(map_.kit.tileOf({box.right() - 1, box.bottom() - 1})))
                                 .intersected(Rect::of(map_.size));
        const int turn = (way_.y > 0 ? cell.y : map_.size.height - 1 - cell.y) * map_.size.width +
                         (way_.x > 0 ? cell.x : map_.size.width - 1 - cell.x);
        int plane = 0;
        forEachPoint(covered, [&](Point p) {
            plane = std::max(plane, top_[p].plane + (top_[p].turn > turn ? 1 : 0));
        });
        std::vector<TilePlanes::Plane>& planes = result.planes;
        while (plane < std::ssize(planes) &&
               (planes[plane].opacity != opacity || planes[plane].cells[cell] != none))
            ++plane;
        if (plane == std::ssize(planes))
            planes.push_back({opacity});
        const auto [known, isNew] = places_.try_emplace(entry, sizeOf(result.entries));
        if (isNew)
            result.entries.push_back(entry);
        if (entry.use.across != 0 || entry.use.down != 0)
            copies_.insert(entry.use);
        planes[plane].cells.set(cell, known->second);
        top_.fill(covered, {plane, turn});
    }

    void addBaked(const std::vector<Atlas::Cell>& cells) {
        for (const Atlas::Cell& cell : cells)
            add({.tile = cell.tile}, cell.place, map_.inPixels(cellAt(cell.place)), PlacedTile::opaque);
    }

    /// Whether a designer would rather have the layer baked than so many layers or tilesets.
    bool isUnwieldy() const {
        constexpr std::size_t most = 16;
        return result.planes.size() > most || copies_.size() > most;
    }

    TilePlanes result;

private:
    /// The last tile that is drawn on a cell: its plane, and its turn in the render order.
    struct Cover {
        int plane = 0;
        int turn = 0;
    };

    const Map& map_;
    Point way_;
    SparseGrid<Cover> top_;
    std::map<TilePlanes::Entry, int> places_;
    std::set<TilesetUse> copies_;
};

/// Returns false if the tile `mustFit` its box, which is in the map's pixels, and no cell and offset make
/// Tiled draw it there.
bool addWhole(PlaneStack& stack, const Map& map, const PlacedTile& placed, bool mustFit) {
    const MapTileset& tileset = *map.kit.tilesets[placed.tileset];
    const Rect natural = tileset.boxInCell(placed.tile, placed.flips, map.kit.tileSize);
    const Point corner = placed.box.origin() - natural.origin();
    Point cell = map.kit.tileOf(corner);
    if (map.inPixels(cellAt(cell)).origin() != corner || !Rect::of(map.size).contains(cell)) {
        cell = map.kit.tileOf(placed.anchor);
        cell = {std::clamp(cell.x, 0, map.size.width - 1), std::clamp(cell.y, 0, map.size.height - 1)};
    }
    const Point shift = corner - map.inPixels(cellAt(cell)).origin();
    // Tiled scales the offset with the tile.
    if (mustFit && (natural.size() != placed.box.size() || (tileset.fitsGrid && shift != Point())))
        return false;
    stack.add({{placed.tileset, shift.x, shift.y}, placed.tile, placed.flips.bits()}, cell, placed.box,
              placed.opacity);
    return true;
}

/// Calls `visit(placed, shown)` for each tile that shows, with both moved to the map less `offset`.
template <typename Visit>
void forEachShownTile(const Map& map, int layer, Point offset, Visit visit) {
    for (int room = 0; room < std::ssize(map.rooms); ++room) {
        const Point origin = map.originOf(room) - offset;
        map.forEachTile(layer, room, [&](PlacedTile placed) {
            ShownTile shown = shownPartOf(placed, *map.rooms[room].drawn, map.kit);
            shown.box = shown.box.moved(origin);
            placed.box = placed.box.moved(origin);
            placed.anchor = placed.anchor + map.originOf(room);
            if (shown.cutout.image)
                visit(placed, shown);
        });
    }
}

} // namespace

TilePlanes planesOf(const Map& map, int layer, Point offset, Point way, Atlas* baked) {
    PlaneStack stack(map, way);
    forEachShownTile(map, layer, offset, [&](const PlacedTile& placed, const ShownTile& shown) {
        if (baked == nullptr)
            addWhole(stack, map, placed, false);
        else if (!stack.isUnwieldy() && (shown.box != placed.box || !addWhole(stack, map, placed, true)))
            stack.addBaked(baked->bake(std::array{shown}, Rect::of(map.size)));
    });
    if (baked == nullptr || !stack.isUnwieldy())
        return std::move(stack.result);
    std::vector<ShownTile> all;
    forEachShownTile(map, layer, offset,
                     [&all](const PlacedTile& /*placed*/, const ShownTile& shown) { all.push_back(shown); });
    PlaneStack flat(map, way);
    flat.addBaked(baked->bake(all, Rect::of(map.size)));
    return std::move(flat.result);
}

} // namespace mortar
