#pragma once

#include "libcore/model/layout.h"
#include "libcore/rooms/redrawing/room_change.h"
#include "libcore/rooms/room_settings.h"
#include "libcore/rooms/sources/source.h"

#include <mutex>

namespace mortar {

/// Makes rooms from those that a designer has drawn in Tiled or LDtk.
class PrefabMaker : public RoomMaker {
public:
    static constexpr RoomTraits prefabTraits{.hasOwnArt = true};

    explicit PrefabMaker(const RoomSettings& given)
        : RoomMaker(prefabTraits, oneTile, given.tileKinds()), settings(given) {}

    TemplateSet templatesFor(const LayoutProblem& problem, const Layout& kept) const override;
    int mostDoorsOf(const RoomSpec& spec) const override;
    bool takesCell(const Room& room, Point tile) const override;
    std::vector<Socket> socketsOf(const LevelGraph& graph, const Room& room) const override;
    Grid<std::uint8_t> cellsForStairsIn(const Room& room) const override;
    const std::string& drawingOf(const LevelGraph& /*graph*/, const Room& room) const override {
        static const std::string noName;
        return room.corridor ? noName : settings[room.prefab].name;
    }
    Names tagsOf(const LevelGraph& /*graph*/, const Room& room) const override {
        return room.corridor ? Names{"corridor"} : settings[room.prefab].tags;
    }
    std::vector<RoomContents> furnish(const Layout& layout, Random random,
                                      const FurnishingTask& task) const override;
    std::optional<TileMap> fixedTilesOf(const Room& room, const Doorways& doorways) const override;
    RoomGround groundOf(const Room& room, const TileMap& tiles) const override;
    Walls wallsOf(const Room& room) const override {
        return room.corridor ? Walls::Found : settings[room.prefab].walls;
    }
    Message adviceOnGaps() const override;
    const ObjectType* objectType(const std::string& name) const override;
    void forEachDrawnObject(const Room& room, const ObjectVisitor& visit) const override;
    std::shared_ptr<const Map> artOf(const Layout& layout, std::span<const RoomContents> rooms,
                                     const StopToken& stop) const override;
    void changeDoorways(const Room& room, TileMap& tiles, const Doorways& before,
                        const Doorways& after) const override;
    std::vector<Alternative> alternativesFor(const LayoutProblem& problem, const Layout& layout,
                                             int room) const override;
    std::string layerFor(const Room& room, const std::string& type, const std::string& wanted) const override;

    const RoomSettings settings;

private:
    /// A maker is shared by all edits of a dungeon, whose art may be drawn on several threads.
    mutable std::mutex stylesMutex_;
    mutable std::map<PrefabId, PrefabStyle> styles_;
};

/// The built-in kinds of tile, those that only prefabs have, and from `firstMaterialTile` on the materials of
/// the sources.
TileKinds prefabTileKinds(const RoomSettings& settings);
inline constexpr Tile firstMaterialTile = TileKinds::ofOwn(3);

/// A prefab's floors, walls and doors as the room lies, with its unused sockets sealed.
TileMap prefabTiles(const RoomSettings& settings, const Room& room, const Doorways& doorways);

/// Whether the designer has picked art for the lock of this door.
bool hasLockArt(const RoomSettings& settings, const Layout& layout, const Door& door);

/// Calls `visit` with each object that a room's prefab has as it was drawn, its tiles on the map, and its
/// layer.
void forEachObjectOf(const RoomSettings& settings, const Room& room,
                     const std::function<void(const MapObject&, const Rect&, const MapLayer&)>& visit);

/// The spawn table that such an object marks a place for: the one that its property `spawn` names, or else
/// the one for its type. Null if there is none.
const SpawnTable* tableMarkedBy(const RoomSettings& settings, const MapObject& object);

/// A template for each orientation and each part of every prefab that can be used, has a weight, and is not
/// ruled out by a quota. A room's pool holds those that its tags name, as far as they have a socket for each
/// of its doors, no more than may be left unused, and enough floor.
TemplateSet allPrefabTemplates(const LayoutProblem& problem, const RoomSettings& settings);

/// Gives a set its `corridorStyle`, by the walls and the ladders that these prefabs have.
void chooseCorridorStyle(TemplateSet& set, const RoomSettings& settings, std::span<const PrefabId> prefabs);
/// The tags of the fillers on one floor.
Names fillerPoolOn(const LayoutProblem& problem, const RoomSettings& settings, int floor);

/// The tiles of floor that one of the graph's rooms needs: one for each essential object, and at least one in
/// a dead end, which would otherwise be a mere doorway.
int floorNeededBy(const LevelGraph& graph, int spec, int doors);

/// The prefabs that some room, filler or cap can be, in order. The planner sees no others, so a pack gives
/// the same dungeons with or without them.
std::vector<PrefabId> usablePrefabs(const LayoutProblem& problem, const RoomSettings& settings);

/// The names by which a source may give pictures to the objects that Mortar places.
Names picturedTypes(const RoomSettings& settings, bool hasStairs);

} // namespace mortar
