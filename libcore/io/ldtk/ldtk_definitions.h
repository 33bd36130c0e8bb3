#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/base/names.h"
#include "libcore/io/ldtk/ldtk_declarations.h"
#include "libcore/io/ldtk/ldtk_properties.h"
#include "libcore/model/map/map.h"

namespace mortar {

/// What the LDtk project of a map of sheets declares before its levels.
class LdtkDefinitions : public LdtkDeclarations {
public:
    /// An LDtk layer has one tile set, so a map's layer becomes one for each sheet that it uses.
    struct TilesLayer {
        const TileLayer* layer = nullptr;
        int sheet = 0;
    };

    LdtkDefinitions(const Map& map, const Names& sheetFiles);

    int uidOfSheet(int sheet) const { return firstSheetUid_ + sheet; }
    const LdtkProperties& properties() const { return properties_; }
    /// Above all that are in use.
    int freeUid() const { return uidOfSheet(static_cast<int>(json()["tilesets"].size())); }

    const Json& entity(const std::string& type) const { return json()["entities"][entityIndex_.at(type)]; }
    /// In the order of their definitions, from the top down.
    const std::vector<TilesLayer>& tilesLayers() const { return tilesLayers_; }
    const Json& doorEntity() const { return json()["entities"][0]; }

private:
    int firstSheetUid_;
    LdtkProperties properties_;
    std::map<std::string, std::size_t> entityIndex_;
    std::vector<TilesLayer> tilesLayers_;
};

} // namespace mortar
