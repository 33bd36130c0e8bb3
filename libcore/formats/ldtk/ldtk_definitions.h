#pragma once

#include "libcore/art/tile_set.h"
#include "libcore/base/json_printer.h"

#include <QString>

#include <nlohmann/json.hpp>

#include <set>

namespace mortar {

/// What an LDtk project declares before its levels. The settings that are the same in every project are in
/// resources/ldtk/defaults.json.
class LdtkDefinitions {
public:
    static constexpr int tilesetUid = 1;

    /// `objectTypes` gives each type of entity its sprite.
    LdtkDefinitions(const TileSet& set, const QString& sheetName,
                    const std::map<std::string, Rect>& objectTypes);

    /// The defaults of one kind of thing, with `values` over them.
    static Json filledIn(const char* kind, const Json& values);
    /// The name in the letters that LDtk allows.
    static std::string identifier(const std::string& name);
    /// The tile's value on the Collisions layer.
    static int collisionOf(Tile tile);

    const Json& json() const { return json_; }
    const Json& entity(const std::string& type) const { return json_["entities"][entityIndex_.at(type)]; }
    const Json& doorEntity() const { return json_["entities"][0]; }
    /// One instance for each of `definitions`, with the value that `values` has under its name.
    static Json fields(const Json& definitions, const Json& values);

    int takeUid() { return nextUid_++; }

private:
    Json fieldDefinitions(const Json& examples);
    void addLayer(std::string_view name, const char* type, const Json& more);
    void addEntity(const std::string& name, Size size, const Json& more);

    int tileSize_;
    int nextUid_ = tilesetUid + 1;
    Json json_;
    std::map<std::string, std::size_t> entityIndex_;
    std::set<std::string> entityNames_;
};

} // namespace mortar
