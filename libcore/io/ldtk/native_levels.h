#pragma once
#include "libcore/io/ldtk/ldtk_levels.h"

namespace mortar {

/// Builds the levels of rooms that were drawn in the project whose definitions the export has.
class NativeLevels {
public:
    /// `rooms` are all of those. The paths in the definitions are mended here.
    NativeLevels(const LdtkWork& work, const RoomKit& project, const std::vector<int>& rooms);

    PendingLevel convert(int room);

private:
    struct Target {
        int room = 0;
        Json reference;
    };

    void noteEntities(int room);
    Json layerOf(int room, std::size_t index);
    /// Gives its position among the definitions. A type that the project lacks is declared.
    std::size_t definitionOf(const MapObject& spawned);
    Json spawnedEntity(const MapObject& spawned, int grid, Point offset);
    Json tilesOf(const RoomLayer& layer, Json& instance, Size pixels);
    int uidWithAxesSwapped(const MapTileset& tileset);
    /// `values` has them as they are once the room is turned.
    void mendFields(Json& owner, const Json& values, int room);
    Json mended(const Json& value, std::string_view type, int room);
    Json referenceTo(const std::string& iid, int from);

    const LdtkWork& work_;
    const RoomKit& kit_;
    /// By its iid in the source: where an entity is in the dungeon, once for each time.
    std::map<std::string, std::vector<Target>> targets_;
    std::map<const MapTileset*, int> swapped_;
};

} // namespace mortar
