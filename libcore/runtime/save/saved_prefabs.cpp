// Finds a save's prefabs in a later pack, where they may have been renamed, repainted, or moved to another
// source.
//
// A prefab is known by its walls: a digest of what each of its tiles is to a player. Several may have the
// same walls. Of those, one with the same name is taken first, and then one with the same tiles. If neither
// is left, the prefab was renamed and repainted, and any will do but a twin: one that had these walls when
// the save was made, and so is known to be another room.

#include "libcore/runtime/save/saved_prefabs.h"

#include "libcore/runtime/seal.h"
#include "libcore/runtime/status_error.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

std::uint32_t digestOfWalls(const Prefab& prefab) {
    return checksumOf(groundJson(prefab.ground).dump());
}

std::uint32_t digestOfTiles(const Source& source, const Prefab& prefab) {
    std::string words;
    for (const RoomLayer& layer : source.kit().rooms[prefab.room].layers)
        for (const PlacedTile& placed : layer.tiles)
            for (const int number : {placed.box.x, placed.box.y, placed.tile})
                appendWord(words, number);
    return checksumOf(words);
}

struct Candidate {
    int source = none;
    const Prefab* prefab = nullptr;
    std::uint32_t walls = 0;
};

std::vector<Candidate> candidatesIn(const std::vector<Source>& sources) {
    std::vector<Candidate> all;
    for (int source = 0; source < sizeOf(sources); ++source)
        for (const Prefab& prefab : sources[source].read->prefabs)
            all.push_back({source, &prefab, digestOfWalls(prefab)});
    return all;
}

const Candidate& findPrefab(const JsonField& saved, const std::vector<Source>& packed,
                            const std::vector<Candidate>& all) {
    const std::string name = saved["name"].name();
    const Names twins = readEach(saved["twins"], std::mem_fn(&JsonField::text));
    // A corridor takes only its style from its prefab, so another will do.
    const bool needsWalls = !saved.flagOr("style_only", false);
    const Candidate* best = nullptr;
    std::array<bool, 4> bestLikeness{};
    for (const Candidate& some : all) {
        const bool hasWalls = saved["walls"].value() == some.walls;
        const bool hasName = some.prefab->name == name;
        const bool hasTiles =
            hasWalls && saved["tiles"].value() == digestOfTiles(packed[some.source], *some.prefab);
        if (needsWalls && (!hasWalls || (!hasTiles && !hasName && includes(twins, some.prefab->name))))
            continue;
        if (const std::array likeness{hasName, hasTiles, hasWalls, saved["source"].value() == some.source};
            best == nullptr || likeness > bestLikeness) {
            best = &some;
            bestLikeness = likeness;
        }
    }
    if (best != nullptr)
        return *best;
    const bool isThere =
        std::ranges::any_of(all, [&name](const Candidate& some) { return some.prefab->name == name; });
    throw StatusError(
        MORTAR_SAVE_DOES_NOT_FIT,
        (isThere ? Message::tr("The saved dungeon has the prefab \"%1\", which has other walls in this pack.")
                 : Message::tr("The saved dungeon has the prefab \"%1\", which this pack does not have."))
            .with(name));
}

} // namespace

void addSavedPrefabs(Json& save, const Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    std::map<PrefabId, bool> isPlaced;
    for (const Room& room : dungeon.layout().rooms)
        isPlaced[room.prefab] |= !room.corridor;
    const std::vector<Candidate> all = candidatesIn(recipe.sources);
    for (const auto& [id, hasRoom] : isPlaced) {
        const Prefab& prefab = recipe[id];
        const std::uint32_t walls = digestOfWalls(prefab);
        Names twins;
        for (const Candidate& other : all)
            if (other.walls == walls && other.prefab != &prefab)
                twins.push_back(other.prefab->name);
        Json entry;
        entry["source"] = id.source;
        entry["name"] = prefab.name;
        entry["tags"] = prefab.tags;
        entry["walls"] = walls;
        entry["tiles"] = digestOfTiles(recipe.sources[id.source], prefab);
        entry["twins"] = twins;
        entry["style_only"] = !hasRoom;
        save["prefabs"].push_back(std::move(entry));
    }
}

std::vector<Source> findSavedPrefabs(const JsonField& save, const std::vector<Source>& packed, Json& rooms) {
    const std::vector<Candidate> all = candidatesIn(packed);
    const std::vector<JsonField> savedRooms = save["rooms"].items();
    // For each source of the result, the packed one that it is a copy of, and its prefabs.
    std::vector<std::pair<int, std::vector<Prefab>>> found(save["recipe_file"]["sources"].items().size(),
                                                           {none, {}});
    for (const JsonField& saved : save["prefabs"].someItems()) {
        const Candidate& match = findPrefab(saved, packed, all);
        int place = saved["source"].placeAmong(found.size());
        const auto isOfMatch = [&match](const auto& some) { return some.first == match.source; };
        if (found[place].first != none && !isOfMatch(found[place]))
            place = static_cast<int>(std::ranges::find_if(found, isOfMatch) - found.begin());
        if (place == sizeOf(found))
            found.emplace_back();
        found[place].first = match.source;
        Prefab& prefab = found[place].second.emplace_back(*match.prefab);
        prefab.name = saved["name"].name();
        prefab.tags = readEach(saved["tags"], std::mem_fn(&JsonField::text));
        for (std::size_t id = 0; id < savedRooms.size(); ++id)
            if (const JsonField& room = savedRooms[id];
                room["source"].value() == saved["source"].value() &&
                room.textOr("prefab", room.textOr("style")) == prefab.name)
                rooms[id]["source"] = place;
    }
    // Each packed source is there, so that the dungeon has the same layers as a new one.
    for (int source = 0; source < sizeOf(packed); ++source) {
        if (std::ranges::any_of(found, [source](const auto& some) { return some.first == source; }))
            continue;
        const auto unused = std::ranges::find_if(found, [](const auto& some) { return some.first == none; });
        (unused == found.end() ? found.emplace_back() : *unused).first = source;
    }
    std::vector<Source> sources;
    for (auto& [source, prefabs] : found) {
        Source& copy = sources.emplace_back(packed[std::max(source, 0)]);
        SourcePrefabs read = *copy.read;
        read.prefabs = std::move(prefabs);
        copy.read = std::make_shared<const SourcePrefabs>(std::move(read));
    }
    return sources;
}

} // namespace mortar
