#pragma once

#include "libcore/io/exported_art.h"
#include "libcore/io/ldtk/ldtk_declarations.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/io/ldtk/ldtk_properties.h"

namespace mortar {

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

/// An instance of an entity, without its place and its iid. `values` has those of its fields.
Json newEntity(const Json& definition, const Json& values);
/// One item of `gridTiles` or `autoLayerTiles`, added to their text. The editor places it by `d`, and
/// importers by `px`.
void appendLdtkTile(std::string& items, const PlacedTile& placed, Point px, Point source, int cell);

} // namespace mortar
