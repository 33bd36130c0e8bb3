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
    Json layerOf(int room, std::size_t index);
    /// Gives its position among the definitions. A type that the project lacks is declared.
    std::size_t definitionOf(const MapObject& spawned);
    Json spawnedEntity(const MapObject& spawned, int grid, Point offset);
    /// `isPainted` is false for the tiles of rules.
    Json tilesOf(const RoomLayer& layer, bool isPainted, Size cells) const;
    void prepareTurnedLayer(const RoomLayer& layer);
    /// `values` has them as they are once the room is turned.
    void mendFields(Json& owner, const Properties& values, int room, const MapObject* object) const;

    const LdtkWork& work_;
    const RoomKit& kit_;
    /// Their uids.
    std::map<const MapTileset*, int> turnedCopies_;
    /// By a layer of the kit whose definition now names such a copy: its uid.
    std::map<int, int> redirected_;
};

} // namespace mortar
