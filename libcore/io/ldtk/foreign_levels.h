#pragma once

#include "libcore/io/ldtk/entity_pictures.h"
#include "libcore/io/ldtk/foreign_fields.h"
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
    struct EntityType {
        /// Among the definitions.
        std::size_t position = 0;
        ForeignFields fields;
        /// The pictures of its objects, with null for one that has none.
        std::set<Json> tiles;
        /// If those differ: by a tileset's uid, the field that holds a picture from it.
        std::map<int, std::string> tileFields;
        bool hasHidden = false;
    };

    void declareLayers(const std::vector<int>& rooms);
    void declareEntities(const std::vector<int>& rooms);
    void declareEntity(const std::string& name, EntityType& type);
    Json valuesOf(const ForeignFields& fields, const Properties& properties) const;
    /// The tileset that it can be taken from as it is, or `none` if it must be baked.
    int sourceOf(const PlacedTile& placed, const MapLayer& layer) const;
    void addTiles(int layer, int room, PendingLevel& pending);
    Json entityOf(const MapObject& object, const MapLayer& layer, int room);

    const LdtkWork& work_;
    const RoomKit& kit_;
    Atlas atlas_;
    int atlasUid_ = none;
    int collisionsUid_ = none;
    /// By the kit's layer and tileset. An object layer, and baked tiles, have no tileset.
    std::map<std::pair<int, int>, int, std::greater<>> layerUids_;
    /// By the kit's object layers.
    std::map<int, std::string> layerIdentifiers_;
    std::map<std::string, EntityType> entities_;
    EntityPictures pictures_;
    ForeignFields levelFields_;
};

} // namespace mortar
