#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/json/json.h"
#include "libcore/base/text/names.h"
#include "libcore/model/map/map.h"

#include <nlohmann/json.hpp>

namespace mortar {

/// The `defs` of an LDtk project, as things are added to them. The settings that are the same in every
/// project are in resources/ldtk/defaults.json. Each `add` gives what it has added, which is valid until the
/// next.
class LdtkDeclarations {
public:
    explicit LdtkDeclarations(int tileSize);
    /// Goes on from a project's own.
    LdtkDeclarations(int tileSize, const Json& definitions, int nextUid);

    /// The defaults of one kind of thing, with `values` over them.
    static Json filledIn(const char* kind, const Json& values);
    /// The name in the letters that LDtk allows.
    static std::string identifier(const std::string& name);
    /// Keeps a name that had to be transliterated, as the definition's documentation.
    static void noteName(Json& definition, const std::string& name);
    const Json& json() const { return json_; }
    Json& json() { return json_; }
    int takeUid() { return nextUid_++; }
    /// One that follows from a hash, and lies far above those that are taken in turn. Godot's importer names
    /// a tile set's resource by its uid, so different sheets must not share one.
    int uidFrom(unsigned hash);
    /// Above all that are in use.
    int freeUid() const { return std::max(nextUid_, hashedUid_ + 1); }

    /// `type` is as a field's `__type`, such as "Array<Int>", but no enum.
    Json fieldDefinition(const std::string& name, const std::string& type);
    /// Each is named and typed after its example.
    Json fieldDefinitions(const Json& examples);
    Json& addTileset(const std::string& name, const std::string& path, Size pixels, const Json& more);
    /// Below those that there are.
    Json& addLayer(const std::string& name, const char* type, const Json& more);
    Json& addCollisionLayer(const std::vector<Collision>& collisions);
    Json& addEntity(const std::string& name, Size size, const Json& more);

    Json& addEnum(const std::string& name, const Names& values);

private:
    std::string freeIdentifier(const std::string& name, const char* list) const;

    int tileSize_;
    Json json_;
    int nextUid_;
    int hashedUid_ = 0;
};

} // namespace mortar
