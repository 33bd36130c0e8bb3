#include "libcore/art/dressing.h"

#include "libcore/art/wall_chooser.h"
#include "libcore/base/limits.h"
#include "libcore/model/map/tile_drawing.h"

namespace mortar {
namespace {

Leaf leafOf(const DoorSite& door, const TileMap& tiles) {
    bool isLocked = false;
    forEachPoint(door.tiles, [&](Point place) {
        isLocked = isLocked || tiles.valueOr(place, Tile::Empty) == Tile::LockedDoor;
    });
    return isLocked ? Leaf::Locked : door.leaf;
}

std::vector<Rect> secretDoorsNear(const LevelContents& rooms, const TileSet& set, const Rect& area) {
    std::vector<Rect> doors;
    for (const DoorSite& door : rooms.doors)
        if (door.leaf == Leaf::Secret && door.tiles.overlaps(area) &&
            leafOf(door, rooms.tiles) == Leaf::Secret &&
            set.blocks.contains(doorRole(Leaf::Secret, door.side)))
            doors.push_back(door.tiles);
    return doors;
}

/// What dressing would otherwise look up by name, or in a tree, for each tile or object.
struct DressingTables {
    DressingTables(const LevelContents& rooms, const TileSet& tileSet)
        : set(tileSet), ornament(blockOf(ornamentRole)) {
        for (std::size_t kind = 0; kind < rooms.legend.kinds.size(); ++kind)
            blocks.push_back(blockOf(roleOfKind(rooms.legend, static_cast<Tile>(kind))));
        isTransparent.resize(set.transparent.empty() ? 0 : *set.transparent.rbegin() + 1);
        for (const TileId id : set.transparent)
            isTransparent[id] = 1;
        const auto firstOfObjects = set.blocks.lower_bound(ownObjectRole);
        if (firstOfObjects == set.blocks.end() || !firstOfObjects->first.starts_with(ownObjectRole))
            return;
        for (const MapObject& object : rooms.objects)
            if (const BlockArt* art = blockOf(std::string(ownObjectRole) + object.type);
                art != nullptr && art->block.footprint.size() == object.box.size())
                objects.emplace_back(object.box, art);
    }

    const BlockArt* blockOf(std::string_view role) const {
        const auto found = set.blocks.find(role);
        return found == set.blocks.end() ? nullptr : &found->second;
    }

    const TileSet& set;
    const BlockArt* ornament;
    /// By the kind of tile; null where the art is one tile.
    std::vector<const BlockArt*> blocks;
    /// By the tile's id, up to the last that is.
    std::vector<std::uint8_t> isTransparent;
    /// The objects whose art is a block.
    std::vector<std::pair<Rect, const BlockArt*>> objects;
};

class Dresser {
public:
    Dresser(Map& map, const LevelContents& rooms, const DressingTables& tables, const Rect& area)
        : map_(map), rooms_(rooms), tables_(tables), set_(tables.set), area_(area),
          near_(area.grown(limits::largestBlock.width)),
          walls_(set_, rooms.tiles, secretDoorsNear(rooms, set_, near_)), ornament_(tables.ornament) {
        for (const DoorSite& door : rooms.doors)
            if (door.tiles.overlaps(near_) && isDoor(tileAt(door.tiles.origin())))
                doors_.push_back(&door);
    }

    /// Blocks are drawn from each place that they may reach into the area from, and in the same order for any
    /// area.
    void dress() {
        forEachPoint(area_, [this](Point place) { dressPlace(place); });
        int reach = reachOf(ornament_);
        for (const BlockArt* art : tables_.blocks)
            reach = std::max(reach, reachOf(art));
        forEachPoint(area_.grown(reach).intersected(rooms_.tiles.bounds()), [this](Point place) {
            if (const Tile kind = rooms_.tiles[place];
                blockOf(kind) != nullptr || (kind == Tile::Wall && ornament_ != nullptr))
                addBlockAt(place);
        });
        for (const auto& [box, art] : tables_.objects)
            if (box.overlaps(near_))
                addBlock(*art, 0, box.origin(), std::nullopt);
        for (const DoorSite* door : doors_)
            addDoor(*door);
    }

private:
    static int reachOf(const BlockArt* art) {
        return art == nullptr ? 0 : std::max(art->block.size.width, art->block.size.height) - 1;
    }
    Tile tileAt(Point place) const { return rooms_.tiles.valueOr(place, Tile::Empty); }
    Random randomAt(Point place) const {
        return {static_cast<Seed>(place.x), Stream::Art,
                static_cast<std::uint32_t>(rooms_.floors.placeOnFloor(place).y)};
    }
    bool isTransparent(TileId id) const {
        return static_cast<std::size_t>(id) < tables_.isTransparent.size() && tables_.isTransparent[id] != 0;
    }
    const BlockArt* blockOf(Tile kind) const { return tables_.blocks[static_cast<std::size_t>(kind)]; }

    void put(ChunkLayer layer, Point place, TileId id) {
        if (id != noTile && area_.contains(place) && rooms_.tiles[place] != Tile::Empty)
            map_.cells[indexOf(layer)].set(place, id);
    }

    ChunkLayer layerOf(Point place) const {
        const Terrain terrain = rooms_.kindAt(place).terrain;
        return terrain == Terrain::Safe    ? ChunkLayer::Carpets
               : terrain == Terrain::Solid ? ChunkLayer::Walls
                                           : ChunkLayer::Hazards;
    }

    void dressPlace(Point place) {
        const Tile tile = rooms_.tiles[place];
        if (tile == Tile::Empty)
            return;
        Random random = randomAt(place);
        if (tile == Tile::Wall || tile == Tile::Bricks) {
            dressWall(place, random);
        } else if (isDoor(tile)) {
            dressDoor(place, random);
        } else if (tile == Tile::Floor || tile == Tile::Paving) {
            putGround(place, groundOf(tile, place, random));
        } else {
            putGround(place, groundOf(Tile::Floor, place, random));
            const std::vector<TileId>& tiles = set_.role(tile);
            const bool joins = blockOf(tile) == nullptr &&
                               (TileKinds::isOwn(tile) || tile == Tile::Water || tile == Tile::Carpet);
            const auto isAlike = [&](Point step) { return tileAt(place + step) == tile; };
            put(layerOf(place), place,
                joins ? pickBlobTile(tiles, Blob::where(isAlike), random) : random.pick(tiles));
        }
    }

    /// A block of floor repeats from the top left of the floor of the dungeon.
    [[gnu::always_inline]] TileId groundOf(Tile kind, Point place, Random& random) const {
        if (kind == Tile::Floor && walls_.isWall(place - Point{0, 1}) && !set_.shadedFloors.empty())
            return random.pick(set_.shadedFloors);
        const BlockArt* art = blockOf(kind);
        if (art == nullptr)
            return random.pick(set_.role(kind));
        const Point onFloor = rooms_.floors.placeOnFloor(place);
        const Point repeat = cellHolding(onFloor, art->block.size);
        return art->tileAt(Random(repeat.x, Stream::Art, repeat.y).below(art->variantCount()),
                           onFloor - cellAt(repeat).scaled(art->block.size).origin());
    }

    TileId plainFloor() const {
        const std::vector<TileId>& floors =
            blockOf(Tile::Floor) == nullptr ? set_.role(Tile::Floor) : blockOf(Tile::Floor)->tiles;
        const auto opaque = std::ranges::find_if(floors, [this](TileId id) { return !isTransparent(id); });
        return opaque == floors.end() ? floors[0] : *opaque;
    }

    /// The place must be one of the area's, and not empty.
    [[gnu::always_inline]] void putGround(Point place, TileId id) {
        const TileId under = isTransparent(id) ? plainFloor() : id;
        map_.cells[indexOf(ChunkLayer::Floor)].set(place, under);
        if (under != id)
            map_.cells[indexOf(ChunkLayer::Carpets)].set(place, id);
    }

    bool holdsOrnament(Point place) const {
        constexpr int tilesBetween = 4;
        const Point below = place + Point{0, 1};
        if (place.x % tilesBetween != 2 || tileAt(place) != Tile::Wall || !rooms_.isSafe(below) ||
            isDoor(tileAt(below)))
            return false;
        const auto runsOn = [&](Point step) {
            return walls_.isWall(place + step) && !isDoor(tileAt(place + step)) &&
                   walls_.isFace(place + step) == walls_.isFace(place);
        };
        return runsOn({-1, 0}) && runsOn({1, 0});
    }

    void dressWall(Point place, Random& random) {
        TileId id = noTile;
        if (ornament_ == nullptr && !set_.ornaments.empty() && holdsOrnament(place)) {
            // An opaque one has the edges of a thin wall, unless it is a face.
            const TileId ornament = Random(random).pick(set_.ornaments);
            if (isTransparent(ornament))
                put(ChunkLayer::Ornaments, place, ornament);
            else if (walls_.isFace(place) || !walls_.isWall(place - Point{0, 1}))
                id = walls_.cappedAt(place, ornament);
        }
        id = id == noTile ? walls_.choose(place, random) : id;
        put(ChunkLayer::Walls, place, id);
        if (!isTransparent(id))
            return;
        // Floor under solid rock that only the outside touches would show as a rim round the dungeon.
        const auto touches = [&](const auto& holds) {
            return std::ranges::any_of(eightSteps, [&](Point step) { return holds(place + step); });
        };
        const bool isRock = !isTransparent(set_.role(Tile::Wall)[Blob::count - 1]);
        if (!isRock || touches([this](Point near) { return walls_.isOpen(near); }) ||
            !touches([this](Point near) { return tileAt(near) == Tile::Empty; }))
            put(ChunkLayer::Floor, place, plainFloor());
    }

    void dressDoor(Point place, Random& random) {
        const auto site = std::ranges::find_if(
            doors_, [place](const DoorSite* door) { return door->tiles.contains(place); });
        const DoorSite* door = site == doors_.end() ? nullptr : *site;
        const bool runsAcross =
            door != nullptr ? isHorizontal(door->side)
                            : walls_.isWall(place - Point{1, 0}) || walls_.isWall(place + Point{1, 0});
        putGround(place, door != nullptr && (door->isFrameless || walls_.isWall(place))
                             ? groundOf(Tile::Floor, place, random)
                             : set_.role(Tile::Door)[runsAcross ? 0 : 1]);
        if (tileAt(place) != Tile::LockedDoor ||
            (door != nullptr && tables_.blockOf(doorRole(Leaf::Locked, door->side)) != nullptr))
            return;
        const bool isSecondHalf =
            tileAt(place - (runsAcross ? Point{1, 0} : Point{0, 1})) == Tile::LockedDoor;
        put(ChunkLayer::Locks, place,
            set_.role(Tile::LockedDoor)[(runsAcross ? 0 : 2) + (isSecondHalf ? 1 : 0)]);
    }

    /// Footprints are laid from the top left of each patch of a kind. A place that is left over keeps its
    /// small tile.
    void addBlockAt(Point place) {
        const Tile kind = tileAt(place);
        if (ornament_ != nullptr && holdsOrnament(place))
            addBlock(*ornament_, randomAt(place).below(ornament_->variantCount()), place,
                     ChunkLayer::Ornaments);
        const BlockArt* art = kind == Tile::Floor || kind == Tile::Paving ? nullptr : blockOf(kind);
        if (art == nullptr)
            return;
        const Size footprint = art->block.footprint.size();
        const auto isInStep = [&](Point back, int length) {
            int before = 0;
            while (length > 1 && tileAt(place + back * (before + 1)) == kind)
                ++before;
            return before % length == 0;
        };
        bool fits = isInStep({-1, 0}, footprint.width) && isInStep({0, -1}, footprint.height);
        forEachPoint(Rect::at(place, footprint), [&](Point tile) { fits = fits && tileAt(tile) == kind; });
        if (fits)
            addBlock(*art, randomAt(place).below(art->variantCount()), place, layerOf(place));
    }

    /// The footprint's top left goes at `place`, on the layer `ground` if there is one.
    void addBlock(const BlockArt& art, int variant, Point place, std::optional<ChunkLayer> ground) {
        const Rect& footprint = art.block.footprint;
        forEachPoint(Rect::of(art.block.size), [&](Point part) {
            if (ground || !footprint.contains(part))
                put(part.y < footprint.y       ? ChunkLayer::Overhead
                    : footprint.contains(part) ? ground.value_or(ChunkLayer::Ornaments)
                                               : ChunkLayer::Ornaments,
                    place + part - footprint.origin(), art.tileAt(variant, part));
        });
    }

    void addDoor(const DoorSite& door) {
        const Leaf leaf = leafOf(door, rooms_.tiles);
        if (!door.isFrameless && leaf != Leaf::Secret)
            addDoorPart(door, std::nullopt);
        if (!door.isFrameless || leaf != Leaf::Open)
            addDoorPart(door, leaf);
    }

    /// It stands on the door's lowest row, in the middle. One that is narrower than the door is repeated
    /// along the wall.
    void addDoorPart(const DoorSite& door, std::optional<Leaf> leaf) {
        const BlockArt* art = tables_.blockOf(doorRole(leaf, door.side));
        if (art == nullptr)
            return;
        const Size size = art->block.size;
        const int variant = randomAt(door.tiles.origin()).below(art->variantCount());
        const Point corner{door.tiles.x + (door.tiles.width - size.width) / 2,
                           door.tiles.bottom() - size.height};
        const bool isNarrow = lengthOf(size, door.side) == 1;
        for (int copy = 0; copy < (isNarrow ? lengthOf(door.tiles.size(), door.side) : 1); ++copy) {
            const Point origin = corner + (isHorizontal(door.side) ? Point{copy, 0} : Point{0, -copy});
            if (!leaf) {
                addBlock(*art, variant, origin + art->block.footprint.origin(), ChunkLayer::Ornaments);
                continue;
            }
            forEachPoint(Rect::at(origin, size).intersected(door.tiles), [&](Point place) {
                put(leaf == Leaf::Locked ? ChunkLayer::Locks : ChunkLayer::Leaves, place,
                    art->tileAt(variant, place - origin));
            });
        }
    }

    Map& map_;
    const LevelContents& rooms_;
    const DressingTables& tables_;
    const TileSet& set_;
    Rect area_;
    /// As far as any art reaches.
    Rect near_;
    WallChooser walls_;
    const BlockArt* ornament_;
    std::vector<const DoorSite*> doors_;
};

} // namespace

void dress(Map& map, const LevelContents& rooms, const Look& look, std::span<const Rect> areas) {
    std::map<const TileSet*, DressingTables> tables;
    for (const Rect& area : areas) {
        const TileSet& set = *look.on(rooms.floors.floorAt(area.origin())).tileSet;
        Dresser(map, rooms, tables.try_emplace(&set, rooms, set).first->second,
                area.intersected(rooms.tiles.bounds()))
            .dress();
    }
}

Image drawContents(const LevelContents& rooms, const Look& look, const Rect& area) {
    Map map = undressedMap(rooms, look);
    dress(map, rooms, look, area);
    return drawMap(map, area);
}

} // namespace mortar
