#pragma once

#include "libcore/base/geometry/sparse_grid.h"
#include "libcore/base/terrain.h"
#include "libcore/model/map/room_kit.h"

#include <algorithm>

namespace mortar {

/// Its pages are small, since most layers have only a few scattered tiles.
using CellLayer = SparseGrid<TileId, 4>;

/// What a place on a map is, whatever it looks like.
struct TileKind {
    /// Stands for it in a dungeon's JSON.
    char sign = ' ';
    std::string name;
    Terrain terrain = Terrain::Solid;
    /// One of the legend's collisions, counted from 1; 0 for none.
    int collision = 0;
};

/// A way in which a game must treat tiles, for formats that keep a layer of such values.
struct Collision {
    std::string name;
    Colour colour;
};

struct Legend {
    /// The first is what lies outside the rooms.
    std::vector<TileKind> kinds;
    std::vector<Collision> collisions;
};

/// One tile of a map's tilesets.
struct Sprite {
    int tileset = 0;
    TileId tile = 0;

    auto operator<=>(const Sprite&) const = default;
};

struct MapRoom {
    /// May be empty.
    std::string name;
    std::string kind;
    /// On its floor.
    Rect box;
    /// Mortar's, and the designer's.
    Properties properties;
    Properties own;
    /// What a designer has drawn in it, mirrored, turned and sealed, with the map's tilesets and layers; and
    /// the kit that this came from, or null.
    std::shared_ptr<const DrawnRoom> drawn = std::make_shared<const DrawnRoom>();
    std::shared_ptr<const RoomKit> source;
    int floor = 0;
    /// Its number in the whole dungeon, which a map of one floor keeps.
    int id = none;
};

struct MapDoor {
    /// Positions in `Map::rooms`. On a map of one floor, the far end of stairs is `none`.
    int from = none;
    int to = none;
    /// In both rooms' walls, or the tile of stairs.
    Rect box;
    Properties properties;
    Properties own;
    int id = none;
};

struct MapFloor {
    int number = 0;
    /// May be empty.
    std::string name;
    /// Where its top left lies in the map's `cells` and `kinds`.
    Point origin;
    /// The sheet that its cells are from, and the sprites that its objects may have, by their names.
    int tileset = 0;
    std::map<std::string, Sprite> sprites;

    /// That of the object's own sprite, or else of its type.
    std::optional<Sprite> spriteOf(const MapObject& object) const;
};

/// A finished level as every exporter sees it, wherever its rooms came from. Boxes are in tiles, and
/// are places on a floor.
struct Map {
    /// Of each floor.
    Size size;
    /// From the lowest up, without a gap.
    std::vector<MapFloor> floors{1};
    /// The tile size, the tilesets and the layers.
    RoomKit kit;
    /// For each of the first layers: the tiles that Mortar has put on the grid. A room's
    /// own tiles may lie anywhere, so they are in the room.
    std::vector<CellLayer> cells;

    /// Mortar's own, which are drawn in order over the layers.
    std::vector<MapObject> objects;
    std::vector<MapRoom> rooms;
    std::vector<MapDoor> doors;

    Legend legend;
    /// Positions in the legend.
    SparseGrid<std::uint8_t> kinds;
    /// The kind of the tiles that lock a door, if the legend has one.
    int lockKind = none;
    /// The rooms lie on a grid of this size.
    Size screen{1, 1};
    /// Any text that is the same just for the same layout. Formats make their ids from it.
    std::string identity;

    Properties properties;
    /// The properties that a format with declared fields gets, each with a value of its type.
    Properties roomFields;
    Properties doorFields;
    /// Of the designer's properties.
    PropertyTypes propertyTypes;

    /// Whether all of Mortar's objects have pictures, and so are part of the level rather than notes on a
    /// designer's own.
    bool drawsObjects() const { return !cells.empty(); }
    const MapFloor& floor(int number) const { return floors[number - floors[0].number]; }
    const MapFloor& floorOf(int room) const { return floor(rooms[room].floor); }
    /// A map of one floor alone, with only the tilesets that it may use.
    Map onFloor(int number) const;
    Rect inPixels(const Rect& tiles) const { return tiles.scaled({kit.tileSize, kit.tileSize}); }
    /// In pixels.
    Point originOf(int room) const { return inPixels(rooms[room].box).origin(); }

    /// The cell of the map at which a grid of one of a room's layers starts. Points are counted from there.
    Point firstCellOf(int room, const RoomLayer& layer) const;

    /// Gives the object its place in pixels and, if that floor has one for it, its sprite.
    void addObject(MapObject placed, int floorNumber);
    /// Those that a designer has drawn in a room, without the markers. They and their points are as they lie
    /// on the map.
    std::vector<MapObject> drawnObjectsOf(int room) const;

    /// A room's own properties, with its points as they lie on the map.
    Properties drawnPropertiesOf(int room) const {
        return withPointsMoved(rooms[room].drawn->properties, rooms[room].box.origin());
    }

    /// The properties of a layer, each as most of the rooms have it. One that holds a reference is left out,
    /// since that differs from room to room.
    Properties usualPropertiesOf(int layer) const;

    /// Calls `visit(place, id)` for each tile of a layer's `cells` within `area`, row by row.
    template <typename Visit>
    void forEachCell(int layer, const Rect& area, Visit visit) const {
        if (layer < std::ssize(cells))
            cells[layer].forEachSet(area, visit);
    }

    /// Calls `visit` with each tile that a room has on a layer, in the order of drawing, counted from the
    /// room's top left.
    template <typename Visit>
    void forEachTile(int layer, int room, Visit visit) const {
        const MapFloor& own = floorOf(room);
        const Rect box = rooms[room].box.moved(own.origin);
        forEachCell(layer, box, [&](Point place, TileId id) {
            visit(PlacedTile{
                .box = inPixels(cellAt(place - box.origin())), .tileset = own.tileset, .tile = id});
        });
        for (const RoomLayer& drawn : rooms[room].drawn->layers)
            if (drawn.layer == layer)
                std::ranges::for_each(drawn.tiles, visit);
    }
};

} // namespace mortar
