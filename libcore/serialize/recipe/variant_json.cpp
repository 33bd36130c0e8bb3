#include "libcore/serialize/recipe/variant_json.h"

#include "libcore/explain/proof_words.h"

#include <nlohmann/json.hpp>

namespace mortar {

Json facetsJson(const Recipe& recipe, const std::vector<Facet>& facets) {
    Json json{{"message", describeFacets(recipe, facets).in(english)},
              {"rooms", Json::object()},
              {"keys", Json::object()}};
    for (const Facet& facet : facets) {
        const std::string& room = recipe.rooms[facet.room].name;
        if (facet.key == none)
            json["rooms"][room] = facet.isThere;
        else
            json["keys"][std::next(recipe.keys.begin(), facet.key)->first] = room;
    }
    return json;
}

} // namespace mortar
