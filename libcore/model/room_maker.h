#pragma once

#include "libcore/base/random.h"
#include "libcore/base/stop_token.h"
#include "libcore/model/doors.h"
#include "libcore/model/layout_problem.h"
#include "libcore/model/level_contents.h"
#include "libcore/model/map/map.h"
#include "libcore/model/moves/move_map.h"
#include "libcore/model/room_template.h"

#include <functional>

namespace mortar {

/// What the rest of Mortar needs to know of a kind of room.
struct RoomTraits {
    /// Whether a cell of the layout is a chunk of many tiles, and each room a box of such cells. Otherwise a
    /// cell is one tile, and a room may have any outline.
    bool isOnGrid = false;
    /// Whether rooms come with their art, so that palettes and tile sets do not apply.
    bool hasOwnArt = false;
    /// Whether furnishing clears a way between a room's doors, so that only edited rooms need their tiles
    /// judged.
    bool clearsWays = false;
};

/// Whether a room has solid tiles. Without any, it needs none only if its whole edge is sockets.
enum class Walls : std::uint8_t { Found, NotNeeded, Missing };

/// How much of a layout is to be furnished. A maker may do more.
struct FurnishingTask {
    /// The rooms that have their contents already, and the objects in them, which count against the limits of
    /// spawn tables.
    RoomSet furnished;
    std::vector<MapObject> present;
    bool needsTiles = true;
    /// The essential objects are placed first, so they lie in the same places without the spawns.
    bool needsSpawns = true;
    /// On a stop, furnishing throws `Stopped`.
    StopToken stop;
};

/// Another prefab, template or pattern for a room.
struct Alternative {
    std::string name;
    /// As the layout would have it.
    Room room;
    /// Whether the recipe itself could have chosen it.
    bool isUsual = true;
    /// Whether it takes the place of the template or the pool that the recipe names for the room.
    bool changesRecipe = false;
};

/// One way of making rooms, such as from chunks or from a designer's prefabs. Planners, judges, editors and
/// exporters work through this interface, and do not ask which it is. It never changes, so threads may share
/// it.
class RoomMaker {
public:
    /// Gets an object, its tiles on the map, and whether it marks a socket.
    using ObjectVisitor = std::function<void(const MapObject&, const Rect&, bool)>;

    RoomMaker(RoomTraits kind, Size cellSize, TileKinds kinds)
        : traits(kind), cell(cellSize), tileKinds(std::move(kinds)) {}
    virtual ~RoomMaker() = default;

    // For laying out.

    /// The first rooms of the problem are those of `kept`, which keep their shapes and places.
    virtual TemplateSet templatesFor(const LayoutProblem& problem, const Layout& kept) const = 0;
    /// The most doors that any template for this room takes.
    virtual int mostDoorsOf(const RoomSpec& spec) const = 0;
    /// Whether a cell within the room's box is the room's.
    virtual bool takesCell(const Room& /*room*/, Point /*cell*/) const { return true; }
    /// Counted from the room's top left.
    virtual std::vector<Socket> socketsOf(const LevelGraph& graph, const Room& room) const = 0;
    /// Not 0 at the cells of its box where stairs may be.
    virtual Grid<std::uint8_t> cellsForStairsIn(const Room& room) const = 0;
    virtual const std::string& drawingOf(const LevelGraph& graph, const Room& room) const = 0;
    virtual Names tagsOf(const LevelGraph& graph, const Room& room) const { return {drawingOf(graph, room)}; }

    // For what is drawn by chance once the rooms lie in their places, and does not move them.

    virtual void chooseFeatures(Layout& /*layout*/, Random /*random*/) const {}
    virtual void choosePatterns(Layout& /*layout*/, Random /*random*/) const {}
    /// Gives a tile to the stairs that have only a cell. `furnishing` is what `furnish` will get.
    virtual void chooseStairsTiles(Layout& /*layout*/, Random /*furnishing*/) const {}
    /// For the fillers of an edited layout that have none yet.
    virtual void chooseMissingPatterns(Layout& /*layout*/, Random /*random*/) const {}

    // For the tiles and objects.

    /// For each room; empty for one that is furnished already. It works on rejected and unfinished layouts
    /// too, so that a designer sees them as they would have been.
    virtual std::vector<RoomContents> furnish(const Layout& layout, Random random,
                                              const FurnishingTask& task = {}) const = 0;
    /// A room's tiles, if they follow from its doorways alone.
    virtual std::optional<TileMap> fixedTilesOf(const Room& /*room*/, const Doorways& /*doorways*/) const {
        return std::nullopt;
    }
    /// What a room with these tiles is to a player's moves. Only for rooms whose ways are not cleared.
    virtual RoomGround groundOf(const Room& /*room*/, const TileMap& /*tiles*/) const { return {}; }
    virtual Walls wallsOf(const Room& /*room*/) const { return Walls::Found; }
    /// Whether its outline is grown, so that its doors have no frame.
    virtual bool isNatural(const LevelGraph& /*graph*/, const Room& /*room*/) const { return false; }
    /// What to do about a gap between two rooms; may be empty.
    virtual Message adviceOnGaps() const { return {}; }
    /// Null if there is none of this name.
    virtual const ObjectType* objectType(const std::string& name) const = 0;
    /// Visits the objects that are drawn in the room, but for those that a spawn table replaces.
    virtual void forEachDrawnObject(const Room& /*room*/, const ObjectVisitor& /*visit*/) const {}
    /// Null unless the rooms have their own art.
    virtual std::shared_ptr<const Map> artOf(const Layout& /*layout*/,
                                             std::span<const RoomContents> /*rooms*/,
                                             const StopToken& /*stop*/) const {
        return {};
    }

    // For editing.

    /// Walls up the doorways that have gone from a room's tiles, and opens the new ones.
    virtual void changeDoorways(const Room& room, TileMap& tiles, const Doorways& before,
                                const Doorways& after) const = 0;
    /// Those that keep all of the room's doors and overlap nothing, with the one that it is now.
    virtual std::vector<Alternative> alternativesFor(const LayoutProblem& problem, const Layout& layout,
                                                     int room) const = 0;
    /// The layer of the room's own art on which a new object goes: the `wanted` one, or that on which its
    /// source has this type, or the first. Empty if it has none, and for essential objects.
    virtual std::string layerFor(const Room& /*room*/, const std::string& /*type*/,
                                 const std::string& /*wanted*/ = {}) const {
        return {};
    }

    const RoomTraits traits;
    /// The tiles of one cell of a layout.
    const Size cell;
    const TileKinds tileKinds;
};

} // namespace mortar
