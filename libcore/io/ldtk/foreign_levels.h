#pragma once

#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/model/map/atlas.h"

namespace mortar {

/// Builds the levels of rooms from Tiled or from another LDtk project, and declares what they need. It warns
/// of what LDtk cannot hold.
class ForeignLevels {
public:
    /// `rooms` are all of those.
    ForeignLevels(const LdtkWork& work, const std::vector<int>& rooms);

    PendingLevel convert(int room);
    /// Call it after the last `convert`.
    void finish();

private:
    /// The fields of one entity type, or of levels.
    struct Fields {
        /// By a property's name: its field's.
        std::map<std::string, std::string> names;
        Json examples = Json::object();

        void add(const Json& properties);
        /// The definitions of the fields that `add` has named.
        Json declareIn(LdtkDeclarations& declared) const;
        Json valuesOf(const Json& properties) const;
    };

    void declareLayers(const std::vector<int>& rooms);
    void declareEntities(const std::vector<int>& rooms);
    void warnOfTilesets();
    /// The tileset that it can be taken from as it is, or `none` if it must be baked.
    int sourceOf(const PlacedTile& placed, const MapLayer& layer) const;
    void addTiles(int layer, int room, PendingLevel& pending);
    Json entityOf(const MapObject& object, int room);

    const LdtkWork& work_;
    const RoomKit& kit_;
    Atlas atlas_;
    int atlasUid_ = none;
    int collisionsUid_ = none;
    /// By the kit's layer and tileset. An object layer, and baked tiles, have no tileset.
    std::map<std::pair<int, int>, int, std::greater<>> layerUids_;
    /// By their types: positions among the definitions, and fields.
    std::map<std::string, std::pair<std::size_t, Fields>> entities_;
    Fields levelFields_;
};

} // namespace mortar
