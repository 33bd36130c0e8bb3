#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/base/names.h"
#include "libcore/map/map.h"

#include <nlohmann/json.hpp>

#include <set>

namespace mortar {

/// What an LDtk project declares before its levels. The settings that are the same in every project are in
/// resources/ldtk/defaults.json.
class LdtkDefinitions {
public:
    /// An LDtk layer has one tile set, so a map's layer becomes one for each sheet that it uses.
    struct TilesLayer {
        const TileLayer* layer = nullptr;
        int sheet = 0;
    };

    LdtkDefinitions(const Map& map, const Names& sheetFiles);

    int uidOfSheet(int sheet) const { return firstSheetUid_ + sheet; }
    /// Above all that are in use.
    int freeUid() const { return uidOfSheet(static_cast<int>(json_["tilesets"].size())); }

    /// The defaults of one kind of thing, with `values` over them.
    static Json filledIn(const char* kind, const Json& values);
    /// The name in the letters that LDtk allows.
    static std::string identifier(const std::string& name);

    const Json& json() const { return json_; }
    const Json& entity(const std::string& type) const { return json_["entities"][entityIndex_.at(type)]; }
    /// In the order of their definitions, from the top down.
    const std::vector<TilesLayer>& tilesLayers() const { return tilesLayers_; }
    const Json& doorEntity() const { return json_["entities"][0]; }
    /// One instance for each of `definitions`, with the value that `values` has under its name.
    static Json fields(const Json& definitions, const Json& values);

    int takeUid() { return nextUid_++; }

private:
    Json fieldDefinitions(const Json& examples);
    void addCollisionLayer(const Legend& legend);
    void addLayer(const std::string& name, const char* type, const Json& more);
    void addEntity(const std::string& name, Size size, const Json& more);

    int tileSize_;
    int firstSheetUid_;
    int nextUid_ = 1;
    Json json_;
    std::map<std::string, std::size_t> entityIndex_;
    std::set<std::string> layerNames_;
    std::set<std::string> entityNames_;
    std::vector<TilesLayer> tilesLayers_;
};

} // namespace mortar
