#pragma once

#include "libcore/rooms/room_settings.h"

namespace mortar {

/// Makes rooms from those that a designer has drawn in Tiled or LDtk.
class PrefabMaker : public RoomMaker {
public:
    static constexpr RoomTraits prefabTraits{.hasOwnArt = true};

    explicit PrefabMaker(const RoomSettings& given)
        : RoomMaker(prefabTraits, oneTile, given.own.tiles), settings(given) {}

    TemplateSet templatesFor(const LayoutProblem& problem, const Layout& kept) const override;
    bool takesCell(const Room& room, Point tile) const override;
    std::vector<Socket> socketsOf(const LevelGraph& graph, const Room& room) const override;
    const std::string& drawingOf(const LevelGraph& /*graph*/, const Room& room) const override {
        return settings[room.prefab].name;
    }
    Names tagsOf(const LevelGraph& /*graph*/, const Room& room) const override {
        return settings[room.prefab].tags;
    }
    std::vector<RoomContents> furnish(const Layout& layout, Random random,
                                      const FurnishingTask& task) const override;
    std::optional<TileMap> fixedTilesOf(const Room& room, const Doorways& doorways) const override;
    Walls wallsOf(const Room& room) const override { return settings[room.prefab].walls; }
    Message adviceOnGaps() const override;
    const ObjectType* objectType(const std::string& name) const override;
    void forEachDrawnObject(const Room& room, const ObjectVisitor& visit) const override;
    std::shared_ptr<const Map> artOf(const Layout& layout,
                                     std::span<const RoomContents> rooms) const override;
    void changeDoorways(const Room& room, TileMap& tiles, const Doorways& before,
                        const Doorways& after) const override;
    std::vector<Alternative> alternativesFor(const LayoutProblem& problem, const Layout& layout,
                                             int room) const override;
    std::string layerFor(const Room& room, const std::string& type, const std::string& wanted) const override;

    const RoomSettings settings;
};

/// A prefab's floors, walls and doors as the room lies, with its unused sockets sealed.
TileMap prefabTiles(const RoomSettings& settings, const Room& room, const Doorways& doorways);

} // namespace mortar
