#pragma once

#include "libcore/base/text/keywords.h"
#include "libcore/base/text/message.h"
#include "libcore/base/text/names.h"
#include "libcore/model/map/auto_rules.h"
#include "libcore/model/map/tileset.h"

#include <map>
#include <set>

namespace mortar {

// The rooms of a source as they were drawn, in one form for every editor. What only their own format can
// hold is kept beside that as `native` JSON, which the core never looks into. Paths are absolute.

/// A tile where it is drawn.
struct PlacedTile {
    static constexpr int opaque = 10'000;

    /// In the room's pixels, with every offset.
    Rect box;
    /// A pixel in the cell that it belongs to.
    Point anchor;
    int tileset = 0;
    int tile = 0;
    /// LDtk's auto-layer rule that put it there.
    int rule = none;
    /// Up to `opaque`.
    int opacity = opaque;
    Flips flips;

    bool operator==(const PlacedTile&) const = default;
};

/// One of the numbers of an IntGrid.
struct GridValue {
    int value = 0;
    std::string name;
    Colour colour;
};

/// What the layers of one name have in common.
struct MapLayer {
    std::string name;
    /// The groups that it lies in, from the outermost: their names, and a list of their native JSON.
    Names groups;
    SharedJson nativeGroups;
    bool holdsObjects = false;
    /// Whether those are drawn from the top of the map down, and not in their order.
    bool drawsTopDown = false;
    // These four take in those of its groups.
    bool visible = true;
    double opacity = 1;
    Colour tint{0xffffffff};
    Point offset;
    /// The side of a cell, in pixels.
    int grid = 0;
    /// How fast it scrolls, as a share of the camera's speed.
    Position parallax{1, 1};
    std::vector<GridValue> values;
    SharedJson native;
    /// Whether its tiles lie in doors, and are solid until a game takes them away.
    bool holdsLocks = false;
    /// Whether they are the leaves of doors that no lock bars, which a game may take away too.
    bool holdsLeaves = false;
    /// Whether it is drawn over the objects and the player.
    bool isOverhead = false;
    /// Whether Mortar has added it to a designer's own, for the art of doors.
    bool holdsDoorArt = false;
    /// Null unless LDtk's rules draw it. They refer to the layers of their own source.
    std::shared_ptr<const AutoRules> rules;
};

struct RoomLayer {
    /// A position in the kit's layers.
    int layer = 0;
    /// From the bottom up.
    std::vector<PlacedTile> tiles;
    /// An IntGrid's, in cells of the layer's grid.
    Grid<std::uint16_t> values;
    std::vector<MapObject> objects;
    SharedJson native;
    /// Where the first cell of an LDtk layer's grid lies, in the room's pixels. Tiles and objects have it in
    /// their places already.
    Point offset;
    Properties properties;
    /// Those of each group that it lies in.
    std::vector<Properties> groupProperties;
    RuleInputs ruleInputs;

    /// Its own, over those of its groups.
    Properties allProperties() const;
};

struct DrawnRoom {
    std::string name;
    std::string file;
    /// The folders between the source and its file.
    Names folders;
    /// In tiles.
    Size size;
    /// From the bottom up.
    std::vector<RoomLayer> layers;
    Properties properties;
    SharedJson native;
    /// Whether tiles are cut off at its edge, as in LDtk. In Tiled they may reach into the next room.
    bool clipsTiles = false;
};

/// The words by which one property names the four sides, in the order of `Side`. An enum may lack some.
using SideWords = std::array<std::string, 4>;

enum class KitFormat : std::uint8_t { Tiled, Ldtk };
template <>
struct Keywords<KitFormat> {
    static constexpr std::array<std::string_view, 2> all{"tiled", "ldtk"};
};

struct RoomKit {
    KitFormat format = KitFormat::Tiled;
    /// In pixels.
    int tileSize = 0;
    std::vector<std::shared_ptr<const MapTileset>> tilesets;
    /// From the bottom up.
    std::vector<MapLayer> layers;
    std::vector<DrawnRoom> rooms;
    /// An LDtk project without its levels, and its file.
    SharedJson native;
    std::string file;

    /// The properties that name a side, and so turn with their room. A key is like "Door/side".
    std::map<std::string, SideWords> directions;
    /// The properties by which doors and rooms name their old neighbours in the source.
    Names linkProperties;

    /// Why none of it could be read; otherwise empty.
    Message failure;
    /// The rooms that could not, each with its file and cause, and what else its designer should know.
    Messages leftOut;
    Messages notes;
    /// The files and folders that were looked at, and a hash of what they held, which is never stored.
    Names files;
    std::size_t hash = 0;

    Size inPixels(Size tiles) const { return {tiles.width * tileSize, tiles.height * tileSize}; }
    Point tileOf(Point pixel) const { return cellHolding(pixel, {tileSize, tileSize}); }
    /// The tiles that a placed tile mostly covers.
    Rect tilesOf(const PlacedTile& placed) const;
};

/// Where one kit's tilesets and layers lie in another.
struct KitPlaces {
    std::vector<int> tilesets;
    std::vector<int> layers;
    /// Whether one of its layers is hidden, faded, tinted or stacked otherwise there.
    bool looksDifferent = false;

    /// Makes a room of the one kit a room of the other.
    void move(DrawnRoom& room) const;
};

/// Gives `whole` the tilesets and layers of all `parts`. Layers of one name become one, as most have it.
std::vector<KitPlaces> mergeKits(const std::vector<const RoomKit*>& parts, RoomKit& whole);
/// For the parts that look different in the whole.
Message describeOddLayers(const Messages& parts);

} // namespace mortar
