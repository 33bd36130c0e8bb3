#pragma once

#include "libcore/io/ldtk/ldtk_declarations.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/io/ldtk/ldtk_properties.h"
#include "libcore/io/rooms/exported_art.h"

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
    const MapArt& collage;
    LdtkIds ids;
    LdtkDeclarations& declared;
    ExportedArt& art;
    LdtkProperties& properties;

    std::string idOfEntity(int room, std::size_t layer, std::size_t object) const {
        return ids.of(phrase("room %1 layer %2 entity %3", room, layer, object));
    }
    /// Gives an entity instance its place and size. `at` is its pivot, in its layer.
    void place(Json& entity, int room, Point at, Position size, int grid) const;
};

/// One item of `gridTiles` or `autoLayerTiles`, added to their text. The editor places it by `d`, and
/// importers by `px`.
void appendLdtkTile(std::string& items, const PlacedTile& placed, Point px, Point source, int cell);

} // namespace mortar
