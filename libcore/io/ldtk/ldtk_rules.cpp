#include "libcore/io/ldtk/ldtk_rules.h"

#include "libcore/base/error.h"
#include "libcore/io/rooms/source_files.h"

#include <nlohmann/json.hpp>

#include <set>

namespace mortar {
namespace {

/// What `readAutoRules` takes. Names, colours and inactive rules are left out, since packs hold this too.
Json ruleSetOf(const JsonField& definition, const std::vector<JsonField>& all) {
    const auto positionOfLayer = [&](const char* key) {
        return positionOf(all, definition.find(key) ? definition[key].integer(0, INT_MAX) : none,
                          [](const JsonField& other) { return other["uid"].integer(0, INT_MAX); });
    };
    const int source =
        positionOfLayer(definition["__type"].text() == "IntGrid" ? "uid" : "autoSourceLayerDefUid");
    if (source == none || definition.itemsOf("autoRuleGroups").empty())
        return {};
    Json json{{"source", source},
              {"masked_by", positionOfLayer("autoTilesKilledByOtherLayerUid")},
              {"tilePivotX", definition.numberOr("tilePivotX", 0, 0, 1)},
              {"tilePivotY", definition.numberOr("tilePivotY", 0, 0, 1)}};
    for (const JsonField& value : all[source].itemsOf("intGridValues"))
        if (value.find("value") && value.find("groupUid"))
            json["intGridValues"].push_back(
                {{"value", value["value"].value()}, {"groupUid", value["groupUid"].value()}});
    for (const JsonField& group : definition.itemsOf("autoRuleGroups")) {
        Json& rules = json["autoRuleGroups"].emplace_back(Json{{"uid", group["uid"].value()}})["rules"] =
            Json::array();
        for (const JsonField& rule : group.itemsOf("rules"))
            if (rule.flagOr("active", true))
                rules.push_back(rule.value());
    }
    return json;
}

bool isOpaqueTile(const Cutout& cutout) {
    bool isOpaque = cutout.image && cutout.image->image.pixels.bounds().contains(cutout.box);
    forEachPoint(isOpaque ? cutout.box : Rect(), [&](Point pixel) {
        isOpaque = isOpaque && cutout.image->image.colourAt(pixel).alpha() == UINT8_MAX;
    });
    return isOpaque;
}

} // namespace

void addAutoRules(RoomKit& kit, const std::vector<JsonField>& definitions) {
    std::set<TileId> mayHide;
    for (std::size_t layer = 0; layer < definitions.size(); ++layer) {
        std::shared_ptr<const AutoRules>& rules = kit.layers[layer].rules;
        const Message fault = faultWhile([&] {
            if (Json json = ruleSetOf(definitions[layer], definitions); !json.is_null())
                rules = readAutoRules(
                    definitions[layer].replacedBy(std::make_shared<const Json>(std::move(json)), {}),
                    definitions.size());
        });
        if (!fault.empty())
            kit.notes.push_back(
                Message::tr("the rules of the layer %1 are not run: %2").with(kit.layers[layer].name, fault));
        for (const AutoRule& rule : rules ? std::span(rules->rules) : std::span<const AutoRule>())
            for (const std::vector<TileId>& ids :
                 rule.breaksOnMatch ? std::span<const std::vector<TileId>>() : std::span(rule.choices))
                mayHide.insert(ids.begin(), ids.end());
    }
    for (std::shared_ptr<const MapTileset>& tileset : kit.tilesets) {
        MapTileset marked = *tileset;
        std::ranges::copy_if(mayHide, std::back_inserter(marked.opaque), [&](TileId id) {
            return tileset->has(id) && isOpaqueTile(tileset->cutoutOf(id));
        });
        tileset = std::make_shared<const MapTileset>(std::move(marked));
    }
}

std::vector<int> runningRuleGroups(const JsonField& definition, const JsonField& level,
                                   const JsonField& instance) {
    std::optional<Json> biomes;
    for (const JsonField& field : level.itemsOf("fieldInstances"))
        if (definition.find("biomeFieldUid") &&
            field.value().value("defUid", Json()) == definition["biomeFieldUid"].value())
            biomes = field.value().value("__value", Json());
    const auto hasBiome = [&biomes](const JsonField& wanted) {
        return biomes->is_array() ? includes(*biomes, wanted.value()) : *biomes == wanted.value();
    };

    std::vector<int> running;
    for (const JsonField& group : definition.itemsOf("autoRuleGroups")) {
        const int uid = group["uid"].integer(0, INT_MAX);
        const bool isActive = group.flagOr("active", true);
        const std::vector<JsonField> required = group.itemsOf("requiredBiomeValues");
        bool runs = (isActive && !group.flagOr("isOptional", false)) ||
                    includes(instance.itemsOf("optionalRules"), Json(uid), &JsonField::value);
        if (isActive && biomes && !required.empty())
            runs = group.integerOr("biomeRequirementMode", 0, 0, 1) == 0
                       ? std::ranges::any_of(required, hasBiome)
                       : std::ranges::all_of(required, hasBiome);
        if (runs)
            running.push_back(uid);
    }
    return running;
}

} // namespace mortar
