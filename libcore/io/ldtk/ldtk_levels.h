#pragma once

#include "libcore/io/exported_art.h"
#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_declarations.h"
#include "libcore/io/ldtk/ldtk_properties.h"
#include "libcore/model/map/references.h"

#include <QUuid>

namespace mortar {

// What the LDtk projects of all maps have in common.

/// The iids of a project's parts. They follow from the layout alone, so they stay when the look changes.
class LdtkIds {
public:
    explicit LdtkIds(const Map& map) : layout_(QUuid::createUuidV5(QUuid(), toBytes(map.identity))) {}

    std::string of(const QString& part) const {
        return QUuid::createUuidV5(layout_, part).toString(QUuid::WithoutBraces).toStdString();
    }
    std::string ofRoom(int room) const { return of(phrase("room %1", room)); }
    std::string ofLayer(int room, const std::string& identifier) const {
        return of(phrase("room %1 %2", room, identifier));
    }

private:
    QUuid layout_;
};

/// Without `defs`, `nextUid` and `levels`.
Json newLdtkProject(const Map& map, const LdtkIds& ids);
/// The `__neighbours` of each room's level.
std::vector<Json> ldtkNeighbours(const Map& map, const LdtkIds& ids);
/// `level` must have its uid and its size.
Json emptyLdtkLayer(const Json& definition, const Json& level, const std::string& iid);

/// A room on its way to being a level.
struct PendingLevel {
    /// The keys of the level that are the room's own.
    Json level = Json::object();
    /// The same of each of its layers, by the uid of the layer's definition.
    std::map<int, Json> layers;
    /// The values of level fields that Mortar has declared, by their names.
    Json fields = Json::object();
};

/// What the parts of one export share.
struct LdtkWork {
    const Map& map;

    LdtkIds ids;
    LdtkDeclarations& declared;
    ExportedArt& art;
    LdtkProperties& properties;

    /// By the image and, if LDtk is to cut it as a tileset of the map does, that tileset.
    mutable std::map<std::pair<const MapImage*, const MapTileset*>, int> imageUids;

    References references{map};

    /// A value whose references have been followed, as a field holds it. The function gives the identifier
    /// that a layer of the map's kit has in the project.
    Json valueOf(const PropertyValue& value, const std::function<std::string(int)>& identifierOfLayer) const;

    /// Declares the image when it is first asked for.
    int uidOfImage(const MapImage& image, const MapTileset* tileset) const;
    /// Null if the tile has no image.
    Json tileRectOf(Sprite sprite) const;

    std::string idOfEntity(int room, std::size_t layer, std::size_t object) const {
        return ids.of(phrase("room %1 layer %2 entity %3", room, layer, object));
    }
    /// Gives an entity instance its place and size. `at` is its pivot, in its layer.
    void place(Json& entity, int room, Point at, Position size, int grid) const;
};

/// LDtk counts a last column of tiles that is cut short, and Tiled does not.
TileId ldtkIdOf(TileId tile, const MapTileset& tileset);

/// An instance of an entity, without its place and its iid. `values` has those of its fields.
Json newEntity(const Json& definition, const Json& values);
/// One item of `gridTiles` or `autoLayerTiles`, added to their text. The editor places it by `d`, and
/// importers by `px`.
void appendLdtkTile(std::string& items, const PlacedTile& placed, Point px, Point source, int cell);

// Two ways to put what Mortar knows of rooms, doors and its own objects into their levels.

/// For a project that is all Mortar's. Objects and doors are entities, on the layer with this uid.
void annotateWithEntities(const LdtkWork& work, int layer, std::vector<PendingLevel>& levels);
/// For a designer's own rooms, all is in level fields. A game passes over a field that it does not know,
/// which it may not do with an entity.
void annotateWithFields(const LdtkWork& work, std::vector<PendingLevel>& levels);

/// Makes each end of stairs an entity that refers to the other, on the layer with this uid and identifier.
void addStairsEntities(const LdtkWork& work, int layer, const std::string& layerIdentifier,
                       std::vector<PendingLevel>& levels);

/// Adds a top layer for the pictures that a designer has picked and that no entity shows yet: those of
/// Mortar's objects, and the door art of the levels that are `isNative`.
void addPictureEntities(const LdtkWork& work, std::vector<PendingLevel>& levels,
                        const std::vector<bool>& isNative);

} // namespace mortar
